//! The solver against drawn boards, a brute-force count and ms_toollib.

mod brute_force;
mod cli;
#[cfg(target_os = "linux")]
// Only Linux caps a program's addresses with `ulimit`.
#[cfg(target_os = "linux")]
mod memory;
mod moves;
mod odds;
mod peer;
#[path = "../support/mod.rs"]
mod support;

use minesweeper::board::{Clues, Grid, Size};

/// A digit is an open cell, and anything else a closed one.
fn clues_from(rows: &[&str], mines: usize) -> Clues {
    let number = |row: &str, column| char::from(row.as_bytes()[column]).to_digit(10);
    let size = Size::new(rows.len(), rows[0].len()).unwrap();
    let numbers = Grid::from_fn(size, |at| {
        number(rows[usize::from(at.row)], usize::from(at.column)).map(|digit| digit as u8)
    });
    Clues::new(numbers, mines)
}
