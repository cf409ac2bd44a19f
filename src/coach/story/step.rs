//! The parts of an argument, before it is put on pages.

use std::rc::Rc;

use super::Bound;
use super::scope::{CellSet, Settled};

/// Which way a count of mines is bounded.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum BoundSide {
    /// Areas with at least so many make other cells safe.
    Least,
    /// Areas with at most so many make other cells mines.
    Most,
}

impl BoundSide {
    pub const BOTH: [Self; 2] = [Self::Least, Self::Most];

    pub fn other(self) -> Self {
        if self == Self::Least { Self::Most } else { Self::Least }
    }

    pub fn bound(self, is_exact: bool) -> Bound {
        match self {
            _ if is_exact => Bound::Exactly,
            Self::Least => Bound::AtLeast,
            Self::Most => Bound::AtMost,
        }
    }
}

/// What a number says of some of its cells, given what others say of the rest.
pub(super) struct Claim {
    pub giver: usize,
    pub cells: CellSet,
    pub side: BoundSide,
    pub mines: i32,
    pub given: Vec<Rc<Claim>>,
    /// The pages that it takes, and the settled cells that it needs.
    pub pages: usize,
    pub leans_on: CellSet,
}

/// One of the disjoint areas of a mine count. It mostly comes from a single number.
#[derive(Clone)]
pub(super) struct CountedArea {
    pub givers: Vec<usize>,
    pub cells: CellSet,
    pub mines: i32,
}

#[derive(Clone)]
pub(super) enum Method {
    /// One number, with areas among its cells that are all bounded on `side`.
    Number { number: usize, side: BoundSide, given: Vec<Rc<Claim>> },
    /// The mine total, likewise.
    Total { side: BoundSide, shares: Vec<CountedArea> },
    /// The opposite leads through `steps` to a contradiction.
    Refutation { steps: Vec<StoryStep> },
}

/// Cells that are proved, or a contradiction.
#[derive(Clone)]
pub(super) struct StoryStep {
    pub method: Method,
    /// `None` for a contradiction.
    pub proves: Option<Settled>,
    /// The settled cells that it needs.
    pub leans_on: CellSet,
    /// Its pages, with a surcharge on those that are hard to follow.
    pub effort: usize,
}

impl StoryStep {
    pub fn cells(&self) -> CellSet {
        self.proves.map_or(0, Settled::cells)
    }
}

pub(super) fn effort(steps: &[StoryStep]) -> usize {
    steps.iter().map(|step| step.effort).sum()
}
