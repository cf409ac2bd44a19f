use minesweeper::board::Clues;
use minesweeper::solver::{self, Odds, SolveError};
use serde::Serialize;

use super::BudgetArgs;
use crate::console::{CommandResult, Console};
use crate::positions::{InputPosition, PositionArgs};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    positions: PositionArgs,
    #[command(flatten)]
    steps: BudgetArgs,
    /// Print one JSON object for each position
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct OddsJson<'a> {
    odds: Vec<&'a [Option<f64>]>,
    line: usize,
}

pub fn run(args: &Args, console: &mut Console) -> CommandResult {
    let (name, positions) = (args.positions.name(), args.positions.read()?);
    let several = positions.len() > 1;
    for InputPosition { clues, line, .. } in positions {
        match solver::odds(&clues, &mut args.steps.budget()) {
            Ok(odds) if args.json => {
                console.json(&OddsJson { odds: odds.grid().rows().collect(), line })?;
            }
            Ok(odds) if several => {
                console.line(format!("Position at line {line}\n{}\n", table(&clues, &odds)))?;
            }
            Ok(odds) => console.line(table(&clues, &odds))?,
            Err(error) => {
                let advice = if error == SolveError::TooHard { " (see --steps)" } else { "" };
                console.error(format!("{name}: position at line {line}: {error}{advice}"));
            }
        }
    }
    Ok(())
}

/// The board with its rows and columns numbered: open cells in brackets, closed ones as chances.
fn table(clues: &Clues, odds: &Odds) -> String {
    let mut table = " ".repeat(3);
    table.extend((1..=clues.size().columns()).map(|column| format!("{column:>5}")));
    for (at, number) in clues.numbers().iter() {
        if at.column == 0 {
            table += &format!("\n{:>3}", at.from_one()[0]);
        }
        let text = match (number, odds.at(at)) {
            (Some(number), _) => format!("[{number}]"),
            (None, chance) => chance.map(percent).unwrap_or_default(),
        };
        table += &format!("{text:>5}");
    }
    table
}

/// Rounding must not make a cell look certain.
fn percent(chance: f64) -> String {
    match chance {
        0.0 => "safe".into(),
        1.0 => "mine".into(),
        ..0.01 => "<1%".into(),
        _ if chance > 0.99 => ">99%".into(),
        _ => format!("{:.0}%", 100.0 * chance),
    }
}
