use std::path::{Path, PathBuf};

use minesweeper::board::Pos;
use minesweeper::formats;
use minesweeper::picture::{self, Picture, Reading, Total};
use serde::Serialize;

use crate::console::{CommandResult, Console};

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
struct Line<'a> {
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

impl<'a> Line<'a> {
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
            Ok(reading) if args.json => console.json(&Line::new(&name, &reading))?,
            Ok(reading) => {
                // In a text, `*` makes a board of the grid.
                console
                    .line(format_args!("{gap}{}", reading.rows().join("\n").replace('*', "F")))?;
                gap = "\n";
                for note in notes(&reading) {
                    console.note(format_args!("{name}: {note}"));
                }
            }
            Err(error) => console.error(format_args!("{name}: {error}")),
        }
    }
    Ok(())
}

fn open(path: &Path) -> Result<Reading, Box<dyn std::error::Error>> {
    Ok(picture::read(&Picture::decode(&formats::read_input(path)?)?)?)
}

/// What the grid does not say.
fn notes(reading: &Reading) -> Vec<String> {
    let mut notes = Vec::new();
    if !reading.doubtful.is_empty() {
        let cells: Vec<_> = reading.doubtful.iter().map(Pos::to_string).collect();
        notes.push(format!("check these cells, which may be misread: {}", cells.join("; ")));
    }
    if reading.open_edges.any() {
        let edges = reading.open_edges.names().join(",");
        notes.push(format!("the board may go on beyond these edges: {edges}"));
    }
    if let Total::Counted(mines) = reading.total {
        notes.push(format!("its counter and flags make {mines} mines"));
    }
    notes
}
