use std::path::PathBuf;

use minesweeper::board::{Level, Pos};
use minesweeper::deduce::Rung;
use minesweeper::formats::{self, share};
use minesweeper::generate;
use minesweeper::generate::graded::{self, Grade, Steps};
use serde::Serialize;

use crate::console::{CommandError, CommandResult, Console};
use crate::first_click::cell;

#[derive(clap::Args)]
pub struct Args {
    /// Boards or a replay, in any format that inspect reads; - is standard input
    file: PathBuf,
    /// The first click, counted from 1 [default: that of the replay or the code]
    #[arg(long, value_name = "ROW,COL", value_parser = cell)]
    start: Option<Pos>,
    /// Print one JSON object for each board
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct GradeJson {
    level: Level,
    start: Pos,
    grade: Option<Grade>,
    steps: Steps,
}

pub fn run(args: &Args, console: &mut Console) -> CommandResult {
    let name = formats::display_name(&args.file);
    let boards = share::open_boards(&args.file)
        .map_err(|error| CommandError::new(format!("{name}: {error}")))?;
    let starts = boards.iter().map(|board| args.start.or_else(|| board.first_click()));
    let starts: Vec<Pos> = starts.collect::<Option<_>>().ok_or_else(|| {
        CommandError::Usage(format!(
            "{name} has a board without a start: give it with --start ROW,COL"
        ))
    })?;
    for (number, (board, start)) in (1..).zip(boards.iter().zip(starts)) {
        let layout = board.opened.content.layout();
        match graded::steps(layout, start, &mut generate::no_guess_budget()) {
            Ok(steps) if args.json => console.json(&GradeJson {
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
