//! Hints that explain, and the review of a game. Both judge only by what the player could know.

mod chain;
mod facts;
mod guessed_cells;
mod hint;
#[allow(missing_docs)]
mod judgement;
mod reason;
mod review;
mod risk;
mod rules;
#[doc(hidden)]
#[allow(missing_docs)]
pub mod story;
mod tally;
mod tutor;
mod verdict;

pub(crate) use guessed_cells::GuessedCells;
pub use hint::{Hint, HintKind, explain, hint};
#[doc(hidden)]
pub use judgement::{FatalChord, Fate, Judgement, judge};
pub use reason::{Pattern, Reason};
pub use review::{Review, ReviewedMove, review};
pub(crate) use risk::Stake;
pub use verdict::{Verdict, VerdictKind, verdict};
