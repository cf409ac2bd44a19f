//! The fair and strict rules: before a guess is opened, the mines may be laid again.

mod nearby;
mod play;
mod ruling;

pub use play::play;
pub use ruling::{Ruling, rule_on};

use crate::board::Clues;
use crate::coach::GuessedCells;
use crate::solver::{Budget, FirstPass, SolveError};

/// A budget that is spent within a few milliseconds, for a thread that must not stall.
pub fn quick_budget() -> Budget {
    Budget::new(100_000)
}

/// Whether some closed cell may be safe, but none provably is.
/// It counts layouts only where single numbers and pairs find no safe cell.
pub fn is_guess_due(clues: &Clues, budget: &mut Budget) -> Result<bool, SolveError> {
    let first_pass = FirstPass::new(clues, FirstPass::has_safe_cell, budget)?;
    Ok(!first_pass.has_safe_cell() && GuessedCells::is_due(&first_pass.count(budget)?.odds))
}
