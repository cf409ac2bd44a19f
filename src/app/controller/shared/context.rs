//! An activity's way out.

use super::outbox::Outbox;
use super::profile::Profile;
use super::seeds::Seeds;
use crate::app::controller::protocol::{Holder, Job, Now, Pending};

/// All that an activity can reach beyond itself.
pub(crate) struct Cx<'a> {
    pub now: Now,
    /// The player can see this activity.
    pub attended: bool,
    /// The command comes from a click that was not aimed at a cell. Its double may land on one.
    pub by_click: bool,
    pub profile: &'a Profile,
    pub seeds: &'a mut Seeds,
    pub out: &'a mut Outbox,
    pub holder: Holder,
}

impl Cx<'_> {
    /// Starts a job whose reply comes back to this activity.
    pub fn compute(&mut self, job: Job) -> Pending {
        self.out.compute(self.holder, job)
    }
}
