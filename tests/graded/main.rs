//! Graded boards and the daily board, against the ladder's definition and a peer's solver.

mod boards;
mod cli;
mod daily;
#[allow(dead_code)]
#[path = "../deduce/oracle.rs"]
mod oracle;
mod steps;
#[path = "../support/mod.rs"]
mod support;
