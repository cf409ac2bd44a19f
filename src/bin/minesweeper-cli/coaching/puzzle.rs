use minesweeper::app::training::{Puzzle, PuzzleSpec, PuzzleTask};
use minesweeper::board::Pos;
use minesweeper::deduce::Theme;
use minesweeper::game::{Action, Cell, Mark};
use minesweeper::generate::Seed;
use serde::Serialize;

use super::explanation::count;
use super::solution;
use crate::console::{CommandError, CommandResult, Console};

#[derive(clap::Args)]
pub struct Args {
    /// single, 1-1, 1-2, 1-2-1, 1-2-2-1, reduction, hole, triangle, corner, chain, mine-count,
    /// fifty-fifty, best-guess or efficiency
    #[arg(long)]
    theme: String,
    /// Come as close to this rating as the theme allows
    #[arg(long, value_name = "R")]
    rating: Option<u16>,
    /// How many puzzles to print
    #[arg(long, value_name = "K", default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..))]
    count: u64,
    /// The same seed gives the same puzzles [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Print one JSON object for each puzzle
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct PuzzleJson<'a> {
    theme: Theme,
    rating: Option<u16>,
    mines: usize,
    position: Vec<String>,
    open: &'a [Pos],
    flag: &'a [Pos],
    explanation: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    clicks: Option<Vec<ClickJson>>,
}

#[derive(Serialize)]
struct ClickJson {
    action: &'static str,
    cell: Option<Pos>,
}

impl<'a> From<&'a Puzzle> for PuzzleJson<'a> {
    fn from(puzzle: &'a Puzzle) -> Self {
        let symbol = |cell: &Cell| match *cell {
            Cell::Open(number) => char::from(b'0' + number),
            Cell::Closed(Mark::Flag) => 'F',
            _ => '.',
        };
        let click =
            |&click: &Action| ClickJson { action: solution::verb(click), cell: click.cell() };
        Self {
            theme: puzzle.theme(),
            rating: puzzle.rating(),
            mines: puzzle.clues().mines(),
            position: puzzle.cells().rows().map(|row| row.iter().map(symbol).collect()).collect(),
            open: puzzle.to_open(),
            flag: puzzle.to_flag(),
            explanation: solution::of(puzzle),
            clicks: (puzzle.task() == PuzzleTask::Clear)
                .then(|| puzzle.clicks().iter().map(click).collect()),
        }
    }
}

pub fn run(args: &Args, console: &mut Console) -> CommandResult {
    let theme: Theme = args.theme.parse().map_err(CommandError::new)?;
    let series = args.seed.map_or_else(Seed::random, Seed::new);
    for index in 0..args.count {
        let puzzle = Puzzle::deal(PuzzleSpec { theme, near: args.rating, seed: series.nth(index) });
        let line = PuzzleJson::from(&puzzle);
        if args.json {
            console.json(&line)?;
            continue;
        }
        let gap = if index == 0 { "" } else { "\n" };
        let (mines, rating) = (count(line.mines, "mine"), line.rating.unwrap_or_default());
        console.line(format_args!("{gap}{theme}: {mines} in all, rated about {rating}"))?;
        console.line(line.position.join("\n"))?;
        console.line(format_args!("{}\nAnswer: {}", task(&puzzle), line.explanation))?;
    }
    Ok(())
}

fn task(puzzle: &Puzzle) -> String {
    match puzzle.task() {
        PuzzleTask::FindAll => {
            format!("Find the {}.", count(puzzle.clicks().len(), "certain cell"))
        }
        PuzzleTask::FindSafe => "Find a safe cell.".to_owned(),
        PuzzleTask::CoinToss => "Find the guess that no later number can spare you.".to_owned(),
        PuzzleTask::Safest => "No cell is certain. Find a safest one.".to_owned(),
        PuzzleTask::Clear => {
            format!("Clear the rest in {}.", count(puzzle.clicks().len(), "click"))
        }
    }
}
