//! Exact odds and best-guess play, from the clues alone.
//!
//! ```
//! use minesweeper::board::{Clues, Grid, Pos, Size};
//! use minesweeper::solver::{self, Budget};
//!
//! // One row of four cells with one mine, and a 1 in the second cell.
//! let mut numbers = Grid::filled(Size::new(1, 4)?, None);
//! numbers[Pos::new(0, 1)] = Some(1);
//! let clues = Clues::new(numbers, 1);
//!
//! let odds = solver::odds(&clues, &mut Budget::default())?;
//! assert_eq!(odds.at(Pos::new(0, 0)), Some(0.5));
//!
//! let choice = solver::best_move(&clues, &mut Budget::default())?;
//! assert_eq!((choice.cell, choice.risk), (Pos::new(0, 3), 0.0));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// Counting, from the bottom up.
mod budget;
mod by_mines;
mod certain;
mod count;
mod counted;
mod cut_edges;
mod error;
mod estimate;
mod field;
mod first_pass;
mod odds;
mod pairs;
mod planes;
mod region;
mod running_count;
mod sample;
mod survey;
mod sweep;
mod witness;

// Choosing a move.
mod coin_toss;
#[cfg(test)]
mod coin_toss_tests;
mod endgame;
mod guess;
mod lookahead;
mod merit;
mod outlook;
mod play;
#[doc(hidden)]
#[allow(missing_docs)]
pub mod tuning;
#[allow(missing_docs)]
mod weights;

pub use budget::Budget;
pub(crate) use budget::MEMORY;
pub(crate) use certain::Certainties;
pub(crate) use coin_toss::is_unavoidable_guess;
pub(crate) use counted::CountedPosition;
#[doc(hidden)]
pub use cut_edges::cut_edges;
pub use error::SolveError;
#[doc(hidden)]
pub use estimate::ASSUMED_DENSITY;
pub(crate) use first_pass::FirstPass;
pub(crate) use merit::{Merit, chance_of_progress, merit};
pub use odds::{Odds, odds};
pub(crate) use play::play_with;
pub use play::{Choice, best_move, opening_move, play};
pub(crate) use running_count::RunningCount;
pub(crate) use witness::layout_with;
