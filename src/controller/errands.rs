//! The files that are being opened and saved.

use super::activity::Outbox;
use super::effect::{Holder, Pending};
use super::{Effect, Errand, Ticket};

#[derive(Debug, Default)]
pub(super) struct Errands {
    opening: Option<Pending>,
    /// A write cannot be called back, so each is heard out.
    saving: Vec<Pending>,
    /// The errand that the dialog on screen asked for last.
    latest: Option<Ticket>,
}

impl Errands {
    /// Cancels the opening before it.
    pub fn open(&mut self, errand: Errand, out: &mut Outbox) {
        let pending = out.request(Holder::Errands, |ticket| Effect::Errand(ticket, errand));
        self.latest = Some(pending.ticket());
        self.opening = Some(pending);
    }

    pub fn stop_opening(&mut self) {
        self.opening = None;
    }

    pub fn begin_saving(&mut self) -> Ticket {
        let pending = Pending::new(Holder::Errands);
        let ticket = self.latest.insert(pending.ticket()).clone();
        self.saving.push(pending);
        ticket
    }

    /// A new dialog has asked for none of the errands under way.
    pub fn forget_latest(&mut self) {
        (self.opening, self.latest) = (None, None);
    }

    /// Tells whether the dialog on screen waits for this errand.
    pub fn finish(&mut self, ticket: &Ticket) -> bool {
        self.opening.take_if(|pending| pending.is(ticket));
        self.saving.retain(|pending| !pending.is(ticket));
        self.latest.take_if(|latest| latest == ticket).is_some()
    }
}
