//! All that single numbers, pairs and lines prove in a position, and how hard each is to see.

use rustc_hash::FxHashSet;

use super::logic::Deduction;
use super::{Argument, Ladder, Proof, in_order};
use crate::board::{Clues, Grid, Pos};

/// A proof here may lean on mines that others show, but never on a safe cell: a player opens that
/// and has a new position.
pub(super) struct ShortProofs {
    /// It knows every mine of `proofs`.
    pub ladder: Ladder,
    proofs: Vec<Proof>,
    /// The pairs that are one end of a line.
    line_ends: FxHashSet<Argument>,
    flagged: Grid<bool>,
    /// For a known mine, the proof that first showed it.
    first: Grid<Option<usize>>,
    /// For a number with no more closed cells than mines, the proof that says so.
    full: Grid<Option<usize>>,
}

impl ShortProofs {
    pub fn new(clues: &Clues, flags: &[Pos]) -> Self {
        let size = clues.size();
        let mut all = Self {
            ladder: Ladder::new(clues),
            proofs: Vec::new(),
            line_ends: FxHashSet::default(),
            flagged: Grid::filled(size, false),
            first: Grid::filled(size, None),
            full: Grid::filled(size, None),
        };
        for &at in flags.iter().filter(|&&at| size.contains(at)) {
            all.flagged[at] = true;
        }
        let singles = all.singles();
        all.learn(singles);
        for (index, proof) in all.proofs.iter().enumerate() {
            all.full[proof.numbers[0]] = (!proof.mines.is_empty()).then_some(index);
        }
        loop {
            let mut found = all.singles();
            found.extend(all.pairs());
            if found.is_empty() {
                return all;
            }
            all.learn(found);
        }
    }

    /// One end of a line is enough for its mine, but safe cells are told by the whole line.
    pub fn proving(&self, is_mine: bool) -> impl Iterator<Item = &Proof> {
        self.proofs.iter().filter(move |proof| {
            !proof.proven(is_mine).is_empty()
                && (is_mine || !self.line_ends.contains(&proof.argument))
        })
    }

    pub fn is_flagged(&self, at: Pos) -> bool {
        self.flagged[at]
    }

    /// How hard `proof` is with the proofs of those of its known mines that have no flag yet.
    pub fn effort(&self, proof: &Proof) -> usize {
        let behind = self.behind(proof, |at| !self.is_flagged(at));
        behind.into_iter().chain([proof]).map(|proof| self.effort_alone(proof)).sum()
    }

    pub fn numbers_behind(&self, proof: &Proof) -> Vec<Pos> {
        let behind = self.behind(proof, |_| true);
        in_order(behind.into_iter().chain([proof]).flat_map(|it| it.numbers.iter().copied()))
    }

    /// Few proofs that between them show those of `mines` that are known here.
    pub fn proofs_of(&self, mines: &[Pos]) -> Vec<(Pos, Proof)> {
        let mut unproven = mines.to_vec();
        let mut proofs = Vec::new();
        while let Some(&mine) = unproven.first() {
            let index = self.fullest(mine, |at| unproven.contains(at)).or(self.first[mine]);
            let proof = index.map(|index| &self.proofs[index]);
            unproven.retain(|&at| at != mine && proof.is_none_or(|proof| !proof.proves(at)));
            proofs.extend(proof.map(|proof| (mine, proof.clone())));
        }
        proofs
    }

    /// These put a 1-1 after a number whose mine another number proves, and a line before the
    /// pair and the number that it is made of.
    fn effort_alone(&self, proof: &Proof) -> usize {
        let per_number = 3 * proof.numbers.len();
        match proof.argument {
            Argument::Single => 2,
            Argument::Pair { limit, needy } => {
                match [limit, needy].map(|at| proof.lacks(at, &self.ladder.numbers)) {
                    [1, 1] => 5,
                    [1, 2] => 6,
                    _ => 8,
                }
            }
            Argument::Line => 7,
            Argument::Corner { .. } => per_number,
            Argument::Chain => per_number + 1,
            Argument::CountSpent => per_number + 4,
            Argument::Count => per_number + 10,
        }
    }

    fn singles(&mut self) -> Vec<Proof> {
        let found = self.ladder.singles();
        found.iter().map(|found| self.ladder.name_alone(found)).collect()
    }

    fn pairs(&mut self) -> Vec<Proof> {
        let mut found = self.ladder.logic.deduce_all_pairs();
        let ladder = &self.ladder;
        let numbers = |found: &Deduction| (found.safe.centre, found.mines.centre);
        found.sort_unstable_by_key(numbers);
        found.dedup_by_key(|found| numbers(found));
        // A number that has all its mines needs no partner.
        found.retain(|found| ladder.logic.lacks(found.safe.centre) > 0);
        let mut proofs = Vec::new();
        for pair in found.iter().map(|found| ladder.name_alone(found)) {
            proofs.extend(self.without_unseen_mines(&pair));
            let line = ladder.line(&pair).map(|line| ladder.with_freed_cells(line));
            if let Some(line) = line.filter(|line| !line.safe.is_empty()) {
                self.line_ends.insert(pair.argument);
                proofs.push(line);
            }
            proofs.push(pair);
        }
        proofs
    }

    /// A pair holds without knowing the mines beside its needy number, which may be easier than
    /// proving those that have no flag.
    fn without_unseen_mines(&self, pair: &Proof) -> Option<Proof> {
        let Argument::Pair { limit, needy } = pair.argument else { return None };
        let is_unseen = |&mine: &Pos| !self.is_flagged(mine) && mine.distance(needy) == 1;
        pair.known_mines.iter().any(is_unseen).then(|| {
            let (unseen, known_mines): (Vec<Pos>, _) =
                pair.known_mines.iter().copied().partition(is_unseen);
            let own = unseen.into_iter().filter(|mine| mine.distance(limit) > 1);
            let mines = in_order(own.chain(pair.mines.iter().copied()));
            self.ladder.named_pair(Proof { known_mines, mines, ..pair.clone() })
        })
    }

    /// Keeps `proofs`, and takes their mines as known.
    fn learn(&mut self, mut proofs: Vec<Proof>) {
        let size = |proof: &Proof| (proof.numbers.len(), proof.known_mines.len());
        proofs.sort_unstable_by(|a, b| size(a).cmp(&size(b)).then_with(|| a.cmp(b)));
        proofs.dedup();
        for proof in proofs {
            for &mine in &proof.mines {
                self.first[mine].get_or_insert(self.proofs.len());
                self.ladder.settle(mine, true);
            }
            self.proofs.push(proof);
        }
    }

    /// Of the numbers that show `mine` all by themselves, the one that shows most `wanted` mines.
    fn fullest(&self, mine: Pos, wanted: impl Fn(&Pos) -> bool) -> Option<usize> {
        let gain = |&index: &usize| self.proofs[index].mines.iter().filter(|at| wanted(at)).count();
        self.full.size().neighbours(mine).filter_map(|near| self.full[near]).max_by_key(gain)
    }

    /// Few proofs of the mines under `proof`, as far as they are `wanted`.
    fn behind(&self, proof: &Proof, wanted: impl Fn(Pos) -> bool) -> Vec<&Proof> {
        let mut pending: Vec<Pos> =
            proof.known_mines.iter().copied().filter(|&at| wanted(at)).collect();
        let mut unproven: FxHashSet<Pos> = pending.iter().copied().collect();
        let mut used = FxHashSet::default();
        let mut proofs = Vec::new();
        while let Some(mine) = pending.pop() {
            if !unproven.contains(&mine) {
                continue;
            }
            let full = self.fullest(mine, |at| unproven.contains(at));
            let Some(index) = full.or(self.first[mine]).filter(|&index| used.insert(index)) else {
                continue;
            };
            let proof = &self.proofs[index];
            // Only a proof that leans on nothing may stand in for others, or two could end up
            // proving each other.
            if full.is_some() {
                for at in &proof.mines {
                    unproven.remove(at);
                }
            }
            for &under in proof.known_mines.iter().filter(|&&at| wanted(at)) {
                unproven.insert(under);
                pending.push(under);
            }
            proofs.push(proof);
        }
        proofs
    }
}
