//! Minesweeper without a window: the rules, an exact solver, no-guess boards, hints and replay files.
//!
//! Each module uses only those declared before it. What is documented here stays compatible in
//! later releases; items hidden from these pages serve the two executables and may change.

#![warn(missing_docs)]

pub mod board;

pub mod game;

pub mod solver;

#[doc(hidden)]
#[allow(missing_docs)]
pub mod deduce;

pub mod generate;

pub mod record;

pub mod metrics;

pub mod formats;

#[doc(hidden)]
#[allow(missing_docs)]
pub mod picture;

pub mod coach;

#[doc(hidden)]
#[allow(missing_docs)]
pub mod app;
