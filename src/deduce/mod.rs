//! The ladder of deductions: how hard a position or a move is, and which pattern it shows.
//!
//! The dealer's `Logic` serves the two lowest rungs and the solver the two above. Flags are no
//! evidence: a mine counts as known only once it is proven, or given as such.

mod chains;
mod ladder;
pub(crate) mod logic;
mod move_rungs;
mod patterns;
mod proof;
mod rung;
mod theme;

pub use ladder::{Ladder, Proven};
pub use move_rungs::MoveRungs;
pub use proof::Proof;
pub use rung::Rung;
pub use theme::{Theme, UnknownThemeError};
