//! Exact odds and best-guess play, from the clues alone.

mod budget;

pub use budget::Budget;
