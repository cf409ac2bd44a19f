//! Puts a [`Proof`] in the terms of the public [`Hint`].

use super::{Hint, HintKind, Pattern, Reason};
use crate::board::{Clues, Pos};
use crate::deduce::{Argument, Constraint, Proof, Prover, in_order, mine_counts};
use crate::solver::Budget;

/// The most steps spent on finding a simpler sentence for a chain.
const STEPS_FOR_A_RELAY: u64 = 100_000;

impl Hint {
    /// The easiest proof that one of the `wanted` cells is of `kind`, and of equals the closest.
    pub(super) fn easiest(
        prover: &Prover,
        kind: HintKind,
        wanted: &dyn Fn(Pos) -> bool,
        near: Option<Pos>,
        budget: &mut Budget,
    ) -> Option<Self> {
        let (cell, proof) = prover.easiest(kind == HintKind::Mine, wanted, near, budget)?;
        Some(Self::of(prover, cell, proof, budget))
    }

    pub(super) fn of(prover: &Prover, cell: Pos, proof: Proof, budget: &mut Budget) -> Self {
        let is_mine = proof.mines.contains(&cell);
        let (kind, risk) = if is_mine { (HintKind::Mine, 1.0) } else { (HintKind::Safe, 0.0) };
        let mut hint = Self {
            wrong_flag: !is_mine && prover.is_flagged(cell),
            numbers: proof.numbers.clone(),
            because: prover.numbers_behind(&proof),
            safe: proof.safe.clone(),
            mines: proof.mines.clone(),
            known_mines: proof.known_mines.clone(),
            ..Self::bare(kind, cell, risk, Reason::Chain)
        };
        hint.give_reason(&proof, prover.clues, budget);
        Self { proof: Some(Box::new(proof)), ..hint }
    }

    /// Sets the reason, and fits the lists of cells to its sentence.
    fn give_reason(&mut self, proof: &Proof, clues: &Clues, budget: &mut Budget) {
        let shown = clues.numbers();
        let number = |at: Pos| shown[at].unwrap_or_default();
        let lacks = |at: Pos| proof.lacks(at, shown);
        let is_reduced = !proof.known_mines.is_empty();
        let left = clues.mines().saturating_sub(proof.known_mines.len()) as u16;
        self.reason = match proof.argument {
            Argument::Single => match number(proof.numbers[0]) {
                0 => Reason::Empty,
                number if proof.mines.is_empty() => Reason::Satisfied { number },
                number => Reason::Full { number },
            },
            Argument::Pair { limit, needy } => {
                let (shared, (rows, columns)) = (lacks(limit), apart(limit, needy));
                self.pattern = Pattern::of(&[shared, lacks(needy)], is_reduced)
                    .filter(|_| rows + columns == 1);
                self.shared =
                    proof.unknown_around(limit, shown).filter(|&at| !proof.proves(at)).collect();
                self.numbers =
                    if proof.mines.is_empty() { vec![needy, limit] } else { vec![limit, needy] };
                let (limit, needy) = (number(limit), number(needy));
                match (proof.safe.is_empty(), proof.mines.is_empty()) {
                    (_, true) => Reason::Subset { inner: needy, outer: limit, shared },
                    (true, _) => Reason::Surplus { limit, needy, shared },
                    _ => Reason::Overlap { limit, needy, shared },
                }
            }
            Argument::Line => {
                let line: Vec<u8> = proof.numbers.iter().map(|&at| lacks(at)).collect();
                self.pattern = Pattern::of(&line, is_reduced);
                Reason::Run
            }
            Argument::Corner { .. } | Argument::Chain if self.kind == HintKind::Mine => {
                self.safe.clear();
                Reason::Chain
            }
            Argument::Corner { .. } | Argument::Chain => {
                self.mines.clear();
                let relay = budget.lend(STEPS_FOR_A_RELAY, |part| self.relay(proof, clues, part));
                relay.unwrap_or(Reason::Chain)
            }
            Argument::CountSpent if left == 0 => Reason::AllFound,
            Argument::CountSpent => {
                let around = proof.numbers.iter().flat_map(|&at| proof.unknown_around(at, shown));
                self.shared = in_order(around);
                Reason::CountSpent { left }
            }
            Argument::Count => Reason::Count { left },
        };
    }

    /// The form of a chain that is easiest to follow: the others fill a number beside the cell.
    fn relay(&mut self, proof: &Proof, clues: &Clues, budget: &mut Budget) -> Option<Reason> {
        let shown = clues.numbers();
        let cited: Vec<(Pos, Constraint)> =
            proof.numbers.iter().map(|&at| (at, proof.constraint(at, shown))).collect();
        for (last, needs) in cited.iter().filter(|(at, _)| at.distance(self.cell) == 1) {
            let others: Vec<&Constraint> =
                cited.iter().filter(|(at, _)| at != last).map(|(_, other)| other).collect();
            let is_reached = |at: &Pos| others.iter().any(|other| other.cells.contains(at));
            let (shared, safe): (Vec<Pos>, Vec<Pos>) =
                needs.cells.iter().partition(|at| is_reached(at) && !proof.safe.contains(at));
            let least = mine_counts(&others, &[], |at| shared.contains(&at), budget)?.least()?;
            if least == usize::from(needs.mines) && least > 0 {
                self.numbers.sort_by_key(|at| at != last);
                (self.shared, self.safe) = (shared, safe);
                return Some(Reason::Relay { number: shown[*last]?, shared: needs.mines });
            }
        }
        None
    }
}

/// The rows and the columns between two cells.
fn apart(a: Pos, b: Pos) -> (u8, u8) {
    (a.row.abs_diff(b.row), a.column.abs_diff(b.column))
}
