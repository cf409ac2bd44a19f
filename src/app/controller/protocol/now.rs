//! The time, which comes with each command.

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;

/// The moment of a command. The controller reads no clock of its own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Now {
    /// Monotonic, from any start.
    pub ms: u64,
    pub wall: Timestamp,
}

impl Now {
    /// In the system's time zone.
    pub fn date(self) -> Date {
        TimeZone::system().to_datetime(self.wall).date()
    }
}
