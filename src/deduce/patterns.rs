//! Names what one number or a pair proves, in any orientation.

use super::{Ladder, Proof, Theme};
use crate::board::Pos;
use crate::deduce::logic::Deduction;

/// Rows down and columns to the right.
pub(super) type Offset = (i64, i64);

impl Ladder {
    pub(super) fn name(&self, found: &Deduction) -> Proof {
        // The limit allows no more mines in the shared cells, and the needy number needs them all.
        let [limit, needy] = [found.safe.centre, found.mines.centre].map(|s| self.logic.pos(s));
        if limit == needy {
            return self.proof(Theme::Single, vec![limit], self.cells_of(found));
        }
        let pair = |theme| self.proof(theme, vec![limit, needy], self.cells_of(found));
        let lacks = [self.lacks(limit), self.lacks(needy)];
        let (down, right) = offset(limit, needy);
        let is_side_by_side = down.abs() + right.abs() == 1;

        let shared = self.unknown_around(limit).filter(|at| at.distance(needy) == 1);
        let side_of = |at| offset(limit, at).0 * right + offset(limit, at).1 * down;
        let has_side = |side| shared.clone().any(|at| side_of(at) == side);
        if is_side_by_side && has_side(1) && has_side(-1) {
            let proof = pair(if shared.count() == 3 { Theme::Triangle } else { Theme::Hole });
            let is_textbook = proof.known_mines.is_empty() && lacks == [1, 1];
            return Proof { is_textbook, ..proof };
        }

        let plain = Proof {
            is_textbook: is_side_by_side && matches!(lacks, [1, 1 | 2]),
            ..pair(if lacks[0] == lacks[1] { Theme::OneOne } else { Theme::OneTwo })
        };
        let line = (is_side_by_side && lacks == [1, 2]).then(|| self.line(found, limit, needy));
        // A 1-2 that can be read off the board stays one, whatever is taken off its neighbours.
        let is_as_plain =
            |line: &Proof| line.known_mines.is_empty() == plain.known_mines.is_empty();
        let proof = line.flatten().filter(is_as_plain).unwrap_or(plain);
        if proof.known_mines.is_empty() {
            proof
        } else {
            Proof { theme: Theme::Reduction, ..proof }
        }
    }

    /// The 1-2-1 or 1-2-2-1 that starts with this 1-2 and ends with another.
    fn line(&self, found: &Deduction, one: Pos, two: Pos) -> Option<Proof> {
        let onward = |at| self.number_from(at, offset(one, two));
        let mut numbers = vec![one, two, onward(two)?];
        let mut theme = Theme::OneTwoOne;
        if self.lacks(numbers[2]) == 2 {
            numbers.push(onward(numbers[2])?);
            theme = Theme::OneTwoTwoOne;
        }
        let [.., inner, last] = numbers[..] else { return None };
        let ends = [last, inner].map(|at| self.logic.site(at));
        let is_mirrored = |other: &Deduction| [other.safe.centre, other.mines.centre] == ends;
        let mirrored = self.logic.pairs_with(ends[0]).find(is_mirrored)?;
        let cells = self.cells_of(found).chain(self.cells_of(&mirrored));
        (self.lacks(last) == 1).then(|| self.proof(theme, numbers, cells))
    }

    /// A proof in its textbook form.
    pub(super) fn proof(
        &self,
        theme: Theme,
        numbers: Vec<Pos>,
        cells: impl Iterator<Item = (Pos, bool)>,
    ) -> Proof {
        let (mines, safe): (Vec<_>, Vec<_>) = cells.partition(|&(_, is_mine)| is_mine);
        Proof {
            theme,
            pattern: theme,
            is_textbook: true,
            known_mines: in_order(numbers.iter().flat_map(|&at| self.mines_around(at))),
            numbers: in_order(numbers),
            safe: in_order(safe.into_iter().map(|(at, _)| at)),
            mines: in_order(mines.into_iter().map(|(at, _)| at)),
        }
    }

    /// The number at `at` less its known mines.
    pub(super) fn lacks(&self, at: Pos) -> i32 {
        i32::from(self.numbers[at].unwrap_or_default()) - self.mines_around(at).count() as i32
    }

    /// The cell at that offset from `at`, if it shows a number.
    pub(super) fn number_from(&self, at: Pos, (down, right): Offset) -> Option<Pos> {
        let size = self.numbers.size();
        let there = size.pos(i64::from(at.row) + down, i64::from(at.column) + right)?;
        self.numbers[there].map(|_| there)
    }

    fn mines_around(&self, at: Pos) -> impl Iterator<Item = Pos> {
        self.numbers.size().neighbours(at).filter(|&near| self.is_mine(near) == Some(true))
    }
}

fn offset(from: Pos, to: Pos) -> Offset {
    (i64::from(to.row) - i64::from(from.row), i64::from(to.column) - i64::from(from.column))
}

fn in_order(cells: impl IntoIterator<Item = Pos>) -> Vec<Pos> {
    let mut cells: Vec<Pos> = cells.into_iter().collect();
    cells.sort_unstable();
    cells.dedup();
    cells
}
