//! The calendar of daily boards.

use jiff::civil::Date;

use super::after::After;
use crate::app::controller::protocol::{DialogCommand, Now};
use crate::app::controller::shared::{Outbox, Request};

/// The calendar goes no further back.
const FIRST_DAY: Date = Date::constant(2000, 1, 1);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DailyDialog {
    pub today: Date,
    /// Never a day to come. The calendar shows its month.
    pub selected: Date,
    /// The day whose first try is under way.
    pub running: Option<Date>,
}

impl DailyDialog {
    pub(super) fn handle(&mut self, command: DialogCommand, out: &mut Outbox, now: Now) -> After {
        self.today = now.date();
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
