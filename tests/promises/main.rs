//! What is promised: the boards of seeds and dates, and the types that cannot grow.

mod frozen_types;
mod graded;
mod seeds;
#[path = "../support/mod.rs"]
mod support;
