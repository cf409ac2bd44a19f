//! What single numbers and pairs prove, which is known even where a position is too hard to count.

use super::field::{Field, SpotState};
use super::{Budget, CountedPosition, SolveError, pairs};
use crate::board::{Clues, Pos};

/// Cells that can be read, and their numbers tried singly, in one step.
const CELLS_PER_STEP: usize = 4;

pub(crate) struct FirstPass<'a> {
    clues: &'a Clues,
    field: Field,
}

impl<'a> FirstPass<'a> {
    /// Settles what single numbers do, and what pairs do unless that is `enough`.
    pub fn new(
        clues: &'a Clues,
        enough: impl Fn(&Self) -> bool,
        budget: &mut Budget,
    ) -> Result<Self, SolveError> {
        budget.charge(1 + clues.size().cells() / CELLS_PER_STEP)?;
        let mut first_pass = Self { clues, field: Field::new(clues)? };
        if !enough(&first_pass) {
            pairs::settle(&mut first_pass.field, budget)?;
        }
        Ok(first_pass)
    }

    /// Whether the closed cell `at` is a mine, where that is proven.
    pub fn is_mine(&self, at: Pos) -> Option<bool> {
        match self.field.square(self.field.spot(at)).state {
            SpotState::Mine => Some(true),
            SpotState::Safe => Some(false),
            SpotState::Unknown | SpotState::Open | SpotState::Border => None,
        }
    }

    pub fn has_safe_cell(&self) -> bool {
        !self.field.safe().is_empty()
    }

    pub fn count(self, budget: &mut Budget) -> Result<CountedPosition, SolveError> {
        CountedPosition::of(self.clues, self.field, budget)
    }
}
