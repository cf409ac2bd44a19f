//! The positions that `odds` and `hint` work on.

use std::path::PathBuf;

use minesweeper::board::{Clues, Pos};
use minesweeper::formats::share::{self, PositionWithTotal};
use minesweeper::formats::{self, Position};

use crate::console::{CommandError, CommandResult};

#[derive(clap::Args)]
pub struct PositionArgs {
    /// Positions as text (0 to 8 for open cells; `.`, `?` or `F` for closed ones), or a .mine or
    /// .board file; - is standard input
    file: PathBuf,
    /// The mine total of the whole board, flagged mines included [default: what the file states]
    #[arg(long, value_name = "N")]
    mines: Option<usize>,
}

pub struct InputPosition {
    pub clues: Clues,
    pub flags: Vec<Pos>,
    pub line: usize,
}

impl PositionArgs {
    pub fn name(&self) -> String {
        formats::display_name(&self.file)
    }

    pub fn read(&self) -> CommandResult<Vec<InputPosition>> {
        let name = self.name();
        let all = share::open_positions(&self.file)
            .map_err(|error| CommandError::new(format!("{name}: {error}")))?;
        let posed = |PositionWithTotal { position: Position { numbers, flags, line }, mines }| {
            Some(InputPosition { clues: Clues::new(numbers, self.mines.or(mines)?), flags, line })
        };
        all.into_iter().map(posed).collect::<Option<_>>().ok_or_else(|| {
            CommandError::Usage(format!(
                "{name} does not state its mine total: give it with --mines N"
            ))
        })
    }
}
