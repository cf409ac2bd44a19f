use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::Size;

/// A board's size and mine total, written `COLUMNSxROWS/MINES`.
///
/// ```
/// use minesweeper::board::Level;
///
/// assert_eq!("30x16/99".parse(), Ok(Level::EXPERT));
/// assert_eq!("Beginner".parse::<Level>().unwrap().to_string(), "9x9/10");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Level {
    size: Size,
    mines: u16,
}

/// Why numbers or text make no level.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LevelError {
    /// The rows are out of range.
    #[error("a board has 1 to 255 rows, not {0}")]
    Rows(usize),
    /// The columns are out of range.
    #[error("a board has 1 to 255 columns, not {0}")]
    Columns(usize),
    /// No safe cell would be left.
    #[error("a {}x{} board holds at most {} mines, not {mines}", .size.columns, .size.rows, .size.cells() - 1)]
    Mines {
        /// The board.
        size: Size,
        /// The total asked for.
        mines: usize,
    },
    /// The text has another form.
    #[error(
        "{0:?} is no level: write beginner, intermediate, expert or COLUMNSxROWS/MINES, as in 30x16/99"
    )]
    Syntax(String),
}

impl Level {
    /// 9x9/10.
    pub const BEGINNER: Self = Self { size: Size { columns: 9, rows: 9 }, mines: 10 };
    /// 16x16/40.
    pub const INTERMEDIATE: Self = Self { size: Size { columns: 16, rows: 16 }, mines: 40 };
    /// 30x16/99.
    pub const EXPERT: Self = Self { size: Size { columns: 30, rows: 16 }, mines: 99 };
    /// The three named levels, easiest first.
    pub const STANDARD: [Self; 3] = [Self::BEGINNER, Self::INTERMEDIATE, Self::EXPERT];

    /// Checks that at least one cell stays safe.
    pub fn new(size: Size, mines: usize) -> Result<Self, LevelError> {
        match u16::try_from(mines) {
            Ok(total) if mines < size.cells() => Ok(Self { size, mines: total }),
            _ => Err(LevelError::Mines { size, mines }),
        }
    }

    /// Rows and columns.
    pub const fn size(self) -> Size {
        self.size
    }

    /// The mine total.
    pub const fn mines(self) -> usize {
        self.mines as usize
    }

    /// Files may hold a single row or no mine, but a level that the game deals may not.
    #[doc(hidden)]
    pub fn playable(self) -> Result<Self, &'static str> {
        if self.size.rows.min(self.size.columns) < 2 {
            Err("a level has 2 to 255 rows and columns")
        } else if self.mines == 0 {
            Err("a level has at least 1 mine")
        } else {
            Ok(self)
        }
    }

    /// The cells without a mine.
    pub const fn safe_cells(self) -> usize {
        self.size.cells() - self.mines()
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}x{}/{}", self.size.columns, self.size.rows, self.mines))
    }
}

impl FromStr for Level {
    type Err = LevelError;

    fn from_str(text: &str) -> Result<Self, LevelError> {
        let numbers = |written: &str| {
            let (sides, mines) = written.split_once('/')?;
            let (columns, rows) = sides.split_once(['x', '×'])?;
            let number = |digits: &str| digits.trim().parse::<usize>().ok();
            Some((number(rows)?, number(columns)?, number(mines)?))
        };
        match text.trim().to_lowercase().as_str() {
            "beginner" => Ok(Self::BEGINNER),
            "intermediate" => Ok(Self::INTERMEDIATE),
            "expert" => Ok(Self::EXPERT),
            written => {
                let (rows, columns, mines) =
                    numbers(written).ok_or_else(|| LevelError::Syntax(text.to_owned()))?;
                Self::new(Size::new(rows, columns)?, mines)
            }
        }
    }
}

impl TryFrom<String> for Level {
    type Error = LevelError;

    fn try_from(text: String) -> Result<Self, LevelError> {
        text.parse()
    }
}

impl From<Level> for String {
    fn from(level: Level) -> Self {
        level.to_string()
    }
}
