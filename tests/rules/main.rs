//! The rules and the mouse gestures.

mod boards;
mod gestures;
mod model;
#[path = "../support/mod.rs"]
mod support;
