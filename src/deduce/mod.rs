//! The ladder of deductions: how hard a position or a move is, and which pattern it shows.
//!
//! The dealer's `Logic` serves the two lowest rungs and the solver the two above. Flags are no
//! evidence: a mine counts as known only once it is proven, or given as such.

mod chains;
mod climb;
pub(crate) mod logic;
mod moves;
mod patterns;
mod proof;
mod rung;
mod theme;

pub use climb::{Ladder, Proven};
pub use moves::MoveRungs;
pub use proof::Proof;
pub use rung::Rung;
pub use theme::{Theme, UnknownTheme};
