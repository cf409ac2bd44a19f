//! The positions that `odds` and `hint` work on.

use std::path::PathBuf;

use minesweeper::board::{Clues, Pos};
use minesweeper::formats::share::{self, Totalled};
use minesweeper::formats::{self, Position};

use crate::console::{Failure, Outcome};

#[derive(clap::Args)]
pub struct Positions {
    /// Positions as text (0 to 8 for open cells; `.`, `?` or `F` for closed ones), or a .mine or
    /// .board file; - is standard input
    file: PathBuf,
    /// The mine total of the whole board, flagged mines included [default: what the file states]
    #[arg(long, value_name = "N")]
    mines: Option<usize>,
}

pub struct Posed {
    pub clues: Clues,
    pub flags: Vec<Pos>,
    pub line: usize,
}

impl Positions {
    pub fn name(&self) -> String {
        formats::display_name(&self.file)
    }

    pub fn read(&self) -> Outcome<Vec<Posed>> {
        let name = self.name();
        let all = share::open_positions(&self.file)
            .map_err(|error| Failure::new(format!("{name}: {error}")))?;
        let posed = |Totalled { position: Position { numbers, flags, line }, mines }| {
            Some(Posed { clues: Clues::new(numbers, self.mines.or(mines)?), flags, line })
        };
        all.into_iter().map(posed).collect::<Option<_>>().ok_or_else(|| {
            Failure::Usage(format!("{name} does not state its mine total: give it with --mines N"))
        })
    }
}
