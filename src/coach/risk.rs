//! What a move that opens cells put at stake.

use crate::board::{Clues, Pos, Size};
use crate::game::{Action, Cell, Game, Mark};
use crate::solver::{Budget, CountedPosition, Odds};

/// An opening click or a chord, as it stood before it was played.
pub(crate) struct Stake {
    /// The cell clicked, which for a chord is the number.
    pub cell: Pos,
    /// The cells that it opens directly. There is at least one.
    pub targets: Vec<Pos>,
    /// The flags that a chord trusts.
    pub flags: Vec<Pos>,
}

impl Stake {
    /// `None` if `action` opens nothing.
    pub fn of(game: &Game, action: Action) -> Option<Self> {
        let (cell, targets) = (action.cell()?, game.targets(action));
        if targets.is_empty() || game.status().is_over() {
            return None;
        }
        let trusted = game.level().size().neighbours(cell).filter(|&at| {
            matches!(action, Action::Chord(_)) && game.cells()[at] == Cell::Closed(Mark::Flag)
        });
        Some(Self { cell, targets, flags: trusted.collect() })
    }

    /// The chance of hitting a mine, unless the budget runs out. It is 1 only where that is certain.
    pub fn risk(
        &self,
        risk_at: impl Fn(Pos) -> Option<f64>,
        clues: impl FnOnce() -> Clues,
        budget: &mut Budget,
    ) -> Option<f64> {
        let chances = |cells: &[Pos], unless: f64| -> Vec<f64> {
            cells.iter().filter_map(|&at| risk_at(at)).filter(|&chance| chance != unless).collect()
        };
        // A chord is safe exactly when all its flags are right.
        match (&chances(&self.targets, 0.0)[..], &chances(&self.flags, 1.0)[..]) {
            ([], _) => Some(0.0),
            (targets, flags) if targets.contains(&1.0) || flags.contains(&0.0) => Some(1.0),
            ([target], _) => Some(*target),
            (_, [flag]) => Some((1.0 - flag).min(1f64.next_down())),
            // With several flags and several targets in doubt, the odds of single cells do not tell.
            _ => CountedPosition::new(&clues(), budget)
                .and_then(|all| all.risk_of(&self.targets, budget))
                .ok(),
        }
    }
}

/// Of the cells with the least risk, the closest to the closed cell `near`.
pub(super) fn safest_near(size: Size, odds: &Odds, near: Pos) -> Pos {
    // Equal chances can differ in their last digits.
    const ROUNDING: f64 = 1e-12;
    let least = size.positions().filter_map(|at| odds.at(at)).fold(1.0, f64::min);
    let is_least = |&at: &Pos| odds.at(at).is_some_and(|risk| risk <= least * (1.0 + ROUNDING));
    size.positions().filter(is_least).min_by_key(|at| at.distance(near)).unwrap_or(near)
}
