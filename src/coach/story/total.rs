//! Reasoning with the mine total: disjoint areas that use up the mines left, or the safe cells.

use rustc_hash::FxHashMap;

use super::scope::{CellSet, Scope, Settled, each};
use super::step::{BoundSide, CountedArea, Method, StoryStep};
use crate::deduce::{Constraint, mine_counts};
use crate::solver::Budget;

/// The areas of single numbers that one page brings in.
pub(super) const SHARES_PER_PAGE: usize = 3;
/// The effort of an area whose count has to be taken on trust.
const ON_TRUST: usize = 14;

/// What the total decides, if possible of the `goal`. With `on_trust`, a group of linked numbers may
/// count as one area.
pub(super) fn steps(
    scope: &Scope,
    settled: Settled,
    goal: CellSet,
    on_trust: bool,
    budget: &mut Budget,
) -> Vec<StoryStep> {
    let Some(left) = scope.left(settled) else { return Vec::new() };
    let mut found = Vec::new();
    for side in BoundSide::BOTH {
        let count = TotalCount { scope, settled, side, left };
        let shares = count.pack(0, budget);
        let step = count.conclude(&shares);
        match &step {
            Some(step) if step.proves.is_none() || step.cells() & goal != 0 => {}
            _ if on_trust => found.extend(count.conclude(&count.by_groups(&shares, budget))),
            _ => {}
        }
        found.extend(step);
        if shares.iter().any(|share| share.cells & goal != 0) {
            found.extend(count.conclude(&count.pack(goal, budget)));
        }
    }
    found
}

struct TotalCount<'a> {
    scope: &'a Scope,
    settled: Settled,
    side: BoundSide,
    left: i32,
}

impl TotalCount<'_> {
    /// The mines that `cells` are sure to hold, or on the other side the safe cells.
    fn used(&self, cells: CellSet, mines: i32) -> i32 {
        if self.side == BoundSide::Least { mines } else { self.scope.count(cells) - mines }
    }

    /// The cells of `number` that are not `taken`, and its bound on them.
    fn share(&self, number: usize, taken: CellSet) -> (CellSet, i32) {
        let (cells, needs) = self.scope.wants(number, self.settled);
        let elsewhere =
            if self.side == BoundSide::Least { self.scope.count(cells & taken) } else { 0 };
        (cells & !taken, needs - elsewhere)
    }

    /// The areas outside `kept_out` that use up most, and of those the fewest and least cut.
    fn pack(&self, kept_out: CellSet, budget: &mut Budget) -> Vec<CountedArea> {
        const PER_USED: i32 = 1 << 12;
        let numbers = &self.scope.numbers;
        // By the cells taken that later numbers touch: the best score, and the numbers chosen.
        let mut best = FxHashMap::<CellSet, (i32, u128)>::from_iter([(kept_out, (0, 0))]);
        for number in 0..numbers.len() {
            if !budget.spend(4 + 2 * best.len() as u64) {
                return Vec::new();
            }
            let later = numbers[number + 1..].iter().fold(0, |cells, later| cells | later.cells);
            let mut next = FxHashMap::default();
            let mut offer = |taken: CellSet, rated: (i32, u128)| {
                let kept = next.entry(taken & later).or_insert(rated);
                *kept = rated.max(*kept);
            };
            for (&taken, &(score, chosen)) in &best {
                offer(taken, (score, chosen));
                let (cells, mines) = self.share(number, taken);
                let used = self.used(cells, mines);
                if used > 0 && cells != 0 {
                    let is_cut = numbers[number].cells & taken != 0;
                    let score = score + used * PER_USED - 1 - 2 * i32::from(is_cut);
                    offer(taken | cells, (score, chosen | 1 << number));
                }
            }
            best = next;
        }
        let (_, chosen) = best.into_values().max().unwrap_or_default();
        let mut taken = kept_out;
        let share = |number: u128| {
            let giver = number.trailing_zeros() as usize;
            let (cells, mines) = self.share(giver, taken);
            taken |= cells;
            CountedArea { givers: vec![giver], cells, mines }
        };
        each(chosen).map(share).collect()
    }

    /// `shares`, with those of a group of linked numbers made one where that uses up more.
    fn by_groups(&self, shares: &[CountedArea], budget: &mut Budget) -> Vec<CountedArea> {
        let mut better = Vec::new();
        for (givers, cells) in self.groups() {
            let own = shares.iter().filter(|share| share.cells & cells != 0);
            let used: i32 = own.clone().map(|share| self.used(share.cells, share.mines)).sum();
            match self.extreme(&givers, budget).filter(|&mines| self.used(cells, mines) > used) {
                Some(mines) => better.push(CountedArea { givers, cells, mines }),
                None => better.extend(own.cloned()),
            }
        }
        better
    }

    /// The numbers that undecided cells link, with those cells.
    fn groups(&self) -> Vec<(Vec<usize>, CellSet)> {
        let mut groups: Vec<(Vec<usize>, CellSet)> = Vec::new();
        for number in 0..self.scope.numbers.len() {
            let (own, _) = self.scope.wants(number, self.settled);
            let (mut givers, mut cells) = (vec![number], own);
            for (more, theirs) in groups.extract_if(.., |(_, theirs)| *theirs & own != 0) {
                givers.extend(more);
                cells |= theirs;
            }
            givers.sort_unstable();
            groups.extend((own != 0).then_some((givers, cells)));
        }
        groups
    }

    /// The fewest or the most mines that meet all of `numbers`.
    fn extreme(&self, numbers: &[usize], budget: &mut Budget) -> Option<i32> {
        let constraint = |&number: &usize| {
            let (cells, needs) = self.scope.wants(number, self.settled);
            Some(Constraint { mines: needs.try_into().ok()?, cells: self.scope.positions(cells) })
        };
        let numbers: Vec<Constraint> = numbers.iter().map(constraint).collect::<Option<_>>()?;
        let counts = mine_counts(&numbers.iter().collect::<Vec<_>>(), &[], |_| true, budget)?;
        Some(if self.side == BoundSide::Least { counts.least() } else { counts.most() }? as i32)
    }

    fn conclude(&self, shares: &[CountedArea]) -> Option<StoryStep> {
        let (scope, settled, side) = (self.scope, self.settled, self.side);
        let undecided = scope.undecided(settled);
        let available = self.used(undecided, self.left);
        let used: i32 = shares.iter().map(|share| self.used(share.cells, share.mines)).sum();
        let rest = shares.iter().fold(undecided, |rest, share| rest & !share.cells);
        if used < available || (used == available && rest == 0) {
            return None;
        }
        let proves = (used == available).then(|| Settled::as_all(rest, side == BoundSide::Most));
        let givers = shares.iter().flat_map(|share| &share.givers);
        let around = givers.fold(0, |cells, &giver| cells | scope.numbers[giver].cells);
        let safe = if side == BoundSide::Least { settled.safe & around } else { settled.safe };
        let groups = shares.iter().filter(|share| share.givers.len() > 1).count();
        let pages = 1 + (shares.len() - groups).div_ceil(SHARES_PER_PAGE);
        Some(StoryStep {
            method: Method::Total { side, shares: shares.to_vec() },
            proves,
            leans_on: settled.mines | safe,
            effort: 2 * pages + 1 + groups * ON_TRUST,
        })
    }
}
