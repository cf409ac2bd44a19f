//! Turns a set of chords into clicks.

use crate::board::{Grid, Pos};
use crate::game::{Action, Cell, Game, Layout, Mark};

/// The fewest clicks that win `game` with no chords but the `chosen` ones.
pub fn path(layout: &Layout, game: &Game, chosen: &Grid<bool>) -> Vec<Action> {
    let size = layout.size();
    let mut player = Player { game: game.clone(), clicks: Vec::new(), chosen, ready: Vec::new() };
    for at in game.flags().filter(|&at| !layout.is_mine(at)) {
        player.click(Action::Mark(at, Mark::Blank));
    }
    let is_open = |at: Pos| matches!(game.cells()[at], Cell::Open(_));
    player.ready.extend(size.positions().filter(|&at| chosen[at] && is_open(at)));
    player.play_chords(layout);

    let by_columns = (0..size.columns())
        .flat_map(|column| (0..size.rows()).map(move |row| Pos::new(row, column)));
    let starts = by_columns.clone().filter(|&at| chosen[at]);
    let zeros = by_columns.clone().filter(|&at| layout.number(at) == Some(0));
    for at in starts.chain(zeros).chain(by_columns) {
        if !layout.is_mine(at) && player.game.cells()[at].can_open() {
            player.click(Action::Open(at));
            player.play_chords(layout);
        }
    }
    player.clicks
}

struct Player<'a> {
    game: Game,
    clicks: Vec<Action>,
    chosen: &'a Grid<bool>,
    /// The chosen numbers that are open and not yet chorded.
    ready: Vec<Pos>,
}

impl Player<'_> {
    fn click(&mut self, action: Action) {
        self.clicks.push(action);
        self.game.apply(action);
        self.ready.extend(self.game.just_opened().iter().rev().filter(|&&at| self.chosen[at]));
    }

    fn play_chords(&mut self, layout: &Layout) {
        while let Some(at) = self.ready.pop() {
            let around = layout.size().neighbours(at);
            let (mines, safe): (Vec<Pos>, Vec<Pos>) = around
                .filter(|&near| self.game.cells()[near].can_open())
                .partition(|&near| layout.is_mine(near));
            if !safe.is_empty() {
                for mine in mines {
                    self.click(Action::Mark(mine, Mark::Flag));
                }
                self.click(Action::Chord(at));
            }
        }
    }
}
