use minesweeper::board::{Clues, Pos};
use minesweeper::coach::{self, Hint, HintKind};
use minesweeper::solver::Budget;
use serde::Serialize;

use super::explanation;
use crate::console::{CommandResult, Console};
use crate::positions::{InputPosition, PositionArgs};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    positions: PositionArgs,
    /// Give up on a position after this many steps of the solver
    #[arg(long, value_name = "N", default_value_t = Budget::default().steps_left())]
    steps: u64,
    /// Print one JSON object for each position
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct HintJson<'a> {
    kind: HintKind,
    cell: Pos,
    risk: f64,
    because: &'a [Pos],
    pattern: Option<String>,
    explanation: String,
    reduced: bool,
    uses_total: bool,
    wrong_flag: bool,
    safe: &'a [Pos],
    mines: &'a [Pos],
    known_mines: &'a [Pos],
    #[serde(skip_serializing_if = "Option::is_none")]
    guess: Option<GuessJson>,
}

#[derive(Serialize)]
struct GuessJson {
    cell: Pos,
    risk: f64,
}

impl<'a> From<&'a Hint> for HintJson<'a> {
    fn from(hint: &'a Hint) -> Self {
        Self {
            kind: hint.kind,
            cell: hint.cell,
            risk: hint.risk,
            because: &hint.because,
            pattern: hint.pattern.map(|pattern| pattern.to_string()),
            explanation: explanation::of_hint(hint),
            reduced: hint.pattern.is_some_and(|pattern| pattern.is_reduced()),
            uses_total: hint.reason.uses_total(),
            wrong_flag: hint.wrong_flag,
            safe: &hint.safe,
            mines: &hint.mines,
            known_mines: &hint.known_mines,
            guess: hint
                .guess
                .as_ref()
                .map(|guess| GuessJson { cell: guess.cell, risk: guess.risk }),
        }
    }
}

pub fn run(args: &Args, console: &mut Console) -> CommandResult {
    let name = args.positions.name();
    let mut gap = "";
    for InputPosition { clues, flags, line } in args.positions.read()? {
        match coach::hint(&clues, &flags, None, &mut Budget::new(args.steps)) {
            Ok(hint) if args.json => console.json(&HintJson::from(&hint))?,
            Ok(hint) => {
                let board = drawing(&clues, &flags, &hint);
                let words = explanation::of_hint(&hint);
                console.line(format_args!("{gap}{board}\n{}\n{words}", headline(&hint)))?;
                gap = "\n";
            }
            Err(error) => {
                console.error(format!("{name}: position at line {line}: {error}"));
            }
        }
    }
    Ok(())
}

fn headline(hint: &Hint) -> String {
    let verb = match hint.kind {
        HintKind::Safe => "Open",
        HintKind::Mine => "Flag",
        HintKind::Guess => "Guess",
    };
    let pattern = hint.pattern.map_or_else(String::new, |pattern| {
        format!(" (pattern {pattern}{})", if pattern.is_reduced() { ", reduced" } else { "" })
    });
    format!("{verb} {}{pattern}.", hint.cell)
}

/// The position with its rows and columns numbered, the hint's numbers in round brackets and its
/// cell in square ones.
fn drawing(clues: &Clues, flags: &[Pos], hint: &Hint) -> String {
    let size = clues.size();
    let mut symbols =
        clues.numbers().map(|number| number.map_or('.', |number| char::from(b'0' + number)));
    flags.iter().for_each(|&at| symbols[at] = 'F');
    let mut cells = symbols.map(|symbol| format!(" {symbol} "));
    hint.numbers.iter().for_each(|&at| cells[at] = format!("({})", symbols[at]));
    cells[hint.cell] = format!("[{}]", symbols[hint.cell]);
    let width = if size.columns() < 100 { 3 } else { 4 };
    let line = |label: String, cells: &[String]| {
        let cells: String = cells.iter().map(|cell| format!("{cell:>width$}")).collect();
        format!("{label:>3} {cells}").trim_end().to_owned() + "\n"
    };
    let heads: Vec<String> = (1..=size.columns()).map(|column| format!("{column} ")).collect();
    let rows = cells.rows().enumerate().map(|(row, cells)| line((row + 1).to_string(), cells));
    line(String::new(), &heads) + &rows.collect::<String>()
}
