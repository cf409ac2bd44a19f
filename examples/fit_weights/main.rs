//! Fits the weights by which the solver rates guesses, and compares two sets of them:
//!
//! ```sh
//! alias weights='cargo run --release --no-default-features --example fit_weights --'
//! weights fit --games 200000 --seed 1 > new.json
//! weights compare src/solver/weights.json new.json --games 200000 --seed 2
//! ```
//!
//! docs/internals/solver.md has the method.

mod duel;
mod games;
mod mean;
mod regression;
#[cfg(test)]
mod tests;
mod trials;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Parser;
use indicatif::ProgressBar;
use minesweeper::solver::tuning::{FirstTerms, RatingTerms, SecondTerms, Weights};

use crate::duel::Duel;
use crate::games::Series;
use crate::mean::Mean;
use crate::regression::Regression;
use crate::trials::Trials;

/// Fits and compares the weights by which the solver rates guesses
#[derive(Parser)]
enum Command {
    /// Print new weights, ready to replace src/solver/weights.json
    Fit {
        /// The weights that play the games, and the limits to keep [default: the solver's own]
        #[arg(long, value_name = "FILE")]
        from: Option<PathBuf>,
        #[command(flatten)]
        series: Series,
    },
    /// Play the same boards with two sets of weights. Use a seed that neither was fitted on
    Compare {
        old: PathBuf,
        new: PathBuf,
        #[command(flatten)]
        series: Series,
    },
}

fn main() -> ExitCode {
    let outcome = run(Command::parse());
    if let Err(message) = &outcome {
        eprintln!("error: {message}");
    }
    ExitCode::from(u8::from(outcome.is_err()))
}

fn run(command: Command) -> Result<(), String> {
    match command {
        Command::Fit { from, series } => {
            let from = from.map_or(Ok(*Weights::built_in()), |path| read(&path))?;
            let json = serde_json::to_string_pretty(&fit(series, &from)?);
            println!("{}", json.map_err(|error| error.to_string())?);
        }
        Command::Compare { old, new, series } => {
            let Comparison { wins, scores, forks } = compare(series, [read(&old)?, read(&new)?])?;
            let Series { level, games, seed } = series;
            println!("{games} games of {level}, seed {seed}. The guesses differed in {forks}.");
            println!(
                "Percent, with 95% intervals:\n{:14}Won{:15}Without the luck of guesses",
                "", ""
            );
            for (row, name) in ["Old", "New", "New - old"].into_iter().enumerate() {
                println!("{name:12} {}   {}", wins[row], scores[row]);
            }
        }
    }
    Ok(())
}

fn read(path: &Path) -> Result<Weights, String> {
    let blame = |error: &dyn std::error::Error| format!("{}: {error}", path.display());
    let text = fs::read_to_string(path).map_err(|error| blame(&error))?;
    serde_json::from_str(&text).map_err(|error| blame(&error))
}

fn fit(series: Series, from: &Weights) -> Result<Weights, String> {
    let mut trials = Trials::new(series, from);
    let (mut first, mut second) =
        (Regression::<FirstTerms>::new(), Regression::<SecondTerms>::new());
    for index in ProgressBar::new(series.games).wrap_iter(0..series.games) {
        for trial in
            trials.of_game(index).map_err(|error| format!("game {}: {error}", index + 1))?
        {
            first.add(trial.iter().map(|(rival, score)| (rival.first, *score)));
            second.add(trial.iter().map(|(rival, score)| (rival.second, *score)));
        }
    }
    let too_few = "these games have too few rated guesses to settle every weight";
    let first = first.solve().filter(|first| first.safety > 0.0).ok_or(too_few)?;
    let second = second.solve().ok_or(too_few)?;
    Ok(Weights { first: rounded(first, first.safety), second: rounded(second, 1.0), ..*from })
}

/// The weights as multiples of `unit`, to five decimals.
fn rounded<T: RatingTerms>(weights: T, unit: f64) -> T {
    let values: Vec<f64> = weights.values().collect();
    T::from_fn(|term| (values[term] / unit * 1e5).round() / 1e5)
}

/// The means are those of the old weights, the new ones, and their difference board by board.
#[derive(Default)]
struct Comparison {
    wins: [Mean; 3],
    scores: [Mean; 3],
    forks: u64,
}

fn compare(series: Series, weights: [Weights; 2]) -> Result<Comparison, String> {
    let (mut duel, mut totals) = (Duel::new(series, weights), Comparison::default());
    for index in ProgressBar::new(series.games).wrap_iter(0..series.games) {
        let round = duel.play(index).map_err(|error| format!("game {}: {error}", index + 1))?;
        for (means, [old, new]) in
            [(&mut totals.wins, round.wins.map(f64::from)), (&mut totals.scores, round.scores)]
        {
            means.iter_mut().zip([old, new, new - old]).for_each(|(mean, value)| mean.add(value));
        }
        totals.forks += u64::from(round.has_forked);
    }
    Ok(totals)
}
