//! The modes of play. Each is a variant here, and a file that says how it differs from free play.

mod daily;
mod race;

use std::sync::Arc;

use super::Deal;
pub use daily::{DailyGame, DailyTry};
pub use race::Rival;

/// What a game is played for.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    #[default]
    Free,
    Daily(DailyGame),
    Race(Arc<Rival>),
}

/// What play asks of a mode. The defaults are those of free play.
pub trait ModePolicy {
    /// Under what the lists file a game whose board was `dealt` so.
    fn listed_as(&self, dealt: Deal) -> Deal {
        dealt
    }

    /// Every player begins at the same cell.
    fn has_fixed_start(&self) -> bool {
        false
    }

    /// No other try will count. So giving it up asks first, and the board cannot be copied or
    /// saved before the first click.
    fn is_only_try(&self) -> bool {
        false
    }

    /// A best time is asked for its name.
    fn asks_for_a_name(&self) -> bool {
        true
    }

    /// The strip changes every tenth of a second.
    fn shows_tenths(&self) -> bool {
        false
    }

    /// The mode of a later game on the same board, if that is another.
    fn when_repeated(&self) -> Option<Mode> {
        None
    }
}

struct FreePlay;

impl ModePolicy for FreePlay {}

impl Mode {
    pub fn policy(&self) -> &dyn ModePolicy {
        match self {
            Self::Free => &FreePlay,
            Self::Daily(game) => game,
            Self::Race(rival) => &**rival,
        }
    }

    pub fn repeated(&self) -> Self {
        self.policy().when_repeated().unwrap_or_else(|| self.clone())
    }
}
