use std::fmt;

use crate::board::{Grid, Level, LevelError, Pos, Size};

/// Where the mines are. It displays as a text board: a line per row, `*` a mine and `.` safe.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    level: Level,
    /// `None` is a mine.
    numbers: Grid<Option<u8>>,
}

/// Why a list of mines makes no layout.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LayoutError {
    /// A mine lies off the board.
    #[error("the mine at {0} is off the board")]
    OffBoard(Pos),
    /// A cell is listed twice.
    #[error("the mine at {0} is listed twice")]
    Repeated(Pos),
    /// No cell is safe.
    #[error(transparent)]
    Level(#[from] LevelError),
}

impl Layout {
    /// Lays a mine on each listed cell.
    pub fn new(size: Size, mines: impl IntoIterator<Item = Pos>) -> Result<Self, LayoutError> {
        let mut numbers = Grid::filled(size, Some(0));
        let mut total = 0;
        for at in mines {
            if !size.contains(at) {
                return Err(LayoutError::OffBoard(at));
            }
            numbers[at].take().ok_or(LayoutError::Repeated(at))?;
            total += 1;
            for near in size.neighbours(at) {
                if let Some(number) = &mut numbers[near] {
                    *number += 1;
                }
            }
        }
        Ok(Self { level: Level::new(size, total)?, numbers })
    }

    /// Size and mine total.
    pub fn level(&self) -> Level {
        self.level
    }

    /// Rows and columns.
    pub fn size(&self) -> Size {
        self.level.size()
    }

    /// Whether `at` holds a mine.
    #[inline]
    pub fn is_mine(&self, at: Pos) -> bool {
        self.numbers[at].is_none()
    }

    /// The number that `at` shows once open, or `None` for a mine.
    #[inline]
    pub fn number(&self, at: Pos) -> Option<u8> {
        self.numbers[at]
    }

    /// Every mine, in reading order.
    pub fn mines(&self) -> impl Iterator<Item = Pos> {
        self.size().positions().filter(|&at| self.is_mine(at))
    }
}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.numbers.rows().try_for_each(|row| {
            let line: String =
                row.iter().map(|number| if number.is_none() { '*' } else { '.' }).collect();
            writeln!(f, "{line}")
        })
    }
}
