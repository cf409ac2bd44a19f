//! Proofs that need the mine total.

use super::chains::without_spares;
use super::mine_counts::MineCounts;
use super::{Argument, Constraint, Ladder, Proof, Theme, in_order, mine_counts};
use crate::board::Pos;
use crate::solver::Budget;

/// A number that has unknown cells, and what it says of them.
type Cited = (Pos, Constraint);

/// The mines and the cells that are left in a position, for many proofs.
pub(super) struct Remainder<'a> {
    ladder: &'a Ladder,
    unknown: Vec<Pos>,
    known_mines: Vec<Pos>,
    known_safe: Vec<Pos>,
    mines_left: usize,
}

impl<'a> Remainder<'a> {
    pub fn of(ladder: &'a Ladder) -> Self {
        let (mut unknown, mut known_mines, mut known_safe) = (Vec::new(), Vec::new(), Vec::new());
        for (at, _) in ladder.numbers.iter().filter(|(_, number)| number.is_none()) {
            match ladder.is_mine(at) {
                None => unknown.push(at),
                Some(true) => known_mines.push(at),
                Some(false) => known_safe.push(at),
            }
        }
        let mines_left = ladder.mine_total.saturating_sub(known_mines.len());
        Self { ladder, unknown, known_mines, known_safe, mines_left }
    }

    /// The proof of all the `found` cells, which cites every unfinished number.
    pub fn proof_of_all(&self, found: &[(Pos, bool)]) -> Proof {
        let numbers = self.ladder.linked_to(self.unknown.iter().copied());
        self.proof(Argument::Count, numbers, found.iter().copied())
    }

    /// The proof of a certain `cell`, which cites only the numbers that the budget cannot spare.
    pub fn proof_of(&self, cell: Pos, is_mine: bool, budget: &mut Budget) -> Proof {
        let all = self.ladder.linked_to([cell].into_iter().chain(self.unknown.iter().copied()));
        let all: Vec<Cited> = all.into_iter().map(|at| (at, self.constraint(at))).collect();
        let mut cited: Vec<&Cited> = all.iter().collect();
        let Ok(()) = without_spares::<_, std::convert::Infallible>(&mut cited, |rest| {
            Ok(self.proves(&constraints(rest), cell, is_mine, budget))
        });
        let (numbers, cited) = (cited.iter().map(|it| it.0).collect(), constraints(&cited));

        let touched = cells_of(&cited);
        let is_untouched = |at: &Pos| touched.binary_search(at).is_err();
        // Nothing that is cited tells one untouched cell from another.
        let untouched = self.unknown.iter().copied().filter(is_untouched);
        let alike = untouched.filter(|_| is_untouched(&cell)).chain([cell]).map(|at| (at, is_mine));
        if !is_mine
            && is_untouched(&cell)
            && mine_counts(&cited, &[], |_| true, budget).and_then(MineCounts::least)
                == Some(self.mines_left)
        {
            return self.proof(Argument::CountSpent, numbers, alike);
        }
        let others = touched.iter().filter(|&&at| self.proves(&cited, at, is_mine, budget));
        self.proof(Argument::Count, numbers, alike.chain(others.map(|&at| (at, is_mine))))
    }

    fn proof(
        &self,
        argument: Argument,
        numbers: Vec<Pos>,
        cells: impl Iterator<Item = (Pos, bool)>,
    ) -> Proof {
        let (known_mines, known_safe) = (self.known_mines.clone(), self.known_safe.clone());
        let proof = self.ladder.proof(Theme::MineCount, argument, numbers, cells);
        Proof { known_mines, known_safe, ..proof }
    }

    fn constraint(&self, at: Pos) -> Constraint {
        let cells = in_order(self.ladder.unknown_around(at));
        Constraint { mines: self.ladder.lacks(at).max(0) as u8, cells }
    }

    /// Whether no layout with the right total fits `cited` and has `cell` the other way.
    fn proves(&self, cited: &[&Constraint], cell: Pos, is_mine: bool, budget: &mut Budget) -> bool {
        if !budget.spend(cited.len() as u64) {
            return false;
        }
        let touched = cells_of(cited);
        let (mut left, mut free) = (self.mines_left, self.unknown.len() - touched.len());
        if touched.binary_search(&cell).is_err() {
            free -= 1;
            let Some(fewer) = left.checked_sub(usize::from(!is_mine)) else { return true };
            left = fewer;
        }
        left <= MineCounts::MOST
            && mine_counts(cited, &[(cell, !is_mine)], |_| true, budget)
                .is_some_and(|counts| !counts.any_between(left.saturating_sub(free), left))
    }
}

fn constraints<'a>(cited: &[&'a Cited]) -> Vec<&'a Constraint> {
    cited.iter().map(|(_, constraint)| constraint).collect()
}

fn cells_of(cited: &[&Constraint]) -> Vec<Pos> {
    in_order(cited.iter().flat_map(|constraint| constraint.cells.iter().copied()))
}
