use std::fmt;

use serde::{Deserialize, Serialize};

/// What a no-guess board demands of its player, easiest first.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    clap::ValueEnum,
)]
#[serde(rename_all = "lowercase")]
pub enum Grade {
    /// One number at a time is enough
    Easy,
    /// Two numbers together are enough
    #[default]
    Normal,
    /// At least one step needs a chain of numbers
    Hard,
    /// At least three steps need a chain of numbers
    Evil,
}

impl Grade {
    pub const ALL: [Self; 4] = [Self::Easy, Self::Normal, Self::Hard, Self::Evil];

    /// The fewest `chain` steps on a board of this grade.
    pub fn chains(self) -> usize {
        match self {
            Self::Easy | Self::Normal => 0,
            Self::Hard => 1,
            Self::Evil => 3,
        }
    }

    /// The name in files and on the command line.
    pub fn slug(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Hard => "hard",
            Self::Evil => "evil",
        }
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.slug())
    }
}
