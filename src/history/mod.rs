//! Finished games in brief, and what derives from them: the hero lists and the statistics.

mod heroes;
mod statistics;
mod summary;

use std::collections::{BTreeMap, BTreeSet};

use jiff::Timestamp;

pub use heroes::{HERO_PLACES, MAX_NAME_CHARS, NameTooLong, hero_name};
pub use statistics::Statistics;
pub use summary::{Category, GameId, Outcome, Summary, per_second, seconds_text};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct History {
    games: BTreeMap<GameId, Summary>,
    /// The times of the ranked wins since the reset, kept in order so that no click scans the games.
    standings: BTreeMap<Category, BTreeSet<(u32, GameId)>>,
    heroes_since: Option<Timestamp>,
}

impl History {
    /// Replaces an earlier summary of the same game.
    pub fn insert(&mut self, summary: Summary) {
        if let Some(earlier) = self.games.remove(&summary.id) {
            self.withdraw(earlier);
        }
        self.enter(&summary);
        self.games.insert(summary.id.clone(), summary);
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
