//! The rung of each move of a game, kept up as cells open.

use rustc_hash::FxHashSet;

use super::{Ladder, Rung};
use crate::board::{Level, Pos};
use crate::deduce::logic::{Deduction, Logic};
use crate::solver::{Budget, SolveError};

/// What a rung has proven stays proven when more cells open, so each keeps its own knowledge, and
/// the solver is asked only about a move that none of it covers.
#[derive(Clone)]
pub struct MoveRungs {
    singles: Ladder,
    pairs: Ladder,
    safe_by_chain: FxHashSet<Pos>,
}

impl MoveRungs {
    /// Before the first click.
    pub fn new(level: Level) -> Self {
        let closed = Ladder::closed(level);
        Self { singles: closed.clone(), pairs: closed, safe_by_chain: FxHashSet::default() }
    }

    pub fn open(&mut self, at: Pos, number: u8) {
        self.singles.open(at, number);
        self.pairs.open(at, number);
    }

    /// The lowest rung that, with those below it, proves all these closed cells safe.
    /// The two lowest need no budget: over a game, their work is in proportion to the cells opened.
    pub fn rung(&mut self, cells: &[Pos], budget: &mut Budget) -> Result<Rung, SolveError> {
        if proves(&mut self.singles, Logic::deduce_single, cells) {
            return Ok(Rung::Single);
        }
        if self.pairs.pairs_prove_safe(cells) {
            return Ok(Rung::Pair);
        }
        for &at in cells {
            if !self.chain_proves(&[at]) {
                self.safe_by_chain.extend(safe_among(self.pairs.proven_near(at, budget)?));
            }
        }
        if self.chain_proves(cells) {
            return Ok(Rung::Chain);
        }
        let counted = self.pairs.counted(budget)?;
        self.safe_by_chain = safe_among(counted.by_numbers(budget)?);
        if self.chain_proves(cells) {
            return Ok(Rung::Chain);
        }
        let safe = safe_among(counted.with_total(budget)?);
        Ok(if cells.iter().all(|at| safe.contains(at)) { Rung::Count } else { Rung::Guess })
    }

    fn chain_proves(&self, cells: &[Pos]) -> bool {
        let is_safe =
            |&at| self.pairs.is_mine(at) == Some(false) || self.safe_by_chain.contains(&at);
        cells.iter().all(is_safe)
    }
}

impl Ladder {
    /// Applies all that follows from single numbers and pairs, and tells whether these closed
    /// cells are then known to be safe. Over a game its work is in proportion to the cells opened.
    pub fn pairs_prove_safe(&mut self, cells: &[Pos]) -> bool {
        proves(self, Logic::deduce, cells)
    }
}

fn proves(ladder: &mut Ladder, deduce: fn(&mut Logic) -> Option<Deduction>, cells: &[Pos]) -> bool {
    while let Some(found) = deduce(&mut ladder.logic) {
        found.safe.for_each(|site| ladder.logic.settle(site, false));
        found.mines.for_each(|site| ladder.logic.settle(site, true));
    }
    cells.iter().all(|&at| ladder.is_mine(at) == Some(false))
}

fn safe_among(certain: Vec<(Pos, bool)>) -> FxHashSet<Pos> {
    certain.into_iter().filter(|&(_, is_mine)| !is_mine).map(|(at, _)| at).collect()
}
