//! `clicks`: the fewest clicks that win a board, and where a replay lost the others.

use std::fmt::{self, Display};
use std::path::PathBuf;

use minesweeper::board::Pos;
use minesweeper::formats::{self, Content, share};
use minesweeper::game::{Action, Mark};
use minesweeper::metrics::{self, ClickLoss, FewestClicks};
use minesweeper::solver::Budget;
use serde::Serialize;

use crate::console::{CommandResult, Console, printable};

#[derive(clap::Args)]
pub struct Args {
    /// Boards or replays in any known format; - is standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Give up the proof for a board after this many steps; the default lasts some seconds
    #[arg(long, value_name = "N", default_value_t = 300_000_000)]
    steps: u64,
    /// Print one JSON object for each board or replay
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Line<'a> {
    file: &'a str,
    /// Which board of several, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    board: Option<usize>,
    bbbv: u32,
    fewest: usize,
    exact: bool,
    path: Vec<Click>,
    #[serde(flatten)]
    played: Option<Played>,
}

#[derive(Serialize)]
struct Click {
    action: &'static str,
    cell: Pos,
}

#[derive(Serialize)]
struct Played {
    clicks: u32,
    losses: Vec<Loss>,
}

#[derive(Serialize)]
struct Loss {
    cell: Option<Pos>,
    clicks: u32,
}

pub fn run(args: &Args, console: &mut Console) -> CommandResult {
    let mut separator = "";
    for path in &args.files {
        let file = formats::display_name(path);
        let all = share::open_boards(path).unwrap_or_else(|error| {
            console.error(format_args!("{file}: {error}"));
            Vec::new()
        });
        for (number, started) in (1..).zip(&all) {
            let board = (all.len() > 1).then_some(number);
            let line = Line::new(&file, board, &started.opened.content, args.steps);
            if args.json {
                console.json(&line)?;
            } else {
                console.line(format_args!("{separator}{line}"))?;
                separator = "\n";
            }
        }
    }
    Ok(())
}

impl<'a> Line<'a> {
    fn new(file: &'a str, board: Option<usize>, content: &Content, steps: u64) -> Self {
        let budget = &mut Budget::new(steps);
        let (layout, FewestClicks { path, exact, .. }, played) = match content {
            Content::Board(layout) => (layout, metrics::fewest_clicks(layout, budget), None),
            Content::Replay(record) => {
                let found = metrics::click_losses(record, budget);
                let loss = |&ClickLoss { cell, clicks, .. }| Loss { cell, clicks };
                let losses = found.losses.iter().map(loss).collect();
                (&record.layout, found.fewest, Some(Played { clicks: found.clicks, losses }))
            }
        };
        let click = |action: Action| match action {
            Action::Open(cell) => Some(Click { action: "open", cell }),
            Action::Mark(cell, Mark::Flag) => Some(Click { action: "flag", cell }),
            Action::Chord(cell) => Some(Click { action: "chord", cell }),
            _ => None,
        };
        let path: Vec<Click> = path.into_iter().filter_map(click).collect();
        Self { file, board, bbbv: metrics::bbbv(layout), fewest: path.len(), exact, path, played }
    }
}

impl Display for Line<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { file, board, bbbv, fewest, exact, path, played } = self;
        let board = board.map(|number| format!(", board {number}")).unwrap_or_default();
        writeln!(f, "{}{board}", printable(file))?;
        let proof = if *exact { "" } else { ", not proved: a shorter way may exist" };
        write!(f, "3BV {bbbv}. Fewest clicks: {fewest}{proof}.\n\nBest way:")?;
        let steps = path.iter().map(|click| format!("{} {}", click.action, short(click.cell)));
        write_in_rows(f, steps.collect())?;
        let Some(Played { clicks, losses }) = played else { return Ok(()) };
        let lost: u32 = losses.iter().map(|loss| loss.clicks).sum();
        write!(f, "\n\nClicks made: {clicks}. Lost: {lost}.")?;
        let losses = losses.iter().map(|Loss { cell, clicks }| match cell {
            Some(cell) => format!("+{clicks} at {}", short(*cell)),
            None => format!("+{clicks} with no known cell"),
        });
        write_in_rows(f, losses.collect())
    }
}

fn write_in_rows(f: &mut fmt::Formatter<'_>, items: Vec<String>) -> fmt::Result {
    for row in items.chunks(6) {
        let row: String = row.iter().map(|item| format!("{item:<13} ")).collect();
        write!(f, "\n  {}", row.trim_end())?;
    }
    Ok(())
}

fn short(cell: Pos) -> String {
    let [row, column] = cell.from_one();
    format!("{row},{column}")
}
