//! The part of a board in which chains are built. A bounded cutout makes the search cost the same
//! on every large board.

use rand::rngs::ChaCha8Rng;

use crate::board::{Grid, Pos, Size};
use crate::deduce::logic::{Deduction, Knowledge, Logic};
use crate::game::Layout;
use crate::generate::below;
use crate::solver::{Budget, SolveError};

/// The most cells in a cutout. A board of up to so many is its own cutout.
const MOST_CELLS: usize = 900;
/// The side of the square that is kept closed on a larger board.
const SQUARE: usize = 14;
/// The squares tried on one large board, and the searches on each.
const SQUARES: usize = 32;
const SEARCHES: usize = 4;
const STEPS_PER_CELL: u64 = 3;

/// A rectangle cut out as a board of its own. Logic reaches its given cells, and all cells outside
/// it, however the mines lie on the rest.
pub(super) struct Cutout {
    corner: Pos,
    /// The cells of the board that it is cut from.
    pub board_cells: usize,
    pub layout: Layout,
    pub is_given: Grid<bool>,
}

impl Cutout {
    /// All of a board that opens at `start`.
    pub fn whole(layout: Layout, start: Pos) -> Self {
        let is_given = Grid::from_fn(layout.size(), |at| at.distance(start) <= 1);
        Self { corner: Pos::default(), board_cells: layout.size().cells(), layout, is_given }
    }

    /// The cells among which mines may move.
    pub fn free(&self) -> impl Iterator<Item = Pos> {
        self.layout.size().positions().filter(|&at| !self.is_given[at])
    }

    /// How many cutouts are worth choosing on one board, and how many searches on each.
    pub fn tries(size: Size) -> (usize, usize) {
        if size.cells() <= MOST_CELLS { (1, 1) } else { (SQUARES, SEARCHES) }
    }

    /// `None` if too much of the board lies behind the square that was drawn.
    pub fn choose(
        board: &Layout,
        start: Pos,
        rng: &mut ChaCha8Rng,
        budget: &mut Budget,
    ) -> Result<Option<Self>, SolveError> {
        let size = board.size();
        if size.cells() <= MOST_CELLS {
            return Ok(Some(Self::whole(board.clone(), start)));
        } else if !budget.spend(size.cells() as u64 * STEPS_PER_CELL) {
            return Err(SolveError::TooHard);
        }
        let [rows, columns] = [size.rows(), size.columns()].map(|side| {
            // Play stalls mostly at an edge, so half of the squares touch one in each direction.
            let last = usize::from(side).saturating_sub(SQUARE);
            let first = [0, last, below(last + 1, rng), below(last + 1, rng)][below(4, rng)];
            first..first + SQUARE
        });
        let logic = play_around(board, start, |at| {
            rows.contains(&at.row.into()) && columns.contains(&at.column.into())
        });
        Ok(Self::cut(board, |at| logic.known(logic.site(at)) != Knowledge::Nothing))
    }

    /// The smallest rectangle with every cell that is not given, and their neighbours.
    fn cut(board: &Layout, is_given: impl Fn(Pos) -> bool) -> Option<Self> {
        // Play never decides a mine that other mines wall in, wherever on the board it lies.
        let around = |at| board.size().neighbours(at);
        let is_walled_in = |at| around(at).all(|near| board.is_mine(near));
        let free = board.size().positions().filter(|&at| !is_given(at) && !is_walled_in(at));
        let free: Vec<Pos> = free.collect();
        let span = |of: fn(&Pos) -> u8, side: u8| {
            let first = free.iter().map(of).min()?.saturating_sub(1);
            let last = (free.iter().map(of).max()? + 1).min(side - 1);
            Some((first, usize::from(last - first) + 1))
        };
        let (top, rows) = span(|at| at.row, board.size().rows())?;
        let (left, columns) = span(|at| at.column, board.size().columns())?;
        let size = Size::new(rows, columns).ok().filter(|size| size.cells() <= MOST_CELLS)?;
        let corner = Pos::new(top, left);
        let mines = size.positions().filter(|&at| board.is_mine(shifted(at, corner)));
        let is_given = Grid::from_fn(size, |at| is_given(shifted(at, corner)));
        let is_cut_off = |at| size.neighbours(at).count() < around(shifted(at, corner)).count();
        if size.positions().any(|at| !is_given[at] && is_cut_off(at)) {
            return None;
        }
        Some(Self {
            corner,
            board_cells: board.size().cells(),
            layout: Layout::new(size, mines).ok()?,
            is_given,
        })
    }

    /// `board` with the cutout's mines replaced by those of `part`.
    pub fn laid_into(&self, board: &Layout, part: &Layout) -> Layout {
        let mut is_mine = Grid::from_fn(board.size(), |at| board.is_mine(at));
        part.size().positions().for_each(|at| is_mine[shifted(at, self.corner)] = part.is_mine(at));
        let mines = board.size().positions().filter(|&at| is_mine[at]);
        Layout::new(board.size(), mines).expect("mines are only ever moved")
    }
}

fn shifted(at: Pos, corner: Pos) -> Pos {
    Pos::new(at.row + corner.row, at.column + corner.column)
}

/// Makes every deduction that settles no cell for which `is_kept` holds. As in the dealer, they all
/// stay true when mines move among the cells left unknown.
fn play_around(board: &Layout, start: Pos, is_kept: impl Fn(Pos) -> bool) -> Logic {
    let settle = |logic: &mut Logic, at: Pos| match board.number(at) {
        _ if logic.known(logic.site(at)) != Knowledge::Nothing => {}
        Some(number) => logic.open(logic.site(at), number),
        None => logic.settle(logic.site(at), true),
    };
    let mut logic = Logic::new(board.size());
    board.size().neighbours(start).chain([start]).for_each(|at| settle(&mut logic, at));
    loop {
        let found = logic.deduce_single().map_or_else(|| logic.deduce_all_pairs(), |one| vec![one]);
        if found.is_empty() {
            return logic;
        }
        for Deduction { safe, mines } in found {
            if !safe.chain(mines).any(|site| is_kept(logic.pos(site))) {
                for site in safe.chain(mines) {
                    let at = logic.pos(site);
                    settle(&mut logic, at);
                }
            }
        }
    }
}
