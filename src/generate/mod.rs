//! Random and no-guess layouts.

mod dealer;
mod draft;
pub(crate) mod logic;
mod no_guess;
mod random;

pub use no_guess::{DealError, no_guess, no_guess_budget};
pub use random::{FirstClick, Seed, random};
