//! The program around the library. Each module uses only those declared before it.

pub mod fair;

pub mod report;

pub mod history;

pub mod training;

pub mod store;

pub mod controller;

pub mod runtime;

#[cfg(feature = "gui")]
pub mod gui;
