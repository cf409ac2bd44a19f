//! The judge: one player's way through one puzzle.

use jiff::Timestamp;

use super::posing::fewest_clicks;
use super::repetition::{days, later};
use super::{MistakeId, ProgressEvent, Puzzle, PuzzleSpec, PuzzleTask};
use crate::board::{Grid, Pos};
use crate::game::{Action, Cell, Game, Layout, Mark};
use crate::solver::{self, Budget};

/// Far more than real play needs, and spent in a fraction of a second.
const STEPS_FOR_A_LAYOUT: u64 = 5_000_000;

/// What the judge says to a click.
#[derive(Clone, Debug, PartialEq)]
pub enum Feedback {
    /// It claims nothing new: a found cell, a chord without its flags, a click after the end.
    Ignored,
    Right,
    Solved,
    /// The click is not played, and the player may go on.
    Miss(Miss),
}

/// Why a click was wrong.
#[derive(Clone, Debug, PartialEq)]
pub enum Miss {
    /// The cell was opened but may be a mine, or flagged but may be safe.
    Unproven {
        cell: Pos,
        flagged: bool,
        /// The chance of a mine there.
        risk: f64,
        /// It fits every number and the mine total, and makes the click wrong. `None` only on a
        /// huge board that is too hard to count.
        layout: Option<Layout>,
    },
    /// The cells of [`Puzzle::to_open`] are safer.
    Riskier { cell: Pos, risk: f64, least_risk: f64 },
    /// Later numbers may yet tell about this cell. Those of [`Puzzle::to_open`] stay a coin toss.
    CanWait { cell: Pos, risk: f64 },
    /// From here the board takes `clicks` with this one, and only those of `better` without it.
    Wasteful { clicks: usize, better: Vec<Action> },
}

/// How the first try went, which is all that counts for progress.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FirstTry {
    Right,
    Missed,
    /// A hint came before any miss, so the puzzle counts neither way.
    Helped,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Attempt {
    puzzle: Puzzle,
    board: Game,
    ticked: Vec<Pos>,
    clicks: usize,
    solved: bool,
    first_try: Option<FirstTry>,
    reported: bool,
}

impl Attempt {
    pub fn new(puzzle: Puzzle) -> Self {
        Self {
            board: puzzle.game.clone(),
            puzzle,
            ticked: Vec::new(),
            clicks: 0,
            solved: false,
            first_try: None,
            reported: false,
        }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The position with the flags found so far. Only [`PuzzleTask::Clear`] opens cells on it.
    pub fn board(&self) -> &Game {
        &self.board
    }

    pub fn cells(&self) -> &Grid<Cell> {
        self.board.cells()
    }

    /// The cells that were clicked rightly and stay closed.
    pub fn ticked(&self) -> &[Pos] {
        &self.ticked
    }

    /// What is done, and how much there is in all: certain cells, or clicks for [`PuzzleTask::Clear`].
    pub fn found(&self) -> (usize, usize) {
        match self.puzzle.task {
            PuzzleTask::FindAll => {
                let all = self.puzzle.to_open.len() + self.puzzle.to_flag.len();
                (all - self.rest().len(), all)
            }
            PuzzleTask::Clear => (self.clicks, self.puzzle.clicks.len()),
            PuzzleTask::FindSafe | PuzzleTask::CoinToss | PuzzleTask::Safest => {
                (usize::from(self.solved), 1)
            }
        }
    }

    pub fn is_solved(&self) -> bool {
        self.solved
    }

    /// `None` until it is decided.
    pub fn first_try(&self) -> Option<FirstTry> {
        self.first_try
    }

    pub fn play(&mut self, action: Action) -> Feedback {
        let ruling = match self.judge(action) {
            Err(miss) => Feedback::Miss(miss),
            Ok(false) => Feedback::Ignored,
            Ok(true) => {
                self.clicks += 1;
                self.solved = self.rest().is_empty();
                if self.solved { Feedback::Solved } else { Feedback::Right }
            }
        };
        match ruling {
            Feedback::Miss(_) => self.decide(FirstTry::Missed),
            Feedback::Solved => self.decide(FirstTry::Right),
            Feedback::Ignored | Feedback::Right => {}
        }
        ruling
    }

    /// The easiest right click from here.
    pub fn hint(&mut self) -> Option<Action> {
        self.decide(FirstTry::Helped);
        self.rest().first().copied()
    }

    /// Counts as a miss, and gives the clicks that finish the puzzle, for the caller to play.
    pub fn give_up(&mut self) -> Vec<Action> {
        self.decide(FirstTry::Missed);
        self.rest()
    }

    /// What to store for a rated puzzle, given once, as soon as the first try is decided.
    pub fn take_event(&mut self, at: Timestamp, chosen: bool) -> Option<ProgressEvent> {
        let (theme, rating) = (self.puzzle.theme, self.puzzle.rating?);
        match self.take_first_try()? {
            FirstTry::Helped => None,
            first_try => {
                let right = first_try == FirstTry::Right;
                Some(ProgressEvent::Puzzle { at, theme, rating, chosen, right })
            }
        }
    }

    /// The same for one of the player's mistakes. One that needed a hint returns.
    pub fn take_mistake_event(&mut self, at: Timestamp, id: &MistakeId) -> Option<ProgressEvent> {
        let right = self.take_first_try()? == FirstTry::Right;
        Some(ProgressEvent::Mistake { at, id: id.clone(), right })
    }

    /// The same for a puzzle that was missed before.
    pub fn take_retry_event(&mut self, at: Timestamp, spec: PuzzleSpec) -> Option<ProgressEvent> {
        let returns = self.take_first_try()? != FirstTry::Right;
        Some(ProgressEvent::MissedPuzzle { spec, returns_at: returns.then(|| later(at, days(1))) })
    }

    /// Given once, as soon as it is decided.
    pub fn take_first_try(&mut self) -> Option<FirstTry> {
        self.first_try.filter(|_| !std::mem::replace(&mut self.reported, true))
    }

    fn decide(&mut self, first_try: FirstTry) {
        self.first_try.get_or_insert(first_try);
    }

    /// Right clicks that finish the puzzle.
    fn rest(&self) -> Vec<Action> {
        let is_left = |action: &Action| action.cell().is_some_and(|at| self.is_unclaimed(at));
        match self.puzzle.task {
            PuzzleTask::FindAll => self.puzzle.clicks.iter().copied().filter(is_left).collect(),
            PuzzleTask::Clear => fewest_clicks(&self.board),
            _ if self.ticked.is_empty() => self.puzzle.clicks.clone(),
            _ => Vec::new(),
        }
    }

    fn is_unclaimed(&self, at: Pos) -> bool {
        self.puzzle.layout.size().contains(at)
            && self.board.cells()[at].can_open()
            && !self.ticked.contains(&at)
    }

    /// Plays `action` if it is right, and tells whether it claimed anything.
    fn judge(&mut self, action: Action) -> Result<bool, Miss> {
        let is_guess = self.puzzle.task.is_a_guess();
        let (mut claimed, flagged) = match action {
            Action::Mark(at, Mark::Flag) if !is_guess => (vec![at], true),
            _ => (self.board.targets(action), false),
        };
        claimed.retain(|&at| self.is_unclaimed(at));
        if self.solved || claimed.is_empty() {
            return Ok(false);
        }
        let proven = if flagged { &self.puzzle.to_flag } else { &self.puzzle.to_open };
        if let Some(&cell) = claimed.iter().find(|at| !proven.contains(at)) {
            return Err(self.why_not(cell, flagged));
        }
        if self.puzzle.task == PuzzleTask::Clear {
            self.board = self.without_waste(action)?;
        } else if flagged {
            self.board.apply(action);
        } else {
            self.ticked.extend(claimed);
        }
        Ok(true)
    }

    fn why_not(&self, cell: Pos, flagged: bool) -> Miss {
        let Puzzle { odds, layout, to_open, .. } = &self.puzzle;
        let risk_at = |at| odds.at(at).unwrap_or_default();
        let risk = risk_at(cell);
        match self.puzzle.task {
            PuzzleTask::CoinToss => Miss::CanWait { cell, risk },
            PuzzleTask::Safest => Miss::Riskier { cell, risk, least_risk: risk_at(to_open[0]) },
            PuzzleTask::FindAll | PuzzleTask::FindSafe | PuzzleTask::Clear => {
                let layout = if layout.is_mine(cell) == flagged {
                    let budget = &mut Budget::new(STEPS_FOR_A_LAYOUT);
                    let clues = self.puzzle.clues();
                    solver::layout_with(&clues, cell, !flagged, layout, budget).ok().flatten()
                } else {
                    Some(layout.clone())
                };
                Miss::Unproven { cell, flagged, risk, layout }
            }
        }
    }

    /// The board after `action`, unless that makes the way to the end longer.
    fn without_waste(&self, action: Action) -> Result<Game, Miss> {
        let mut board = self.board.clone();
        board.apply(action);
        let clicks = 1 + fewest_clicks(&board).len();
        let better = self.rest();
        if clicks > better.len() { Err(Miss::Wasteful { clicks, better }) } else { Ok(board) }
    }
}
