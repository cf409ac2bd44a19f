//! The data folder: what it keeps, and what happens when it is in a bad way.

mod cli;
mod folder;
mod games;
mod settings;
#[path = "../support/mod.rs"]
mod support;
mod trouble;
mod version_1;
