//! A click whose outcome takes a job to find.

use crate::app::controller::protocol::Now;
use crate::game::gesture::Gesture;

/// A job that ends within this time goes unnoticed: no panel shows, and no click is lost.
const UNNOTICED_MS: u64 = 200;

#[derive(Debug)]
pub(super) struct Delay {
    noticed_at: u64,
    early_gestures: Vec<Gesture>,
}

impl Delay {
    pub fn new(now: Now) -> Self {
        Self { noticed_at: now.ms + UNNOTICED_MS, early_gestures: Vec::new() }
    }

    pub fn is_noticed(&self, now: Now) -> bool {
        now.ms >= self.noticed_at
    }

    pub fn wakeup(&self, now: Now) -> Option<u64> {
        (!self.is_noticed(now)).then_some(self.noticed_at)
    }

    pub fn keep(&mut self, gesture: Gesture) {
        self.early_gestures.push(gesture);
    }

    /// What the player did in the belief that the click had been played already.
    pub fn take_early_gestures(&mut self, now: Now) -> Vec<Gesture> {
        let gestures = std::mem::take(&mut self.early_gestures);
        if self.is_noticed(now) { Vec::new() } else { gestures }
    }
}
