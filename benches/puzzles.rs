//! The time to make a puzzle of each theme, and how close it comes to a wanted rating.
//! No other program makes such puzzles, so there is no peer.

mod support;

use std::time::{Duration, Instant};

use minesweeper::app::training::{Puzzle, PuzzleSpec, usual_ratings};
use minesweeper::deduce::Theme;
use minesweeper::generate::Seed;
use support::Timings;

fn main() {
    let count = std::env::args().find_map(|arg| arg.parse().ok()).unwrap_or(2000_u16);
    let named: Vec<Theme> = std::env::args().filter_map(|arg| arg.parse().ok()).collect();
    for theme in Theme::ALL.into_iter().filter(|theme| named.is_empty() || named.contains(theme)) {
        let [low, high] = usual_ratings(theme);
        let (mut any, mut near, mut gaps) = (Timings::default(), Timings::default(), Vec::new());
        let mut ratings = Vec::new();
        for index in 0..count {
            let seed = Seed::new(1).nth(index.into());
            ratings.extend(deal(PuzzleSpec { theme, near: None, seed }, &mut any).rating());
            let wanted = low + (high - low) * (index % 11) / 10;
            let puzzle = deal(PuzzleSpec { theme, near: Some(wanted), seed }, &mut near);
            gaps.extend(puzzle.rating().map(|rating| rating.abs_diff(wanted)));
        }
        let tenths = |mut values: Vec<u16>| {
            values.sort_unstable();
            [1, 5, 9].map(|tenth| values[values.len() * tenth / 10])
        };
        println!("{theme}\n  any rating: {any}; rated {:?} (p10, p50, p90)", tenths(ratings));
        println!("  {low} to {high}: {near}; off by {:?}", tenths(gaps));
    }
}

/// The same order takes the same work, so a slow one is timed again to rule out a busy machine.
fn deal(order: PuzzleSpec, timings: &mut Timings) -> Puzzle {
    let mut timed = std::iter::repeat_with(|| {
        let start = Instant::now();
        (Puzzle::deal(order), start.elapsed())
    });
    let (puzzle, first) = timed.next().unwrap();
    let repeats = if first > Duration::from_millis(20) { 2 } else { 0 };
    timings.add(timed.take(repeats).map(|(_, time)| time).fold(first, Duration::min));
    puzzle
}
