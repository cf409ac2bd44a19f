//! A position to analyse, and the changes that the player can make to it.

use std::sync::Arc;

use crate::board::{Edges, Grid, Pos, Size};
use crate::game::Game;
use crate::picture::{Picture, Reading, Total};

/// Fewer open cells than this agree with too many games to say that they show one.
const TELLING_CELLS: usize = 6;
/// The longest side at which the piece of a picture is kept.
const PIECE_SIDE: usize = 96;

#[derive(Clone, Debug, PartialEq)]
pub struct AnalysisPosition {
    pub numbers: Grid<Option<u8>>,
    pub flags: Vec<Pos>,
    /// Not every source states it.
    pub mines: Option<usize>,
    pub open_edges: Edges,
    /// The cells that may be misread.
    pub doubtful: Vec<Pos>,
    /// The usual total of a board of this size, which counts only once the player takes it.
    pub suggested_mines: Option<usize>,
    /// What a picture shows of each cell.
    pub pieces: Option<Arc<Grid<PicturePiece>>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PicturePiece {
    pub width: usize,
    pub height: usize,
    pub rgb: Vec<u8>,
}

impl AnalysisPosition {
    pub fn new(numbers: Grid<Option<u8>>, flags: Vec<Pos>, mines: Option<usize>) -> Self {
        let (open_edges, doubtful) = Default::default();
        Self { numbers, flags, mines, open_edges, doubtful, suggested_mines: None, pieces: None }
    }

    pub fn empty(size: Size) -> Self {
        Self::new(Grid::filled(size, None), Vec::new(), None)
    }

    pub fn of_picture(picture: &Picture, reading: &Reading) -> Self {
        let (mines, suggested_mines) = match reading.total {
            Total::Counted(mines) => (Some(mines), None),
            Total::Suggested(mines) => (None, Some(mines)),
            Total::Unknown => (None, None),
        };
        let piece = |at| {
            let part = reading.cell_box(at);
            let (width, height, rgb) = (part.width(), part.height(), picture.piece(part));
            let step = width.max(height).div_ceil(PIECE_SIDE).max(1);
            let rows = rgb.as_chunks::<3>().0.chunks(width.max(1)).step_by(step);
            let rgb = rows.flat_map(|row| row.iter().step_by(step).flatten()).copied().collect();
            PicturePiece { width: width.div_ceil(step), height: height.div_ceil(step), rgb }
        };
        Self {
            open_edges: reading.open_edges,
            doubtful: reading.doubtful.clone(),
            suggested_mines,
            pieces: Some(Grid::from_fn(reading.cells.size(), piece).into()),
            ..Self::new(reading.numbers(), reading.flags(), mines)
        }
    }

    /// Whether it agrees with `game`, whole or as a part, on the open cells that they share. The
    /// mines have no say, or the answer would give them away.
    pub(crate) fn could_be_of(&self, game: &Game) -> bool {
        let clues = game.clues();
        let (ours, whole, part) = (clues.numbers(), clues.size(), self.numbers.size());
        let mut open: Vec<(Pos, u8)> =
            self.sure_numbers().iter().filter_map(|(at, &it)| Some((at, it?))).collect();
        if part == whole {
            let mut shared = open.iter().filter_map(|&(at, it)| Some((it, ours[at]?))).peekable();
            return shared.peek().is_some() && shared.all(|(a, b)| a == b);
        }
        // The rarer numbers come first, so that most places fail at once.
        open.sort_by_key(|&(_, number)| std::cmp::Reverse(number));
        let lies_at = |corner: Pos| {
            open.iter().all(|&(at, number)| {
                let [row, column] = [(corner.row, at.row), (corner.column, at.column)]
                    .map(|(first, offset)| i64::from(first) + i64::from(offset));
                whole.pos(row, column).is_some_and(|at| ours[at] == Some(number))
            })
        };
        self.is_telling() && whole.positions().any(lies_at)
    }

    /// Without those that may be misread.
    pub(crate) fn sure_numbers(&self) -> Grid<Option<u8>> {
        let mut numbers = self.numbers.clone();
        for &at in &self.doubtful {
            numbers[at] = None;
        }
        numbers
    }

    /// Whether it shows enough to be told from other positions.
    pub(crate) fn is_telling(&self) -> bool {
        let open = || self.numbers.values().iter().flatten();
        open().count() >= TELLING_CELLS && open().any(|&number| number > 0)
    }
}

/// What the editor can put into a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CellEntry {
    Closed,
    Flag,
    Number(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardEdge {
    Top,
    Bottom,
    Left,
    Right,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    /// Shows the editor's tools, or puts them away.
    ShowTools(bool),
    /// Sets the selected cell.
    Pick(CellEntry),
    /// The same, and then selects the next.
    Type(CellEntry),
    /// Takes the selected cell as read if it is doubtful, and selects the next that is.
    CheckDoubt,
    ToggleEdge(BoardEdge),
    /// Opens the edges at which alone the numbers contradict each other.
    OpenCutEdges,
    /// These three are fields, as typed.
    Rows(String),
    Columns(String),
    Total(String),
    UseSuggestedTotal,
    Undo,
}
