//! Plays a draft as the ladder would, but counts only the chains.
//!
//! Single numbers and pairs end in the same position in whatever order they are used, and the
//! ladder takes a `chain` step just there. So they can run without the ladder's rounds.

use crate::board::{Clues, Grid, Size};
use crate::deduce::logic::{Knowledge, Logic, Site};
use crate::generate::draft::Draft;
use crate::solver::{Budget, Certainties, SolveError};

const STEPS_PER_CELL: u64 = 3;

/// A position in the play of a draft.
#[derive(Clone)]
pub(super) struct DraftPlay {
    pub logic: Logic,
    /// The safe cells still closed.
    pub left: usize,
}

impl DraftPlay {
    pub fn settle(&mut self, draft: &Draft, site: Site) {
        if draft.is_mine(site) {
            self.logic.settle(site, true);
        } else {
            self.logic.open(site, draft.number(site));
            self.left -= 1;
        }
    }

    /// Plays on until neither a single number nor a pair proves anything.
    pub fn stall(&mut self, draft: &Draft, budget: &mut Budget) -> Result<(), SolveError> {
        let before = self.left;
        while let Some(found) = self.logic.deduce() {
            found.safe.chain(found.mines).for_each(|site| self.settle(draft, site));
        }
        let steps = (before - self.left + 50) as u64 * STEPS_PER_CELL;
        if budget.spend(steps) { Ok(()) } else { Err(SolveError::TooHard) }
    }

    /// The cells that a `chain` step would settle in this stalled position. Empty without a safe one.
    pub fn chain(
        &self,
        draft: &Draft,
        size: Size,
        budget: &mut Budget,
    ) -> Result<Vec<Site>, SolveError> {
        if !budget.spend(size.cells() as u64 / 2) {
            return Err(SolveError::TooHard);
        }
        let mut mines = Vec::new();
        let numbers = Grid::from_fn(size, |at| {
            let site = self.logic.site(at);
            if self.logic.known(site) == Knowledge::Mine {
                mines.push((at, true));
            }
            (self.logic.known(site) == Knowledge::Open).then(|| draft.number(site))
        });
        let counted = Certainties::new(&Clues::new(numbers, 0), mines, budget)?;
        let certain = counted.by_numbers(budget)?.into_iter().map(|(at, _)| self.logic.site(at));
        let mut new: Vec<Site> = certain.filter(|&site| self.is_unknown(site)).collect();
        if new.iter().all(|&site| draft.is_mine(site)) {
            new.clear();
        }
        Ok(new)
    }

    pub fn is_unknown(&self, site: Site) -> bool {
        self.logic.known(site) == Knowledge::Nothing
    }

    pub fn borders_unknown(&self, site: Site) -> bool {
        self.logic.unknown_around(site).next().is_some()
    }
}
