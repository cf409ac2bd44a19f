//! What release 1 promised: the boards of its seeds, and the types that cannot grow.

mod frozen_types;
mod seeds;
#[path = "../support/mod.rs"]
mod support;
