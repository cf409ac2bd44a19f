use super::{Edges, Grid, LevelError, Pos, Size};

/// All that a player can know: the opened numbers and the mine total.
/// Flags are left out, since they can be wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clues {
    numbers: Grid<Option<u8>>,
    total: Option<usize>,
    /// On these sides the outermost cells are a margin, which stands for what lies beyond the edge.
    open_edges: Edges,
}

impl Clues {
    /// `None` is a closed cell. Whether any layout fits is for the solver to say.
    pub fn new(numbers: Grid<Option<u8>>, mines: usize) -> Self {
        Self { numbers, total: Some(mines), open_edges: Edges::default() }
    }

    /// Rows and columns.
    pub fn size(&self) -> Size {
        self.numbers.size()
    }

    /// The mine total of the whole board.
    pub fn mines(&self) -> usize {
        self.total.unwrap_or_default()
    }

    /// What each open cell shows.
    pub fn numbers(&self) -> &Grid<Option<u8>> {
        &self.numbers
    }
}

/// A part of a board, or one whose total is unknown.
///
/// Beyond each open edge it has a margin of closed cells. A wall, an open cell and a safe cell all
/// add nothing to a number, so what holds with that margin holds on any board around the part.
#[doc(hidden)]
impl Clues {
    /// With an open edge the total proves nothing, and is dropped. Fails if the margin does not fit.
    pub fn of_part(
        shown: &Grid<Option<u8>>,
        total: Option<usize>,
        open_edges: Edges,
    ) -> Result<Self, LevelError> {
        let size = open_edges.with_margin(shown.size())?;
        let numbers = Grid::from_fn(size, |at| shown[open_edges.to_shown(at, size)?]);
        Ok(Self { numbers, total: total.filter(|_| !open_edges.any()), open_edges })
    }

    /// Without it, odds other than 0 and 1 are estimates.
    pub fn total(&self) -> Option<usize> {
        self.total
    }

    pub fn open_edges(&self) -> Edges {
        self.open_edges
    }

    /// Where `at` lies in the part, or `None` in the margin.
    pub fn to_shown(&self, at: Pos) -> Option<Pos> {
        self.open_edges.to_shown(at, self.size())
    }

    pub fn is_margin(&self, at: Pos) -> bool {
        self.to_shown(at).is_none()
    }
}
