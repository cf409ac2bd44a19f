//! What is settled before a game's first click.

use crate::app::store::Settings;
use crate::board::Level;
use crate::generate::graded::Grade;
use crate::record::{Category, Deal, Mode, Record, Rules};

/// The conditions of a game. A [`Record`] has the same, field by field as its file does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Conditions {
    pub mode: Mode,
    /// The grade of a no-guess board.
    pub no_guess: Option<Grade>,
    pub rules: Rules,
    pub time_limit_s: Option<u16>,
}

impl Conditions {
    pub(crate) fn of_settings(settings: &Settings) -> Self {
        let Settings { no_guess, grade, rules, time_limit_s, .. } = *settings;
        Self { mode: Mode::Free, no_guess: no_guess.then_some(grade), rules, time_limit_s }
    }

    pub(crate) fn of_record(record: &Record) -> Self {
        let Record { no_guess, grade, rules, time_limit_s, .. } = *record;
        Self { mode: record.mode.clone(), no_guess: no_guess.then_some(grade), rules, time_limit_s }
    }

    pub(crate) fn written_into(&self, record: Record) -> Record {
        let Self { mode, no_guess, rules, time_limit_s } = self.clone();
        let grade = no_guess.unwrap_or_default();
        Record { mode, no_guess: no_guess.is_some(), grade, rules, time_limit_s, ..record }
    }

    pub(crate) fn category(&self, level: Level) -> Category {
        let dealt = self.no_guess.map_or(Deal::Random, Deal::NoGuess);
        Category { level, deal: self.mode.policy().listed_as(dealt), rules: self.rules }
    }

    pub(crate) fn time_limit_ms(&self) -> Option<u32> {
        self.time_limit_s.map(|seconds| u32::from(seconds) * 1000)
    }
}
