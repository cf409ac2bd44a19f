//! What follows a win or a loss.

use crate::app::controller::protocol::Now;
use crate::app::controller::shared::{LossReview, Profile};

/// Leaves the fireworks their moment before the hero list covers them.
const ASK_NAME_AFTER_MS: u64 = 2700;
const ASK_NAME_WITHOUT_ANIMATION_MS: u64 = 600;
/// A key that was meant for the board must not sweep the result away.
const KEY_RESTS_MS: u64 = 500;

#[derive(Debug)]
pub(super) struct Ending {
    pub loss_review: LossReview,
    ended_ms: u64,
}

impl Ending {
    pub fn new(now: Now) -> Self {
        Self { loss_review: LossReview::default(), ended_ms: now.ms }
    }

    pub fn name_due(&self, profile: &Profile) -> Option<u64> {
        let wait = match profile.settings().animations {
            true => ASK_NAME_AFTER_MS,
            false => ASK_NAME_WITHOUT_ANIMATION_MS,
        };
        profile.unnamed_best().map(|_| self.ended_ms + wait)
    }

    pub fn has_rested(&self, now: Now) -> bool {
        now.ms >= self.ended_ms + KEY_RESTS_MS
    }
}
