//! What a game was played for, where that was more than the game itself.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

/// The try at a daily board that counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DailyTry {
    pub date: Date,
    /// It was begun on a later day. This is stored, since the player's time zone can change.
    pub late: bool,
}

/// The game that a race is run against.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rival {
    /// Empty for a player without one.
    pub name: String,
    /// When the first, the second and each further 3BV was solved. A lost game has fewer than its
    /// board.
    pub solved_ms: Vec<u32>,
}
