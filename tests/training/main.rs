//! Puzzles, lessons and progress.

#[path = "../support/mod.rs"]
mod support;

mod advice;
mod cli;
mod judging;
mod lessons;
mod oracle;
mod players;
mod progress;
mod puzzles;
