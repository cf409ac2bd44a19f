use std::fmt;

use serde::{Deserialize, Serialize};

/// What becomes of a guess.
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
pub enum Rules {
    /// Every guess is luck
    #[default]
    Classic,
    /// A forced guess never loses
    Fair,
    /// A forced guess never loses, and a needless one always does
    Strict,
}

impl Rules {
    pub const ALL: [Self; 3] = [Self::Classic, Self::Fair, Self::Strict];

    /// The name in files and on the command line.
    pub fn slug(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Fair => "fair",
            Self::Strict => "strict",
        }
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.slug())
    }
}
