use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use serde::{Deserialize, Serialize};

use crate::board::{Level, Pos};
use crate::game::Layout;

/// What the first click is promised.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum FirstClick {
    /// It shows no number, so it opens an area.
    #[default]
    Opening,
    /// It is no mine.
    Safe,
}

impl FirstClick {
    /// The rule that `level` gets: one too dense for an area around every cell is only safe.
    pub fn on(self, level: Level) -> Self {
        let size = level.size();
        let area = usize::from(size.rows().min(3) * size.columns().min(3));
        if level.safe_cells() < area { Self::Safe } else { self }
    }

    /// The cells that may hold a mine, in reading order.
    pub(crate) fn allowed(self, level: Level, start: Pos) -> Vec<Pos> {
        let clearance = u8::from(self.on(level) == Self::Opening);
        level.size().positions().filter(|at| at.distance(start) > clearance).collect()
    }
}

/// Fixes a deal: the same seed gives the same board on every platform.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seed {
    value: u64,
    stream: u64,
}

impl Seed {
    /// The first seed of the series `value`.
    pub fn new(value: u64) -> Self {
        Self { value, stream: 0 }
    }

    /// The first seed of a series that nobody can foresee.
    pub fn random() -> Self {
        Self::new(rand::random())
    }

    /// Seed `index` of this series, from 0. Each is independent of the others.
    pub fn nth(self, index: u64) -> Self {
        Self { stream: index, ..self }
    }

    /// The series, and the place in it.
    pub(crate) fn parts(self) -> [u64; 2] {
        [self.value, self.stream]
    }

    pub(crate) fn rng(self) -> ChaCha8Rng {
        let mut rng = ChaCha8Rng::seed_from_u64(self.value);
        rng.set_stream(self.stream);
        rng
    }
}

/// Lays the mines uniformly among the cells that `rule` allows for a first click on `start`.
pub fn random(level: Level, start: Pos, rule: FirstClick, seed: Seed) -> Layout {
    let mines = draw(rule.allowed(level, start), level.mines(), &mut seed.rng());
    Layout::new(level.size(), mines).expect("the cells are distinct and on the board")
}

/// `count` of the items, in random order.
pub(crate) fn draw<T>(mut items: Vec<T>, count: usize, rng: &mut ChaCha8Rng) -> Vec<T> {
    for drawn in 0..count {
        let chosen = drawn + below(items.len() - drawn, rng);
        items.swap(drawn, chosen);
    }
    items.truncate(count);
    items
}

/// A number from 0 to `limit - 1`, the same whatever the width of `usize`.
pub(crate) fn below(limit: usize, rng: &mut ChaCha8Rng) -> usize {
    rng.random_range(0..limit as u32) as usize
}
