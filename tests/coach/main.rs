//! Hints, dealing and reviews, checked against brute force.

mod brute_force;
mod commands;
mod hint_choice;
mod hint_proofs;
mod judgements;
mod no_guess;
mod parts;
mod pictures;
mod random;
mod reviews;
mod stories;
mod story_claims;
#[path = "../support/mod.rs"]
mod support;

use minesweeper::board::{Clues, Grid, Pos, Size};

/// A digit is an open cell, `F` a flag, and anything else closed.
fn position(rows: &[&str], mines: usize) -> (Clues, Vec<Pos>) {
    let size = Size::new(rows.len(), rows[0].len()).unwrap();
    let symbol = |at: Pos| rows[usize::from(at.row)].as_bytes()[usize::from(at.column)];
    let numbers = Grid::from_fn(size, |at| symbol(at).is_ascii_digit().then(|| symbol(at) - b'0'));
    (Clues::new(numbers, mines), size.positions().filter(|&at| symbol(at) == b'F').collect())
}

fn at(row: u8, column: u8) -> Pos {
    Pos::new(row, column)
}
