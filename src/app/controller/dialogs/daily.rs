//! The calendar of daily boards.

use jiff::civil::Date;

use super::after::After;
use super::result_copy::ResultCopy;
use crate::app::controller::protocol::{DialogCommand, Now, Reply, Ticket};
use crate::app::controller::shared::{Outbox, Request};

/// The calendar goes no further back.
const FIRST_DAY: Date = Date::constant(2000, 1, 1);
const MINUTE_MS: i64 = 60_000;

#[derive(Debug, PartialEq)]
pub struct DailyDialog {
    pub today: Date,
    /// Never a day to come. The calendar shows its month.
    pub selected: Date,
    /// The day whose first try is under way.
    pub running: Option<Date>,
    pub copy: ResultCopy,
}

impl DailyDialog {
    /// `on_table` is the day of the daily board in play, and whether its first try is under way.
    pub(super) fn new(today: Date, on_table: Option<(Date, bool)>) -> Self {
        Self {
            today,
            selected: on_table.map_or(today, |(date, _)| date.min(today)),
            running: on_table.and_then(|(date, is_running)| is_running.then_some(date)),
            copy: ResultCopy::NotAsked,
        }
    }

    pub(super) fn waits_for(&self, ticket: &Ticket) -> bool {
        self.copy.waits_for(ticket)
    }

    pub(super) fn answer(&mut self, reply: &Reply) -> After {
        self.copy = ResultCopy::after(reply);
        After::Stay
    }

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
        self.copy = ResultCopy::NotAsked;
        match command {
            DialogCommand::CopyResult(line) => self.copy = ResultCopy::of(line, out),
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
