use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::Rung;

/// What a lesson teaches, in the order of the course.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "&'static str", try_from = "String")]
pub enum Theme {
    Single,
    OneOne,
    OneTwo,
    OneTwoOne,
    OneTwoTwoOne,
    /// A pair that shows its pattern only once the known mines are taken off its numbers.
    Reduction,
    Hole,
    Triangle,
    /// 1-3-1 or 2-2-2 around a corner.
    Corner,
    Chain,
    MineCount,
    FiftyFifty,
    BestGuess,
    Efficiency,
}

impl Theme {
    pub const ALL: [Self; 14] = [
        Self::Single,
        Self::OneOne,
        Self::OneTwo,
        Self::OneTwoOne,
        Self::OneTwoTwoOne,
        Self::Reduction,
        Self::Hole,
        Self::Triangle,
        Self::Corner,
        Self::Chain,
        Self::MineCount,
        Self::FiftyFifty,
        Self::BestGuess,
        Self::Efficiency,
    ];

    /// The name in files and on the command line.
    pub fn slug(self) -> &'static str {
        match self {
            Self::Single => "single",
            Self::OneOne => "1-1",
            Self::OneTwo => "1-2",
            Self::OneTwoOne => "1-2-1",
            Self::OneTwoTwoOne => "1-2-2-1",
            Self::Reduction => "reduction",
            Self::Hole => "hole",
            Self::Triangle => "triangle",
            Self::Corner => "corner",
            Self::Chain => "chain",
            Self::MineCount => "mine-count",
            Self::FiftyFifty => "fifty-fifty",
            Self::BestGuess => "best-guess",
            Self::Efficiency => "efficiency",
        }
    }

    /// `None` for efficiency, which is about clicks and not about proof.
    pub fn rung(self) -> Option<Rung> {
        match self {
            Self::Single => Some(Rung::Single),
            Self::OneOne
            | Self::OneTwo
            | Self::OneTwoOne
            | Self::OneTwoTwoOne
            | Self::Reduction
            | Self::Hole
            | Self::Triangle => Some(Rung::Pair),
            Self::Corner | Self::Chain => Some(Rung::Chain),
            Self::MineCount => Some(Rung::Count),
            Self::FiftyFifty | Self::BestGuess => Some(Rung::Guess),
            Self::Efficiency => None,
        }
    }
}

/// A name that is no theme's slug.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no theme {0:?}; the themes are {all}", all = Theme::ALL.map(Theme::slug).join(", "))]
pub struct UnknownThemeError(String);

impl fmt::Display for Theme {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.slug())
    }
}

impl FromStr for Theme {
    type Err = UnknownThemeError;

    fn from_str(name: &str) -> Result<Self, UnknownThemeError> {
        let named = |theme: &Self| theme.slug().eq_ignore_ascii_case(name);
        Self::ALL.into_iter().find(named).ok_or_else(|| UnknownThemeError(name.to_owned()))
    }
}

impl From<Theme> for &'static str {
    fn from(theme: Theme) -> Self {
        theme.slug()
    }
}

impl TryFrom<String> for Theme {
    type Error = UnknownThemeError;

    fn try_from(name: String) -> Result<Self, UnknownThemeError> {
        name.parse()
    }
}
