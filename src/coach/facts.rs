//! The mines that single numbers and pairs prove, each with its proof.

use rustc_hash::FxHashSet;

use super::{Hint, HintKind, Pattern, Reason, rules};
use crate::board::{Clues, Grid, Pos, Size};

/// One sentence of reasoning. The lists are those of a [`Hint`].
#[derive(Clone)]
pub(super) struct Step {
    pub reason: Reason,
    /// How hard it is to see for someone who knows `known_mines`. A single number takes 2.
    pub effort: usize,
    pub pattern: Option<Pattern>,
    pub numbers: Vec<Pos>,
    pub shared: Vec<Pos>,
    pub safe: Vec<Pos>,
    pub mines: Vec<Pos>,
    pub known_mines: Vec<Pos>,
}

impl Step {
    pub fn new(reason: Reason, effort: usize, numbers: Vec<Pos>) -> Self {
        Self {
            reason,
            effort,
            pattern: None,
            numbers,
            shared: Vec::new(),
            safe: Vec::new(),
            mines: Vec::new(),
            known_mines: Vec::new(),
        }
    }

    pub fn proven(&self, kind: HintKind) -> &[Pos] {
        if kind == HintKind::Mine { &self.mines } else { &self.safe }
    }
}

pub(super) struct Facts<'a> {
    pub clues: &'a Clues,
    /// Every step that the simple rules allow without opening a cell.
    pub steps: Vec<Step>,
    flagged: Grid<bool>,
    /// For a known mine, the step that first proved it.
    proof: Grid<Option<usize>>,
    /// For a number with no more closed cells than mines, the step that says so.
    full: Grid<Option<usize>>,
}

impl<'a> Facts<'a> {
    pub fn new(clues: &'a Clues, flags: &[Pos]) -> Self {
        let size = clues.size();
        let mut facts = Self {
            clues,
            steps: Vec::new(),
            flagged: Grid::filled(size, false),
            proof: Grid::filled(size, None),
            full: Grid::filled(size, None),
        };
        flags.iter().filter(|&&at| size.contains(at)).for_each(|&at| facts.flagged[at] = true);
        let full = size.positions().filter_map(|at| rules::full(&facts, at)).collect();
        facts.learn(full);
        for (index, step) in facts.steps.iter().enumerate() {
            facts.full[step.numbers[0]] = Some(index);
        }
        let mut changed: Vec<Pos> = size.positions().collect();
        while !changed.is_empty() {
            changed.retain(|&at| facts.is_unfinished(at));
            let steps = changed.iter().flat_map(|&at| rules::starting_at(&facts, at)).collect();
            // A pair changes with the cells around either number, and so starts up to 3 away.
            changed = facts.learn(steps).into_iter().flat_map(|at| within(size, at, 3)).collect();
            changed.sort_unstable();
            changed.dedup();
        }
        facts
    }

    pub fn number(&self, at: Pos) -> Option<u8> {
        self.clues.numbers()[at]
    }

    pub fn is_flagged(&self, at: Pos) -> bool {
        self.flagged[at]
    }

    pub fn is_known_mine(&self, at: Pos) -> bool {
        self.proof[at].is_some()
    }

    /// Closed, and no known mine.
    pub fn is_unknown(&self, at: Pos) -> bool {
        self.number(at).is_none() && !self.is_known_mine(at)
    }

    /// A number that touches an unknown cell.
    pub fn is_unfinished(&self, at: Pos) -> bool {
        self.number(at).is_some() && self.closed_around(at).any(|near| !self.is_known_mine(near))
    }

    pub fn closed_around(&self, at: Pos) -> impl Iterator<Item = Pos> {
        self.clues.size().neighbours(at).filter(|&near| self.number(near).is_none())
    }

    /// How hard `step` is with the proofs of those of its known mines that have no flag yet.
    pub fn effort(&self, step: &Step) -> usize {
        let proofs = self.proofs(step, |at| !self.is_flagged(at));
        step.effort + proofs.iter().map(|proof| proof.effort).sum::<usize>()
    }

    pub fn hint(&self, step: &Step, kind: HintKind, cell: Pos) -> Hint {
        let proofs = self.proofs(step, |_| true);
        let cited = proofs.iter().flat_map(|proof| &proof.numbers).chain(&step.numbers);
        let risk = if kind == HintKind::Mine { 1.0 } else { 0.0 };
        Hint {
            pattern: step.pattern,
            wrong_flag: kind == HintKind::Safe && self.is_flagged(cell),
            numbers: step.numbers.clone(),
            because: in_order(cited.copied()),
            shared: step.shared.clone(),
            safe: step.safe.clone(),
            mines: step.mines.clone(),
            known_mines: step.known_mines.clone(),
            ..Hint::bare(kind, cell, risk, step.reason)
        }
    }

    /// Few hints that between them name the known `mines`. Each leans only on mines proved before.
    pub fn hints_for(&self, mines: &[Pos]) -> Vec<Hint> {
        let mut unproven = mines.to_vec();
        let mut hints = Vec::new();
        while let Some(&mine) = unproven.first() {
            let gain = |&index: &usize| {
                self.steps[index].mines.iter().filter(|&at| unproven.contains(at)).count()
            };
            let fulls = self.clues.size().neighbours(mine).filter_map(|near| self.full[near]);
            let step = fulls.max_by_key(gain).or(self.proof[mine]).map(|index| &self.steps[index]);
            unproven.retain(|at| *at != mine && step.is_none_or(|step| !step.mines.contains(at)));
            hints.extend(step.map(|step| self.hint(step, HintKind::Mine, mine)));
        }
        hints
    }

    /// Few steps that prove the mines under `step`, as far as they are `wanted`.
    fn proofs(&self, step: &Step, wanted: impl Fn(Pos) -> bool) -> Vec<&Step> {
        let mut pending: Vec<Pos> =
            step.known_mines.iter().copied().filter(|&m| wanted(m)).collect();
        let mut unproven: FxHashSet<Pos> = pending.iter().copied().collect();
        let mut used = FxHashSet::default();
        let mut proofs = Vec::new();
        while let Some(mine) = pending.pop() {
            if !unproven.contains(&mine) {
                continue;
            }
            let gain = |&index: &usize| {
                self.steps[index].mines.iter().filter(|&at| unproven.contains(at)).count()
            };
            let fulls = self.clues.size().neighbours(mine).filter_map(|near| self.full[near]);
            let full = fulls.max_by_key(gain);
            let Some(index) = full.or(self.proof[mine]).filter(|&index| used.insert(index)) else {
                continue;
            };
            let proof = &self.steps[index];
            // Only a step that leans on nothing may stand in for other proofs, or two steps could
            // end up proving each other.
            if full.is_some() {
                proof.mines.iter().for_each(|at| _ = unproven.remove(at));
            }
            for &under in proof.known_mines.iter().filter(|&&at| wanted(at)) {
                unproven.insert(under);
                pending.push(under);
            }
            proofs.push(proof);
        }
        proofs
    }

    /// Keeps `steps` and returns the mines that are new.
    fn learn(&mut self, mut steps: Vec<Step>) -> Vec<Pos> {
        steps.sort_by_key(|step| (step.numbers.len(), step.known_mines.len(), step.effort));
        let mut new = Vec::new();
        for step in steps {
            for &mine in &step.mines {
                if self.proof[mine].is_none() {
                    self.proof[mine] = Some(self.steps.len());
                    new.push(mine);
                }
            }
            self.steps.push(step);
        }
        new
    }
}

/// The cells at most `reach` king's moves from `at`, itself included.
pub(super) fn within(size: Size, at: Pos, reach: u8) -> impl Iterator<Item = Pos> {
    let span = move |centre: u8, length: u8| {
        centre.saturating_sub(reach)..=centre.saturating_add(reach).min(length - 1)
    };
    span(at.row, size.rows())
        .flat_map(move |row| span(at.column, size.columns()).map(move |column| Pos { row, column }))
}

/// Each cell once, in reading order.
pub(super) fn in_order(cells: impl IntoIterator<Item = Pos>) -> Vec<Pos> {
    let mut cells: Vec<Pos> = cells.into_iter().collect();
    cells.sort_unstable();
    cells.dedup();
    cells
}
