//! The Clicks page of a game's details: its places, and the one that is being looked at.

use std::sync::Arc;

use crate::app::controller::protocol::{Holder, Job, Pending, Ticket};
use crate::app::controller::shared::Outbox;
use crate::metrics::{ClickPlace, ClickReview};
use crate::record::{Move, Record, Unranked};

/// Slow enough to follow each click of the best way.
const CLICK_MS: u32 = 600;

#[derive(Debug, Default, PartialEq)]
pub struct ClicksPage {
    /// The search is slow, so it begins only when the page is shown.
    pub review: Option<Box<ClickReview>>,
    /// An index into the review's places.
    pub selected: usize,
    pending: Option<Pending>,
}

impl ClicksPage {
    pub fn place(&self) -> Option<&ClickPlace> {
        self.review.as_ref()?.places.get(self.selected)
    }

    pub(super) fn ask(&mut self, record: &Arc<Record>, out: &mut Outbox) {
        if self.review.is_none() && self.pending.is_none() {
            self.pending = Some(out.compute(Holder::Dialog, Job::Clicks(record.clone())));
        }
    }

    pub(super) fn waits_for(&self, ticket: &Ticket) -> bool {
        self.pending.as_ref().is_some_and(|pending| pending.is(ticket))
    }

    /// Frees the worker for what the player asks next.
    pub(super) fn stop_search(&mut self) {
        self.pending = None;
    }

    /// The places go round.
    pub(super) fn select(&mut self, index: i32) {
        let places = self.review.as_ref().map_or(0, |review| review.places.len());
        self.selected = index.rem_euclid(places.max(1) as i32) as usize;
    }

    /// The shortest path on the board of `played`, as a game to watch.
    pub(super) fn best_way(&self, played: &Record) -> Option<Record> {
        let path = &self.review.as_ref()?.losses.fewest.path;
        let mut record = Record::new(played.layout.clone());
        let timed =
            (0..).zip(path).map(|(index, &action)| Move { time_ms: index * CLICK_MS, action });
        record.moves = timed.collect();
        record.time_ms = record.moves.last()?.time_ms;
        record.unranked = Some(Unranked::Solver);
        Some(record)
    }
}
