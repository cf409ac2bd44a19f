//! What was read from a picture.

use super::PixelBox;
use crate::board::{Edges, Grid, Pos};

/// What a cell shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shown {
    Number(u8),
    Closed,
    Flag,
    /// A mine, as at the end of a game.
    Mine,
}

impl Shown {
    pub fn number(self) -> Option<u8> {
        if let Self::Number(number) = self { Some(number) } else { None }
    }

    /// `0` to `8`, `.`, `F` or `*`.
    pub fn letter(self) -> char {
        match self {
            Self::Number(number) => char::from(b'0' + number),
            Self::Closed => '.',
            Self::Flag => 'F',
            Self::Mine => '*',
        }
    }
}

/// What a picture tells of the number of mines on the board, flagged ones included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Total {
    /// The counter plus the flags, on a board that is seen whole.
    Counted(usize),
    /// The usual total of a board of this size, or a count that rests on doubtful cells. It proves
    /// nothing until the player confirms it.
    Suggested(usize),
    Unknown,
}

/// The position in a picture.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    pub cells: Grid<Shown>,
    /// The cells that may be misread, in reading order.
    pub doubtful: Vec<Pos>,
    /// What the game's counter of mines left shows.
    pub counter: Option<usize>,
    pub total: Total,
    pub open_edges: Edges,
    /// Where the cells are in the picture.
    pub board_box: PixelBox,
}

impl Reading {
    /// What each open cell shows.
    pub fn numbers(&self) -> Grid<Option<u8>> {
        self.cells.map(|shown| shown.number())
    }

    /// The flags and the mines shown.
    pub fn flags(&self) -> Vec<Pos> {
        let marked =
            self.cells.iter().filter(|(_, shown)| matches!(shown, Shown::Flag | Shown::Mine));
        marked.map(|(at, _)| at).collect()
    }

    /// The cells as letters, a string for each row.
    pub fn rows(&self) -> Vec<String> {
        self.cells.rows().map(|row| row.iter().map(|shown| shown.letter()).collect()).collect()
    }

    /// Where a cell is in the picture.
    pub fn cell_box(&self, at: Pos) -> PixelBox {
        let (board, size) = (self.board_box, self.cells.size());
        let x = |column: usize| board.left + board.width() * column / usize::from(size.columns());
        let y = |row: usize| board.top + board.height() * row / usize::from(size.rows());
        let (row, column) = (at.row.into(), at.column.into());
        PixelBox { left: x(column), top: y(row), right: x(column + 1), bottom: y(row + 1) }
    }
}
