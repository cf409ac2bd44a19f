//! Chooses the steps that lead to a cell with the least effort.

use super::scope::{CellSet, Scope, Settled, each};
use super::step::{Method, StoryStep, effort};
use super::{areas, total};
use crate::solver::Budget;

/// The two pages that open and close a supposition, and a little more as it is harder than areas.
const SUPPOSING: usize = 5;
/// No supposition is easier than this.
const EASY: usize = SUPPOSING + 4;
/// Beyond this effort, the harder means get a try too.
const LONG: usize = 20;

/// What an argument may use besides areas and the total.
#[derive(Clone, Copy, Default)]
struct Allowed {
    /// When nothing else helps, a supposition about some other cell.
    cases: bool,
    /// See [`total::steps`].
    on_trust: bool,
}

/// An argument that `goal`, one cell, is a mine or is safe.
pub(super) fn argue(
    scope: &Scope,
    settled: Settled,
    goal: CellSet,
    is_mine: bool,
    budget: &mut Budget,
) -> Option<Vec<StoryStep>> {
    let plain = Allowed::default();
    let tries = [
        (plain, EASY),
        (Allowed { on_trust: true, ..plain }, LONG),
        (Allowed { cases: true, ..plain }, LONG),
    ];
    let mut best: Option<Vec<StoryStep>> = None;
    for (allowed, enough) in tries {
        let so_far = |best: &Option<Vec<StoryStep>>| best.as_deref().map_or(usize::MAX, effort);
        if so_far(&best) <= enough || (allowed.on_trust && scope.total.is_none()) {
            continue;
        }
        let mut search = StepSearch { scope, budget };
        best = search.pursue(settled, goal, allowed, so_far(&best)).or(best);
        if so_far(&best) > EASY && goal & scope.frontier() != 0 {
            let refuted = search.refute(settled, goal, is_mine, allowed, so_far(&best));
            best = refuted.map(|step| vec![step]).or(best);
        }
    }
    best
}

struct StepSearch<'a> {
    scope: &'a Scope,
    budget: &'a mut Budget,
}

impl StepSearch<'_> {
    /// Steps that decide `goal` or end in a contradiction, with less effort than `limit`.
    fn pursue(
        &mut self,
        mut settled: Settled,
        goal: CellSet,
        allowed: Allowed,
        mut limit: usize,
    ) -> Option<Vec<StoryStep>> {
        let (mut path, mut best) = (Vec::new(), None);
        while self.budget.spend(1) {
            let mut found = areas::steps(self.scope, settled, self.budget);
            found.extend(total::steps(self.scope, settled, goal, allowed.on_trust, self.budget));
            if found.is_empty() && best.is_none() && allowed.cases {
                found = self.cases(settled, limit);
            }
            let mut next: Option<(usize, StoryStep)> = None;
            for step in found {
                let before = needed(&path, &step);
                let effort = step.effort + before.iter().map(|old| old.effort).sum::<usize>();
                if effort >= limit {
                    continue;
                }
                if step.proves.is_none() || step.cells() & goal != 0 {
                    best = Some(before.into_iter().cloned().chain([step]).collect());
                    limit = effort;
                } else if next.as_ref().is_none_or(|(least, _)| effort < *least) {
                    next = Some((effort, step));
                }
            }
            let Some((_, step)) = next.filter(|(effort, _)| effort + 2 < limit) else { break };
            settled = settled.and(step.proves.unwrap_or_default());
            path.push(step);
        }
        best
    }

    /// Proves that `cell` is as `is_mine` says by supposing the opposite.
    fn refute(
        &mut self,
        settled: Settled,
        cell: CellSet,
        is_mine: bool,
        allowed: Allowed,
        limit: usize,
    ) -> Option<StoryStep> {
        let supposed = settled.and(Settled::as_all(cell, !is_mine));
        let steps = self.pursue(supposed, 0, allowed, limit.checked_sub(SUPPOSING)?)?;
        let leans_on = steps.iter().fold(0, |cells, step| cells | step.leans_on);
        Some(StoryStep {
            proves: Some(Settled::as_all(cell, is_mine)),
            leans_on: leans_on & settled.cells(),
            effort: SUPPOSING + effort(&steps),
            method: Method::Refutation { steps },
        })
    }

    /// The easiest refutation of anything.
    fn cases(&mut self, settled: Settled, mut limit: usize) -> Vec<StoryStep> {
        let mut best = None;
        for cell in each(self.scope.frontier() & !settled.cells()) {
            for is_mine in [false, true] {
                if let Some(step) = self.refute(settled, cell, is_mine, Allowed::default(), limit) {
                    limit = step.effort;
                    best = Some(step);
                }
            }
        }
        best.into_iter().collect()
    }
}

/// Those of `path` that `last` cannot do without, in their order.
fn needed<'a>(path: &'a [StoryStep], last: &StoryStep) -> Vec<&'a StoryStep> {
    let mut wanted = last.leans_on;
    let mut kept = Vec::new();
    for step in path.iter().rev() {
        if step.cells() & wanted != 0 {
            wanted |= step.leans_on;
            kept.push(step);
        }
    }
    kept.reverse();
    kept
}
