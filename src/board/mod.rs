//! The vocabulary of a board. Nothing here knows where the mines are.

mod clues;
mod grid;
mod level;
mod pos;
mod size;

pub use clues::Clues;
pub use grid::Grid;
pub use level::{Level, LevelError};
pub use pos::Pos;
pub use size::Size;
