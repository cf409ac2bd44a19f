//! Which deduction starts a proof.

use rustc_hash::FxHashMap;

use super::ladder::Round;
use super::total::Remainder;
use super::{Ladder, Proof, Rung};
use crate::board::Pos;
use crate::deduce::logic::Deduction;
use crate::solver::{Budget, SolveError};

impl Ladder {
    /// Every deduction of the lowest rung up to `top` that proves anything new, by theme.
    pub fn starts(&self, top: Rung, budget: &mut Budget) -> Result<Vec<Proof>, SolveError> {
        let mut proofs = Vec::new();
        match self.clone().find(top, budget)? {
            None => {}
            Some(Round::Local(_, found)) => proofs.extend(found.iter().map(|f| self.name(f))),
            Some(Round::Global(Rung::Chain, found)) => {
                for (cell, _) in found {
                    if !proofs.iter().any(|proof: &Proof| proof.proves(cell)) {
                        proofs.push(self.chain_to(cell, budget)?);
                    }
                }
            }
            Some(Round::Global(_, found)) => proofs.push(Remainder::of(self).proof_of_all(&found)),
        }
        proofs.sort();
        proofs.dedup();
        Ok(proofs)
    }

    /// The easiest deduction from one of these numbers or a pair of them, if there is any.
    pub(super) fn short_proof_by(&self, numbers: &[Pos]) -> Option<Proof> {
        let is_cited = |found: &Deduction| {
            let sites = [found.safe.centre, found.mines.centre];
            sites.iter().all(|&site| numbers.contains(&self.logic.pos(site)))
        };
        let sites = numbers.iter().map(|&at| self.logic.site(at));
        let singles = sites.clone().filter_map(|site| self.logic.single_at(site));
        let pairs = sites.flat_map(|site| self.logic.pairs_with(site));
        let named = singles.chain(pairs).filter(is_cited).map(|found| self.name(&found));
        // A line of three or four says more than the pairs that it is made of.
        named.min_by_key(|proof| (proof.rung(), usize::MAX - proof.numbers.len()))
    }

    /// The deduction that starts the hardest part of the proof of these unknown cells, be they
    /// safe or mines. `None` if one of them is not certain.
    pub fn proof_of(
        &self,
        cells: &[Pos],
        budget: &mut Budget,
    ) -> Result<Option<Proof>, SolveError> {
        let mut ladder = self.clone();
        let mut trail = Trail::default();
        let mut open = cells.to_vec();
        open.retain(|&at| ladder.is_mine(at).is_none());
        let mut hardest = None;
        while !open.is_empty() {
            let Some(findings) = ladder.find(Rung::Count, budget)? else { return Ok(None) };
            match &findings {
                Round::Local(rung, found) => trail.follow(&ladder, *rung, found),
                Round::Global(Rung::Chain, found) => {
                    if let Some(&(cell, _)) = found.iter().find(|(at, _)| open.contains(at)) {
                        hardest = Some(ladder.chain_to(cell, budget)?);
                    }
                }
                Round::Global(_, found) => {
                    hardest = Some(Remainder::of(&ladder).proof_of_all(found))
                }
            }
            ladder.apply(&findings);
            open.retain(|&at| ladder.is_mine(at).is_none());
        }
        Ok(hardest.or_else(|| trail.start_of(cells.iter().copied()).cloned()))
    }
}

/// For each cell that single numbers and pairs have proven, where its proof starts.
#[derive(Default)]
struct Trail {
    starts: Vec<Proof>,
    /// The round that proved the cell, and the index of its start.
    cells: FxHashMap<Pos, (usize, usize)>,
    rounds: usize,
}

impl Trail {
    /// `ladder` stands before the round that `found` belongs to.
    fn follow(&mut self, ladder: &Ladder, rung: Rung, found: &[Deduction]) {
        self.rounds += 1;
        let mut proven = Vec::new();
        for deduction in found {
            let numbers = [deduction.safe.centre, deduction.mines.centre];
            let around =
                numbers.map(|site| ladder.numbers.size().neighbours(ladder.logic.pos(site)));
            let earlier = self.index_of(around.into_iter().flatten());
            // A pair that had to wait for another pair does not start the proof.
            let start = earlier.filter(|&start| self.starts[start].rung() > Rung::Single);
            let start = start.unwrap_or_else(|| {
                self.starts.push(ladder.name(deduction));
                self.starts.len() - 1
            });
            debug_assert!(self.starts[start].rung() >= rung);
            proven.extend(ladder.cells_of(deduction).map(|(at, _)| (at, start)));
        }
        // Of several deductions that prove a cell, the one that a player would name.
        proven.sort_by_key(|&(_, start)| {
            let start = &self.starts[start];
            (start.rung(), !start.is_textbook, usize::MAX - start.numbers.len())
        });
        for (at, start) in proven {
            self.cells.entry(at).or_insert((self.rounds, start));
        }
    }

    fn start_of(&self, cells: impl Iterator<Item = Pos>) -> Option<&Proof> {
        self.index_of(cells).map(|start| &self.starts[start])
    }

    /// The hardest start among `cells`, and of equals the one that was waited for longest.
    fn index_of(&self, cells: impl Iterator<Item = Pos>) -> Option<usize> {
        let proven = cells.filter_map(|at| self.cells.get(&at).copied());
        proven
            .max_by_key(|&(round, start)| (self.starts[start].rung(), round))
            .map(|(_, start)| start)
    }
}
