use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use minesweeper::board::{Level, Pos};
use minesweeper::formats::share;
use minesweeper::generate;
use minesweeper::generate::daily::{self, Daily};
use minesweeper::generate::graded::Grade;
use serde::Serialize;

use crate::console::{CommandError, CommandResult, Console};

#[derive(clap::Args)]
pub struct Args {
    /// The day whose board to print [default: today, in local time]
    #[arg(long, value_name = "YYYY-MM-DD")]
    date: Option<Date>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct DailyJson<'a> {
    date: Date,
    level: Level,
    grade: Grade,
    start: Pos,
    board: Vec<&'a str>,
    code: &'a str,
}

pub fn run(args: &Args, console: &mut Console) -> CommandResult {
    let date = args.date.unwrap_or_else(|| TimeZone::system().to_datetime(Timestamp::now()).date());
    let Daily { date, level, grade, start, layout } =
        daily::board(date, &mut generate::no_guess_budget()).map_err(CommandError::new)?;
    let (rows, code) = (layout.to_string(), &share::code(&layout, Some(start)));
    if args.json {
        let board = rows.lines().collect();
        return console.json(&DailyJson { date, level, grade, start, board, code });
    }
    let weekday = date.strftime("%A");
    console.line(format_args!("{weekday} {date}: {level}, {grade}. Start at {start}."))?;
    console.line(format_args!("{rows}Code: {code}"))
}
