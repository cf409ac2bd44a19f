//! Notices that the machine has slept while a clock ran.

use std::cell::Cell;

use crate::app::controller::Now;

/// No load makes a tick this late.
const OVERSLEPT_MS: u64 = 10_000;

#[derive(Default)]
pub struct Standby {
    last_awake: Cell<Now>,
}

impl Standby {
    /// The moment of the previous call, if the tick that was due at `due_ms` is far too late.
    pub fn slept_since(&self, now: Now, due_ms: Option<u64>) -> Option<Now> {
        let last = self.last_awake.replace(now);
        // The monotonic clock counts standby on Windows. Elsewhere only the calendar does.
        let by_the_calendar = now.wall.as_millisecond() - last.wall.as_millisecond();
        let now_ms = now.ms.max(last.ms.saturating_add_signed(by_the_calendar));
        (now_ms > due_ms?.max(last.ms) + OVERSLEPT_MS).then_some(last)
    }
}
