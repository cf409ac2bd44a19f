//! A position as the player has edited it so far.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::typed_number::{FieldError, typed_number};
use crate::app::controller::protocol::{AnalysisPosition, BoardEdge, CellEntry, PicturePiece};
use crate::board::{Clues, Edges, Grid, Level, Pos, Size};
use crate::formats::share;
use crate::game::{Action, Game, Mark};

/// It leaves room for a margin on both sides.
pub const LONGEST_PART: u8 = u8::MAX - 2;

/// Its cells are counted without the margin, which always fits.
#[derive(Clone, Debug, PartialEq)]
pub struct PositionDraft {
    /// As large as the draft has ever been, so that typing a size loses nothing.
    cells: Grid<CellEntry>,
    size: Size,
    open_edges: Edges,
    /// The player has said which edges are open.
    has_chosen_edges: bool,
    /// The field, as typed.
    pub total: String,
    doubtful: BTreeSet<Pos>,
    pieces: Option<Arc<Grid<PicturePiece>>>,
    /// With the size that it is usual for.
    suggestion: Option<(usize, Size)>,
}

impl PositionDraft {
    pub(crate) fn new(position: &AnalysisPosition) -> Self {
        let size = position.numbers.size();
        let mut cells = position.numbers.map(|it| it.map_or(CellEntry::Closed, CellEntry::Number));
        for &at in &position.flags {
            cells[at] = CellEntry::Flag;
        }
        let mut draft = Self {
            cells,
            size,
            open_edges: position.open_edges,
            has_chosen_edges: false,
            total: position.mines.map(|mines| mines.to_string()).unwrap_or_default(),
            doubtful: position.doubtful.iter().copied().collect(),
            pieces: position.pieces.clone(),
            suggestion: position.suggested_mines.map(|mines| (mines, size)),
        };
        if draft.open_edges.with_margin(size).is_err() {
            // What makes way for the margin lies beyond an open edge.
            draft.open_edges.bottom |= size.rows() > LONGEST_PART;
            draft.open_edges.right |= size.columns() > LONGEST_PART;
            draft.resize(size.rows().min(LONGEST_PART), size.columns().min(LONGEST_PART));
        }
        draft
    }

    /// If `earlier` shows this very game some moves ago, takes over what the player has settled
    /// there: the total, the edges and the cells that are hard to read.
    pub(crate) fn go_on_from(&mut self, earlier: &Self) {
        if self.size != earlier.size || !earlier.position().is_telling() {
            return;
        }
        let (unclear, clear): (Vec<_>, Vec<_>) =
            earlier.sure_numbers().partition(|&(at, _)| self.is_doubtful(at));
        if 2 * unclear.len() > clear.len() || clear.iter().any(|&(at, it)| self.cells[at] != it) {
            return;
        }
        for (at, number) in unclear {
            self.set(at, number);
        }
        if earlier.has_chosen_edges {
            self.set_edges(earlier.open_edges);
        }
        if self.total.is_empty() && earlier.mines().is_ok() {
            self.total.clone_from(&earlier.total);
        }
    }

    fn sure_numbers(&self) -> impl Iterator<Item = (Pos, CellEntry)> {
        let cells = self.size.positions().map(|at| (at, self.cells[at]));
        cells.filter(|&(at, entry)| matches!(entry, CellEntry::Number(_)) && !self.is_doubtful(at))
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn open_edges(&self) -> Edges {
        self.open_edges
    }

    pub fn cell(&self, at: Pos) -> CellEntry {
        self.cells[at]
    }

    pub fn doubtful(&self) -> impl Iterator<Item = Pos> + Clone {
        self.doubtful.iter().copied().filter(|&at| self.size.contains(at))
    }

    pub fn is_doubtful(&self, at: Pos) -> bool {
        self.doubtful.contains(&at)
    }

    pub fn is_from_a_picture(&self) -> bool {
        self.pieces.is_some()
    }

    /// What the picture shows of a cell.
    pub fn piece(&self, at: Pos) -> Option<&PicturePiece> {
        self.pieces.as_deref().filter(|all| all.size().contains(at)).map(|all| &all[at])
    }

    /// The usual total, while one is wanted.
    pub fn suggested_mines(&self) -> Option<usize> {
        let (mines, size) = self.suggestion?;
        (self.mines() == Ok(None) && !self.open_edges.any() && self.size == size).then_some(mines)
    }

    pub fn is_empty(&self) -> bool {
        self.size.positions().all(|at| self.cells[at] == CellEntry::Closed)
    }

    /// `None` while the field is empty, or of no use beside an open edge. A number that no board
    /// has comes out as more than the cells, for the solver to say which can be.
    pub fn mines(&self) -> Result<Option<usize>, FieldError> {
        match typed_number(&self.total, 0..=self.size.cells()) {
            _ if self.open_edges.any() => Ok(None),
            Ok(mines) => Ok(Some(mines)),
            Err(FieldError::Empty) => Ok(None),
            Err(error @ FieldError::NotANumber) => Err(error),
            Err(_) => Ok(Some(self.size.cells() + 1)),
        }
    }

    pub(crate) fn set(&mut self, at: Pos, entry: CellEntry) {
        self.cells[at] = entry;
        self.doubtful.remove(&at);
    }

    pub(crate) fn resize(&mut self, rows: u8, columns: u8) {
        let kept = self.cells.size();
        let size = |rows: u8, columns: u8| Size::new(rows.into(), columns.into());
        if let Ok(wanted) = size(rows, columns)
            && let Ok(largest) = size(rows.max(kept.rows()), columns.max(kept.columns()))
            && self.open_edges.with_margin(wanted).is_ok()
        {
            let old = |at| if kept.contains(at) { self.cells[at] } else { CellEntry::Closed };
            (self.cells, self.size) = (Grid::from_fn(largest, old), wanted);
        }
    }

    pub(crate) fn set_edges(&mut self, edges: Edges) {
        if edges.with_margin(self.size).is_ok() {
            (self.open_edges, self.has_chosen_edges) = (edges, true);
        }
    }

    pub(crate) fn toggle(&mut self, edge: BoardEdge) {
        let mut edges = self.open_edges;
        *match edge {
            BoardEdge::Top => &mut edges.top,
            BoardEdge::Bottom => &mut edges.bottom,
            BoardEdge::Left => &mut edges.left,
            BoardEdge::Right => &mut edges.right,
        } ^= true;
        self.set_edges(edges);
    }

    pub(crate) fn numbers(&self) -> Grid<Option<u8>> {
        Grid::from_fn(self.size, |at| match self.cells[at] {
            CellEntry::Number(number) => Some(number),
            CellEntry::Closed | CellEntry::Flag => None,
        })
    }

    fn flags(&self) -> Vec<Pos> {
        self.size.positions().filter(|&at| self.cells[at] == CellEntry::Flag).collect()
    }

    pub(crate) fn position(&self) -> AnalysisPosition {
        AnalysisPosition {
            open_edges: self.open_edges,
            doubtful: self.doubtful().collect(),
            suggested_mines: self.suggested_mines(),
            pieces: self.pieces.clone(),
            ..AnalysisPosition::new(self.numbers(), self.flags(), self.mines().unwrap_or_default())
        }
    }

    /// With the margin.
    pub(crate) fn clues(&self) -> Clues {
        Clues::of_part(&self.numbers(), self.mines().unwrap_or_default(), self.open_edges)
            .expect("the margin fits")
    }

    /// The board to show, with the margin.
    pub(crate) fn game(&self) -> Game {
        let clues = self.clues();
        let mines = clues.mines().min(clues.size().cells() - 1);
        let level = Level::new(clues.size(), mines).expect("a cell is safe");
        let mut game = Game::showing(level, clues.numbers());
        for at in self.flags() {
            game.apply(Action::Mark(self.open_edges.shifted(at), Mark::Flag));
        }
        game
    }

    pub(crate) fn text(&self) -> String {
        match self.mines() {
            Ok(Some(mines)) if mines <= self.size.cells() => {
                share::position_text(&self.clues(), &self.flags())
            }
            _ => share::part_text(&self.numbers(), &self.flags(), self.open_edges),
        }
    }
}
