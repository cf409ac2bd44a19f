//! The tries at the daily boards, and the streak that they make.

use jiff::civil::Date;

use super::{GameId, History, Seen, Summary};

/// Days in a row whose boards were won at the first try, each on its own day.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    pub current: u32,
    pub longest: u32,
}

impl Summary {
    /// The game as a try at a daily board. An imported one is none.
    pub fn as_daily_try(&self) -> Option<Seen> {
        let daily = self.daily.filter(|_| !self.is_imported())?;
        Some(Seen::first_try(daily.date, self.id.clone()))
    }
}

impl Seen {
    /// Two windows can each begin a day's board before they hear of each other.
    pub(super) fn is_second_try(&self, game: &Summary) -> bool {
        let first = game.daily.and_then(|daily| self.first_tries.get(&daily.date));
        first.is_some_and(|first| *first != game.id)
    }
}

impl History {
    /// The try that counts for the board of `date`, even if it still runs or was deleted.
    pub fn first_try_id(&self, date: Date) -> Option<&GameId> {
        self.seen.first_tries.get(&date)
    }

    /// The result of that try.
    pub fn first_try(&self, date: Date) -> Option<&Summary> {
        self.get(self.first_try_id(date)?)
    }

    /// A board of today that is still to be played, or to be finished, breaks nothing.
    pub fn streak(&self, today: Date) -> Streak {
        let (mut run, mut longest, mut latest) = (0, 0, None);
        for (&date, id) in self.seen.first_tries.range(..=today) {
            let Some(game) = self.get(id) else { continue };
            let is_kept = game.is_own_win() && game.daily.is_some_and(|it| !it.late);
            let before = if latest == date.yesterday().ok() { run } else { 0 };
            run = if is_kept { before + 1 } else { 0 };
            (longest, latest) = (run.max(longest), Some(date));
        }
        let is_alive = latest >= today.yesterday().ok();
        Streak { current: if is_alive { run } else { 0 }, longest }
    }
}
