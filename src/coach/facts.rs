//! The mines that single numbers and pairs prove, each with its proof.

use rustc_hash::FxHashSet;

use super::{Hint, HintKind, Pattern, Reason, rules};
use crate::board::{Clues, Grid, Pos, Size};

/// One sentence of reasoning. The lists are those of a [`Hint`].
#[derive(Clone)]
pub(super) struct Lemma {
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

impl Lemma {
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
    /// Every lemma that the simple rules allow without opening a cell.
    pub lemmas: Vec<Lemma>,
    flagged: Grid<bool>,
    /// For a known mine, the lemma that first proved it.
    proof: Grid<Option<usize>>,
    /// For a number with no more closed cells than mines, the lemma that says so.
    full: Grid<Option<usize>>,
}

impl<'a> Facts<'a> {
    pub fn new(clues: &'a Clues, flags: &[Pos]) -> Self {
        let size = clues.size();
        let mut facts = Self {
            clues,
            lemmas: Vec::new(),
            flagged: Grid::filled(size, false),
            proof: Grid::filled(size, None),
            full: Grid::filled(size, None),
        };
        flags.iter().filter(|&&at| size.contains(at)).for_each(|&at| facts.flagged[at] = true);
        let full = size.positions().filter_map(|at| rules::full(&facts, at)).collect();
        facts.learn(full);
        for (index, lemma) in facts.lemmas.iter().enumerate() {
            facts.full[lemma.numbers[0]] = Some(index);
        }
        let mut changed: Vec<Pos> = size.positions().collect();
        while !changed.is_empty() {
            changed.retain(|&at| facts.is_unfinished(at));
            let lemmas = changed.iter().flat_map(|&at| rules::starting_at(&facts, at)).collect();
            // A pair changes with the cells around either number, and so starts up to 3 away.
            changed = facts.learn(lemmas).into_iter().flat_map(|at| within(size, at, 3)).collect();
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

    /// How hard `lemma` is with the proofs of those of its known mines that have no flag yet.
    pub fn effort(&self, lemma: &Lemma) -> usize {
        let proofs = self.proofs(lemma, |at| !self.is_flagged(at));
        lemma.effort + proofs.iter().map(|proof| proof.effort).sum::<usize>()
    }

    pub fn hint(&self, lemma: &Lemma, kind: HintKind, cell: Pos) -> Hint {
        let proofs = self.proofs(lemma, |_| true);
        let cited = proofs.iter().flat_map(|proof| &proof.numbers).chain(&lemma.numbers);
        let risk = if kind == HintKind::Mine { 1.0 } else { 0.0 };
        Hint {
            pattern: lemma.pattern,
            wrong_flag: kind == HintKind::Safe && self.is_flagged(cell),
            numbers: lemma.numbers.clone(),
            because: in_order(cited.copied()),
            shared: lemma.shared.clone(),
            safe: lemma.safe.clone(),
            mines: lemma.mines.clone(),
            known_mines: lemma.known_mines.clone(),
            ..Hint::bare(kind, cell, risk, lemma.reason)
        }
    }

    /// Few hints that between them name the known `mines`. Each leans only on mines proved before.
    pub fn hints_for(&self, mines: &[Pos]) -> Vec<Hint> {
        let mut unproven = mines.to_vec();
        let mut hints = Vec::new();
        while let Some(&mine) = unproven.first() {
            let gain = |&index: &usize| {
                self.lemmas[index].mines.iter().filter(|&at| unproven.contains(at)).count()
            };
            let fulls = self.clues.size().neighbours(mine).filter_map(|near| self.full[near]);
            let lemma =
                fulls.max_by_key(gain).or(self.proof[mine]).map(|index| &self.lemmas[index]);
            unproven
                .retain(|at| *at != mine && lemma.is_none_or(|lemma| !lemma.mines.contains(at)));
            hints.extend(lemma.map(|lemma| self.hint(lemma, HintKind::Mine, mine)));
        }
        hints
    }

    /// Few lemmas that prove the mines under `lemma`, as far as they are `wanted`.
    fn proofs(&self, lemma: &Lemma, wanted: impl Fn(Pos) -> bool) -> Vec<&Lemma> {
        let mut pending: Vec<Pos> =
            lemma.known_mines.iter().copied().filter(|&m| wanted(m)).collect();
        let mut unproven: FxHashSet<Pos> = pending.iter().copied().collect();
        let mut used = FxHashSet::default();
        let mut proofs = Vec::new();
        while let Some(mine) = pending.pop() {
            if !unproven.contains(&mine) {
                continue;
            }
            let gain = |&index: &usize| {
                self.lemmas[index].mines.iter().filter(|&at| unproven.contains(at)).count()
            };
            let fulls = self.clues.size().neighbours(mine).filter_map(|near| self.full[near]);
            let full = fulls.max_by_key(gain);
            let Some(index) = full.or(self.proof[mine]).filter(|&index| used.insert(index)) else {
                continue;
            };
            let proof = &self.lemmas[index];
            // Only a lemma that leans on nothing may stand in for other proofs, or two lemmas could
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

    /// Keeps `lemmas` and returns the mines that are new.
    fn learn(&mut self, mut lemmas: Vec<Lemma>) -> Vec<Pos> {
        lemmas.sort_by_key(|lemma| (lemma.numbers.len(), lemma.known_mines.len(), lemma.effort));
        let mut new = Vec::new();
        for lemma in lemmas {
            for &mine in &lemma.mines {
                if self.proof[mine].is_none() {
                    self.proof[mine] = Some(self.lemmas.len());
                    new.push(mine);
                }
            }
            self.lemmas.push(lemma);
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
