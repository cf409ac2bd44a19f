//! Chooses the proof that is easiest for a player to follow.

use super::short_proofs::ShortProofs;
use super::total::Remainder;
use super::{Argument, Proof, Theme};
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

/// Its proofs take as known only the mines that single numbers and pairs show.
pub(crate) struct Prover<'a> {
    pub clues: &'a Clues,
    short: ShortProofs,
    /// Without them, only what the short proofs find is known to be certain.
    odds: Result<Odds, SolveError>,
}

impl<'a> Prover<'a> {
    /// Fails on clues that no layout fits, but not on those that are only too hard. `flags` tell
    /// which of the known mines the player has seen already.
    pub fn new(clues: &'a Clues, flags: &[Pos], budget: &mut Budget) -> Result<Self, SolveError> {
        match solver::odds(clues, budget) {
            Err(error) if !matches!(error, SolveError::TooHard) => Err(error),
            odds => Ok(Self { clues, short: ShortProofs::new(clues, flags), odds }),
        }
    }

    pub fn odds(&self) -> Result<&Odds, SolveError> {
        self.odds.as_ref().map_err(Clone::clone)
    }

    pub fn is_flagged(&self, at: Pos) -> bool {
        self.short.is_flagged(at)
    }

    /// The numbers of `proof`, and those that prove its known mines.
    pub fn numbers_behind(&self, proof: &Proof) -> Vec<Pos> {
        self.short.numbers_behind(proof)
    }

    /// The safe cell that a player who was looking at `near` should have seen.
    pub fn easiest_safe(&self, near: Pos, budget: &mut Budget) -> Option<(Pos, Proof)> {
        self.easiest(false, &|_| true, Some(near), budget)
    }

    /// The easiest proof that one of the `wanted` cells is a mine, or that one is safe.
    pub fn easiest(
        &self,
        is_mine: bool,
        wanted: &dyn Fn(Pos) -> bool,
        near: Option<Pos>,
        budget: &mut Budget,
    ) -> Option<(Pos, Proof)> {
        let distance = |at: Pos| near.map_or(0, |near| usize::from(near.distance(at)));
        let wanted = |at: Pos| !self.clues.is_margin(at) && wanted(at);
        let best_of = |proofs: Vec<&Proof>| {
            let rated = proofs.into_iter().filter_map(|proof| {
                let cells = proof.proven(is_mine).iter().copied().filter(|&at| wanted(at));
                let cell = cells.min_by_key(|&at| distance(at))?;
                let effort = self.short.effort(proof) + distance(cell) / CELLS_PER_EFFORT;
                Some(((effort, distance(cell)), cell, proof))
            });
            let rated: Vec<_> = rated.collect();
            let best = rated.iter().map(|&(rating, ..)| rating).min()?;
            let ties = rated.into_iter().filter(|&(rating, ..)| rating == best);
            ties.min_by_key(|&(_, cell, proof)| (self.numbers_behind(proof).len(), cell))
                .map(|(_, cell, proof)| (cell, proof.clone()))
        };
        best_of(self.short.proving(is_mine).collect()).or_else(|| {
            let (odds, ladder) = (self.odds.as_ref().ok()?, &self.short.ladder);
            let certain = Some(if is_mine { 1.0 } else { 0.0 });
            let mut cells: Vec<Pos> = (self.clues.size().positions())
                .filter(|&at| odds.at(at) == certain && ladder.is_mine(at).is_none() && wanted(at))
                .collect();
            cells.sort_by_key(|&at| distance(at));
            best_of(self.long_proofs(is_mine, cells, budget).iter().collect())
        })
    }

    /// Proofs for some of the certain `cells`, by the mine total only if the numbers give none.
    fn long_proofs(&self, is_mine: bool, cells: Vec<Pos>, budget: &mut Budget) -> Vec<Proof> {
        if cells.is_empty() {
            return Vec::new();
        }
        let (ladder, shown) = (&self.short.ladder, self.clues.numbers());
        let (frontier, interior): (Vec<Pos>, Vec<Pos>) = cells
            .into_iter()
            .partition(|&at| shown.size().neighbours(at).any(|near| shown[near].is_some()));
        let mut chains: Vec<Proof> = Vec::new();
        for &cell in frontier.iter().take(CHAINS_TRIED) {
            // No chain is shorter than three numbers.
            if !chains.iter().any(|chain| chain.numbers.len() <= 3 && chain.proves(cell)) {
                let chain = budget.lend(STEPS_PER_PROOF, |part| ladder.chain_proving(cell, part));
                chains.extend(chain.ok().flatten());
            }
        }
        if !chains.is_empty() {
            return chains;
        }
        if self.clues.total().is_none() {
            // The budget found no short chain, so all the numbers are cited.
            let cited = |&at: &Pos| {
                let (numbers, cell) = (ladder.linked_to([at]), [(at, is_mine)].into_iter());
                ladder.proof(Theme::Chain, Argument::Chain, numbers, cell)
            };
            return frontier.iter().take(1).map(cited).collect();
        }
        let remainder = Remainder::of(ladder);
        (interior.iter().take(1).chain(&frontier).take(COUNTS_TRIED))
            .map(|&at| budget.lend(STEPS_PER_PROOF, |part| remainder.proof_of(at, is_mine, part)))
            .collect()
    }
}

/// Few proofs that between them show the certain `mines`, each with one of the mines that it is
/// there for. None leans on a mine that it is needed to prove.
pub(crate) fn proofs_of_mines(clues: &Clues, flags: &[Pos], mines: &[Pos]) -> Vec<(Pos, Proof)> {
    let short = ShortProofs::new(clues, flags);
    let mut proofs = short.proofs_of(mines);
    let is_proven = |proofs: &[(Pos, Proof)], at| proofs.iter().any(|(_, proof)| proof.proves(at));
    if mines.iter().all(|&at| is_proven(&proofs, at)) {
        return proofs;
    }
    // A puzzle's flags may have taken a chain.
    let budget = &mut Budget::new(STEPS_PER_PROOF);
    let prover = Prover { clues, short, odds: solver::odds(clues, budget) };
    let rest: Vec<Pos> = mines.iter().copied().filter(|&at| !is_proven(&proofs, at)).collect();
    proofs.extend(rest.iter().filter_map(|&at| prover.easiest(true, &|it| it == at, None, budget)));
    proofs
}
