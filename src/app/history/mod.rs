//! Finished games in brief, and what derives from them: the hero lists and the statistics.

mod calendar;
mod export;
mod heroes;
mod names;
mod query;
mod statistics;
mod summary;

use std::collections::{BTreeMap, BTreeSet};

use jiff::Timestamp;

pub use crate::record::Category;
use calendar::Calendar;
pub use calendar::Streak;
pub use export::{ExportedGame, csv};
use heroes::Standings;
pub use heroes::{Criterion, HERO_PLACES, HeroList};
pub use names::{MAX_NAME_CHARS, NameTooLongError, hero_name, shown_name};
pub use query::{Found, Query, SortBy};
pub use statistics::Statistics;
pub use summary::{GameId, Outcome, Summary, per_second, seconds_text};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct History {
    games: BTreeMap<GameId, Summary>,
    standings: BTreeMap<Category, Standings>,
    heroes_since: Option<Timestamp>,
    calendar: Calendar,
}

impl History {
    pub fn new(games: impl IntoIterator<Item = Summary>, heroes_since: Option<Timestamp>) -> Self {
        let games = games.into_iter().map(|game| (game.id.clone(), game)).collect();
        let mut history = Self { games, heroes_since, ..Self::default() };
        history.games.values().for_each(|game| history.calendar.enter(game));
        history.rank_anew();
        history
    }

    /// Replaces an earlier summary of the same game, but forgets no verdict.
    pub fn insert(&mut self, mut summary: Summary) {
        if let Some(earlier) = self.get(&summary.id) {
            summary.keep_verdict_of(earlier);
            if !heroes::keeps_its_places(earlier, &summary) {
                self.remove(&summary.id);
            }
        }
        self.calendar.enter(&summary);
        self.enter(&summary);
        let is_contested = self.calendar.is_contested(&summary);
        self.games.insert(summary.id.clone(), summary);
        if is_contested {
            self.rank_anew();
        }
    }

    pub fn remove(&mut self, id: &GameId) -> Option<Summary> {
        let game = self.games.remove(id)?;
        let was_contested = self.calendar.is_contested(&game);
        self.calendar.leave(&game);
        if was_contested || self.is_hero(&game) {
            self.rank_anew();
        }
        Some(game)
    }

    pub fn get(&self, id: &GameId) -> Option<&Summary> {
        self.games.get(id)
    }

    /// Oldest first.
    pub fn games(&self) -> impl DoubleEndedIterator<Item = &Summary> + ExactSizeIterator {
        self.games.values()
    }

    /// Every category with a game, smallest board first.
    pub fn categories(&self) -> BTreeSet<Category> {
        self.games().map(Summary::category).collect()
    }

    fn games_in(&self, category: Category) -> impl Iterator<Item = &Summary> {
        self.games().filter(move |game| game.category() == category)
    }
}
