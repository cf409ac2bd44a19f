//! A result on its way to the clipboard.

use crate::app::controller::protocol::{Effect, Holder, Pending, Reply, Ticket};
use crate::app::controller::shared::Outbox;

#[derive(Debug, Default, PartialEq)]
pub enum ResultCopy {
    #[default]
    NotAsked,
    Waiting(Pending),
    Done,
    Failed,
}

impl ResultCopy {
    pub(super) fn of(line: String, out: &mut Outbox) -> Self {
        Self::Waiting(out.expect_reply(Holder::Dialog, |ticket| Effect::Copy(ticket, line)))
    }

    pub(super) fn after(reply: &Reply) -> Self {
        if matches!(reply, Reply::Copied { was_taken: true }) { Self::Done } else { Self::Failed }
    }

    pub(super) fn waits_for(&self, ticket: &Ticket) -> bool {
        matches!(self, Self::Waiting(pending) if pending.is(ticket))
    }
}
