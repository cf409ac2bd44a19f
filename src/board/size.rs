use super::{LevelError, Pos};

/// A board's rows and columns, each from 1 to 255.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Size {
    pub(super) columns: u8,
    pub(super) rows: u8,
}

impl Size {
    /// Checks both sides.
    pub fn new(rows: usize, columns: usize) -> Result<Self, LevelError> {
        let side = |length| u8::try_from(length).ok().filter(|&length| length > 0);
        Ok(Self {
            rows: side(rows).ok_or(LevelError::Rows(rows))?,
            columns: side(columns).ok_or(LevelError::Columns(columns))?,
        })
    }

    /// The height in cells.
    pub const fn rows(self) -> u8 {
        self.rows
    }

    /// The width in cells.
    pub const fn columns(self) -> u8 {
        self.columns
    }

    /// Rows times columns.
    pub const fn cells(self) -> usize {
        self.rows as usize * self.columns as usize
    }

    /// Whether `at` lies on the board.
    pub const fn contains(self, at: Pos) -> bool {
        at.row < self.rows && at.column < self.columns
    }

    /// The cell at a row and column counted from 0, if it lies on the board.
    pub fn pos(self, row: i64, column: i64) -> Option<Pos> {
        let at = Pos::new(row.try_into().ok()?, column.try_into().ok()?);
        self.contains(at).then_some(at)
    }

    /// The place of `at` in reading order.
    #[inline]
    pub(crate) const fn index(self, at: Pos) -> usize {
        at.row as usize * self.columns as usize + at.column as usize
    }

    /// Every cell, in reading order.
    pub fn positions(self) -> impl Iterator<Item = Pos> + Clone {
        (0..self.rows).flat_map(move |row| (0..self.columns).map(move |column| Pos { row, column }))
    }

    /// The up to eight cells around `at`, in reading order.
    #[inline]
    pub fn neighbours(self, at: Pos) -> impl Iterator<Item = Pos> + Clone {
        const STEPS: [(i8, i8); 8] =
            [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];
        // A step off the top or left wraps to 255, which no board contains.
        STEPS
            .iter()
            .map(move |&(down, right)| {
                Pos::new(at.row.wrapping_add_signed(down), at.column.wrapping_add_signed(right))
            })
            .filter(move |&near| self.contains(near))
    }
}
