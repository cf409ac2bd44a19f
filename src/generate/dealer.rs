//! Plays a random board by logic, and moves a mine whenever logic is stuck.
//!
//! A deduction settles every cell that it depends on: a cell that it leaves unknown touches both
//! numbers of its pair or neither. So mines can move among the unknown cells without spoiling any
//! earlier deduction, and one pass over the board is also the proof that it needs no guess.

use rand::rngs::ChaCha8Rng;

use super::draft::Draft;
use super::random::{below, draw};
use crate::board::{Level, Pos};
use crate::deduce::logic::{Deduction, Knowledge, Logic, Site};
use crate::game::Layout;
use crate::solver::Budget;

/// Moves of a mine that may bring no deduction before the dealer backs up.
const PATIENCE: u32 = 24;
/// Draws from a pool in search of a cell that may be flipped.
const DRAWS: u32 = 16;
/// The fewest deductions taken back at a dead end.
const SHORTEST_RETREAT: usize = 4;
// What the work costs, in steps of the budget.
const STEPS_PER_CELL: u64 = 3;
const STEPS_PER_MOVE: u64 = 100;

/// The moment before a deduction.
#[derive(Clone, Copy)]
struct Checkpoint {
    settled: usize,
    oldest: usize,
}

pub(crate) struct Dealer {
    level: Level,
    uses_pairs: bool,
    draft: Draft,
    logic: Logic,
    rng: ChaCha8Rng,
    /// The settled cells, in order.
    trail: Vec<Site>,
    checkpoints: Vec<Checkpoint>,
    /// No number earlier in the trail touches an unknown cell.
    oldest: usize,
    safe_left: usize,
    /// The unknown safe cells and the unknown mines. Stale entries are dropped when drawn.
    pools: [Vec<Site>; 2],
    pooled: Vec<[bool; 2]>,
}

impl Dealer {
    /// `allowed` must leave out `start` and its neighbours.
    pub fn new(level: Level, start: Pos, allowed: Vec<Pos>, mut rng: ChaCha8Rng) -> Self {
        let draft = Draft::new(level, start, allowed, &mut rng);
        let logic = Logic::new(level.size());
        let mut dealer = Self {
            level,
            uses_pairs: true,
            draft,
            rng,
            trail: Vec::with_capacity(level.size().cells()),
            checkpoints: Vec::new(),
            oldest: 0,
            safe_left: level.safe_cells(),
            pools: Default::default(),
            pooled: vec![[false; 2]; logic.site_count()],
            logic,
        };
        for at in level.size().neighbours(start).chain([start]) {
            dealer.settle(dealer.logic.site(at));
        }
        level.size().positions().for_each(|at| dealer.pool(dealer.logic.site(at)));
        dealer
    }

    /// Makes single numbers enough for the whole board.
    pub fn without_pairs(self) -> Self {
        Self { uses_pairs: false, ..self }
    }

    /// `None` when the budget runs out.
    pub fn deal(mut self, budget: &mut Budget, progress: &mut dyn FnMut(f32)) -> Option<Layout> {
        let (mut idle_moves, mut dead_ends, mut percent) = (0, 0_usize, 0);
        loop {
            let settled = self.follow_logic();
            if !budget.spend(settled as u64 * STEPS_PER_CELL + STEPS_PER_MOVE) {
                return None;
            }
            if self.safe_left == 0 {
                return Some(self.draft.layout());
            }
            let reached = 100 * self.trail.len() / self.level.size().cells();
            if reached > percent {
                percent = reached;
                progress(percent as f32 / 100.0);
            }
            idle_moves = if settled == 0 { idle_moves + 1 } else { 0 };
            if idle_moves < PATIENCE {
                self.move_a_mine(idle_moves);
            } else {
                // Mostly a short way back, and twice as far half as often.
                dead_ends += 1;
                let forgotten = self.retreat(SHORTEST_RETREAT << dead_ends.trailing_zeros());
                idle_moves = 0;
                if !budget.spend(forgotten as u64 * STEPS_PER_MOVE) {
                    return None;
                }
            }
        }
    }

    /// Returns the number of cells settled.
    fn follow_logic(&mut self) -> usize {
        let before = self.trail.len();
        while let Some(deduction) = self.deduce() {
            self.checkpoints.push(Checkpoint { settled: self.trail.len(), oldest: self.oldest });
            debug_assert!({ deduction.safe }.all(|site| !self.draft.is_mine(site)));
            debug_assert!({ deduction.mines }.all(|site| self.draft.is_mine(site)));
            deduction.safe.chain(deduction.mines).for_each(|site| self.settle(site));
        }
        self.trail.len() - before
    }

    fn deduce(&mut self) -> Option<Deduction> {
        if self.uses_pairs { self.logic.deduce() } else { self.logic.deduce_single() }
    }

    fn settle(&mut self, site: Site) {
        self.trail.push(site);
        if self.draft.is_mine(site) {
            self.logic.settle(site, true);
        } else {
            self.logic.open(site, self.draft.number(site));
            self.safe_left -= 1;
        }
    }

    /// Moves a mine to or from the number that has been stuck for longest, which keeps the unknown
    /// cells together.
    fn move_a_mine(&mut self, idle_moves: u32) {
        let is_stuck = |logic: &Logic, site| {
            logic.known(site) == Knowledge::Open && logic.unknown_around(site).next().is_some()
        };
        // Safe cells are joined, so while one is unknown, some number touches an unknown cell.
        while !is_stuck(&self.logic, self.trail[self.oldest]) {
            self.oldest += 1;
        }
        // Steering the rest of the board to the level's density keeps mines from piling up there.
        let cells = self.level.size().cells() as u64;
        let rest_is_sparse = self.safe_left as u64 * cells
            > self.level.safe_cells() as u64 * (cells - self.trail.len() as u64);
        // Where that direction leads nowhere, the other gets a turn.
        let take_away = rest_is_sparse == (idle_moves < PATIENCE / 3);
        let choices: Vec<Site> = self.logic.unknown_around(self.trail[self.oldest]).collect();
        let count = choices.len();
        let mut choices = draw(choices, count, &mut self.rng);
        choices.sort_by_key(|&site| self.draft.is_mine(site) != take_away);
        for site in choices {
            if self.exchange(site) {
                return;
            }
        }
    }

    /// Takes back deductions and stirs their cells. Returns the number of cells forgotten.
    fn retreat(&mut self, deductions: usize) -> usize {
        let kept = self.checkpoints.len().saturating_sub(deductions);
        let Some(&Checkpoint { settled, oldest }) = self.checkpoints.get(kept) else { return 0 };
        self.checkpoints.truncate(kept);
        self.oldest = oldest;
        let forgotten = self.trail.split_off(settled);
        for &site in &forgotten {
            self.logic.forget(site, self.draft.number(site));
            self.safe_left += usize::from(!self.draft.is_mine(site));
            self.pool(site);
        }
        for &site in &forgotten {
            self.exchange(site);
        }
        forgotten.len()
    }

    /// Flips `site` and an unknown cell of the other kind, or neither.
    fn exchange(&mut self, site: Site) -> bool {
        if !self.may_flip(site) {
            return false;
        }
        self.draft.flip(site);
        // Repairs make clumps and clearings. Taking of two cells the one that spreads the mines
        // more evenly makes up for that.
        let two = [self.draw_like(site), self.draw_like(site)].into_iter().flatten();
        let crowding = |&other: &Site| self.draft.number(other);
        let other = if self.draft.is_mine(site) {
            two.max_by_key(crowding)
        } else {
            two.min_by_key(crowding)
        };
        let Some(other) = other else {
            self.draft.flip(site);
            return false;
        };
        self.draft.flip(other);
        for flipped in [site, other] {
            self.logic.renumber_around(flipped, if self.draft.is_mine(flipped) { 1 } else { -1 });
            self.pool(flipped);
        }
        true
    }

    /// Another unknown cell that holds what `site` holds and may be flipped.
    fn draw_like(&mut self, site: Site) -> Option<Site> {
        let is_mine = self.draft.is_mine(site);
        let kind = usize::from(is_mine);
        let mut draws = 0;
        while draws < DRAWS && !self.pools[kind].is_empty() {
            let place = below(self.pools[kind].len(), &mut self.rng);
            let other = self.pools[kind][place];
            let is_stale = self.logic.known(other) != Knowledge::Nothing
                || self.draft.is_mine(other) != is_mine;
            if is_stale {
                self.pooled[self.pools[kind].swap_remove(place)][kind] = false;
            } else if other != site && self.may_flip(other) {
                return Some(other);
            } else {
                draws += 1;
            }
        }
        None
    }

    fn may_flip(&self, site: Site) -> bool {
        self.draft.may_flip(site, |near| self.logic.known(near) == Knowledge::Open)
    }

    fn pool(&mut self, site: Site) {
        let kind = usize::from(self.draft.is_mine(site));
        if !std::mem::replace(&mut self.pooled[site][kind], true) {
            self.pools[kind].push(site);
        }
    }
}
