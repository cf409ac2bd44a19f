//! Hints that explain, and the review of a game. Both judge only by what the player could know.

mod chain;
mod facts;
mod hint;
mod reason;
mod review;
mod risk;
mod rules;
mod tally;
mod tutor;
mod verdict;

pub use hint::{Hint, HintKind, explain, hint};
pub use reason::{Pattern, Reason};
pub use review::{Review, ReviewedMove, review};
pub use verdict::{Verdict, VerdictKind, verdict};
