//! Chooses the easiest proof in a position.

use super::chain::Prover;
use super::facts::{Facts, Lemma};
use super::{Hint, HintKind};
use crate::board::{Clues, Pos};
use crate::solver::{self, Budget, Odds, SolveError};

/// A proof this many cells further away counts as one point of effort harder.
const CELLS_PER_EFFORT: usize = 8;
/// The certain cells, nearest first, whose chains are compared.
const CHAINS_TRIED: usize = 32;
/// The same for proofs by the mine total, which cost more.
const COUNTS_TRIED: usize = 6;
/// The most steps spent on the proof of one cell.
const STEPS_PER_PROOF: u64 = 1_000_000;

pub(super) struct Tutor<'a> {
    facts: Facts<'a>,
    /// Without them, only what the simple rules find is known to be certain.
    odds: Result<Odds, SolveError>,
}

impl<'a> Tutor<'a> {
    /// Fails on clues that no layout fits, but not on those that are only too hard.
    pub fn new(clues: &'a Clues, flags: &[Pos], budget: &mut Budget) -> Result<Self, SolveError> {
        match solver::odds(clues, budget) {
            Err(error) if !matches!(error, SolveError::TooHard) => Err(error),
            odds => Ok(Self { facts: Facts::new(clues, flags), odds }),
        }
    }

    pub fn odds(&self) -> Result<&Odds, SolveError> {
        self.odds.as_ref().map_err(Clone::clone)
    }

    pub fn is_flagged(&self, at: Pos) -> bool {
        self.facts.is_flagged(at)
    }

    /// The easiest proof that one of the `wanted` cells is of `kind`.
    pub fn easiest(
        &self,
        kind: HintKind,
        wanted: &dyn Fn(Pos) -> bool,
        near: Option<Pos>,
        budget: &mut Budget,
    ) -> Option<Hint> {
        let distance = |at: Pos| near.map_or(0, |near| usize::from(near.distance(at)));
        let best_of = |lemmas: &[Lemma]| {
            let rated = lemmas.iter().filter_map(|lemma| {
                let cells = lemma.proven(kind).iter().copied().filter(|&at| wanted(at));
                let cell = cells.min_by_key(|&at| distance(at))?;
                let effort = self.facts.effort(lemma) + distance(cell) / CELLS_PER_EFFORT;
                Some(((effort, distance(cell)), lemma, cell))
            });
            let rated: Vec<_> = rated.collect();
            let best = rated.iter().map(|&(rating, ..)| rating).min()?;
            let ties = rated.into_iter().filter(|&(rating, ..)| rating == best);
            ties.map(|(_, lemma, cell)| self.facts.hint(lemma, kind, cell))
                .min_by_key(|hint| (hint.because.len(), hint.cell))
        };
        best_of(&self.facts.lemmas).or_else(|| {
            let odds = self.odds.as_ref().ok()?;
            let certain = Some(if kind == HintKind::Mine { 1.0 } else { 0.0 });
            let all = self.facts.clues.size().positions();
            let mut cells: Vec<Pos> = all
                .filter(|&at| self.facts.is_unknown(at) && odds.at(at) == certain && wanted(at))
                .collect();
            cells.sort_by_key(|&at| distance(at));
            best_of(&self.long_proofs(kind, cells, budget))
        })
    }

    /// Proofs for some of the certain `cells`, by the mine total only if the numbers give none.
    fn long_proofs(&self, kind: HintKind, cells: Vec<Pos>, budget: &mut Budget) -> Vec<Lemma> {
        let size = self.facts.clues.size();
        let prover = Prover::new(&self.facts, kind);
        let (beside_numbers, inland): (Vec<Pos>, Vec<Pos>) = cells
            .into_iter()
            .partition(|&at| size.neighbours(at).any(|near| self.facts.number(near).is_some()));
        let chains: Vec<Lemma> = (beside_numbers.iter().take(CHAINS_TRIED))
            .filter_map(|&at| budget.lend(STEPS_PER_PROOF, |part| prover.by_numbers(at, part)))
            .collect();
        if !chains.is_empty() {
            return chains;
        }
        (inland.iter().take(1).chain(&beside_numbers).take(COUNTS_TRIED))
            .map(|&at| budget.lend(STEPS_PER_PROOF, |part| prover.by_count(at, part)))
            .collect()
    }
}
