//! Random and no-guess layouts.

mod random;

pub use random::{FirstClick, Seed, random};
