//! What each click of a game lost, like a chess engine's loss for each move.

use super::fewest::{FewestClicks, Problem, Search, choose_again, fewest_clicks, path};
use crate::board::{Grid, Pos};
use crate::game::{Action, Game, Layout, Status};
use crate::record::Record;
use crate::solver::Budget;

/// A plan is mended this far around a click before the whole board is searched again.
const NEAR: u8 = 4;

/// A game's clicks beside the fewest.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ClickLosses {
    /// The clicks made, as [`Record::clicks`] counts them.
    pub clicks: u32,
    /// For the whole board.
    pub fewest: FewestClicks,
    /// In order of play. For a game won by opening every safe cell, they add up to `clicks` less
    /// the fewest.
    pub losses: Vec<ClickLoss>,
}

/// A click that lost something: one, plus the fewest still needed after it, less those before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ClickLoss {
    /// `None` for the one loss that gathers the clicks which a file counts but does not log, and
    /// what a win lost in positions beyond the budget.
    pub cell: Option<Pos>,
    /// At least 1.
    pub clicks: u32,
}

/// Where `record` lost clicks. It searches up to once for each click, so a whole Expert game may
/// need ten times the default budget.
pub fn click_losses(record: &Record, budget: &mut Budget) -> ClickLosses {
    let layout = &record.layout;
    let mut fewest = budget.lend(budget.steps_left() / 2, |part| fewest_clicks(layout, part));
    if !fewest.exact {
        let own = path(layout, &Game::new(layout.clone()), &chords_of(record));
        if own.len() < fewest.path.len() {
            fewest.path = own;
        }
    }
    losses(record, fewest, Some(Search::default()), budget)
}

/// The losses beside the 3BV, for a player who never chords.
pub(super) fn losses_without_chords(record: &Record, budget: &mut Budget) -> ClickLosses {
    let none = Grid::filled(record.layout.size(), false);
    let path = path(&record.layout, &Game::new(record.layout.clone()), &none);
    losses(record, FewestClicks { path, exact: true }, None, budget)
}

/// A shortest path from a position.
struct Plan {
    chords: Grid<bool>,
    clicks: usize,
}

impl Plan {
    /// For `game`, which a click on `cell` has changed. Without a `search` nothing is chorded.
    fn follow(
        self,
        game: &Game,
        cell: Pos,
        search: Option<&mut Search>,
        budget: &mut Budget,
    ) -> Option<Self> {
        let layout = game.layout()?;
        budget.spend(layout.size().cells() as u64).then_some(())?;
        let with = |chords| Self { clicks: path(layout, game, &chords).len(), chords };
        // No click gains more than one, so a plan that has become shorter is still a best one.
        let mut plan = with(self.chords);
        let Some(search) = search.filter(|_| plan.clicks >= self.clicks) else { return Some(plan) };
        let is_near = |at: Pos| at.distance(cell) <= NEAR;
        choose_again(&Problem::of(layout, game), is_near, &mut plan.chords, budget)?;
        let plan = with(plan.chords);
        if plan.clicks < self.clicks {
            return Some(plan);
        }
        search.best_chords(layout, game, budget).map(with)
    }
}

fn losses(
    record: &Record,
    fewest: FewestClicks,
    mut search: Option<Search>,
    budget: &mut Budget,
) -> ClickLosses {
    let layout = &record.layout;
    let mut game = Game::new(layout.clone());
    let first = || Plan { chords: chorded(layout, &fewest.path), clicks: fewest.path.len() };
    let mut plan = fewest.exact.then(first);
    let (mut losses, mut logged) = (Vec::new(), 0_u32);
    let mut is_cleared = false;
    for action in record.moves.iter().map(|played| played.action) {
        let has_effect = game.apply(action);
        let Some(cell) = action.cell() else { continue };
        logged += 1;
        is_cleared |= has_effect && game.status() == Status::Won;
        let lost = if game.status() == Status::Lost {
            0
        } else if !has_effect {
            1
        } else {
            let before = plan.as_ref().map_or(0, |plan| plan.clicks);
            plan = plan.and_then(|plan| plan.follow(&game, cell, search.as_mut(), budget));
            plan.as_ref().map_or(0, |after| (1 + after.clicks - before) as u32)
        };
        if lost > 0 {
            let cell = Some(cell).filter(|&at| layout.size().contains(at));
            losses.push(ClickLoss { cell, clicks: lost });
        }
    }

    let clicks = record.clicks().total();
    let found: u32 = losses.iter().map(|loss| loss.clicks).sum();
    let total = match is_cleared {
        true => clicks.saturating_sub(fewest.path.len() as u32),
        false => found.saturating_add(clicks).saturating_sub(logged),
    };
    ClickLosses { clicks, fewest, losses: adding_up_to(total, losses) }
}

/// A mouse log counts clicks beside the board, and forgets those of a false start.
fn adding_up_to(total: u32, mut losses: Vec<ClickLoss>) -> Vec<ClickLoss> {
    losses.retain(|loss| loss.cell.is_some());
    let mut left = total;
    for loss in losses.iter_mut().rev() {
        loss.clicks = loss.clicks.min(left);
        left -= loss.clicks;
    }
    losses.push(ClickLoss { cell: None, clicks: left });
    losses.retain(|loss| loss.clicks > 0);
    losses
}

fn chords_of(record: &Record) -> Grid<bool> {
    let mut game = Game::new(record.layout.clone());
    let actions = record.moves.iter().map(|played| played.action);
    chorded(&record.layout, &actions.filter(|&action| game.apply(action)).collect::<Vec<_>>())
}

/// The numbers that `actions` chord.
pub(super) fn chorded(layout: &Layout, actions: &[Action]) -> Grid<bool> {
    let mut chosen = Grid::filled(layout.size(), false);
    for action in actions {
        if let Action::Chord(at) = *action {
            chosen[at] = true;
        }
    }
    chosen
}
