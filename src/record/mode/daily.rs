//! The board of a date, at which one try counts.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{Mode, ModePolicy};
use crate::generate::daily::Daily;
use crate::record::{Deal, Record};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DailyGame {
    First(DailyTry),
    /// Any later try, which is listed with the free games.
    Repeat(Date),
}

/// The try at a daily board that counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DailyTry {
    pub date: Date,
    /// The board was opened on a later day. This is stored, since the player's time zone can change.
    pub late: bool,
}

impl DailyGame {
    /// The first try at `board` for a player who opens it `today`, before its first click.
    pub fn record(board: Daily, today: Date) -> Record {
        let mode =
            Mode::Daily(Self::First(DailyTry { date: board.date, late: board.date < today }));
        Record { no_guess: true, grade: board.grade, mode, ..Record::new(board.layout) }
    }

    pub fn date(self) -> Date {
        match self {
            Self::First(DailyTry { date, .. }) | Self::Repeat(date) => date,
        }
    }
}

impl ModePolicy for DailyGame {
    fn listed_as(&self, dealt: Deal) -> Deal {
        match self {
            Self::First(_) => Deal::Daily(dealt.grade().unwrap_or_default()),
            Self::Repeat(_) => dealt,
        }
    }

    fn has_fixed_start(&self) -> bool {
        true
    }

    fn is_only_try(&self) -> bool {
        matches!(self, Self::First(_))
    }

    /// The prompt would cover the streak on each day of a player's first week.
    fn asks_for_a_name(&self) -> bool {
        false
    }

    fn when_repeated(&self) -> Option<Mode> {
        Some(Mode::Daily(Self::Repeat(self.date())))
    }
}

impl Mode {
    pub fn daily_try(&self) -> Option<DailyTry> {
        if let Self::Daily(DailyGame::First(first)) = *self { Some(first) } else { None }
    }
}
