//! The screenshot reader, on pictures that these tests draw.

#[path = "../support/mod.rs"]
mod support;

mod cli;
mod drawing;
mod looks;
mod refusals;
mod screenshots;
mod sound;
mod trust;
