//! The positions that `odds` and `hint` work on.

use std::path::PathBuf;

use minesweeper::board::{Clues, Edges, Pos};
use minesweeper::formats::share::{self, PositionWithTotal};
use minesweeper::formats::{self, FormatError, Position};
use minesweeper::picture::{self, Reading, Total};
use minesweeper::solver::{self, Budget, SolveError};

use crate::console::{CommandError, CommandResult, Console};

#[derive(clap::Args)]
pub struct PositionArgs {
    /// Positions as text (0 to 8 for open cells; `.`, `?` or `F` for closed ones), a .mine or
    /// .board file, or a screenshot; - is standard input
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

/// The list of a picture's doubtful cells, if it has any.
pub fn doubtful_cells(reading: &Reading) -> Option<String> {
    let cells: Vec<_> = reading.doubtful.iter().map(Pos::to_string).collect();
    (!cells.is_empty()).then(|| cells.join("; "))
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

    pub fn read(&self, console: &mut Console) -> CommandResult<Vec<InputPosition>> {
        let name = self.name();
        let refusal = |error: FormatError| CommandError::new(format!("{name}: {error}"));
        let bytes = formats::read_input(&self.file).map_err(refusal)?;
        if picture::is_picture(&bytes) {
            let reading = picture::read_file(&bytes)
                .map_err(|error| CommandError::new(format!("{name}: {error}")))?;
            return Ok(vec![self.pictured(&reading, console)?]);
        }
        let all = share::positions(&bytes).map_err(refusal)?;
        let edges = self.open_edges.or(share::stated_edges(&bytes).map_err(refusal)?);
        all.into_iter().map(|position| self.input(position, edges)).collect()
    }

    /// Doubtful cells count as closed, so that nothing is proved from a misreading.
    fn pictured(&self, reading: &Reading, console: &mut Console) -> CommandResult<InputPosition> {
        let name = self.name();
        let (mut numbers, mut flags) = (reading.numbers(), reading.flags());
        flags.retain(|at| !reading.doubtful.contains(at));
        for &at in &reading.doubtful {
            numbers[at] = None;
        }
        if let Some(cells) = doubtful_cells(reading) {
            console.note(format_args!(
                "{name}: these cells may be misread, and count as closed: {cells}"
            ));
        }
        let edges = self.open_edges.unwrap_or(reading.open_edges);
        if edges.any() && self.open_edges.is_none() {
            console.note(format_args!(
                "{name}: the board may go on beyond its {} edge; if it is whole, give --open-edges none",
                edges.names().join(", ")
            ));
        }
        let mines = if let Total::Counted(mines) = reading.total { Some(mines) } else { None };
        self.input(
            PositionWithTotal { position: Position { numbers, flags, line: 1 }, mines },
            Some(edges),
        )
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
