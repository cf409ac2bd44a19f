//! What the shell knows of an activity.

use std::sync::Arc;

use super::context::Cx;
use super::copyable::Copyable;
use super::counters::Counters;
use super::profile::Profile;
use super::view::ActivityView;
use crate::app::controller::protocol::{Input, Now, Reply};
use crate::record::Record;

/// Something that the player does at the board. It owns its state, and sees no other activity.
pub(crate) trait Activity {
    /// Whether `input` means anything now. `handle` gets no other.
    fn allows(&self, input: &Input, profile: &Profile) -> bool;

    fn handle(&mut self, input: Input, cx: &mut Cx);

    /// Takes the reply to a request whose `Pending` it still holds.
    fn answer(&mut self, reply: Reply, cx: &mut Cx);

    /// When `tick` is next due. Only an activity that the player can see is asked.
    fn wakeup(&self, now: Now, profile: &Profile) -> Option<u64>;

    fn tick(&mut self, cx: &mut Cx);

    /// Before every command: accounts for the time since the last one.
    fn catch_up(&mut self, _: &mut Cx) {}

    /// After every command: starts and stops what runs only while it is seen.
    fn settle(&mut self, _: &mut Cx) {}

    /// Another activity is about to cover it.
    fn wait(&mut self) {}

    fn view<'a>(&'a self, now: Now, profile: &'a Profile) -> ActivityView<'a>;

    fn counters(&self, _: Now) -> Option<Counters> {
        None
    }

    /// What Ctrl+C takes.
    fn copyable<'a>(&'a self, _: &'a Profile) -> Option<Copyable<'a>> {
        None
    }

    /// The game on screen, for saving to a file.
    fn record(&self, now: Now, profile: &Profile) -> Option<Arc<Record>>;
}
