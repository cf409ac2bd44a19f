//! The levels on which a grade is not dealt.

use std::fmt;

use super::Grade;
use crate::board::Level;

/// Why a level does not get a grade, with the limit that it misses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GradeRefusal {
    /// Rows and columns must each be at least `least`.
    TooNarrow { least: usize },
    /// The board must have at least `least` cells.
    TooSmall { least: usize },
    /// A board of this size must have at least `least` mines.
    TooFewMines { least: usize },
    /// A board of this size must have at most `most` mines.
    TooManyMines { most: usize },
}

impl fmt::Display for GradeRefusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooNarrow { least } => write!(f, "at least {least} rows and {least} columns"),
            Self::TooSmall { least } => write!(f, "at least {least} cells"),
            Self::TooFewMines { least } => write!(f, "at least {least} mines at this size"),
            Self::TooManyMines { most } => write!(f, "at most {most} mines at this size"),
        }
    }
}

/// Beyond these a board of the grade is too rare to find, or its mines lie in a heap.
struct GradeLimits {
    side: usize,
    cells: usize,
    mines: usize,
    /// The lowest and the highest share of mines, in percent.
    density: (usize, usize),
}

impl Grade {
    /// Why `level` does not get this grade, whatever the first click. It takes no time.
    pub fn refusal(self, level: Level) -> Option<GradeRefusal> {
        let limits = match self {
            Self::Easy => GradeLimits { side: 3, cells: 9, mines: 0, density: (0, 50) },
            Self::Normal => return None,
            Self::Hard => GradeLimits { side: 3, cells: 36, mines: 6, density: (8, 36) },
            Self::Evil => GradeLimits { side: 4, cells: 64, mines: 10, density: (10, 36) },
        };
        let (size, cells) = (level.size(), level.size().cells());
        let least = limits.mines.max(cells * limits.density.0 / 100);
        let most = cells * limits.density.1 / 100;
        if usize::from(size.rows().min(size.columns())) < limits.side {
            Some(GradeRefusal::TooNarrow { least: limits.side })
        } else if cells < limits.cells {
            Some(GradeRefusal::TooSmall { least: limits.cells })
        } else if level.mines() < least {
            Some(GradeRefusal::TooFewMines { least })
        } else if level.mines() > most {
            Some(GradeRefusal::TooManyMines { most })
        } else {
            None
        }
    }
}
