//! Tells the click that brings a hidden board back from one that is aimed at something.
//!
//! The focus and the press arrive in either order. Dropping the press is enough however long it is
//! held, since a release without one does nothing.

use super::touchscreen::LogicalPoint;

/// This covers the second half of a double click.
const WARY_MS: u64 = 500;
/// A pointer that has gone this many logical pixels since the return is being aimed.
const AIMED: f32 = 8.0;

#[derive(Clone, Copy, Debug, Default)]
enum Presence {
    #[default]
    Present,
    Away,
    Returning {
        until_ms: u64,
        from: Option<LogicalPoint>,
    },
}

#[derive(Debug, Default)]
pub struct RefocusGuard {
    presence: Presence,
    pointer: Option<LogicalPoint>,
}

impl RefocusGuard {
    pub fn set_on_screen(&mut self, on_screen: bool, now_ms: u64) {
        if !on_screen {
            (self.presence, self.pointer) = (Presence::Away, None);
        } else if self.is_away() {
            self.presence = Presence::Returning { until_ms: now_ms + WARY_MS, from: self.pointer };
        }
    }

    pub fn point_at(&mut self, at: LogicalPoint) {
        self.pointer = Some(at);
        if let Presence::Returning { from, .. } = &mut self.presence
            && let [x, y] = *from.get_or_insert(at)
            && (at[0] - x).hypot(at[1] - y) > AIMED
        {
            self.presence = Presence::Present;
        }
    }

    pub fn is_away(&self) -> bool {
        matches!(self.presence, Presence::Away)
    }

    pub fn is_returning(&self, now_ms: u64) -> bool {
        matches!(self.presence, Presence::Returning { until_ms, .. } if now_ms < until_ms)
    }
}
