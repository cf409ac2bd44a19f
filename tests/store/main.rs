//! The data folder: what it keeps, and what happens when it is in a bad way.

mod cli;
mod failures;
mod folder;
mod games;
mod import;
mod lists;
mod maintenance;
mod my_games;
mod settings;
#[path = "../support/mod.rs"]
mod support;
mod training;
mod trouble;
mod version_1;
mod version_2;
mod version_3;
mod windows;
mod with_training;
