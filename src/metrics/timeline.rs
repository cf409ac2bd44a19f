use super::Measures;
use super::tracker::{Tally, Tracker, way};
use crate::board::Pos;
use crate::game::{Action, Layout, Mark};
use crate::record::{Clicks, Record};

/// The measures at every moment of a record. It is played once, so that a replay can look up any
/// moment, forwards or back, in each frame.
#[derive(Clone, Debug)]
pub struct Timeline {
    untouched: Measures,
    /// After 0, 1, 2 and so on moves.
    tallies: Vec<Tally>,
    /// The time of each pointer event, and the way up to it.
    way: Vec<(u32, f64)>,
}

impl Timeline {
    pub fn new(record: &Record) -> Self {
        let mut tracker = Tracker::new(&record.layout);
        // A mouse log counts clicks beside the board, and forgets those of a false start.
        let counted = record.clicks();
        let mut tallies = vec![Tally::default()];
        tallies.extend(record.moves.iter().map(|played| {
            let Tally { bbbv_solved, clicks, effective } = tracker.play(played.action);
            let (clicks, effective) = (at_most(clicks, counted), at_most(effective, counted));
            Tally { bbbv_solved, clicks, effective }
        }));
        tallies[record.moves.len()].clicks = counted;
        let way = way(record.layout.size(), &record.pointer).collect();
        Self { untouched: tracker.untouched, tallies, way }
    }

    /// After the first `moves` moves, with the clock at `time_ms`.
    pub fn at(&self, moves: usize, time_ms: u32) -> Measures {
        let Tally { bbbv_solved, clicks, effective } =
            self.tallies[moves.min(self.tallies.len() - 1)];
        let passed = self.way.partition_point(|&(at_ms, _)| at_ms <= time_ms);
        let way = self.way[..passed].last().map_or(0.0, |&(_, way)| way);
        let path = (!self.way.is_empty()).then_some(way);
        Measures { time_ms, bbbv_solved, clicks, effective, path, ..self.untouched }
    }
}

fn at_most(clicks: Clicks, limit: Clicks) -> Clicks {
    Clicks {
        left: clicks.left.min(limit.left),
        right: clicks.right.min(limit.right),
        double: clicks.double.min(limit.double),
    }
}

/// The mine that `action` puts a flag on.
pub fn flagged_mine(layout: &Layout, action: Action) -> Option<Pos> {
    match action {
        Action::Mark(at, Mark::Flag) if layout.size().contains(at) && layout.is_mine(at) => {
            Some(at)
        }
        _ => None,
    }
}
