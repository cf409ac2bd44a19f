use std::path::PathBuf;

use minesweeper::board::Pos;
use minesweeper::formats;
use minesweeper::formats::share::{self, OpenedWithStart};

use crate::console::{CommandError, CommandResult, Console};
use crate::first_click::cell;

#[derive(clap::Args)]
pub struct Args {
    /// Any file that inspect reads; - is standard input
    file: PathBuf,
    /// The first click, counted from 1 [default: that of the replay or the code]
    #[arg(long, value_name = "ROW,COL", value_parser = cell)]
    start: Option<Pos>,
    /// The notation to print
    #[arg(long = "as", value_enum, value_name = "NOTATION", default_value = "tatham")]
    notation: NotationArg,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum NotationArg {
    /// The game ID of Simon Tatham's Mines, which is this program's code. Only it holds a start
    Tatham,
    /// A link to PTTACGfans' ZiNi calculator
    Pttacg,
    /// The bytes of an MBF file, in hex
    Mbf,
}

pub fn run(args: &Args, console: &mut Console) -> CommandResult {
    let boards = super::open_all(&args.file).map_err(CommandError::new)?;
    let name = formats::display_name(&args.file);
    for (number, board) in (1..).zip(&boards) {
        match written(board, args) {
            Ok(code) => console.line(code)?,
            Err(cause) if boards.len() == 1 => console.error(format!("{name}: {cause}")),
            Err(cause) => console.error(format!("{name}: board {number}: {cause}")),
        }
    }
    Ok(())
}

fn written(board: &OpenedWithStart, args: &Args) -> Result<String, String> {
    let layout = board.opened.content.layout();
    match (args.start, args.notation) {
        (Some(at), _) if !layout.size().contains(at) => {
            Err(format!("the start at {at} is off the {} board", layout.level()))
        }
        (Some(at), _) if layout.is_mine(at) => Err(format!("the start at {at} is a mine")),
        (start, NotationArg::Tatham) => {
            Ok(share::code(layout, start.or_else(|| board.first_click())))
        }
        (_, NotationArg::Pttacg) => share::pttacg_link(layout).map_err(|error| error.to_string()),
        (_, NotationArg::Mbf) => Ok(share::mbf_hex(layout)),
    }
}
