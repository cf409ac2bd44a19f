//! Which deduction starts a proof.

use rustc_hash::FxHashMap;

use super::ladder::Round;
use super::{Ladder, Rung, Theme};
use crate::board::Pos;
use crate::deduce::logic::Deduction;
use crate::solver::{Budget, SolveError};

/// One deduction with its name. Every list is in reading order.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Proof {
    pub theme: Theme,
    /// For a reduction, the pattern that is left once the mines are taken off. Else the theme.
    pub pattern: Theme,
    /// Whether the numbers read and stand as in the theme's lesson. A 2-3 is a 1-2 that does not,
    /// and so are a 1 and a 2 with a gap between them.
    pub is_textbook: bool,
    /// None is spare. A mine count cites all that have an unknown neighbour.
    pub numbers: Vec<Pos>,
    /// The known mines beside those numbers.
    pub known_mines: Vec<Pos>,
    /// What this deduction proves. More may follow from it.
    pub safe: Vec<Pos>,
    pub mines: Vec<Pos>,
}

impl Proof {
    pub fn rung(&self) -> Rung {
        self.theme.rung().unwrap_or(Rung::Guess)
    }
}

impl Ladder {
    /// Every deduction of the lowest rung up to `top` that proves anything new, by theme.
    pub fn starts(&self, top: Rung, budget: &mut Budget) -> Result<Vec<Proof>, SolveError> {
        let mut proofs = Vec::new();
        match self.clone().find(top, budget)? {
            None => {}
            Some(Round::Local(_, found)) => proofs.extend(found.iter().map(|f| self.name(f))),
            Some(Round::Global(Rung::Chain, found)) => {
                for (cell, _) in found {
                    let proves = |p: &Proof| p.safe.contains(&cell) || p.mines.contains(&cell);
                    if !proofs.iter().any(proves) {
                        proofs.push(self.chain_to(cell, budget)?);
                    }
                }
            }
            Some(Round::Global(_, found)) => proofs.push(self.mine_count(&found)),
        }
        proofs.sort();
        proofs.dedup();
        Ok(proofs)
    }

    /// The easiest deduction from just these numbers and the known mines, if they prove anything.
    pub fn proof_by(
        &self,
        numbers: &[Pos],
        budget: &mut Budget,
    ) -> Result<Option<Proof>, SolveError> {
        let is_cited = |found: &Deduction| {
            let sites = [found.safe.centre, found.mines.centre];
            sites.iter().all(|&site| numbers.contains(&self.logic.pos(site)))
        };
        let singles = self.clone().singles();
        let pairs = numbers.iter().flat_map(|&at| self.logic.pairs_with(self.logic.site(at)));
        let named = singles.into_iter().chain(pairs).filter(is_cited).map(|f| self.name(&f));
        // A line of three or four says more than the pairs that it is made of.
        match named.min_by_key(|proof| (proof.rung(), usize::MAX - proof.numbers.len())) {
            Some(proof) => Ok(Some(proof)),
            None => self.chain_among(numbers, budget),
        }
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
                Round::Global(_, found) => hardest = Some(ladder.mine_count(found)),
            }
            ladder.apply(&findings);
            open.retain(|&at| ladder.is_mine(at).is_none());
        }
        Ok(hardest.or_else(|| trail.start_of(cells.iter().copied()).cloned()))
    }

    /// Of the cells that the next step proves safe, the closest to `near`, with its proof.
    pub fn easiest_safe(
        &self,
        near: Pos,
        budget: &mut Budget,
    ) -> Result<Option<(Pos, Proof)>, SolveError> {
        let safe = self.clone().step(budget)?.safe;
        let Some(cell) = safe.into_iter().min_by_key(|at| at.distance(near)) else {
            return Ok(None);
        };
        Ok(self.proof_of(&[cell], budget)?.map(|proof| (cell, proof)))
    }

    fn mine_count(&self, found: &[(Pos, bool)]) -> Proof {
        let is_unfinished =
            |&at: &Pos| self.numbers[at].is_some() && self.unknown_around(at).next().is_some();
        let numbers = self.numbers.size().positions().filter(is_unfinished).collect();
        self.proof(Theme::MineCount, numbers, found.iter().copied())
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
