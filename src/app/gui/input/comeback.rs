//! Tells the click that brings a hidden board back from one that is aimed at something.
//!
//! The focus and the press arrive in either order. Dropping the press is enough however long it is
//! held, since a release without one does nothing.

use super::touchscreen::Spot;

/// This covers the second half of a double click.
const WARY_MS: u64 = 500;
/// A pointer that has gone this many logical pixels since the return is being aimed.
const AIMED: f32 = 8.0;

#[derive(Clone, Copy, Debug, Default)]
enum Stage {
    #[default]
    Present,
    Away,
    Returning {
        until_ms: u64,
        from: Option<Spot>,
    },
}

#[derive(Debug, Default)]
pub struct Comeback {
    stage: Stage,
    pointer: Option<Spot>,
}

impl Comeback {
    pub fn set_on_screen(&mut self, on_screen: bool, now_ms: u64) {
        if !on_screen {
            (self.stage, self.pointer) = (Stage::Away, None);
        } else if self.is_away() {
            self.stage = Stage::Returning { until_ms: now_ms + WARY_MS, from: self.pointer };
        }
    }

    pub fn point_at(&mut self, at: Spot) {
        self.pointer = Some(at);
        if let Stage::Returning { from, .. } = &mut self.stage
            && let [x, y] = *from.get_or_insert(at)
            && (at[0] - x).hypot(at[1] - y) > AIMED
        {
            self.stage = Stage::Present;
        }
    }

    pub fn is_away(&self) -> bool {
        matches!(self.stage, Stage::Away)
    }

    pub fn is_returning(&self, now_ms: u64) -> bool {
        matches!(self.stage, Stage::Returning { until_ms, .. } if now_ms < until_ms)
    }
}
