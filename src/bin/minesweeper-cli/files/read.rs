use std::path::{Path, PathBuf};

use minesweeper::board::Pos;
use minesweeper::formats::{self, share};
use minesweeper::picture::{self, Reading, Total};
use serde::Serialize;

use crate::console::{CommandResult, Console};
use crate::positions::doubtful_cells;

#[derive(clap::Args)]
pub struct Args {
    /// Screenshots as PNG or JPEG: a board, a part of one, or a whole desktop; - is standard input
    #[arg(required = true, value_name = "PICTURE")]
    pictures: Vec<PathBuf>,
    /// Print one JSON object for each picture
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct ReadingJson<'a> {
    file: &'a str,
    position: Vec<String>,
    doubtful: &'a [Pos],
    mines: Option<usize>,
    suggested_mines: Option<usize>,
    counter: Option<usize>,
    open_edges: Vec<&'static str>,
    #[serde(rename = "box")]
    board_box: [usize; 4],
}

impl<'a> ReadingJson<'a> {
    fn new(file: &'a str, reading: &'a Reading) -> Self {
        let (mines, suggested_mines) = match reading.total {
            Total::Counted(mines) => (Some(mines), None),
            Total::Suggested(mines) => (None, Some(mines)),
            Total::Unknown => (None, None),
        };
        let board = reading.board_box;
        Self {
            file,
            position: reading.rows(),
            doubtful: &reading.doubtful,
            mines,
            suggested_mines,
            counter: reading.counter,
            open_edges: reading.open_edges.names(),
            board_box: [board.left, board.top, board.right, board.bottom],
        }
    }
}

pub fn run(args: &Args, console: &mut Console) -> CommandResult {
    let mut gap = "";
    for path in &args.pictures {
        let name = formats::display_name(path);
        match open(path) {
            Ok(reading) if args.json => console.json(&ReadingJson::new(&name, &reading))?,
            Ok(reading) => {
                let text =
                    share::part_text(&reading.numbers(), &reading.flags(), reading.open_edges);
                console.line(format_args!("{gap}{}", text.trim_end()))?;
                gap = "\n";
                if let Some(cells) = doubtful_cells(&reading) {
                    console.note(format_args!("{name}: these cells may be misread: {cells}"));
                }
                if let Total::Counted(mines) = reading.total {
                    console.note(format_args!("{name}: its counter and flags make {mines} mines"));
                }
            }
            Err(error) => console.error(format_args!("{name}: {error}")),
        }
    }
    Ok(())
}

fn open(path: &Path) -> Result<Reading, Box<dyn std::error::Error>> {
    Ok(picture::read_file(&formats::read_input(path)?)?)
}
