//! Exact odds on Expert positions from real play, beside ms_toollib on the same positions.

#[path = "../tests/solver/peer.rs"]
mod peer;
mod support;

use std::hint::black_box;
use std::time::{Duration, Instant};

use minesweeper::generate::Seed;
use minesweeper::solver::{self, Budget, Odds};

use support::Timings;

const GAMES: u64 = 100;

#[derive(Default)]
struct Race {
    ours: Timings,
    theirs: Timings,
}

impl Race {
    fn add(&mut self, ours: Duration, theirs: Duration) {
        self.ours.add(ours);
        self.theirs.add(theirs);
    }

    fn print(&self, title: &str) {
        let Self { ours, theirs } = self;
        let mean = theirs.mean_ms() / ours.mean_ms();
        let p99 = theirs.quantile_ms(0.99) / ours.quantile_ms(0.99);
        println!("{title}\n  minesweeper  {ours}\n  ms_toollib   {theirs}");
        println!("  {mean:.1}x in the mean, {p99:.1}x at p99");
    }
}

fn main() {
    let (mut all, mut guesses) = (Race::default(), Race::default());
    let (mut difference, mut refused) = (0f64, 0);
    for game in 0..GAMES {
        // Taking turns by the game exposes both to the same noise, but neither to the other's heap.
        let positions = peer::expert_positions(Seed::new(1).nth(game));
        let ours: Vec<_> = (positions.iter())
            .map(|clues| timed(|| solver::odds(clues, &mut Budget::default()).unwrap()))
            .collect();
        for (clues, (ours, our_time)) in positions.iter().zip(&ours) {
            let board = peer::board(clues);
            let (Some(theirs), their_time) = timed(|| peer::odds(board, clues.mines())) else {
                refused += 1;
                continue;
            };
            difference = difference.max(peer::largest_difference(ours, &theirs));
            all.add(*our_time, their_time);
            if needs_a_guess(ours) {
                guesses.add(*our_time, their_time);
            }
        }
    }
    all.print(&format!("The position after every click of {GAMES} Expert games"));
    guesses.print("Of those, the positions without a safe cell");
    println!("Largest difference: {difference:.1e}. Refused by ms_toollib and left out: {refused}");
    assert!(difference < 1e-9, "the two solvers disagree");
}

fn timed<T>(job: impl FnOnce() -> T) -> (T, Duration) {
    let start = Instant::now();
    (black_box(job()), start.elapsed())
}

fn needs_a_guess(odds: &Odds) -> bool {
    !odds.grid().values().contains(&Some(0.0))
}
