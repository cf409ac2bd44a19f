//! What the game is busy with. Every change of phase is a method here.

use super::coaching::{Coaching, Solving};
use super::dealing::Dealing;
use super::delay::Delay;
use super::ending::Ending;
use super::rulings::PendingRuling;
use crate::app::controller::protocol::Now;
use crate::app::controller::shared::LossReview;

#[derive(Debug)]
pub(super) enum Phase {
    /// Before the first click too.
    Playing(Coaching),
    Paused,
    Dealing(Dealing),
    Ruling(PendingRuling),
    Solving(Solving),
    Over(Box<Ending>),
}

const QUIET: Phase = Phase::Playing(Coaching::Quiet);

/// Owns the phase. Leaving one drops its job, and nothing leaves `Over`.
#[derive(Debug)]
pub(super) struct PhaseMachine {
    phase: Phase,
    /// The solver, while its move waits for a ruling.
    waiting_solver: Option<Solving>,
}

impl PhaseMachine {
    pub fn new() -> Self {
        Self { phase: QUIET, waiting_solver: None }
    }

    pub fn get(&self) -> &Phase {
        &self.phase
    }

    /// Gives the phase that was left.
    fn enter(&mut self, next: Phase) -> Option<Phase> {
        if matches!(self.phase, Phase::Over(_)) {
            return None;
        }
        self.waiting_solver = None;
        Some(std::mem::replace(&mut self.phase, next))
    }

    /// Ends a pause, a hint, a search or the solver's play.
    pub fn play_on(&mut self) {
        self.enter(QUIET);
    }

    pub fn pause(&mut self) {
        self.enter(Phase::Paused);
    }

    pub fn coach(&mut self, coaching: Coaching) {
        self.enter(Phase::Playing(coaching));
    }

    /// What the coach said was about the board before the move.
    pub fn note_move(&mut self) {
        if matches!(self.phase, Phase::Playing(_)) {
            self.play_on();
        }
    }

    pub fn start_solver(&mut self) {
        self.enter(Phase::Solving(Solving::new()));
    }

    pub fn start_dealing(&mut self, dealing: Dealing) {
        self.enter(Phase::Dealing(dealing));
    }

    pub fn end_dealing(&mut self) -> Option<Dealing> {
        self.dealing_mut()?;
        if let Phase::Dealing(dealing) = self.enter(QUIET)? { Some(dealing) } else { None }
    }

    pub fn await_ruling(&mut self, pending: PendingRuling) {
        if let Some(Phase::Solving(solving)) = self.enter(Phase::Ruling(pending)) {
            self.waiting_solver = Some(solving);
        }
    }

    /// Goes back to whoever made the move.
    pub fn end_ruling(&mut self) -> Option<PendingRuling> {
        if !matches!(self.phase, Phase::Ruling(_)) {
            return None;
        }
        let before = self.waiting_solver.take().map_or(QUIET, Phase::Solving);
        if let Phase::Ruling(pending) = self.enter(before)? { Some(pending) } else { None }
    }

    pub fn finish(&mut self, now: Now) {
        self.enter(Phase::Over(Box::new(Ending::new(now))));
    }

    pub fn coaching_mut(&mut self) -> Option<&mut Coaching> {
        if let Phase::Playing(coaching) = &mut self.phase { Some(coaching) } else { None }
    }

    pub fn dealing_mut(&mut self) -> Option<&mut Dealing> {
        if let Phase::Dealing(dealing) = &mut self.phase { Some(dealing) } else { None }
    }

    /// The wait of a click whose outcome a job is finding.
    pub fn delay_mut(&mut self) -> Option<&mut Delay> {
        match &mut self.phase {
            Phase::Dealing(Dealing { delay, .. }) | Phase::Ruling(PendingRuling { delay, .. }) => {
                Some(delay)
            }
            _ => None,
        }
    }

    pub fn solving_mut(&mut self) -> Option<&mut Solving> {
        if let Phase::Solving(solving) = &mut self.phase { Some(solving) } else { None }
    }

    pub fn ending_mut(&mut self) -> Option<&mut Ending> {
        if let Phase::Over(ending) = &mut self.phase { Some(ending) } else { None }
    }

    pub fn loss_review_mut(&mut self) -> Option<&mut LossReview> {
        if let Phase::Over(ending) = &mut self.phase { Some(&mut ending.loss_review) } else { None }
    }
}
