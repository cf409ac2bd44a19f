use minesweeper::solver::{self, Odds};
use serde::Serialize;

use super::BudgetArgs;
use crate::console::{CommandResult, Console};
use crate::positions::{InputPosition, PositionArgs, estimate_note};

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
struct OddsJson {
    odds: Vec<Vec<Option<f64>>>,
    line: usize,
    /// Both only without a total.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    estimated: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    density: Option<f64>,
}

pub fn run(args: &Args, console: &mut Console) -> CommandResult {
    let (name, positions) = (args.positions.name(), args.positions.read(console)?);
    let several = positions.len() > 1;
    for position in positions {
        let (line, estimated) = (position.line, position.clues.total().is_none());
        match solver::odds(&position.clues, &mut args.steps.budget()) {
            Ok(odds) if args.json => {
                let odds = position.shown_rows(|at| odds.at(at));
                let density = estimated.then_some(solver::ASSUMED_DENSITY);
                console.json(&OddsJson { odds, line, estimated, density })?;
            }
            Ok(odds) if several => {
                console.line(format!("Position at line {line}\n{}\n", table(&position, &odds)))?;
            }
            Ok(odds) => console.line(table(&position, &odds))?,
            Err(error) => console.error(format!("{name}: {}", position.refusal(error))),
        }
    }
    Ok(())
}

/// The board with its rows and columns numbered: open cells in brackets, closed ones as chances.
fn table(position: &InputPosition, odds: &Odds) -> String {
    let rows = position.shown_rows(|at| match position.clues.numbers()[at] {
        Some(number) => format!("[{number}]"),
        None => odds.at(at).map(percent).unwrap_or_default(),
    });
    let mut table = " ".repeat(3);
    table.extend((1..=rows[0].len()).map(|column| format!("{column:>5}")));
    for (number, row) in (1..).zip(rows) {
        table += &format!("\n{number:>3}");
        table.extend(row.iter().map(|text| format!("{text:>5}")));
    }
    if position.clues.total().is_none() {
        table += &format!("\n{}", estimate_note());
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
