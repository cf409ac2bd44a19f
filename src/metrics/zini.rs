use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::regions::{Regions, isolated_cells};
use crate::board::{Grid, Pos};
use crate::game::{Action, Game, Layout, Mark};

/// Greedy ZiNi: the clicks of a player who knows the mines and always takes the chord that saves
/// the most. It estimates the fewest clicks with flags, and may exceed the true
/// minimum, which [`fewest_clicks`](super::fewest_clicks) gives.
pub fn zini(layout: &Layout) -> u32 {
    play(layout).clicks
}

/// The numbers that greedy ZiNi chords.
pub(super) fn greedy_chords(layout: &Layout) -> Grid<bool> {
    play(layout).chorded
}

fn play(layout: &Layout) -> Greedy<'_> {
    let size = layout.size();
    let mut player = Greedy::new(layout);
    // Ties go to the first cell column by column, as in the community's programs.
    let mut by_columns = (0..size.columns())
        .flat_map(|column| (0..size.rows()).map(move |row| Pos::new(row, column)));
    while !player.game.status().is_over() {
        if let Some(at) = player.best_chord() {
            player.chord(at);
        } else if let Some(at) = by_columns.find(|&at| player.needs_a_click(at)) {
            player.click(Action::Open(at));
        } else {
            break;
        }
        player.update_gains();
    }
    player
}

struct Greedy<'a> {
    layout: &'a Layout,
    openings: Regions,
    isolated: Grid<bool>,
    game: Game,
    clicks: u32,
    chorded: Grid<bool>,
    /// Gain, then column and row. An entry whose gain is out of date is dropped when it surfaces.
    chords: BinaryHeap<(i8, Reverse<(u8, u8)>)>,
    /// `None` where a chord would cost more than it saves.
    gains: Grid<Option<i8>>,
    /// The cells near a change since the gains were last updated.
    stale: Vec<Pos>,
    is_stale: Grid<bool>,
}

impl<'a> Greedy<'a> {
    fn new(layout: &'a Layout) -> Self {
        let size = layout.size();
        let mut player = Self {
            layout,
            openings: Regions::openings(layout),
            isolated: isolated_cells(layout),
            game: Game::new(layout.clone()),
            clicks: 0,
            chorded: Grid::filled(size, false),
            chords: BinaryHeap::new(),
            gains: Grid::filled(size, None),
            stale: size.positions().collect(),
            is_stale: Grid::filled(size, true),
        };
        player.update_gains();
        player
    }

    /// Closed, and without a flag.
    fn is_untouched(&self, at: Pos) -> bool {
        self.game.cells()[at].can_open()
    }

    fn needs_a_click(&self, at: Pos) -> bool {
        self.is_untouched(at) && (self.isolated[at] || self.openings.at(at).is_some())
    }

    /// The 3BV that a chord on `at` would clear, less the clicks that it would take.
    fn gain(&self, at: Pos) -> Option<i8> {
        self.layout.number(at).filter(|&mines| mines > 0)?;
        let mut gain = -1 - i8::from(self.is_untouched(at) && !self.isolated[at]);
        let mut openings = [None; 8];
        for (index, near) in self.layout.size().neighbours(at).enumerate() {
            if self.is_untouched(near) {
                let opening = self.openings.at(near);
                let is_new_opening = opening.is_some() && !openings.contains(&opening);
                openings[index] = opening;
                gain += i8::from(is_new_opening || self.isolated[near]);
                gain -= i8::from(self.layout.is_mine(near));
            }
        }
        (gain >= 0).then_some(gain)
    }

    fn update_gains(&mut self) {
        while let Some(at) = self.stale.pop() {
            self.is_stale[at] = false;
            let gain = self.gain(at);
            if std::mem::replace(&mut self.gains[at], gain) != gain {
                self.chords.extend(gain.map(|gain| (gain, Reverse((at.column, at.row)))));
            }
        }
    }

    fn best_chord(&mut self) -> Option<Pos> {
        loop {
            let (gain, Reverse((column, row))) = self.chords.pop()?;
            let at = Pos::new(row, column);
            if self.gains[at] == Some(gain) {
                return Some(at);
            }
        }
    }

    fn chord(&mut self, at: Pos) {
        if self.is_untouched(at) {
            self.click(Action::Open(at));
        }
        for near in self.layout.size().neighbours(at) {
            if self.layout.is_mine(near) && self.is_untouched(near) {
                self.click(Action::Mark(near, Mark::Flag));
            }
        }
        self.chorded[at] = true;
        self.click(Action::Chord(at));
    }

    fn click(&mut self, action: Action) {
        self.clicks += 1;
        self.game.apply(action);
        for changed in self.game.just_opened().iter().copied().chain(action.cell()) {
            for near in self.layout.size().neighbours(changed).chain([changed]) {
                if !std::mem::replace(&mut self.is_stale[near], true) {
                    self.stale.push(near);
                }
            }
        }
    }
}
