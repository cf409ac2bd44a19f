use super::{Grid, Size};

/// All that a player can know: the opened numbers and the mine total.
/// Flags are left out, since they can be wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clues {
    numbers: Grid<Option<u8>>,
    mines: usize,
}

impl Clues {
    /// `None` is a closed cell. Whether any layout fits is for the solver to say.
    pub fn new(numbers: Grid<Option<u8>>, mines: usize) -> Self {
        Self { numbers, mines }
    }

    /// Rows and columns.
    pub fn size(&self) -> Size {
        self.numbers.size()
    }

    /// The mine total of the whole board.
    pub fn mines(&self) -> usize {
        self.mines
    }

    /// What each open cell shows.
    pub fn numbers(&self) -> &Grid<Option<u8>> {
        &self.numbers
    }
}
