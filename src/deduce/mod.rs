//! Deduction as people do it. Hints, verdicts, lessons, puzzles and reports all rest on its [`Proof`].
//!
//! A [`Ladder`] is a position with what is known in it, and tells how hard the next step is. A
//! `Prover` chooses the proof that is easiest for a player to follow. Flags are no evidence: a
//! mine counts as known only once it is proven, or given as such.

// What follows from the numbers.
mod chains;
pub(crate) mod logic;
mod mine_counts;
mod patterns;
mod total;

// What a deduction is called.
mod proof;
mod rung;
mod theme;

// Which deduction comes next.
mod ladder;
mod move_rungs;
mod prover;
mod short_proofs;
mod starts;

pub use ladder::{Ladder, Proven};
pub(crate) use mine_counts::{Constraint, mine_counts};
pub use move_rungs::MoveRungs;
pub(crate) use proof::in_order;
pub use proof::{Argument, Proof};
pub(crate) use prover::{Prover, proofs_of_mines};
pub use rung::Rung;
pub use theme::{Theme, UnknownThemeError};
