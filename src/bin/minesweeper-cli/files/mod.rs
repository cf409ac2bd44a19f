//! The commands that read and write replay and board files, and read pictures.

mod code;
mod inspect;
mod read;

use std::path::{Path, PathBuf};

use minesweeper::formats::share::{self, OpenedWithStart};
use minesweeper::formats::{self, Format};

use crate::console::{CommandError, CommandResult, Console, printable};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Show the board, the result and the measures of replays and boards
    Inspect {
        /// Replays (msreplay, AVF, EVF, MVF, RMV, RAWVF) or boards (MBF, ABF, .board, text, a code
        /// or a link); - is standard input
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
        /// Print one JSON object for each replay or board
        #[arg(long)]
        json: bool,
    },
    /// Save a replay or a board in another format
    Convert {
        /// Any file that inspect reads; - is standard input
        #[arg(value_name = "IN")]
        input: PathBuf,
        /// Its extension picks the format: .msreplay or .evf for a replay, .mbf or .txt for a board
        #[arg(value_name = "OUT")]
        output: PathBuf,
    },
    /// Print the code of a board, to paste into a message
    Code(code::Args),
    /// Read the position in a screenshot of any Minesweeper
    Read(read::Args),
}

pub fn run(command: Command, console: &mut Console) -> CommandResult {
    match command {
        Command::Inspect { files, json } => inspect::run(&files, json, console),
        Command::Convert { input, output } => convert(&input, &output, console),
        Command::Code(args) => code::run(&args, console),
        Command::Read(args) => read::run(&args, console),
    }
}

/// An error is a whole message, with the file's name.
fn open_all(path: &Path) -> Result<Vec<OpenedWithStart>, String> {
    share::open_boards(path).map_err(|error| format!("{}: {error}", formats::display_name(path)))
}

fn convert(input: &Path, output: &Path, console: &mut Console) -> CommandResult {
    let boards = open_all(input).map_err(CommandError::new)?;
    let all: Vec<_> = boards.into_iter().map(|board| board.opened.content).collect();
    let name = printable(&output.display().to_string());
    let format = formats::save_all(output, &all)
        .map_err(|error| CommandError::new(format!("{name}: {error}")))?;
    console.line(format!("Wrote {name} ({format})."))?;
    if format == Format::Evf {
        console.line(
            "Replay players can show it, but ranking sites accept only the programs that they list.",
        )?;
    }
    Ok(())
}
