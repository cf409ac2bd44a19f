//! What follows a win or a loss.

use crate::app::controller::protocol::Now;
use crate::app::controller::shared::{LossReview, Profile};
use crate::coach::{Judgement, Verdict};

/// Leaves the fireworks their moment before the hero list covers them.
const ASK_NAME_AFTER_MS: u64 = 2700;
const ASK_NAME_WITHOUT_ANIMATION_MS: u64 = 600;
/// A key that was meant for the board must not sweep the result away.
const KEY_RESTS_MS: u64 = 500;

#[derive(Debug)]
pub(super) struct Ending {
    pub loss_review: LossReview,
    /// The player has asked why the game was lost.
    pub tells_verdict: bool,
    ended_ms: u64,
}

impl Ending {
    pub fn new(now: Now) -> Self {
        Self { loss_review: LossReview::default(), tells_verdict: false, ended_ms: now.ms }
    }

    /// Whether "Why?" is first answered by the verdict. A mine that could be proved needs only its proof.
    pub fn owes_verdict(&self, judgement: &Judgement) -> bool {
        let proof_tells_all =
            judgement.story.is_some() && matches!(judgement.verdict, Verdict::KnownMine { .. });
        judgement.fatal_move.is_some()
            && !proof_tells_all
            && !self.tells_verdict
            && !self.loss_review.is_open()
    }

    pub fn dismiss(&mut self) {
        self.tells_verdict = false;
        self.loss_review.dismiss();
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
