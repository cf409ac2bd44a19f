//! One deduction: what it rests on, what it proves and what it is called.

use super::{Constraint, Rung, Theme};
use crate::board::{Grid, Pos};

/// One deduction with its name. Every list is in reading order.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Proof {
    /// The lesson that teaches it.
    pub theme: Theme,
    /// For a reduction, the pattern that is left once the mines are taken off. Else the theme.
    pub pattern: Theme,
    /// Whether the numbers read and stand as in the theme's lesson. A 2-3 is a 1-2 that does not,
    /// and so are a 1 and a 2 with a gap between them.
    pub is_textbook: bool,
    /// The numbers that it reads.
    pub numbers: Vec<Pos>,
    /// The mines that it takes as known: those beside the numbers, and for a mine count all.
    pub known_mines: Vec<Pos>,
    /// The same for closed cells that are known to be safe.
    pub known_safe: Vec<Pos>,
    /// What this deduction proves. More may follow from it.
    pub safe: Vec<Pos>,
    pub mines: Vec<Pos>,
    pub argument: Argument,
}

/// How the numbers of a [`Proof`] work together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Argument {
    /// One number has all its mines, or no cell to spare.
    Single,
    /// `needy` needs every mine that `limit` allows in their shared cells, and all its own cells.
    Pair { limit: Pos, needy: Pos },
    /// Three or four numbers in a line, with a 1-2 at each end.
    Line,
    /// `middle` shares cells with the number on each side of it.
    Corner { middle: Pos },
    /// No other layout fits all the numbers.
    Chain,
    /// The numbers need every mine that is left, so the cells that touch none of them are safe.
    CountSpent,
    /// No other layout fits the numbers and the mine total.
    Count,
}

impl Proof {
    pub fn rung(&self) -> Rung {
        self.theme.rung().unwrap_or(Rung::Guess)
    }

    pub fn uses_total(&self) -> bool {
        matches!(self.argument, Argument::CountSpent | Argument::Count)
    }

    /// The mines that it proves, or else the safe cells.
    pub fn proven(&self, is_mine: bool) -> &[Pos] {
        if is_mine { &self.mines } else { &self.safe }
    }

    pub fn proves(&self, cell: Pos) -> bool {
        self.safe.contains(&cell) || self.mines.contains(&cell)
    }

    /// The pattern to name in a title, where the numbers stand as in its lesson.
    pub fn named_pattern(&self) -> Option<Theme> {
        let has_name = !matches!(self.theme, Theme::Single | Theme::Chain | Theme::MineCount);
        (has_name && self.is_textbook).then_some(self.pattern)
    }

    /// The number at `at` less the mines that this proof takes as known.
    pub(crate) fn lacks(&self, at: Pos, shown: &Grid<Option<u8>>) -> u8 {
        let known = self.known_mines.iter().filter(|mine| mine.distance(at) == 1).count();
        shown[at].unwrap_or_default().saturating_sub(known as u8)
    }

    /// The closed cells around `at` that this proof does not take as known.
    pub(crate) fn unknown_around(
        &self,
        at: Pos,
        shown: &Grid<Option<u8>>,
    ) -> impl Iterator<Item = Pos> {
        let is_known = |cell| self.known_mines.contains(&cell) || self.known_safe.contains(&cell);
        shown.size().neighbours(at).filter(move |&cell| shown[cell].is_none() && !is_known(cell))
    }

    pub(crate) fn constraint(&self, at: Pos, shown: &Grid<Option<u8>>) -> Constraint {
        Constraint { mines: self.lacks(at, shown), cells: self.unknown_around(at, shown).collect() }
    }
}

/// Each cell once, in reading order.
pub(crate) fn in_order(cells: impl IntoIterator<Item = Pos>) -> Vec<Pos> {
    let mut cells: Vec<Pos> = cells.into_iter().collect();
    cells.sort_unstable();
    cells.dedup();
    cells
}
