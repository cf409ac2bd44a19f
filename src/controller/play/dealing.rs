//! Waiting for a no-guess board.

use crate::board::{Level, Pos};
use crate::controller::activity::Cx;
use crate::controller::effect::Pending;
use crate::controller::{Job, Now, Panel};
use crate::game::gesture::Gesture;
use crate::generate::DealError;

/// A deal that ends within this time goes unnoticed: no panel shows, and no click is lost.
const UNNOTICED_MS: u64 = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DealFailure {
    /// Another try may find one.
    NotFound,
    /// Every board of this level needs a guess after this first click.
    NoneExists,
}

#[derive(Debug)]
pub(super) struct Dealing {
    pub start: Pos,
    pub for_solver: bool,
    progress: f32,
    job: Result<Pending, DealFailure>,
    noticed_at: u64,
    early_gestures: Vec<Gesture>,
}

impl Dealing {
    pub fn new(level: Level, start: Pos, for_solver: bool, cx: &mut Cx) -> Self {
        let (rule, seed) = (cx.profile.settings().first_click, cx.seeds.draw_for_a_game());
        Self {
            start,
            for_solver,
            progress: 0.0,
            job: Ok(cx.compute(Job::Deal { level, start, rule, seed })),
            noticed_at: cx.now.ms + UNNOTICED_MS,
            early_gestures: Vec::new(),
        }
    }

    pub fn failure(&self) -> Option<DealFailure> {
        self.job.as_ref().err().copied()
    }

    pub fn advance(&mut self, share: f32) {
        self.progress = share;
    }

    pub fn fail(&mut self, error: &DealError) {
        self.job = Err(match error {
            DealError::OutOfBudget(_) => DealFailure::NotFound,
            _ => DealFailure::NoneExists,
        });
    }

    pub fn wakeup(&self, now: Now) -> Option<u64> {
        (!self.is_noticed(now)).then_some(self.noticed_at)
    }

    pub fn keep(&mut self, gesture: Gesture) {
        self.early_gestures.push(gesture);
    }

    /// What the player did in the belief that the board was there already.
    pub fn take_early_gestures(&mut self, now: Now) -> Vec<Gesture> {
        let gestures = std::mem::take(&mut self.early_gestures);
        if self.is_noticed(now) { Vec::new() } else { gestures }
    }

    pub fn panel(&self, now: Now) -> Option<Panel<'static>> {
        let working = || self.is_noticed(now).then_some(Panel::Dealing { progress: self.progress });
        self.failure().map(Panel::DealFailed).or_else(working)
    }

    fn is_noticed(&self, now: Now) -> bool {
        self.job.is_err() || now.ms >= self.noticed_at
    }
}
