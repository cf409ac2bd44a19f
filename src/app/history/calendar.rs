//! The tries at the daily boards, and the streak that they make.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;

use super::{GameId, History, Summary};

/// Two windows can each begin a day's board, so a day may have several tries.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Calendar(BTreeMap<Date, BTreeSet<GameId>>);

impl Calendar {
    pub fn enter(&mut self, game: &Summary) {
        if let Some(daily) = game.daily {
            self.0.entry(daily.date).or_default().insert(game.id.clone());
        }
    }

    pub fn is_contested(&self, game: &Summary) -> bool {
        self.tries_beside(game).is_some_and(|tries| tries.len() > 1)
    }

    /// Whether another try at the same daily board began earlier.
    pub fn came_second(&self, game: &Summary) -> bool {
        self.tries_beside(game).is_some_and(|tries| tries.first() != Some(&game.id))
    }

    fn tries_beside(&self, game: &Summary) -> Option<&BTreeSet<GameId>> {
        self.0.get(&game.daily?.date)
    }

    pub fn leave(&mut self, game: &Summary) {
        let Some(daily) = game.daily else { return };
        let tries = self.0.entry(daily.date).or_default();
        tries.remove(&game.id);
        if tries.is_empty() {
            self.0.remove(&daily.date);
        }
    }
}

/// Days in a row whose boards were won at the first try, each on its own day.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    pub current: u32,
    pub longest: u32,
}

impl History {
    /// The try that counts for the board of `date`.
    pub fn first_try(&self, date: Date) -> Option<&Summary> {
        self.get(self.calendar.0.get(&date)?.first()?)
    }

    /// A board of today that is still to be played breaks nothing.
    pub fn streak(&self, today: Date) -> Streak {
        let (mut run, mut longest, mut latest) = (0, 0, None);
        for (&date, _) in self.calendar.0.range(..=today) {
            let is_kept =
                |game: &Summary| game.is_own_win() && game.daily.is_some_and(|it| !it.late);
            let before = if latest == date.yesterday().ok() { run } else { 0 };
            run = if self.first_try(date).is_some_and(is_kept) { before + 1 } else { 0 };
            (longest, latest) = (run.max(longest), Some(date));
        }
        let is_alive = latest >= today.yesterday().ok();
        Streak { current: if is_alive { run } else { 0 }, longest }
    }
}
