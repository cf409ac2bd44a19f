use std::path::PathBuf;

use minesweeper::board::{Level, Pos};
use minesweeper::graded::{self, Grade, Steps};
use minesweeper::ladder::Rung;
use minesweeper::{formats, generate};
use serde::Serialize;

use super::deal::cell;
use crate::console::{Console, Failure, Outcome};

#[derive(clap::Args)]
pub struct Args {
    /// Boards or a replay, in any format that inspect reads; - is standard input
    file: PathBuf,
    /// The first click, counted from 1
    #[arg(long, value_name = "ROW,COL", value_parser = cell)]
    start: Pos,
    /// Print one JSON object for each board
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Graded {
    level: Level,
    start: Pos,
    grade: Option<Grade>,
    steps: Steps,
}

pub fn run(args: &Args, console: &mut Console) -> Outcome {
    let name = formats::display_name(&args.file);
    let boards =
        formats::open_all(&args.file).map_err(|error| Failure::new(format!("{name}: {error}")))?;
    for (number, opened) in (1..).zip(&boards) {
        let (layout, start) = (opened.content.layout(), args.start);
        match graded::steps(layout, start, &mut generate::no_guess_budget()) {
            Ok(steps) if args.json => console.json(&Graded {
                level: layout.level(),
                start,
                grade: steps.grade(),
                steps,
            })?,
            Ok(steps) => console.line(describe(layout.level(), steps))?,
            Err(error) if boards.len() == 1 => console.error(format!("{name}: {error}")),
            Err(error) => console.error(format!("{name}: board {number}: {error}")),
        }
    }
    Ok(())
}

fn describe(level: Level, steps: Steps) -> String {
    let verdict = match steps.grade() {
        Some(grade) => format!("is {grade}"),
        None if steps.of(Rung::Guess) > 0 => "has no grade: it needs a guess".to_owned(),
        None => "has no grade: it needs the mine total, but no chain".to_owned(),
    };
    let counts = Rung::ALL.map(|rung| format!("{} {rung}", steps.of(rung)));
    format!("{level} {verdict}. Steps: {}.", counts.join(", "))
}
