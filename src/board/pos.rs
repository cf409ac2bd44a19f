use std::fmt;

use serde::{Serialize, Serializer};

/// A cell's place, counted from 0. It is displayed and serialised counted from 1, as people see it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pos {
    /// From the top.
    pub row: u8,
    /// From the left.
    pub column: u8,
}

impl Pos {
    /// The cell in `row` and `column`, both counted from 0.
    pub const fn new(row: u8, column: u8) -> Self {
        Self { row, column }
    }

    /// The number of king's moves to `other`.
    pub fn distance(self, other: Pos) -> u8 {
        self.row.abs_diff(other.row).max(self.column.abs_diff(other.column))
    }

    /// Row and column counted from 1.
    pub fn from_one(self) -> [u16; 2] {
        [u16::from(self.row) + 1, u16::from(self.column) + 1]
    }
}

impl fmt::Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [row, column] = self.from_one();
        write!(f, "row {row}, column {column}")
    }
}

impl Serialize for Pos {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.from_one().serialize(serializer)
    }
}
