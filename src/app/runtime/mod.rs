//! The threads that carry out what the controller asks for.

pub mod clipboard;
mod opening;
pub mod sound;
pub mod worker;
