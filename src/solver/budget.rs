use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use super::SolveError;

/// The bytes that the tables of one job may take, whatever its budget. With all else that a job
/// holds on the largest board, it stays under 300 MB.
pub(crate) const MEMORY: usize = 200 << 20;

/// How much work a job may do. It counts steps, not time, so a job ends the same on every machine.
/// However many steps it has, a job that would need more than about 200 MB is too hard.
#[derive(Clone, Debug)]
pub struct Budget {
    steps_left: u64,
    cancelled: Option<Arc<AtomicBool>>,
}

impl Budget {
    /// A budget of `steps` steps, each some tens of nanoseconds of work.
    pub fn new(steps: u64) -> Self {
        Self { steps_left: steps, cancelled: None }
    }

    /// Makes the budget run out as soon as `flag` is set.
    pub fn cancelled_by(self, flag: Arc<AtomicBool>) -> Self {
        Self { cancelled: Some(flag), ..self }
    }

    /// The steps not yet spent.
    pub fn steps_left(&self) -> u64 {
        self.steps_left
    }

    /// Takes `steps` and tells whether the job may go on.
    #[inline]
    #[must_use]
    pub(crate) fn spend(&mut self, steps: u64) -> bool {
        let cancelled = self.cancelled.as_ref().is_some_and(|flag| flag.load(Ordering::Relaxed));
        self.steps_left = if cancelled { 0 } else { self.steps_left.saturating_sub(steps) };
        self.steps_left > 0
    }

    /// Takes `steps`, and fails when none are left.
    #[inline]
    pub(super) fn charge(&mut self, steps: usize) -> Result<(), SolveError> {
        if self.spend(steps as u64) { Ok(()) } else { Err(SolveError::TooHard) }
    }

    /// Runs `job` on at most `steps` of this budget, and charges what it spent.
    pub(crate) fn lend<T>(&mut self, steps: u64, job: impl FnOnce(&mut Budget) -> T) -> T {
        let lent = steps.min(self.steps_left);
        let mut part = Self { steps_left: lent, cancelled: self.cancelled.clone() };
        let result = job(&mut part);
        self.steps_left -= lent - part.steps_left;
        result
    }
}

impl Default for Budget {
    /// Enough for any position of real play, and spent within about a second.
    fn default() -> Self {
        Self::new(30_000_000)
    }
}
