//! How a reply finds whoever waits for it.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// Who waits for a reply.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Holder {
    Play,
    /// By its place in the stack.
    Stacked(usize),
    Dialog,
    FileRequests,
    Copy,
    Profile,
}

/// Names a request, and tells whoever works on it when nobody waits any more.
#[derive(Clone, Debug)]
pub struct Ticket {
    cancelled: Arc<AtomicBool>,
    holder: Holder,
}

impl Ticket {
    pub fn is_cancelled(&self) -> bool {
        self.cancelled.load(Ordering::Relaxed)
    }

    /// For a budget to watch.
    pub fn cancellation(&self) -> Arc<AtomicBool> {
        self.cancelled.clone()
    }

    pub(crate) fn holder(&self) -> Holder {
        self.holder
    }
}

impl PartialEq for Ticket {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.cancelled, &other.cancelled)
    }
}

/// A request that is waited for. Dropping this cancels it, so a stale reply reaches nobody.
#[derive(Debug, PartialEq)]
pub struct Pending(Ticket);

impl Pending {
    pub(crate) fn new(holder: Holder) -> Self {
        Self(Ticket { cancelled: Arc::default(), holder })
    }

    pub(crate) fn ticket(&self) -> Ticket {
        self.0.clone()
    }

    pub(crate) fn is(&self, ticket: &Ticket) -> bool {
        self.0 == *ticket
    }
}

impl Drop for Pending {
    fn drop(&mut self) {
        self.0.cancelled.store(true, Ordering::Relaxed);
    }
}

/// The state of something that a job works out.
#[derive(Debug)]
pub enum Awaited<T> {
    Working(Pending),
    Ready(T),
    TooHard,
}

impl<T> Awaited<T> {
    pub fn ready(&self) -> Option<&T> {
        if let Self::Ready(value) = self { Some(value) } else { None }
    }
}

impl<T> From<Option<T>> for Awaited<T> {
    fn from(reply: Option<T>) -> Self {
        reply.map_or(Self::TooHard, Self::Ready)
    }
}
