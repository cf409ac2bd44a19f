//! Hints that explain, and the review of a game. Both judge only by what the player could know.

mod guessed_cells;
mod hindsight;
mod hint;
mod hint_of_proof;
#[allow(missing_docs)]
mod judgement;
mod reason;
mod review;
mod risk;
#[doc(hidden)]
#[allow(missing_docs)]
pub mod story;
mod verdict;

pub(crate) use guessed_cells::GuessedCells;
pub(crate) use hindsight::{first_step, looks_for_a_start};
pub use hint::{Hint, HintKind, explain, hint};
#[doc(hidden)]
pub use judgement::{FatalChord, Fate, Judgement, judge};
pub use reason::{Pattern, Reason};
pub use review::{Review, ReviewedMove, review};
pub(crate) use risk::Stake;
pub use verdict::{Verdict, VerdictKind, verdict};
