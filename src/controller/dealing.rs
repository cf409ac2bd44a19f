//! Laying the mines at the first click: at once, or as a job for a no-guess board.

use super::effect::Pending;
use super::{Controller, Job, Mode, Now};
use crate::board::Pos;
use crate::game::gesture::Gesture;
use crate::game::{Action, Layout};
use crate::generate::{self, Seed};

/// A deal that ends within this time goes unnoticed: no panel shows, and no click is lost.
const UNNOTICED_MS: u64 = 200;

#[derive(Debug)]
pub struct Dealing {
    pub start: Pos,
    pub progress: f32,
    /// `None` once the budget has run out.
    job: Option<Pending>,
    noticed_at: u64,
    early_gestures: Vec<Gesture>,
    for_solver: bool,
}

impl Dealing {
    pub fn has_failed(&self) -> bool {
        self.job.is_none()
    }

    pub fn is_noticed(&self, now: Now) -> bool {
        self.has_failed() || now.ms >= self.noticed_at
    }

    pub fn wakeup(&self, now: Now) -> Option<u64> {
        (!self.is_noticed(now)).then_some(self.noticed_at)
    }

    pub fn keep(&mut self, gesture: Gesture, now: Now) {
        if !self.is_noticed(now) {
            self.early_gestures.push(gesture);
        }
    }
}

impl Controller {
    pub(super) fn deal(&mut self, start: Pos) {
        let (level, rule) = (self.session.game.level(), self.settings.first_click);
        let seed = self.next_seed();
        if !self.session.no_guess {
            return self.begin(generate::random(level, start, rule, seed), start);
        }
        self.mode = Mode::Dealing(Dealing {
            start,
            progress: 0.0,
            job: Some(Pending::start(Job::Deal { level, start, rule, seed }, &mut self.effects)),
            noticed_at: self.now.ms + UNNOTICED_MS,
            early_gestures: Vec::new(),
            for_solver: matches!(self.mode, Mode::Solving(_)),
        });
    }

    pub(super) fn dealing_progressed(&mut self, share: f32) {
        if let Mode::Dealing(dealing) = &mut self.mode {
            dealing.progress = share;
        }
    }

    pub(super) fn dealt(&mut self, layout: Option<Layout>) {
        let Mode::Dealing(dealing) = &mut self.mode else { return };
        let Some(layout) = layout else { return dealing.job = None };
        let (start, for_solver) = (dealing.start, dealing.for_solver);
        let mut gestures = std::mem::take(&mut dealing.early_gestures);
        if dealing.is_noticed(self.now) {
            gestures.clear();
        }
        self.mode = Mode::PLAYING;
        self.begin(layout, start);
        gestures.into_iter().for_each(|gesture| self.perform(self.as_set_up(gesture)));
        if for_solver && !self.session.status().is_over() {
            self.start_solver();
        }
    }

    pub(super) fn deal_again(&mut self) {
        if let Some(start) = self.failed_start() {
            self.deal(start);
        }
    }

    pub(super) fn deal_ordinary(&mut self) {
        if let Some(start) = self.failed_start() {
            self.session.no_guess = false;
            self.mode = Mode::PLAYING;
            self.deal(start);
        }
    }

    fn failed_start(&self) -> Option<Pos> {
        match &self.mode {
            Mode::Dealing(dealing) if dealing.has_failed() => Some(dealing.start),
            _ => None,
        }
    }

    fn begin(&mut self, layout: Layout, start: Pos) {
        self.session.game.lay(layout);
        self.act(Action::Open(start));
    }

    fn next_seed(&mut self) -> Seed {
        self.deals += 1;
        self.chosen_seed.take().unwrap_or(self.seeds.nth(self.deals))
    }
}
