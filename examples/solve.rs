//! Plays one Intermediate game with the solver, and shows the odds at each guess.
//!
//! `cargo run --no-default-features --example solve`

use std::error::Error;

use minesweeper::board::{Clues, Level, Pos};
use minesweeper::game::{Action, Game};
use minesweeper::generate::{self, FirstClick, Seed};
use minesweeper::solver::{self, Budget, Odds};

fn main() -> Result<(), Box<dyn Error>> {
    let corner = Pos::new(0, 0);
    let layout = generate::random(Level::INTERMEDIATE, corner, FirstClick::Safe, Seed::new(3));
    let mut game = Game::new(layout);
    game.apply(Action::Open(corner));

    while !game.status().is_over() {
        // The solver gets the opened numbers and the mine total, never the layout.
        let clues = game.clues();
        let choice = solver::best_move(&clues, &mut Budget::default())?;
        if choice.risk > 0.0 {
            show(&clues, &solver::odds(&clues, &mut Budget::default())?);
            println!("Guessing {} at a risk of {:.1}%\n", choice.cell, 100.0 * choice.risk);
        }
        game.apply(Action::Open(choice.cell));
    }
    println!("{:?}", game.status());
    Ok(())
}

fn show(clues: &Clues, odds: &Odds) {
    for (at, number) in clues.numbers().iter() {
        match odds.at(at) {
            Some(chance) => print!("{:>4.0}%", 100.0 * chance),
            None => print!("  [{}]", number.unwrap_or_default()),
        }
        if at.column + 1 == clues.size().columns() {
            println!();
        }
    }
}
