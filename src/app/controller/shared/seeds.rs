//! The controller's only source of chance.

use crate::generate::Seed;

#[derive(Debug)]
pub(crate) struct Seeds {
    series: Seed,
    drawn: u64,
    /// `--seed`, until a board is dealt from it.
    chosen: Option<Seed>,
}

impl Seeds {
    pub fn new(series: Seed, chosen: Option<Seed>) -> Self {
        Self { series, drawn: 0, chosen }
    }

    pub fn draw(&mut self) -> Seed {
        self.drawn += 1;
        self.series.nth(self.drawn)
    }

    pub fn draw_for_a_game(&mut self) -> Seed {
        let next = self.draw();
        self.chosen.take().unwrap_or(next)
    }

    /// The player may know the next game's board.
    pub fn is_chosen(&self) -> bool {
        self.chosen.is_some()
    }
}
