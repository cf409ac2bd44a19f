//! What training shows besides its board.

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;

use super::puzzle_session::PuzzleSession;
use super::walkthrough::Walkthrough;
use crate::app::controller::protocol::Now;
use crate::app::controller::shared::Profile;
use crate::app::store::TrainingState;
use crate::app::training::Recommendation;
use crate::deduce::Theme;

#[derive(Clone, Copy, Debug)]
pub enum TrainingView<'a> {
    /// `None` until the progress is read.
    Overview(Option<Overview<'a>>),
    /// With the player's own try, while an example is bare.
    Lesson(Theme, &'a Walkthrough, Option<&'a PuzzleSession>),
    Series(SeriesView<'a>),
}

/// The Train screen.
#[derive(Clone, Copy, Debug)]
pub struct Overview<'a> {
    pub state: &'a TrainingState,
    now: Timestamp,
}

impl<'a> Overview<'a> {
    pub(super) fn of(profile: &'a Profile, now: Now) -> Option<Self> {
        profile.training().map(|state| Self { state, now: now.wall })
    }

    pub fn today(self) -> Date {
        TimeZone::system().to_datetime(self.now).date()
    }

    pub fn advice(self) -> Recommendation {
        self.state.progress.advice(&self.state.digested(), self.now)
    }

    pub fn mistakes_waiting(self) -> usize {
        self.state.progress.waiting(&self.state.digested(), self.now).len()
            + self.state.progress.due_puzzles(self.now).len()
    }
}

#[derive(Clone, Copy, Debug)]
pub struct SeriesView<'a> {
    pub kind: SeriesKind,
    /// `None` before the first exercise and after the last.
    pub session: Option<&'a PuzzleSession>,
    pub is_over: bool,
    /// The place of the exercise on screen, from 1.
    pub posed: usize,
    /// What it did to the rating, once its first try is counted.
    pub change: Option<i32>,
    /// The missed puzzles, which can be tried again at the end.
    pub misses: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SeriesKind {
    /// `right` were found at the first try, and `change` is what the round has done to the rating.
    Rated {
        theme: Option<Theme>,
        right: usize,
        change: i32,
    },
    /// `run` are right in a row, and `next` is the lesson to take afterwards.
    Lesson {
        theme: Theme,
        run: u8,
        next: Option<Theme>,
    },
    /// `right` were found at the first try.
    Mistakes {
        count: usize,
        right: usize,
    },
    Rush {
        score: u32,

        best_before: u32,
        left_ms: u32,
        is_paused: bool,
    },
}
