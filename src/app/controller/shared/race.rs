//! How a race stands. Progress is solved 3BV, and the lead is the time that the rival took for it.

use std::sync::Arc;

use super::setup::{Setup, unplayed};
use crate::app::report;
use crate::board::Pos;
use crate::game::{Layout, Status};
use crate::metrics::{self, Measures};
use crate::record::{Mode, Record, Rival, Rules};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RaceView<'a> {
    pub rival: &'a str,
    /// The rival's time, unless that game was not won.
    pub to_beat_ms: Option<u32>,
    /// From 0 to 1.
    pub own: f32,
    pub theirs: f32,
    /// Negative while behind. `None` beyond the point where the rival's game ended.
    pub lead_ms: Option<i64>,
}

impl<'a> RaceView<'a> {
    pub(crate) fn new(rival: &'a Rival, own: &Measures, status: Status) -> Self {
        let (all, now_ms) = (own.bbbv as usize, own.time_ms);
        let (solved, theirs) = match (status, rival.solved_ms.partition_point(|&ms| ms <= now_ms)) {
            (Status::Ready, _) => (0, 0),
            (Status::Won, theirs) => (all, theirs),
            (_, theirs) => (own.bbbv_solved as usize, theirs),
        };
        let reached = |count: usize| match count.checked_sub(1) {
            Some(last) => rival.solved_ms.get(last).copied(),
            None => Some(0),
        };
        let ahead_of = |count| reached(count).map(|ms| i64::from(ms) - i64::from(now_ms));
        // The two are level from when the rival gets as far until the rival gets further.
        let lead_ms = ahead_of(solved).map(|lead| match lead > 0 || solved == all {
            true => lead,
            false => ahead_of(solved + 1).map_or(0, |lead| lead.min(0)),
        });
        let share = |count: usize| count.min(all) as f32 / all as f32;
        Self {
            rival: &rival.name,
            to_beat_ms: reached(all),
            own: share(solved),
            theirs: share(theirs),
            lead_ms,
        }
    }
}

impl Setup {
    /// The mines stay where they are, whatever the rules of `game` were.
    pub fn race(game: &Record) -> Self {
        let mode = Mode::Race(Arc::new(rival_of(game)));
        let record = Record { mode, rules: Rules::Classic, time_limit_s: None, ..unplayed(game) };
        Self::laid(record, game.first_opening())
    }

    /// Of the rival only the time is known, so they go at an even pace.
    pub fn race_a_time(layout: Layout, start: Option<Pos>, time_ms: u32) -> Self {
        let bbbv = u64::from(metrics::bbbv(&layout));
        let solved_ms = (1..=bbbv).map(|solved| (u64::from(time_ms) * solved / bbbv) as u32);
        let rival = Rival { name: String::new(), solved_ms: solved_ms.collect() };
        let record = Record { mode: Mode::Race(Arc::new(rival)), ..unplayed(&Record::new(layout)) };
        Self::laid(record, start)
    }
}

fn rival_of(record: &Record) -> Rival {
    let mut solved_ms = Vec::new();
    for point in report::progress(record) {
        solved_ms.resize(point.bbbv_solved as usize, point.time_ms);
    }
    if record.game().status() == Status::Won {
        // A win by flags leaves some 3BV, and a file's own time may differ from its last move's.
        solved_ms.resize(metrics::bbbv(&record.layout) as usize, record.time_ms);
        if let Some(last) = solved_ms.last_mut() {
            *last = record.time_ms.max(*last);
        }
    }
    Rival { name: crate::app::history::shown_name(&record.player).unwrap_or_default(), solved_ms }
}
