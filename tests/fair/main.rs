//! The fair and strict rules, checked against the verdict and against brute force.

mod big_boards;
#[allow(dead_code)]
#[path = "../coach/brute_force.rs"]
mod brute_force;
mod cli;
mod invariants;
mod records;
mod rulings;
mod sampler;
#[path = "../support/mod.rs"]
mod support;
mod table;
