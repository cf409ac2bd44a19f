//! Proofs beyond a glance: a set of numbers, none of them spare, and perhaps the mine total.

use rustc_hash::FxHashSet;

use super::facts::{Facts, Lemma, in_order};
use super::rules::Reduced;
use super::tally::{Counts, tally};
use super::{HintKind, Reason};
use crate::board::Pos;
use crate::solver::Budget;

// Added to 3 for each number.
const RELAY: usize = 0;
const CHAIN: usize = 2;
const COUNT_SPENT: usize = 4;
const COUNT: usize = 10;

/// Looks for the reason why cells that the solver found certain are so.
pub(super) struct Prover<'a> {
    facts: &'a Facts<'a>,
    is_mine: bool,
    known_mines: Vec<Pos>,
    unknown: Vec<Pos>,
}

impl<'a> Prover<'a> {
    pub fn new(facts: &'a Facts, kind: HintKind) -> Self {
        let closed = facts.clues.size().positions().filter(|&at| facts.number(at).is_none());
        let (known_mines, unknown) = closed.partition(|&at| facts.is_known_mine(at));
        Self { facts, is_mine: kind == HintKind::Mine, known_mines, unknown }
    }

    /// A proof without the mine total, if there is one.
    pub fn by_numbers(&self, cell: Pos, budget: &mut Budget) -> Option<Lemma> {
        let linked = linked_to(self.facts, [cell]);
        let linked: Vec<&Reduced> = linked.iter().collect();
        let mut taken = 2;
        while !self.numbers_prove(&linked[..taken.min(linked.len())], cell, budget) {
            if taken >= linked.len() {
                return None;
            }
            taken += taken / 2;
        }
        let closest = linked[..taken.min(linked.len())].to_vec();
        let numbers = without_spares(closest, |rest| self.numbers_prove(rest, cell, budget));
        let proven =
            self.proven_with(cell, &numbers, |at| self.numbers_prove(&numbers, at, budget));
        let lemma = self.relay(cell, &numbers, &proven, budget);
        let lemma = lemma.unwrap_or_else(|| self.lemma(Reason::Chain, CHAIN, &numbers, proven));
        let known_mines = in_order(numbers.iter().flat_map(|number| number.known_mines.clone()));
        Some(Lemma { known_mines, ..lemma })
    }

    /// A proof with the mine total. It cites every unfinished number that the budget cannot spare.
    pub fn by_count(&self, cell: Pos, budget: &mut Budget) -> Lemma {
        let all = linked_to(self.facts, [cell].into_iter().chain(self.unknown.iter().copied()));
        let left = self.left();
        let numbers =
            without_spares(all.iter().collect(), |rest| self.count_proves(rest, cell, budget));
        let touched = cells_of(&numbers);
        let is_untouched = |at: &Pos| touched.binary_search(at).is_err();
        let is_spent = !self.is_mine
            && is_untouched(&cell)
            && tally(&numbers, &[], |_| true, budget).and_then(Counts::least) == Some(left);
        let untouched = self.unknown.iter().copied().filter(is_untouched);
        let left = left as u16;
        let lemma = if is_spent {
            let reason = if left == 0 { Reason::AllFound } else { Reason::CountSpent { left } };
            let lemma = self.lemma(reason, COUNT_SPENT, &numbers, untouched.collect());
            Lemma { shared: touched, ..lemma }
        } else {
            let mut proven =
                self.proven_with(cell, &numbers, |at| self.count_proves(&numbers, at, budget));
            // Nothing that is cited tells one untouched cell from another.
            if is_untouched(&cell) {
                proven = in_order(untouched.chain(proven));
            }
            self.lemma(Reason::Count { left }, COUNT, &numbers, proven)
        };
        Lemma { known_mines: self.known_mines.clone(), ..lemma }
    }

    /// The form of a chain that is easiest to follow: the others fill one number.
    fn relay(
        &self,
        cell: Pos,
        numbers: &[&Reduced],
        proven: &[Pos],
        budget: &mut Budget,
    ) -> Option<Lemma> {
        let mut candidates = numbers.iter().filter(|number| !self.is_mine && number.touches(cell));
        candidates.find_map(|&last| {
            let mut others = numbers.to_vec();
            others.retain(|number| number.at != last.at);
            let is_reached = |at: &Pos| others.iter().any(|number| number.touches(*at));
            let (shared, safe): (Vec<Pos>, Vec<Pos>) =
                last.cells.iter().partition(|at| is_reached(at) && !proven.contains(at));
            let least = tally(&others, &[], |at| shared.contains(&at), budget)?.least()?;
            (least == usize::from(last.lacks) && least > 0).then(|| {
                let reason = Reason::Relay { number: last.shown, shared: last.lacks };
                others.insert(0, last);
                Lemma { shared, ..self.lemma(reason, RELAY, &others, safe) }
            })
        })
    }

    fn lemma(
        &self,
        reason: Reason,
        effort: usize,
        numbers: &[&Reduced],
        proven: Vec<Pos>,
    ) -> Lemma {
        let ringed = numbers.iter().map(|number| number.at).collect();
        let lemma = Lemma::new(reason, effort + 3 * numbers.len(), ringed);
        if self.is_mine {
            Lemma { mines: proven, ..lemma }
        } else {
            Lemma { safe: proven, ..lemma }
        }
    }

    /// `cell`, and the cells around `numbers` for which the same proof `holds`.
    fn proven_with(
        &self,
        cell: Pos,
        numbers: &[&Reduced],
        mut holds: impl FnMut(Pos) -> bool,
    ) -> Vec<Pos> {
        in_order(cells_of(numbers).into_iter().filter(|&at| holds(at)).chain([cell]))
    }

    fn numbers_prove(&self, numbers: &[&Reduced], cell: Pos, budget: &mut Budget) -> bool {
        let otherwise = tally(numbers, &[(cell, !self.is_mine)], |_| false, budget);
        otherwise.is_some_and(|counts| counts.least().is_none())
    }

    fn count_proves(&self, numbers: &[&Reduced], cell: Pos, budget: &mut Budget) -> bool {
        if !budget.spend(numbers.len() as u64) {
            return false;
        }
        let touched = cells_of(numbers);
        let (mut left, mut free) = (self.left(), self.unknown.len() - touched.len());
        if touched.binary_search(&cell).is_err() {
            free -= 1;
            let Some(fewer) = left.checked_sub(usize::from(!self.is_mine)) else { return true };
            left = fewer;
        }
        left <= Counts::MOST
            && tally(numbers, &[(cell, !self.is_mine)], |_| true, budget)
                .is_some_and(|counts| !counts.any_between(left.saturating_sub(free), left))
    }

    fn left(&self) -> usize {
        self.facts.clues.mines().saturating_sub(self.known_mines.len())
    }
}

/// The numbers that unknown cells link to each of `cells` in turn, the closest first.
fn linked_to(facts: &Facts, cells: impl IntoIterator<Item = Pos>) -> Vec<Reduced> {
    let size = facts.clues.size();
    let mut seen = FxHashSet::default();
    let mut numbers: Vec<Reduced> = Vec::new();
    let mut around = |cell: Pos| -> Vec<Reduced> {
        let shown = size.neighbours(cell).filter(|&at| facts.number(at).is_some());
        shown.filter(|&at| seen.insert(at)).filter_map(|at| Reduced::new(facts, at)).collect()
    };
    let mut next = 0;
    for cell in cells {
        numbers.extend(around(cell));
        while let Some(number) = numbers.get(next) {
            let further: Vec<Reduced> = number.cells.iter().flat_map(|&at| around(at)).collect();
            numbers.extend(further);
            next += 1;
        }
    }
    numbers
}

fn cells_of(numbers: &[&Reduced]) -> Vec<Pos> {
    in_order(numbers.iter().flat_map(|number| number.cells.iter().copied()))
}

/// Drops each number, from the last, that the rest can do without.
fn without_spares(
    mut numbers: Vec<&Reduced>,
    mut is_enough: impl FnMut(&[&Reduced]) -> bool,
) -> Vec<&Reduced> {
    for index in (0..numbers.len()).rev() {
        let dropped = numbers.remove(index);
        if !is_enough(&numbers) {
            numbers.insert(index, dropped);
        }
    }
    numbers
}
