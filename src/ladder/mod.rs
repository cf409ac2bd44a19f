//! The ladder of deductions: how hard a position or a move is, and which pattern it shows.

mod rung;
mod theme;

pub use rung::Rung;
pub use theme::{Theme, UnknownTheme};
