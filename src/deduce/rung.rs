use std::fmt;

use serde::{Deserialize, Serialize};

/// How much must be considered at once to prove something, easiest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Rung {
    /// One number, less the mines already proven beside it.
    Single,
    /// Two such numbers together.
    Pair,
    /// All the numbers together.
    Chain,
    /// All the numbers and the mine total.
    Count,
    /// Nothing proves it.
    Guess,
}

impl Rung {
    pub const ALL: [Self; 5] = [Self::Single, Self::Pair, Self::Chain, Self::Count, Self::Guess];

    /// The name in files and on the command line.
    pub fn slug(self) -> &'static str {
        match self {
            Self::Single => "single",
            Self::Pair => "pair",
            Self::Chain => "chain",
            Self::Count => "count",
            Self::Guess => "guess",
        }
    }
}

impl fmt::Display for Rung {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.slug())
    }
}
