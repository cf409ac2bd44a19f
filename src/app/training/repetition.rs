//! How a theme has gone, and when it comes back.

use crate::record::stored::is_default;
use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

/// Right answers in a row that learn a lesson, or win a theme back after a slip.
pub const RUN_TO_LEARN: u8 = 3;
/// Long enough for a few other puzzles to come between.
const SOON: SignedDuration = SignedDuration::from_mins(2);
const LONGEST_INTERVAL_DAYS: u16 = 128;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ThemeProgress {
    pub solved: u32,
    pub missed: u32,
    /// Right in a row since the last slip, up to [`RUN_TO_LEARN`].
    pub run: u8,
    /// A later slip does not take it back.
    pub learnt: bool,
    /// 0 until the theme is mastered.
    pub interval_days: u16,
    /// `None` until the first slip, or until it is mastered.
    pub due_at: Option<Timestamp>,
    pub practised_at: Option<Timestamp>,
    /// The end of the latest real game in which it was slow or fatal.
    pub stumbled_at: Option<Timestamp>,
    /// Where its lesson was left, from 0. Its puzzles come after its last step.
    #[serde(default, skip_serializing_if = "is_default")]
    pub lesson_step: u8,
}

impl ThemeProgress {
    pub fn is_due(self, now: Timestamp) -> bool {
        self.due_at.is_some_and(|due| due <= now)
    }

    pub fn is_mastered(self) -> bool {
        self.run >= RUN_TO_LEARN
    }

    pub(super) fn solve(&mut self, at: Timestamp) {
        self.solved = self.solved.saturating_add(1);
        self.practised_at = self.practised_at.max(Some(at));
        self.run = self.run.saturating_add(1).min(RUN_TO_LEARN);
        if !self.is_mastered() {
            self.due_at = self.due_at.map(|_| later(at, SOON));
        } else if self.interval_days == 0 || self.is_due(at) {
            // Only an answer after the wait shows that the theme has stuck.
            self.learnt = true;
            self.interval_days =
                self.interval_days.saturating_mul(2).clamp(1, LONGEST_INTERVAL_DAYS);
            self.due_at = Some(later(at, days(self.interval_days)));
        }
    }

    pub(super) fn miss(&mut self, at: Timestamp) {
        self.missed = self.missed.saturating_add(1);
        self.practised_at = self.practised_at.max(Some(at));
        self.slip(later(at, SOON));
    }

    /// A game counts once, however often it is told of, and not at all against later practice.
    pub(super) fn is_news(self, ended_at: Timestamp) -> bool {
        Some(ended_at) > self.stumbled_at.max(self.practised_at)
    }

    pub(super) fn stumble(&mut self, at: Timestamp) {
        if self.is_news(at) {
            self.stumbled_at = Some(at);
            self.slip(at);
        }
    }

    fn slip(&mut self, due_at: Timestamp) {
        (self.run, self.interval_days, self.due_at) = (0, 0, Some(due_at));
    }
}

pub(super) fn days(count: u16) -> SignedDuration {
    SignedDuration::from_hours(24 * i64::from(count))
}

pub(super) fn later(at: Timestamp, wait: SignedDuration) -> Timestamp {
    at.checked_add(wait).unwrap_or(Timestamp::MAX)
}
