//! What each rung proves in a position.

use super::Rung;
use crate::board::{Clues, Grid, Level, Pos, Size};
use crate::deduce::logic::{Deduction, Knowledge, Logic};
use crate::solver::{Budget, Certainties, SolveError};

/// A position, and what has been proven in it so far.
///
/// The two lowest rungs trust that some layout fits. Only those above report that none does.
#[derive(Clone)]
pub struct Ladder {
    pub(super) numbers: Grid<Option<u8>>,
    pub(super) mine_total: usize,
    pub(super) logic: Logic,
}

/// Newly proven cells in reading order, and the highest rung that it took.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proven {
    pub rung: Rung,
    pub safe: Vec<Pos>,
    pub mines: Vec<Pos>,
}

/// All that the lowest rung with anything to say has found, before it is taken as known.
pub(super) enum Round {
    /// From single numbers or from pairs.
    Local(Rung, Vec<Deduction>),
    /// From the solver: each cell, and whether it is a mine.
    Global(Rung, Vec<(Pos, bool)>),
}

impl Ladder {
    /// Nothing is proven yet.
    pub fn new(clues: &Clues) -> Self {
        let mut ladder = Self::blank(clues.size(), clues.mines());
        for (at, number) in clues.numbers().iter() {
            if let Some(number) = *number {
                ladder.open(at, number);
            }
        }
        ladder
    }

    /// A board without an open cell.
    pub fn closed(level: Level) -> Self {
        Self::blank(level.size(), level.mines())
    }

    fn blank(size: Size, mine_total: usize) -> Self {
        Self { numbers: Grid::filled(size, None), mine_total, logic: Logic::new(size) }
    }

    /// Takes these closed cells as known mines.
    pub fn with_mines(mut self, mines: impl IntoIterator<Item = Pos>) -> Self {
        for at in mines {
            self.settle(at, true);
        }
        self
    }

    /// Takes a closed cell as known, unless it is already. A safe one shows no number.
    pub fn settle(&mut self, at: Pos, is_mine: bool) {
        self.logic.settle(self.logic.site(at), is_mine);
    }

    /// Shows a number on a cell that is no mine, unless it shows one already.
    pub fn open(&mut self, at: Pos, number: u8) {
        if self.numbers[at].is_none() {
            self.numbers[at] = Some(number);
            // A 9 is as impossible as any larger number.
            self.logic.open(self.logic.site(at), number.min(9));
        }
    }

    /// Whether a closed cell is a mine, where that is proven or given.
    pub fn is_mine(&self, at: Pos) -> Option<bool> {
        match self.known(at) {
            Knowledge::Mine => Some(true),
            Knowledge::Safe => Some(false),
            Knowledge::Nothing | Knowledge::Open => None,
        }
    }

    /// The numbers that it has been shown, and the mine total.
    pub fn clues(&self) -> Clues {
        Clues::new(self.numbers.clone(), self.mine_total)
    }

    /// Closed, and neither proven nor given.
    pub(crate) fn is_undecided(&self, at: Pos) -> bool {
        self.known(at) == Knowledge::Nothing
    }

    /// Takes the lowest rung up to `top` that proves anything new, and applies all that it
    /// proves at once. What follows from that in turn is left to the next round.
    pub fn round(&mut self, top: Rung, budget: &mut Budget) -> Result<Option<Proven>, SolveError> {
        Ok(self.find(top, budget)?.map(|findings| self.apply(&findings)))
    }

    /// Plays rounds until some cell is proven safe. The caller then opens those cells.
    /// Without any, the rung is `Guess`.
    pub fn step(&mut self, budget: &mut Budget) -> Result<Proven, SolveError> {
        let mut step = Proven::nothing();
        while step.safe.is_empty() {
            let Some(round) = self.round(Rung::Count, budget)? else {
                step.rung = Rung::Guess;
                break;
            };
            step.add(round);
        }
        Ok(step.in_order())
    }

    /// Proves all that follows from `top` and the rungs below it, without opening anything.
    pub fn climb(&mut self, top: Rung, budget: &mut Budget) -> Result<Proven, SolveError> {
        let mut all = Proven::nothing();
        while let Some(round) = self.round(top, budget)? {
            let is_complete = round.rung >= top.clamp(Rung::Chain, Rung::Count);
            all.add(round);
            if is_complete {
                break;
            }
        }
        Ok(all.in_order())
    }

    /// Each finding of the lowest rungs is made only once, so it must be applied.
    pub(super) fn find(
        &mut self,
        top: Rung,
        budget: &mut Budget,
    ) -> Result<Option<Round>, SolveError> {
        if !budget.spend(1) {
            return Err(SolveError::TooHard);
        }
        let (mut rung, mut found) = (Rung::Single, self.singles());
        if found.is_empty() && top >= Rung::Pair {
            (rung, found) = (Rung::Pair, self.logic.deduce_all_pairs());
        }
        if !found.is_empty() {
            // Running out shows in the next round, so that these findings are not lost.
            _ = budget.spend(found.len() as u64);
            return Ok(Some(Round::Local(rung, found)));
        }
        if top < Rung::Chain {
            return Ok(None);
        }
        let counted = self.counted(budget)?;
        let (mut rung, mut found) = (Rung::Chain, self.only_new(counted.by_numbers(budget)?));
        if found.is_empty() && top >= Rung::Count {
            (rung, found) = (Rung::Count, self.only_new(counted.with_total(budget)?));
        }
        Ok((!found.is_empty()).then_some(Round::Global(rung, found)))
    }

    pub(super) fn apply(&mut self, findings: &Round) -> Proven {
        let (rung, cells) = match findings {
            Round::Local(rung, found) => {
                (*rung, &found.iter().flat_map(|found| self.cells_of(found)).collect())
            }
            Round::Global(rung, found) => (*rung, found),
        };
        let mut proven = Proven { rung, ..Proven::nothing() };
        for &(at, is_mine) in cells {
            if self.known(at) == Knowledge::Nothing {
                self.settle(at, is_mine);
                if is_mine { &mut proven.mines } else { &mut proven.safe }.push(at);
            }
        }
        proven.in_order()
    }

    /// Hands the whole position to the solver.
    pub(super) fn counted(&self, budget: &mut Budget) -> Result<Certainties, SolveError> {
        let size = self.numbers.size();
        // The passes over the whole board cost about this much, whatever the solver charges.
        let passes = size.cells() as u64;
        if budget.steps_left() <= passes || !budget.spend(passes) {
            return Err(SolveError::TooHard);
        }
        let given = size.positions().filter_map(|at| Some((at, self.is_mine(at)?)));
        Certainties::new(&self.clues(), given, budget)
    }

    pub(super) fn singles(&mut self) -> Vec<Deduction> {
        std::iter::from_fn(|| self.logic.deduce_single()).collect()
    }

    pub(super) fn cells_of(&self, found: &Deduction) -> impl Iterator<Item = (Pos, bool)> {
        let safe = found.safe.map(|site| (self.logic.pos(site), false));
        safe.chain(found.mines.map(|site| (self.logic.pos(site), true)))
    }

    pub(super) fn known(&self, at: Pos) -> Knowledge {
        self.logic.known(self.logic.site(at))
    }

    pub(super) fn unknown_around(&self, at: Pos) -> impl Iterator<Item = Pos> + Clone {
        self.logic.unknown_around(self.logic.site(at)).map(|site| self.logic.pos(site))
    }

    fn only_new(&self, mut cells: Vec<(Pos, bool)>) -> Vec<(Pos, bool)> {
        cells.retain(|&(at, _)| self.known(at) == Knowledge::Nothing);
        cells
    }
}

impl Proven {
    fn nothing() -> Self {
        Self { rung: Rung::Single, safe: Vec::new(), mines: Vec::new() }
    }

    fn add(&mut self, more: Self) {
        self.rung = self.rung.max(more.rung);
        self.safe.extend(more.safe);
        self.mines.extend(more.mines);
    }

    fn in_order(mut self) -> Self {
        self.safe.sort_unstable();
        self.mines.sort_unstable();
        self
    }
}
