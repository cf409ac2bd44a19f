//! Positions of real play, and ms_toollib's odds for them. The benchmark uses this too.

use minesweeper::board::{Clues, Level, Pos};
use minesweeper::game::{Action, Game};
use minesweeper::generate::{self, FirstClick, Seed};
use minesweeper::solver::{self, Budget, Odds};

/// The position after each click of the solver in one Expert game.
pub fn expert_positions(seed: Seed) -> Vec<Clues> {
    let mut cell = solver::opening_move(Level::EXPERT.size());
    let mut game = Game::new(generate::random(Level::EXPERT, cell, FirstClick::Opening, seed));
    let mut positions = Vec::new();
    while game.apply(Action::Open(cell)) && !game.status().is_over() {
        let clues = game.clues();
        cell = solver::best_move(&clues, &mut Budget::default()).unwrap().cell;
        positions.push(clues);
    }
    positions
}

/// The position as the peer takes it, with 10 for a closed cell.
pub fn board(clues: &Clues) -> Vec<Vec<i32>> {
    let row = |row: &[Option<u8>]| row.iter().map(|number| number.unwrap_or(10).into()).collect();
    clues.numbers().rows().map(row).collect()
}

/// `None` where the peer gives up.
pub fn odds(mut board: Vec<Vec<i32>>, mines: usize) -> Option<Vec<Vec<f64>>> {
    ms_toollib::mark_board(&mut board, false).ok()?;
    ms_toollib::cal_probability_onboard(&board, mines as f64).ok().map(|(odds, _)| odds)
}

pub fn largest_difference(ours: &Odds, theirs: &[Vec<f64>]) -> f64 {
    let theirs = |at: Pos| theirs[usize::from(at.row)][usize::from(at.column)];
    let differences = ours.grid().iter().filter_map(|(at, &ours)| Some((ours? - theirs(at)).abs()));
    differences.max_by(f64::total_cmp).unwrap_or_default()
}
