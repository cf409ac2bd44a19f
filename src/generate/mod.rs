//! Random and no-guess layouts.

#[doc(hidden)]
#[allow(missing_docs)]
pub mod daily;
mod dealer;
mod draft;
#[doc(hidden)]
#[allow(missing_docs)]
pub mod graded;
mod no_guess;
mod random;

pub use no_guess::{DealError, no_guess, no_guess_budget};
pub(crate) use no_guess::{FEW_CELLS, every_layout};
pub use random::{FirstClick, Seed, random};
pub(crate) use random::{below, draw};
