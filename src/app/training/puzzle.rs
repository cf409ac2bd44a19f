//! A position, and what the player is to do in it.

use crate::board::{Clues, Grid, Pos};
use crate::coach::first_step;
use crate::deduce::{Proof, Prover, Theme};
use crate::game::{Action, Cell, Game, Layout, Mark, Status};
use crate::solver::{Budget, Odds, SolveError};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleTask {
    /// Click every safe cell and flag every mine that is certain.
    FindAll,
    /// Click any cell that is certainly safe.
    FindSafe,
    /// Click a cell of a 50/50 that nothing will ever resolve.
    CoinToss,
    /// Click any cell of the least risk.
    Safest,
    /// Open the rest in the fewest opens, flags and chords. The numbers prove every cell.
    Clear,
}

impl PuzzleTask {
    pub fn is_a_guess(self) -> bool {
        matches!(self, Self::CoinToss | Self::Safest)
    }
}

/// Everything on its board is true: each flag is on a proven mine.
#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle {
    pub(super) theme: Theme,
    pub(super) rating: Option<u16>,
    pub(super) task: PuzzleTask,
    pub(super) game: Game,
    pub(super) layout: Layout,
    pub(super) odds: Odds,
    pub(super) to_open: Vec<Pos>,
    pub(super) to_flag: Vec<Pos>,
    pub(super) clicks: Vec<Action>,
    pub(super) proofs: Vec<Proof>,
}

impl Puzzle {
    /// "Find a safe cell" in a position of a real game, of any size. The flags that nothing proves
    /// are taken off, and the answer shown is the first step on the way to `near`. `None` if no cell is
    /// safe, or the game is not under way.
    pub fn find_safe(
        game: &Game,
        near: Pos,
        budget: &mut Budget,
    ) -> Result<Option<Self>, SolveError> {
        let Some(layout) = game.layout().filter(|_| game.status() == Status::Playing) else {
            return Ok(None);
        };
        let clues = game.clues();
        let prover = Prover::new(&clues, &game.flags().collect::<Vec<_>>(), budget)?;
        let odds = prover.odds()?.clone();
        let Some((cell, proof)) = first_step(&prover, layout, near, budget) else {
            return Ok(None);
        };
        let mut game = game.clone();
        for (at, &risk) in odds.grid().iter() {
            if game.cells()[at] != Cell::Closed(Mark::Flag) || risk != Some(1.0) {
                game.apply(Action::Mark(at, Mark::Blank));
            }
        }
        let puzzle = Self::unsolved(proof.theme, PuzzleTask::FindSafe, game, layout.clone(), odds);
        Ok(Some(Self { clicks: vec![Action::Open(cell)], proofs: vec![proof], ..puzzle }))
    }

    /// With the certain cells to find, and no rating or solution.
    pub(super) fn unsolved(
        theme: Theme,
        task: PuzzleTask,
        game: Game,
        layout: Layout,
        odds: Odds,
    ) -> Self {
        let with_risk = |risk| {
            let cells = odds.grid().iter().filter(|&(_, &chance)| chance == Some(risk));
            cells.map(|(at, _)| at).filter(|&at| game.cells()[at].can_open()).collect()
        };
        let (to_open, to_flag) = (with_risk(0.0), with_risk(1.0));
        let (clicks, proofs) = (Vec::new(), Vec::new());
        Self { theme, rating: None, task, game, layout, odds, to_open, to_flag, clicks, proofs }
    }

    /// On a real board, the theme of the answer shown.
    pub fn theme(&self) -> Theme {
        self.theme
    }

    /// An estimate from the proof. A real board and a lesson's example have none.
    pub fn rating(&self) -> Option<u16> {
        self.rating
    }

    pub fn task(&self) -> PuzzleTask {
        self.task
    }

    pub(crate) fn game(&self) -> &Game {
        &self.game
    }

    pub fn cells(&self) -> &Grid<Cell> {
        self.game.cells()
    }

    /// The numbers and the mine total.
    pub fn clues(&self) -> Clues {
        self.game.clues()
    }

    pub fn flags(&self) -> Vec<Pos> {
        self.game.flags().collect()
    }

    pub fn odds(&self) -> &Odds {
        &self.odds
    }

    /// The certainly safe cells, in reading order. For a guess, those of which any will do.
    pub fn to_open(&self) -> &[Pos] {
        &self.to_open
    }

    /// The certain mines without a flag, in reading order.
    pub fn to_flag(&self) -> &[Pos] {
        &self.to_flag
    }

    /// A solution, in the order of its proof. For [`PuzzleTask::Clear`] none is shorter.
    pub fn clicks(&self) -> &[Action] {
        &self.clicks
    }

    /// The deductions in order, each taking those before it as known. The theme's comes first.
    /// A guess and [`PuzzleTask::Clear`] have none.
    pub fn proofs(&self) -> &[Proof] {
        &self.proofs
    }
}
