//! The community's measures of a board and of a game's progress on it.
//!
//! ```
//! use minesweeper::board::{Pos, Size};
//! use minesweeper::game::Layout;
//! use minesweeper::metrics;
//!
//! // . . * . *
//! let layout = Layout::new(Size::new(1, 5)?, [Pos::new(0, 2), Pos::new(0, 4)])?;
//! assert_eq!(metrics::openings(&layout), 1);
//! assert_eq!(metrics::bbbv(&layout), 2);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod fewest;
mod losses;
#[allow(missing_docs)]
mod measures;
#[allow(missing_docs)]
mod places;
mod regions;
#[allow(missing_docs)]
mod timeline;
mod tracker;
mod zini;

use crate::game::{Cell, Game, Layout};
use crate::record::Record;
pub use fewest::{FewestClicks, fewest_clicks, fewest_clicks_left};
pub use losses::{ClickLoss, ClickLosses, click_losses};
#[doc(hidden)]
pub use measures::Measures;
#[doc(hidden)]
pub use places::{ClickPlace, ClickReview, Rectangle};
use regions::{Regions, isolated_cells};
#[doc(hidden)]
pub use timeline::Timeline;
pub(crate) use tracker::Tracker;
pub use zini::zini;

/// 3BV: the fewest left clicks that clear the board. Each opening takes one, and so does each
/// number that borders no opening.
pub fn bbbv(layout: &Layout) -> u32 {
    let isolated = isolated_cells(layout).values().iter().filter(|&&isolated| isolated).count();
    openings(layout) + isolated as u32
}

/// The part of the 3BV that `game`, played on `layout`, has cleared.
/// An opening counts once all its zeros are open.
pub fn bbbv_solved(layout: &Layout, game: &Game) -> u32 {
    let openings = Regions::openings(layout);
    let isolated = isolated_cells(layout);
    let mut finished = vec![true; openings.count()];
    let mut solved = 0;
    for (at, cell) in layout.size().positions().zip(game.cells().values()) {
        let is_open = matches!(cell, Cell::Open(_));
        match openings.at(at) {
            Some(opening) => finished[opening] &= is_open,
            None => solved += u32::from(is_open && isolated[at]),
        }
    }
    solved + finished.iter().filter(|&&finished| finished).count() as u32
}

/// The connected groups of zeros.
pub fn openings(layout: &Layout) -> u32 {
    Regions::openings(layout).count() as u32
}

/// The connected groups of numbers that border no opening.
pub fn islands(layout: &Layout) -> u32 {
    Regions::of(&isolated_cells(layout)).count() as u32
}

/// Whether no mine was ever flagged. It plays no move, so it suits a summary.
#[doc(hidden)]
pub fn is_no_flag(record: &Record) -> bool {
    let mut actions = record.moves.iter().map(|played| played.action);
    record.counted_clicks.is_some_and(|clicks| clicks.right == 0)
        || actions.all(|action| timeline::flagged_mine(&record.layout, action).is_none())
}
