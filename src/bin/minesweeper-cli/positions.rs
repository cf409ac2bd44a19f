//! The positions that `odds` and `hint` work on.

use std::path::PathBuf;

use minesweeper::board::{Clues, Edges, Pos};
use minesweeper::formats::share::{self, PositionWithTotal};
use minesweeper::formats::{self, FormatError, Position};
use minesweeper::solver::{self, Budget, SolveError};

use crate::console::{CommandError, CommandResult};

#[derive(clap::Args)]
pub struct PositionArgs {
    /// Positions as text (0 to 8 for open cells; `.`, `?` or `F` for closed ones), or a .mine or
    /// .board file; - is standard input
    file: PathBuf,
    /// The mine total of the whole board, flagged mines included [default: what the file states]
    #[arg(long, value_name = "N")]
    mines: Option<usize>,
    /// The edges beyond which the board goes on: all, or some of top,bottom,left,right. They make
    /// the total needless. With none, the board is whole and its total may be unknown
    #[arg(long, value_name = "EDGES")]
    open_edges: Option<Edges>,
}

/// Its cells are counted with the margin beyond the open edges.
pub struct InputPosition {
    pub clues: Clues,
    pub flags: Vec<Pos>,
    pub line: usize,
}

impl InputPosition {
    /// The solver's refusal, with cells counted as in the file, and what may help.
    pub fn refusal(&self, error: SolveError) -> String {
        let (clues, line) = (&self.clues, self.line);
        let fits_as_a_part = || {
            Clues::of_part(clues.numbers(), None, Edges::ALL)
                .is_ok_and(|part| solver::odds(&part, &mut Budget::default()).is_ok())
        };
        let (error, advice) = match error {
            SolveError::Contradiction(at) => {
                let is_part = !clues.open_edges().any() && fits_as_a_part();
                let advice =
                    if is_part { " (for a part of a board, see --open-edges)" } else { "" };
                (SolveError::Contradiction(clues.to_shown(at).unwrap_or(at)), advice)
            }
            SolveError::TooHard => (error, " (see --steps)"),
            SolveError::Finished if clues.open_edges().any() => {
                return format!("position at line {line}: no closed cell of this part can be safe");
            }
            _ => (error, ""),
        };
        format!("position at line {line}: {error}{advice}")
    }

    /// The rows of `cells` that the file shows.
    pub fn shown_rows<T>(&self, cell: impl Fn(Pos) -> T) -> Vec<Vec<T>> {
        let size = self.clues.size();
        let row = |row| (0..size.columns()).map(move |column| Pos::new(row, column));
        (0..size.rows())
            .map(|it| {
                row(it).filter(|&at| !self.clues.is_margin(at)).map(&cell).collect::<Vec<_>>()
            })
            .filter(|row| !row.is_empty())
            .collect()
    }
}

/// What to say under odds that are not exact.
pub fn estimate_note() -> String {
    let percent = 100.0 * solver::ASSUMED_DENSITY;
    format!("Without the mine total, chances are estimates for a board with {percent}% mines.")
}

impl PositionArgs {
    pub fn name(&self) -> String {
        formats::display_name(&self.file)
    }

    pub fn read(&self) -> CommandResult<Vec<InputPosition>> {
        let name = self.name();
        let refusal = |error: FormatError| CommandError::new(format!("{name}: {error}"));
        let bytes = formats::read_input(&self.file).map_err(refusal)?;
        let all = share::positions(&bytes).map_err(refusal)?;
        let edges = self.open_edges.or(share::stated_edges(&bytes).map_err(refusal)?);
        all.into_iter().map(|position| self.input(position, edges)).collect()
    }

    fn input(&self, read: PositionWithTotal, edges: Option<Edges>) -> CommandResult<InputPosition> {
        let Position { numbers, flags, line } = read.position;
        let total = self.mines.or(read.mines);
        if total.is_none() && edges.is_none() {
            let name = self.name();
            return Err(CommandError::Usage(format!(
                "{name} does not state its mine total: give it with --mines N, \
                 or for a part of a board use --open-edges"
            )));
        }
        let edges = edges.unwrap_or_default();
        let clues = Clues::of_part(&numbers, total, edges).map_err(|error| {
            let name = self.name();
            CommandError::new(format!("{name}: each open edge adds a row or column, and {error}"))
        })?;
        Ok(InputPosition {
            clues,
            flags: flags.iter().map(|&at| edges.shifted(at)).collect(),
            line,
        })
    }
}
