//! A race against a recorded game, on its board.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Mode, ModePolicy};
use crate::record::Deal;

/// The game that a race is run against.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rival {
    /// Empty for a player without one.
    pub name: String,
    /// When the first, the second and each further 3BV was solved. A lost game has fewer than its
    /// board.
    pub solved_ms: Vec<u32>,
}

impl ModePolicy for Rival {
    fn listed_as(&self, _: Deal) -> Deal {
        Deal::Race
    }

    fn has_fixed_start(&self) -> bool {
        true
    }

    fn shows_tenths(&self) -> bool {
        true
    }
}

impl Mode {
    pub fn rival(&self) -> Option<&Arc<Rival>> {
        if let Self::Race(rival) = self { Some(rival) } else { None }
    }
}
