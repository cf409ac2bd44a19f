//! Chooses the findings that lead to a cell with the least effort.

use super::finding::{Finding, Method, effort};
use super::patch::{CellSet, Patch, Settled, each};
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
struct Means {
    /// When nothing else helps, a supposition about some other cell.
    cases: bool,
    /// See [`total::findings`].
    on_trust: bool,
}

/// An argument that `goal`, one cell, is a mine or is safe.
pub(super) fn argue(
    patch: &Patch,
    goal: CellSet,
    is_mine: bool,
    budget: &mut Budget,
) -> Option<Vec<Finding>> {
    let plain = Means::default();
    let tries = [
        (plain, EASY),
        (Means { on_trust: true, ..plain }, LONG),
        (Means { cases: true, ..plain }, LONG),
    ];
    let mut best: Option<Vec<Finding>> = None;
    for (means, enough) in tries {
        let so_far = |best: &Option<Vec<Finding>>| best.as_deref().map_or(usize::MAX, effort);
        if so_far(&best) <= enough || (means.on_trust && patch.total.is_none()) {
            continue;
        }
        let mut plot = Plot { patch, budget };
        best = plot.pursue(Settled::default(), goal, means, so_far(&best)).or(best);
        if so_far(&best) > EASY && goal & patch.shore() != 0 {
            let refuted = plot.refute(Settled::default(), goal, is_mine, means, so_far(&best));
            best = refuted.map(|finding| vec![finding]).or(best);
        }
    }
    best
}

struct Plot<'a> {
    patch: &'a Patch,
    budget: &'a mut Budget,
}

impl Plot<'_> {
    /// Findings that decide `goal` or end in a contradiction, with less effort than `limit`.
    fn pursue(
        &mut self,
        mut settled: Settled,
        goal: CellSet,
        means: Means,
        mut limit: usize,
    ) -> Option<Vec<Finding>> {
        let (mut path, mut best) = (Vec::new(), None);
        while self.budget.spend(1) {
            let mut found = areas::findings(self.patch, settled, self.budget);
            found.extend(total::findings(self.patch, settled, goal, means.on_trust, self.budget));
            if found.is_empty() && best.is_none() && means.cases {
                found = self.cases(settled, limit);
            }
            let mut next: Option<(usize, Finding)> = None;
            for finding in found {
                let before = needed(&path, &finding);
                let effort = finding.effort + before.iter().map(|old| old.effort).sum::<usize>();
                if effort >= limit {
                    continue;
                }
                if finding.proves.is_none() || finding.cells() & goal != 0 {
                    best = Some(before.into_iter().cloned().chain([finding]).collect());
                    limit = effort;
                } else if next.as_ref().is_none_or(|(least, _)| effort < *least) {
                    next = Some((effort, finding));
                }
            }
            let Some((_, finding)) = next.filter(|(effort, _)| effort + 2 < limit) else { break };
            settled = settled.and(finding.proves.unwrap_or_default());
            path.push(finding);
        }
        best
    }

    /// Proves that `cell` is as `is_mine` says by supposing the opposite.
    fn refute(
        &mut self,
        settled: Settled,
        cell: CellSet,
        is_mine: bool,
        means: Means,
        limit: usize,
    ) -> Option<Finding> {
        let supposed = settled.and(Settled::as_all(cell, !is_mine));
        let findings = self.pursue(supposed, 0, means, limit.checked_sub(SUPPOSING)?)?;
        let leans_on = findings.iter().fold(0, |cells, finding| cells | finding.leans_on);
        Some(Finding {
            proves: Some(Settled::as_all(cell, is_mine)),
            leans_on: leans_on & settled.cells(),
            effort: SUPPOSING + effort(&findings),
            method: Method::Refutation { findings },
        })
    }

    /// The easiest refutation of anything.
    fn cases(&mut self, settled: Settled, mut limit: usize) -> Vec<Finding> {
        let mut best = None;
        for cell in each(self.patch.shore() & !settled.cells()) {
            for is_mine in [false, true] {
                if let Some(finding) = self.refute(settled, cell, is_mine, Means::default(), limit)
                {
                    limit = finding.effort;
                    best = Some(finding);
                }
            }
        }
        best.into_iter().collect()
    }
}

/// Those of `path` that `last` cannot do without, in their order.
fn needed<'a>(path: &'a [Finding], last: &Finding) -> Vec<&'a Finding> {
    let mut wanted = last.leans_on;
    let mut kept = Vec::new();
    for finding in path.iter().rev() {
        if finding.cells() & wanted != 0 {
            wanted |= finding.leans_on;
            kept.push(finding);
        }
    }
    kept.reverse();
    kept
}
