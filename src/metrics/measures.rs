use super::Timeline;
use crate::board::Level;
use crate::record::{Clicks, Record};

/// The figures of a game at one moment. A ratio is `None` while it would divide by zero.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Measures {
    pub level: Level,
    pub bbbv: u32,
    pub openings: u32,
    pub islands: u32,
    pub zini: u32,
    pub time_ms: u32,
    pub bbbv_solved: u32,
    /// Wasted ones included.
    pub clicks: Clicks,
    /// Clicks that opened a safe cell, flags on mines (once a mine), and chords that opened a cell.
    pub effective: Clicks,
    /// The pointer's way over the board, at 16 to a cell. `None` if the record keeps no pointer.
    pub path: Option<f64>,
}

impl Measures {
    /// At the end of `record`. For other moments, keep a [`Timeline`].
    pub fn of(record: &Record) -> Self {
        Timeline::new(record).at(record.moves.len(), record.time_ms)
    }

    pub fn bbbv_per_second(&self) -> Option<f64> {
        ratio(self.bbbv_solved, self.seconds())
    }

    /// The time that the whole board would take at this pace.
    pub fn estimated_ms(&self) -> Option<u64> {
        let estimate = ratio(f64::from(self.time_ms) * f64::from(self.bbbv), self.bbbv_solved)?;
        Some(estimate.round() as u64)
    }

    /// Solved 3BV per click; 1 is 100%.
    pub fn efficiency(&self) -> Option<f64> {
        ratio(self.bbbv_solved, self.clicks.total())
    }

    /// The share of the clicks that had an effect.
    pub fn correctness(&self) -> Option<f64> {
        ratio(self.effective.total(), self.clicks.total())
    }

    /// Solved 3BV per effective click.
    pub fn throughput(&self) -> Option<f64> {
        ratio(self.bbbv_solved, self.effective.total())
    }

    /// The time plus a second, divided by 3BV/s. Lower is better.
    pub fn rqp(&self) -> Option<f64> {
        ratio(self.seconds() + 1.0, self.bbbv_per_second()?)
    }

    /// A score that compares across the community's three levels, whose Beginner is 8x8/10.
    pub fn stnb(&self) -> Option<f64> {
        let size = self.level.size();
        let weight = match (size.columns(), size.rows(), self.level.mines()) {
            (8, 8, 10) => 36.0,
            (16, 16, 40) => 162.0,
            (30, 16, 99) => 435.0,
            _ => return None,
        };
        let completion = ratio(self.bbbv_solved, self.bbbv)?;
        ratio(weight * completion.sqrt() * f64::from(self.bbbv_solved), self.seconds().powf(1.7))
    }

    /// No mine has been flagged.
    pub fn no_flags(&self) -> bool {
        self.effective.right == 0
    }

    fn seconds(&self) -> f64 {
        f64::from(self.time_ms) / 1000.0
    }
}

fn ratio(above: impl Into<f64>, below: impl Into<f64>) -> Option<f64> {
    Some(above.into() / below.into()).filter(|ratio| ratio.is_finite())
}
