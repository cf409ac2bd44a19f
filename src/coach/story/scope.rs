//! The few numbers and cells that a story is about, as sets of bits.

use crate::board::{Clues, Pos};
use crate::deduce::{Argument, Proof, in_order};

/// A set of a scope's cells.
pub(super) type CellSet = u128;

/// The cell that stands for all undecided cells that touch none of the scope's numbers.
const INTERIOR: CellSet = 1 << (CellSet::BITS - 1);

pub(super) struct ScopeNumber {
    pub at: Pos,
    pub shown: u8,
    pub known_mines: Vec<Pos>,
    pub known_safe: Vec<Pos>,
    /// Its other closed cells.
    pub cells: CellSet,
    /// The numbers that share a cell with it.
    pub partners: Vec<usize>,
}

/// What has been proved or supposed of a scope's cells.
#[derive(Clone, Copy, Default)]
pub(super) struct Settled {
    pub safe: CellSet,
    pub mines: CellSet,
}

impl Settled {
    pub fn as_all(cells: CellSet, are_mines: bool) -> Self {
        if are_mines { Self { safe: 0, mines: cells } } else { Self { safe: cells, mines: 0 } }
    }

    pub fn cells(self) -> CellSet {
        self.safe | self.mines
    }

    pub fn and(self, more: Self) -> Self {
        Self { safe: self.safe | more.safe, mines: self.mines | more.mines }
    }
}

pub(super) struct Scope {
    pub numbers: Vec<ScopeNumber>,
    /// The mine total less the known mines, if the story may use it.
    pub total: Option<i32>,
    cells: Vec<Pos>,
    interior: Vec<Pos>,
}

impl Scope {
    /// `None` if it is too large for a story.
    pub fn new(proof: &Proof, clues: &Clues) -> Option<Self> {
        let size = clues.size();
        let is_known_mine = |at: &Pos| proof.known_mines.binary_search(at).is_ok();
        let is_known_safe = |at: &Pos| proof.known_safe.binary_search(at).is_ok();
        let is_undecided =
            |at: &Pos| clues.numbers()[*at].is_none() && !is_known_mine(at) && !is_known_safe(at);
        let around = proof.numbers.iter().flat_map(|&at| size.neighbours(at));
        let cells = in_order(around.filter(is_undecided));
        if cells.len().max(proof.numbers.len()) >= CellSet::BITS as usize {
            return None;
        }
        let numbers = in_order_of_telling(proof);
        let mut scope = Self { numbers: Vec::new(), total: None, cells, interior: Vec::new() };
        for &at in &numbers {
            scope.numbers.push(ScopeNumber {
                at,
                shown: clues.numbers()[at]?,
                known_mines: size.neighbours(at).filter(is_known_mine).collect(),
                known_safe: size.neighbours(at).filter(is_known_safe).collect(),
                cells: scope.set(size.neighbours(at)),
                partners: Vec::new(),
            });
        }
        for index in 0..numbers.len() {
            let shares = |&other: &usize| {
                other != index && scope.numbers[other].cells & scope.numbers[index].cells != 0
            };
            scope.numbers[index].partners = (0..numbers.len()).filter(shares).collect();
        }
        if proof.uses_total() {
            let is_interior = |at: &Pos| is_undecided(at) && scope.cells.binary_search(at).is_err();
            scope.interior = size.positions().filter(is_interior).collect();
            scope.total = Some(clues.mines() as i32 - proof.known_mines.len() as i32);
        }
        Some(scope)
    }

    /// Those of `cells` that are the scope's. One interior cell stands for them all.
    pub fn set(&self, cells: impl IntoIterator<Item = Pos>) -> CellSet {
        let bit = |at| match self.cells.binary_search(&at) {
            Ok(index) => 1 << index,
            Err(_) => self.interior.binary_search(&at).map_or(0, |_| INTERIOR),
        };
        cells.into_iter().fold(0, |set, at| set | bit(at))
    }

    pub fn positions(&self, set: CellSet) -> Vec<Pos> {
        let interior = self.interior.iter().copied().filter(|_| set & INTERIOR != 0);
        in_order(each(set & !INTERIOR).map(|cell| self.position(cell)).chain(interior))
    }

    /// The place of one cell beside a number.
    pub fn position(&self, cell: CellSet) -> Pos {
        self.cells[cell.trailing_zeros() as usize]
    }

    /// How many of the board's cells `set` stands for.
    pub fn count(&self, set: CellSet) -> i32 {
        let interior = if set & INTERIOR == 0 { 0 } else { self.interior.len() as i32 };
        (set & !INTERIOR).count_ones() as i32 + interior
    }

    /// The cells beside the numbers.
    pub fn frontier(&self) -> CellSet {
        (1 << self.cells.len()) - 1
    }

    pub fn undecided(&self, settled: Settled) -> CellSet {
        (self.frontier() | if self.interior.is_empty() { 0 } else { INTERIOR }) & !settled.cells()
    }

    /// The mines still to be found on the whole board.
    pub fn left(&self, settled: Settled) -> Option<i32> {
        Some(self.total? - self.count(settled.mines))
    }

    /// A number's undecided cells, and the mines that it needs in them.
    pub fn wants(&self, number: usize, settled: Settled) -> (CellSet, i32) {
        let ScopeNumber { shown, known_mines, cells, .. } = &self.numbers[number];
        let found = known_mines.len() as i32 + self.count(cells & settled.mines);
        (cells & !settled.cells(), i32::from(*shown) - found)
    }
}

/// Each cell of `set` as a set of its own.
pub(super) fn each(mut set: CellSet) -> impl Iterator<Item = CellSet> {
    std::iter::from_fn(move || {
        let lowest = set & set.wrapping_neg();
        set ^= lowest;
        (lowest != 0).then_some(lowest)
    })
}

/// Of equally easy steps, that of an earlier number is told.
fn in_order_of_telling(proof: &Proof) -> Vec<Pos> {
    let mut numbers = proof.numbers.clone();
    if proof.argument == Argument::Line {
        // It is the ends of a line that free its safe cells.
        numbers[1..].reverse();
        return numbers;
    }
    // Counting is quick only if numbers that are close on the board are close in the list.
    for next in 1..numbers.len() {
        let last = numbers[next - 1];
        let closest = (next..numbers.len()).min_by_key(|&index| numbers[index].distance(last));
        numbers[next..=closest.unwrap_or(next)].rotate_right(1);
    }
    numbers
}
