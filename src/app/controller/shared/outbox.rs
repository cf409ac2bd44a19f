//! Where effects and requests collect during a command.

use std::collections::VecDeque;

use super::request::Request;
use crate::app::controller::protocol::{Cue, Effect, Holder, Job, Pending, Ticket};
use crate::app::store::StoreRequest;

/// Collects what a command leads to.
#[derive(Debug, Default)]
pub(crate) struct Outbox {
    effects: Vec<Effect>,
    requests: VecDeque<Request>,
}

impl Outbox {
    pub fn request(&mut self, request: Request) {
        self.requests.push_back(request);
    }

    pub fn cue(&mut self, cue: Cue) {
        self.push(Effect::Cue(cue));
    }

    pub fn store(&mut self, task: StoreRequest) {
        self.push(Effect::Storage(task));
    }

    pub fn compute(&mut self, holder: Holder, job: Job) -> Pending {
        self.expect_reply(holder, |ticket| Effect::Compute(ticket, job))
    }

    pub fn expect_reply(
        &mut self,
        holder: Holder,
        effect: impl FnOnce(Ticket) -> Effect,
    ) -> Pending {
        let pending = Pending::new(holder);
        self.push(effect(pending.ticket()));
        pending
    }

    pub fn push(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub fn next_request(&mut self) -> Option<Request> {
        self.requests.pop_front()
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }
}
