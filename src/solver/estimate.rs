//! Risks without a mine total. Each closed cell is then a mine with the same chance beforehand, so
//! the regions are independent, and every layout that fits the numbers keeps some weight.

use super::count::Count;
use super::survey::{Risks, Survey};
use super::{Budget, SolveError};

const SAFE_CELLS_PER_MINE: u32 = 4;

/// The share of mines that estimates assume, which is close to Expert's.
pub const ASSUMED_DENSITY: f64 = 1.0 / (1 + SAFE_CELLS_PER_MINE) as f64;

impl Survey {
    pub(super) fn estimated_risks(&self, budget: &mut Budget) -> Result<Risks, SolveError> {
        let mut groups = Vec::new();
        for region in &self.regions {
            let heavier = |&weight: &Count| Some(weight * Count::new(SAFE_CELLS_PER_MINE));
            let weights = std::iter::successors(Some(Count::ONE), heavier);
            let mut by_mines: Vec<Count> = weights.take(region.tally.counts.len()).collect();
            by_mines.reverse();
            region.weigh(by_mines, &mut groups, budget)?;
        }
        Ok(Risks { layouts: Count::ONE, groups, interior: Some(ASSUMED_DENSITY) })
    }
}
