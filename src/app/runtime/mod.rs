//! The threads that carry out what the controller asks for.

pub mod clipboard;
pub mod sound;
pub mod worker;
