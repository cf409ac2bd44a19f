//! The program around the library. Each module uses only those declared before it.

pub mod fair;

pub mod report;

pub mod history;

pub mod training;

pub mod store;

pub mod controller;

pub mod runtime;

// Unit tests leave it out, or they would compile the markup a second time.
#[cfg(all(feature = "gui", not(test)))]
pub mod gui;
