//! The calendar of daily boards.

use jiff::civil::Date;

use super::after::After;
use crate::app::controller::protocol::{DialogCommand, Now};
use crate::app::controller::shared::{Outbox, Request};

/// The calendar goes no further back.
const FIRST_DAY: Date = Date::constant(2000, 1, 1);
const MINUTE_MS: i64 = 60_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DailyDialog {
    pub today: Date,
    /// Never a day to come. The calendar shows its month.
    pub selected: Date,
    /// The day whose first try is under way.
    pub running: Option<Date>,
}

impl DailyDialog {
    /// Midnight falls on a whole minute in every zone. A longer wait would not count a standby.
    pub(super) fn wakeup(now: Now) -> u64 {
        now.ms + (MINUTE_MS - now.wall.as_millisecond().rem_euclid(MINUTE_MS)) as u64
    }

    pub(super) fn follow_the_date(&mut self, now: Now) {
        let today = now.date();
        let follows = self.selected == self.today && self.running != Some(self.selected);
        self.selected = if follows { today } else { self.selected.min(today) };
        self.today = today;
    }

    pub(super) fn handle(&mut self, command: DialogCommand, out: &mut Outbox) -> After {
        match command {
            DialogCommand::Cancel => return After::Close,
            DialogCommand::Accept => out.request(Request::Daily(self.selected)),
            DialogCommand::MoveInCalendar(span) => {
                self.selected = self.selected.saturating_add(span).max(FIRST_DAY).min(self.today);
            }
            _ => {}
        }
        After::Stay
    }
}
