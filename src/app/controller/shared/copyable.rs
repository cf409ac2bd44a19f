use super::position_draft::PositionDraft;
use crate::board::Pos;
use crate::formats::share;
use crate::game::{Game, Layout};

/// What an activity gives to the clipboard.
#[derive(Clone, Copy, Debug)]
pub enum Copyable<'a> {
    /// With its start.
    Board(&'a Layout, Option<Pos>),
    /// Only what the player sees of it.
    Position(&'a Game),
    Draft(&'a PositionDraft),
}

impl Copyable<'_> {
    pub fn is_position(self) -> bool {
        !matches!(self, Self::Board(..))
    }

    pub(crate) fn text(self) -> String {
        match self {
            Self::Board(layout, start) => share::code(layout, start),
            Self::Draft(draft) => draft.text(),
            Self::Position(game) => {
                share::position_text(&game.clues(), &game.flags().collect::<Vec<_>>())
            }
        }
    }
}
