//! How a game begins.

use std::sync::Arc;

use crate::board::Pos;
use crate::game::Layout;
use crate::generate::daily::Daily;
use crate::record::Record;

#[derive(Debug)]
pub(crate) enum Setup {
    /// A board that is dealt at the first click, as the settings say.
    Fresh,
    Board {
        layout: Layout,
        start: Option<Pos>,
    },
    Daily(Daily),
    /// The board of a game from its beginning. `start` serves if the game has no opening of its own.
    Again {
        record: Arc<Record>,
        start: Option<Pos>,
    },
    /// The same, against that game. Its mines stay where they are, whatever its rules were.
    Race(Arc<Record>),
    /// Goes on from this many moves of a game, short of any move that ended it.
    Branch {
        record: Arc<Record>,
        moves: usize,
    },
}
