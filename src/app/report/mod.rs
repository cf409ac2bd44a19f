//! Where the time of a game went, as plain data. docs/internals/report.md has the definitions.

mod bands;
mod digest;
mod moments;
mod moves;
mod pace;
mod times;

use serde::Serialize;

use crate::board::Pos;
use crate::game::Status;
use crate::metrics::{Measures, Timeline};
use crate::record::{Clicks, Record, Unranked};
use crate::solver::Budget;
pub use bands::{Band, BandRung, Comparison, bands, derive_bands};
pub use digest::{Digest, Mistake};
pub use moments::{Moment, MomentKind};
use moves::Playthrough;
pub use moves::TimedMove;
pub use pace::{LostTime, Pace};
pub use times::{RungTime, RungTimes};

const MOMENTS: usize = 3;

/// The report on one game, won, lost or unfinished.
#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    pub status: Status,
    /// At the end of the game.
    pub measures: Measures,
    pub progress: Vec<ProgressPoint>,
    /// Each move that opened something, after the first.
    pub moves: Vec<TimedMove>,
    pub rungs: RungTimes,
    /// All that its clicks took beyond half a second each.
    pub pause_ms: u32,
    /// The clicks without an effect.
    pub wasted: Clicks,
    /// How many cells were flagged at some time.
    pub flags: usize,
    /// Those of them that no chord made use of, in reading order.
    pub unused_flags: Vec<Pos>,
    /// Up to three, the costliest first.
    pub moments: Vec<Moment>,
    /// `None` on a level without real players' figures, or too early in the game to tell a pace.
    pub comparison: Option<Comparison>,
    /// Beside the band of `comparison`, if that is a faster one and the game had no help.
    pub lost_ms: Option<LostTime>,
}

/// How much of the 3BV was solved at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct ProgressPoint {
    pub time_ms: u32,
    pub bbbv_solved: u32,
}

impl Report {
    /// `None` if the game solved nothing.
    pub fn pace(&self) -> Option<Pace> {
        Pace::of(&[(self.measures, self.pause_ms)])
    }

    /// What the budget does not reach is left out: a move's rung or risk, or a moment.
    pub fn new(record: &Record, budget: &mut Budget) -> Self {
        let played = Playthrough::new(record, budget);
        let timeline = Timeline::new(record);
        let measures = timeline.at(record.moves.len(), record.time_ms);
        let (all, effective) = (measures.clicks, measures.effective);
        let (comparison, pause_ms) = (Comparison::new(&measures), pace::pause_ms(record));
        // Reading a hint or the odds takes time, which is no pause of the player's.
        let had_help = matches!(record.unranked, Some(Unranked::Hint | Unranked::Odds));
        let faster = comparison.filter(|real| real.faster && !had_help);
        let wanted = |kind, _: &TimedMove| !had_help || kind != MomentKind::Pause;
        Self {
            status: played.status,
            measures,
            progress: progress_along(&timeline, record),
            rungs: RungTimes::of(&played.moves),
            wasted: Clicks {
                left: all.left.saturating_sub(effective.left),
                right: all.right.saturating_sub(effective.right),
                double: all.double.saturating_sub(effective.double),
            },
            moments: moments::costliest(record, &played, MOMENTS, wanted, budget),
            pause_ms,
            comparison,
            lost_ms: faster.and_then(|real| LostTime::new(&measures, pause_ms, real.band.pace)),
            flags: played.flags,
            unused_flags: played.unused_flags,
            moves: played.moves,
        }
    }
}

/// A game's curve alone, to draw the best game beside a report. It solves nothing.
pub fn progress(record: &Record) -> Vec<ProgressPoint> {
    progress_along(&Timeline::new(record), record)
}

/// The start, each move that solved some 3BV, and the end.
fn progress_along(timeline: &Timeline, record: &Record) -> Vec<ProgressPoint> {
    let mut last = ProgressPoint { time_ms: 0, bbbv_solved: 0 };
    let mut points = vec![last];
    for (index, played) in record.moves.iter().enumerate() {
        let bbbv_solved = timeline.at(index + 1, played.time_ms).bbbv_solved;
        if bbbv_solved > last.bbbv_solved {
            last = ProgressPoint { time_ms: played.time_ms, bbbv_solved };
            points.push(last);
        }
    }
    if record.time_ms > last.time_ms {
        points.push(ProgressPoint { time_ms: record.time_ms, ..last });
    }
    points
}
