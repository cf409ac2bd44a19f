//! Rush: as many puzzles as fit in three minutes.

use rand::RngExt;

use super::{ProgressEvent, PuzzleSpec};
use crate::deduce::{Rung, Theme};
use crate::generate::Seed;

const FIRST_RATING: u32 = 400;
const RISE_PER_PUZZLE: u32 = 45;
const TOP_RATING: u32 = 2200;

/// One run. It has no clock: `elapsed_ms` is the time played so far, so the caller may pause it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rush {
    series: Seed,
    score: u32,
    misses: u32,
}

impl Rush {
    pub const LENGTH_MS: u32 = 180_000;
    pub const PENALTY_MS: u32 = 10_000;

    /// Each seed starts a series of its own. Two seeds of one series would share all their `nth`.
    pub fn new(seed: Seed) -> Self {
        Self { series: Seed::new(seed.rng().random()), score: 0, misses: 0 }
    }

    /// The puzzle `ahead` places after the one in play. It does not depend on the answers, so it
    /// can be made early. Every puzzle asks for the certain cells: there is no time to read a task.
    pub fn order(&self, ahead: u32) -> PuzzleSpec {
        let place = (self.score + self.misses).saturating_add(ahead);
        let mut themes = Theme::ALL.to_vec();
        themes.retain(|theme| theme.rung().is_some_and(|rung| rung < Rung::Guess));
        let mut before = Vec::new();
        loop {
            let posed = before.len() as u32;
            let rating = (FIRST_RATING + RISE_PER_PUZZLE * posed).min(TOP_RATING) as u16;
            let order = PuzzleSpec::among(&themes, rating, &before, self.series.nth(posed.into()));
            if posed == place {
                return order;
            }
            before.push(order.theme);
        }
    }

    /// Ends the puzzle in play, solved or at its first miss. After the time is up nothing counts.
    pub fn answer(&mut self, right: bool, elapsed_ms: u32) {
        if !self.is_over(elapsed_ms) {
            *(if right { &mut self.score } else { &mut self.misses }) += 1;
        }
    }

    pub fn left_ms(&self, elapsed_ms: u32) -> u32 {
        Self::LENGTH_MS.saturating_sub(elapsed_ms.saturating_add(self.misses * Self::PENALTY_MS))
    }

    pub fn is_over(&self, elapsed_ms: u32) -> bool {
        self.left_ms(elapsed_ms) == 0
    }

    pub fn score(&self) -> u32 {
        self.score
    }

    pub fn misses(&self) -> u32 {
        self.misses
    }

    /// What to store when the run ends or is left.
    pub fn event(&self) -> ProgressEvent {
        ProgressEvent::Rush { score: self.score }
    }
}
