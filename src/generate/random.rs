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

    pub(crate) fn rng(self) -> ChaCha8Rng {
        let mut rng = ChaCha8Rng::seed_from_u64(self.value);
        rng.set_stream(self.stream);
        rng
    }
}

/// Lays the mines uniformly among the cells that `rule` allows for a first click on `start`.
pub fn random(level: Level, start: Pos, rule: FirstClick, seed: Seed) -> Layout {
    let mut rng = seed.rng();
    let mut cells = rule.allowed(level, start);
    for laid in 0..level.mines() {
        let chosen = rng.random_range(laid as u32..cells.len() as u32);
        cells.swap(laid, chosen as usize);
    }
    cells.truncate(level.mines());
    Layout::new(level.size(), cells).expect("the cells are distinct and on the board")
}
