//! Simulated players, who solve a puzzle with the chance that Elo's formula gives their strength.

use minesweeper::app::training::{Progress, ProgressEvent, Puzzle, PuzzleSpec, usual_ratings};
use minesweeper::generate::Seed;
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use crate::progress::minute;

const SETTLING: usize = 50;

/// The mean and the mean size of the rating's error, and the share solved, once it has settled.
fn simulate(strength: f64, players: u64, rating_of: impl Fn(PuzzleSpec) -> u16) -> [f64; 3] {
    let mut samples = Vec::new();
    for player in 0..players {
        let series = strength as u64 * 1000 + player;
        let (mut progress, mut luck) = (Progress::default(), ChaCha8Rng::seed_from_u64(!series));
        let mut themes = Vec::new();
        for turn in 0..250 {
            // Twenty-five puzzles a day, a minute apart.
            let at = minute(turn / 25 * 24 * 60 + turn % 25);
            let order = progress.next_puzzle(at, &themes, Seed::new(series).nth(turn as u64));
            let (theme, rating) = (order.theme, rating_of(order));
            assert!(!themes.ends_with(&[theme; 2]), "a third {theme} in a row at {strength}");
            themes.push(theme);
            let chance = 1.0 / (1.0 + 10_f64.powf((f64::from(rating) - strength) / 400.0));
            let right = luck.random_bool(chance);
            progress.apply(&ProgressEvent::Puzzle { at, theme, rating, chosen: false, right });
            if turn as usize >= SETTLING {
                let error = f64::from(progress.rating().points()) - strength;
                samples.push([error, error.abs(), f64::from(right)]);
            }
        }
        let settled = &themes[SETTLING..];
        for theme in settled {
            let share =
                settled.iter().filter(|&other| other == theme).count() * 100 / settled.len();
            assert!(
                share < if strength < 900.0 { 67 } else { 50 },
                "{share}% {theme} at {strength}"
            );
        }
    }
    [0, 1, 2].map(|i| samples.iter().map(|sample| sample[i]).sum::<f64>() / samples.len() as f64)
}

fn check(players: u64, rating_of: impl Fn(PuzzleSpec) -> u16) {
    let figures = [650.0, 900.0, 1200.0, 1500.0, 1800.0, 2100.0].map(|strength| {
        let [bias, error, solved] = simulate(strength, players, &rating_of);
        println!("{strength}: bias {bias:+.0}, mean error {error:.0}, solved {solved:.3}");
        [bias, error, solved]
    });
    for [bias, error, solved] in figures {
        assert!(bias.abs() < 50.0 && error < 80.0 && (0.70..0.80).contains(&solved));
    }
}

#[test]
fn the_rating_finds_a_players_strength_and_three_puzzles_in_four_are_solved() {
    check(10, |order| {
        let [low, high] = usual_ratings(order.theme);
        order.near.unwrap().clamp(low, high)
    });
}

#[test]
#[ignore = "makes 12,000 puzzles; run it with --release"]
fn the_same_holds_with_real_puzzles() {
    check(8, |order| Puzzle::deal(order).rating().unwrap());
}
