//! Makes a proof of what one number or a pair shows, and names it in any orientation.

use super::logic::{Deduction, Knowledge};
use super::{Argument, Ladder, Proof, Theme, in_order};
use crate::board::Pos;

/// Rows down and columns to the right.
pub(super) type Offset = (i64, i64);

impl Ladder {
    /// A 1-2 is named as the line that it is part of, if there is one.
    pub(super) fn name(&self, found: &Deduction) -> Proof {
        let plain = self.name_alone(found);
        self.line(&plain).unwrap_or(plain)
    }

    pub(super) fn name_alone(&self, found: &Deduction) -> Proof {
        let [limit, needy] = [found.safe.centre, found.mines.centre].map(|s| self.logic.pos(s));
        if limit == needy {
            return self.proof(Theme::Single, Argument::Single, vec![limit], self.cells_of(found));
        }
        let argument = Argument::Pair { limit, needy };
        self.named_pair(self.proof(
            Theme::OneTwo,
            argument,
            vec![limit, needy],
            self.cells_of(found),
        ))
    }

    /// Names a pair by what its numbers lack, given the mines that it takes as known.
    pub(super) fn named_pair(&self, pair: Proof) -> Proof {
        let Argument::Pair { limit, needy } = pair.argument else { return pair };
        let lacks = [limit, needy].map(|at| pair.lacks(at, &self.numbers));
        let (down, right) = offset(limit, needy);
        let is_side_by_side = down.abs() + right.abs() == 1;
        let is_reduced = !pair.known_mines.is_empty();

        let shared =
            || pair.unknown_around(limit, &self.numbers).filter(|at| at.distance(needy) == 1);
        let side_of = |at| offset(limit, at).0 * right + offset(limit, at).1 * down;
        let has_side = |side| shared().any(|at| side_of(at) == side);
        if is_side_by_side && has_side(1) && has_side(-1) {
            let theme = if shared().count() == 3 { Theme::Triangle } else { Theme::Hole };
            let is_textbook = !is_reduced && lacks == [1, 1];
            return Proof { theme, pattern: theme, is_textbook, ..pair };
        }
        let pattern = if lacks[0] == lacks[1] { Theme::OneOne } else { Theme::OneTwo };
        let theme = if is_reduced { Theme::Reduction } else { pattern };
        Proof {
            theme,
            pattern,
            is_textbook: is_side_by_side && matches!(lacks, [1, 1 | 2]),
            ..pair
        }
    }

    /// The 1-2-1 or 1-2-2-1 that starts with `pair` and ends with another 1-2.
    pub(super) fn line(&self, pair: &Proof) -> Option<Proof> {
        let Argument::Pair { limit: one, needy: two } = pair.argument else { return None };
        if pair.pattern != Theme::OneTwo || !pair.is_textbook {
            return None;
        }
        let onward = |at| self.number_from(at, offset(one, two));
        let mut numbers = vec![one, two, onward(two)?];
        let mut pattern = Theme::OneTwoOne;
        if self.lacks(numbers[2]) == 2 {
            numbers.push(onward(numbers[2])?);
            pattern = Theme::OneTwoTwoOne;
        }
        let [.., inner, last] = numbers[..] else { return None };
        let ends = [last, inner].map(|at| self.logic.site(at));
        let is_mirrored = |other: &Deduction| [other.safe.centre, other.mines.centre] == ends;
        let mirrored = self.logic.pairs_with(ends[0]).find(is_mirrored)?;
        let own = pair.safe.iter().map(|&at| (at, false));
        let own = own.chain(pair.mines.iter().map(|&at| (at, true)));
        let line =
            self.proof(pattern, Argument::Line, numbers, own.chain(self.cells_of(&mirrored)));
        let theme = if line.known_mines.is_empty() { pattern } else { Theme::Reduction };
        // A 1-2 that can be read off the board stays one, whatever is taken off its neighbours.
        let is_as_plain = line.known_mines.is_empty() == pair.known_mines.is_empty();
        (self.lacks(last) == 1 && is_as_plain).then_some(Proof { theme, ..line })
    }

    /// A line with all the cells that its two mines free, which may include its middle.
    pub(super) fn with_freed_cells(&self, line: Proof) -> Proof {
        let ends = [line.numbers[0], line.numbers[line.numbers.len() - 1]];
        let around = ends.into_iter().flat_map(|at| self.unknown_around(at));
        Proof { safe: in_order(around.filter(|at| !line.mines.contains(at))), ..line }
    }

    /// A proof in its textbook form, which takes all that is known beside its numbers.
    pub(super) fn proof(
        &self,
        theme: Theme,
        argument: Argument,
        numbers: Vec<Pos>,
        cells: impl Iterator<Item = (Pos, bool)>,
    ) -> Proof {
        let [mut known_mines, mut known_safe, mut safe, mut mines] = Default::default();
        for (at, is_mine) in cells {
            Vec::push(if is_mine { &mut mines } else { &mut safe }, at);
        }
        for at in numbers.iter().flat_map(|&at| self.numbers.size().neighbours(at)) {
            match self.known(at) {
                Knowledge::Mine => known_mines.push(at),
                Knowledge::Safe => known_safe.push(at),
                Knowledge::Nothing | Knowledge::Open => {}
            }
        }
        Proof {
            theme,
            pattern: theme,
            is_textbook: true,
            numbers: in_order(numbers),
            known_mines: in_order(known_mines),
            known_safe: in_order(known_safe),
            safe: in_order(safe),
            mines: in_order(mines),
            argument,
        }
    }

    /// The number at `at` less its known mines.
    pub(super) fn lacks(&self, at: Pos) -> i8 {
        self.logic.lacks(self.logic.site(at))
    }

    /// The cell at that offset from `at`, if it shows a number.
    pub(super) fn number_from(&self, at: Pos, (down, right): Offset) -> Option<Pos> {
        let size = self.numbers.size();
        let there = size.pos(i64::from(at.row) + down, i64::from(at.column) + right)?;
        self.numbers[there].map(|_| there)
    }
}

fn offset(from: Pos, to: Pos) -> Offset {
    (i64::from(to.row) - i64::from(from.row), i64::from(to.column) - i64::from(from.column))
}
