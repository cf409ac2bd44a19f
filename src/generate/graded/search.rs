//! Builds chains: moves one mine at a time, and keeps each move that leaves the cutout no further
//! from its grade.
//!
//! The score leads through the same two stages for each chain. First play must stall with room
//! left, then the stalled position must hold a chain. After the last one, play must reach the end.

use rand::rngs::ChaCha8Rng;

use super::Grade;
use super::cutout::Cutout;
use super::draft_play::DraftPlay;
use super::natural::{CountedDraft, NaturalRanges};
use crate::deduce::logic::{Knowledge, Logic, Site, Sites};
use crate::game::Layout;
use crate::generate::below;
use crate::solver::{Budget, SolveError};

/// The safe cells that must be closed before the last chain, and more before each earlier one.
const ROOM: (usize, usize) = (8, 12);
/// The moves tried in vain before giving up, by the number of chains that would be lost.
const PATIENCE: [usize; 4] = [60, 240, 960, 960];
const MOST_EXTRA_PATIENCE: usize = 400;
/// Of five moves, so many may take a mine any distance. The others take it at most `REACH`.
const FAR_MOVES: usize = 3;
const REACH: usize = 2;
/// Draws in search of the other end of a move.
const DRAWS: usize = 32;

/// How far a draft can be played.
struct Reach {
    chains: usize,
    /// The position before the last chain, if there is one.
    last_chain: Option<DraftPlay>,
    end: DraftPlay,
}

/// The chains that count, then the progress within the stage. More is better.
type Score = (usize, usize);

pub(super) struct ChainSearch<'a> {
    cutout: &'a Cutout,
    grade: Grade,
    sites: Sites,
    mines: CountedDraft,
    /// The given cells, with nothing deduced from them yet.
    given: DraftPlay,
    free: Vec<Site>,
}

impl<'a> ChainSearch<'a> {
    pub fn new(cutout: &'a Cutout, grade: Grade) -> Self {
        let (size, mines) = (cutout.layout.size(), CountedDraft::new(cutout));
        let sites = Sites::new(size);
        let mut given =
            DraftPlay { logic: Logic::new(size), left: cutout.layout.level().safe_cells() };
        for at in size.positions().filter(|&at| cutout.is_given[at]) {
            given.settle(&mines.draft, sites.of(at));
        }
        let free = cutout.free().map(|at| sites.of(at)).collect();
        Self { cutout, grade, sites, mines, given, free }
    }

    /// The cutout's new layout, or `None` at a dead end.
    pub fn run(
        mut self,
        natural: &NaturalRanges,
        rng: &mut ChaCha8Rng,
        budget: &mut Budget,
        progress: &mut dyn FnMut(f32),
    ) -> Result<Option<Layout>, SolveError> {
        let outcome = self.play(budget)?;
        let (mut score, mut focus) = (self.score(&outcome), self.focus(&outcome));
        let (mut distance, mut idle) = (natural.distance(&self.mines), 0);
        // A move on a larger cutout is less likely to make play stall.
        let extra_patience = (self.free.len().pow(2) / 128).min(MOST_EXTRA_PATIENCE);
        while score < (self.grade.chains(), self.given.left) || distance > 0 {
            idle += 1;
            if idle > PATIENCE[score.0] + extra_patience || focus.is_empty() {
                return Ok(None);
            }
            let Some(ends) = self.propose(&focus, rng) else { continue };
            self.swap(ends);
            let new_distance = natural.distance(&self.mines);
            let outcome = (new_distance <= distance).then(|| self.play(budget)).transpose()?;
            let Some(outcome) = outcome.filter(|outcome| self.score(outcome) >= score) else {
                self.swap(ends);
                continue;
            };
            if self.score(&outcome) > score || new_distance < distance {
                idle = 0;
            }
            (score, distance, focus) = (self.score(&outcome), new_distance, self.focus(&outcome));
            progress(score.0 as f32 / (self.grade.chains() + 1) as f32);
        }
        Ok(Some(self.mines.draft.layout()))
    }

    /// The safe cells that a stall must leave closed for the chains still missing.
    fn room_after(&self, chains: usize) -> usize {
        self.grade.chains().checked_sub(chains + 1).map_or(0, |later| ROOM.0 + later * ROOM.1)
    }

    fn score(&self, &Reach { chains, ref end, .. }: &Reach) -> Score {
        if chains < self.grade.chains() {
            (chains, end.left.min(self.room_after(chains)))
        } else if self.grade == Grade::Hard && chains >= Grade::Evil.chains() {
            (0, 0)
        } else {
            (self.grade.chains(), self.given.left - end.left)
        }
    }

    /// Plays to the end, to a stall without a chain, or to one without room.
    fn play(&self, budget: &mut Budget) -> Result<Reach, SolveError> {
        let (mut chains, mut last_chain, mut play) = (0, None, self.given.clone());
        loop {
            play.stall(&self.mines.draft, budget)?;
            if play.left == 0 || play.left < self.room_after(chains) {
                break;
            }
            let proven = play.chain(&self.mines.draft, self.cutout.layout.size(), budget)?;
            if proven.is_empty() {
                break;
            }
            (chains, last_chain) = (chains + 1, Some(play.clone()));
            for site in proven {
                play.settle(&self.mines.draft, site);
            }
        }
        Ok(Reach { chains, last_chain, end: play })
    }

    /// The cells where a change is likely to help.
    fn focus(&self, outcome: &Reach) -> Vec<Site> {
        let (free, end) = (self.free.iter().copied(), &outcome.end);
        if end.left < self.room_after(outcome.chains) {
            // A new stall must come after the last chain.
            let before = outcome.last_chain.as_ref().unwrap_or(&self.given);
            free.filter(|&site| before.is_unknown(site) || before.borders_unknown(site)).collect()
        } else if end.left == 0 {
            // Only the look is still wrong.
            free.collect()
        } else {
            let is_open = |site| end.logic.known(site) == Knowledge::Open;
            let is_at_front = |&site: &Site| match end.logic.known(site) {
                Knowledge::Nothing => self.sites.around(site).into_iter().any(is_open),
                known => known == Knowledge::Mine && end.borders_unknown(site),
            };
            free.filter(is_at_front).collect()
        }
    }

    /// A mine and a safe cell, one of them in `focus`.
    fn propose(&self, focus: &[Site], rng: &mut ChaCha8Rng) -> Option<[Site; 2]> {
        let site = focus[below(focus.len(), rng)];
        let (at, is_far) = (self.sites.pos(site), below(5, rng) < FAR_MOVES);
        let draws = (0..DRAWS).filter_map(|_| {
            if is_far {
                return Some(self.free[below(self.free.len(), rng)]);
            }
            let [row, column] = [at.row, at.column]
                .map(|from| i64::from(from) + below(2 * REACH + 1, rng) as i64 - REACH as i64);
            let near = self.cutout.layout.size().pos(row, column)?;
            (!self.cutout.is_given[near]).then(|| self.sites.of(near))
        });
        let other = { draws }
            .find(|&other| self.mines.draft.is_mine(other) != self.mines.draft.is_mine(site))?;
        Some([site, other])
    }

    fn swap(&mut self, ends: [Site; 2]) {
        for site in ends {
            self.mines.flip(site);
            self.given
                .logic
                .renumber_around(site, if self.mines.draft.is_mine(site) { 1 } else { -1 });
        }
    }
}
