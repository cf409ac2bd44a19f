use std::fmt;

use super::{Record, Rules};
use crate::board::Level;
use crate::generate::graded::Grade;

/// How a board came about.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Deal {
    #[default]
    Random,
    NoGuess(Grade),
    Daily(Grade),
    /// The board of the game that is raced.
    Race,
}

impl Deal {
    pub fn new(no_guess: bool, grade: Grade) -> Self {
        if no_guess { Self::NoGuess(grade) } else { Self::Random }
    }

    pub fn daily_if(self, is_daily: bool) -> Self {
        if is_daily { Self::Daily(self.grade().unwrap_or_default()) } else { self }
    }

    pub fn race_if(self, is_race: bool) -> Self {
        if is_race { Self::Race } else { self }
    }

    /// `None` for a board that may need a guess.
    pub fn grade(self) -> Option<Grade> {
        match self {
            Self::Random | Self::Race => None,
            Self::NoGuess(grade) | Self::Daily(grade) => Some(grade),
        }
    }

    pub fn is_no_guess(self) -> bool {
        self.grade().is_some()
    }

    pub fn is_daily(self) -> bool {
        matches!(self, Self::Daily(_))
    }
}

/// The games that are compared with each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Category {
    pub level: Level,
    pub deal: Deal,
    pub rules: Rules,
}

impl Category {
    pub fn plain(level: Level, no_guess: bool) -> Self {
        Self { level, deal: Deal::new(no_guess, Grade::Normal), rules: Rules::Classic }
    }

    /// The classic game, or the same on a normal no-guess board.
    pub fn is_plain(self) -> bool {
        self == Self::plain(self.level, self.deal.is_no_guess())
    }
}

impl fmt::Display for Category {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.level)?;
        match self.deal {
            Deal::Random => {}
            Deal::NoGuess(Grade::Normal) => write!(f, " no-guess")?,
            Deal::NoGuess(grade) => write!(f, " no-guess {grade}")?,
            Deal::Daily(grade) => write!(f, " daily {grade}")?,
            Deal::Race => write!(f, " race")?,
        }
        if self.rules == Rules::Classic { Ok(()) } else { write!(f, " {}", self.rules) }
    }
}

impl Record {
    /// Whatever the mode. `no_guess` is public, and so stays a field beside `grade`.
    pub(crate) fn dealt(&self) -> Deal {
        Deal::new(self.no_guess, self.grade)
    }

    #[doc(hidden)]
    pub fn category(&self) -> Category {
        let deal = self.mode.policy().listed_as(self.dealt());
        Category { level: self.layout.level(), deal, rules: self.rules }
    }
}
