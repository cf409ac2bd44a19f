//! The vocabulary of a board. Nothing here knows where the mines are.

#[allow(missing_docs)]
mod clues;
#[allow(missing_docs)]
mod edges;
mod grid;
mod level;
mod pos;
mod size;

pub use clues::Clues;
#[doc(hidden)]
pub use edges::{Edges, EdgesError};
pub use grid::Grid;
pub use level::{Level, LevelError};
pub use pos::Pos;
pub use size::Size;
