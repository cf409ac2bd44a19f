use std::fmt;

/// Why a hint holds. Each variant gives its sentence, which names the marks of a
/// [`Hint`](super::Hint): `numbers` are ringed, `shared` dotted, `safe` ticked, `mines` crossed,
/// and `known_mines` are diamonds.
///
/// A number is given as its cell shows it. What it *lacks* is that less the diamonds around it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// "The ringed cell is empty, so no mine touches it. The ticked cells are safe."
    Empty,
    /// "The ringed {number} already touches all its mines, the diamonds. So the ticked cells are
    /// safe."
    Satisfied {
        /// From 1.
        number: u8,
    },
    /// "The ringed {number} touches only {number} closed cell(s), so each crossed cell is a mine."
    Full {
        /// From 1.
        number: u8,
    },
    /// "One ringed {inner} puts {shared} mine(s) in the dotted cells. That is all the ringed {outer}
    /// lacks, so the ticked cells are safe."
    Subset {
        /// The number whose undecided cells are just the dotted ones.
        inner: u8,
        /// The number that touches the ticked cells.
        outer: u8,
        /// The mines in the dotted cells, from 1.
        shared: u8,
    },
    /// "The ringed {limit} allows only {shared} in the dotted cells, so the ringed {needy} needs the
    /// crossed cells too. That fills the {limit}: the ticked cells are safe."
    Overlap {
        /// The number that touches the ticked cells.
        limit: u8,
        /// The number that touches the crossed cells.
        needy: u8,
        /// The mines in the dotted cells, from 1.
        shared: u8,
    },
    /// "The ringed {limit} allows only {shared} in the dotted cells, so the ringed {needy} needs a
    /// mine in each crossed cell."
    Surplus {
        /// The number whose undecided cells are just the dotted ones.
        limit: u8,
        /// The number that touches the crossed cells.
        needy: u8,
        /// The mines in the dotted cells, from 1.
        shared: u8,
    },
    /// A 1-2-1 or a 1-2-2-1: "The ringed numbers in a line can all be right only with mines in the
    /// crossed cells. That fills them, so the ticked cells are safe."
    Run,
    /// "Together the other ringed numbers put {shared} mine(s) in the dotted cells. That is all the
    /// ringed {number} lacks, so the ticked cells are safe."
    Relay {
        /// The number that touches the dotted and the ticked cells.
        number: u8,
        /// The mines in the dotted cells, from 1.
        shared: u8,
    },
    /// For a safe cell: "With a mine in a ticked cell, the ringed numbers could not all be right.
    /// So the ticked cells are safe."
    ///
    /// For a mine: "Without a mine in each crossed cell, the ringed numbers could not all be right."
    Chain,
    /// "Count the mines: the diamonds are all of them. So the ticked cells are safe."
    AllFound,
    /// "Count the mines: {left} left besides any diamonds, and the ringed numbers need that many in
    /// the dotted cells. So the ticked cells are safe."
    CountSpent {
        /// The mine total less the diamonds, from 1.
        left: u16,
    },
    /// For a safe cell: "Count the mines: {left} left besides any diamonds. Exactly that many fit the
    /// ringed numbers only if the ticked cells are safe."
    ///
    /// For a mine: "Count the mines: {left} left besides any diamonds. Exactly that many fit the
    /// ringed numbers only with a mine in each crossed cell."
    Count {
        /// The mine total less the diamonds, from 1.
        left: u16,
    },
    /// "No cell is certainly safe. The best guess is this one, with a risk of {risk}."
    Guess,
}

impl Reason {
    /// Whether the proof needs the mine total as well as the numbers that it cites.
    pub fn uses_total(self) -> bool {
        matches!(self, Self::AllFound | Self::CountSpent { .. } | Self::Count { .. })
    }

    /// Whether it takes no more than two numbers at a time.
    pub(super) fn is_seen_at_a_glance(self) -> bool {
        !self.uses_total() && !matches!(self, Self::Relay { .. } | Self::Chain | Self::Guess)
    }
}

/// A line of numbers that players know by name. It displays as `1-1`, `1-2`, `1-2-1` or `1-2-2-1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pattern {
    name: &'static str,
    reduced: bool,
}

impl Pattern {
    /// The pattern of numbers in a line that lack these many mines.
    pub(super) fn of(lacks: &[u8], reduced: bool) -> Option<Self> {
        let name = match lacks {
            [1, 1] => "1-1",
            [1, 2] => "1-2",
            [1, 2, 1] => "1-2-1",
            [1, 2, 2, 1] => "1-2-2-1",
            _ => return None,
        };
        Some(Self { name, reduced })
    }

    /// Whether the numbers read so only once the known mines around them are taken off.
    pub fn is_reduced(self) -> bool {
        self.reduced
    }
}

impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name)
    }
}
