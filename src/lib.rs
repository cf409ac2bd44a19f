//! Minesweeper without a window: the rules, an exact solver, no-guess boards, hints and replay files.
//!
//! Each module uses only those declared before it. What is documented here stays compatible in
//! later releases; items hidden from these pages serve the two executables and may change.

#![warn(missing_docs)]

pub mod board;

pub mod game;

pub mod solver;

pub mod generate;

#[doc(hidden)]
#[allow(missing_docs)]
pub mod ladder;

#[doc(hidden)]
#[allow(missing_docs)]
pub mod graded;

#[doc(hidden)]
#[allow(missing_docs)]
pub mod daily;

pub mod record;

pub mod metrics;

pub mod formats;

pub mod coach;

#[doc(hidden)]
#[allow(missing_docs)]
pub mod fair;

#[doc(hidden)]
#[allow(missing_docs)]
pub mod report;

#[doc(hidden)]
#[allow(missing_docs)]
pub mod history;

#[doc(hidden)]
#[allow(missing_docs)]
pub mod training;

#[doc(hidden)]
#[allow(missing_docs)]
pub mod store;

#[doc(hidden)]
#[allow(missing_docs)]
pub mod controller;

#[doc(hidden)]
#[allow(missing_docs)]
pub mod worker;

#[doc(hidden)]
#[allow(missing_docs)]
pub mod sound;

#[cfg(feature = "gui")]
#[doc(hidden)]
#[allow(missing_docs)]
pub mod gui;
