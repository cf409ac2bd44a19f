//! Finished games in brief, and what derives from them: the hero lists, the figures, the charts and the list.

mod calendar;
mod chart;
mod export;
mod figures;
mod glimpse;
mod heroes;
mod listing;
mod names;
mod result_line;
mod seen;
mod selection;
mod statistics;
mod summary;

use std::collections::BTreeMap;

use jiff::Timestamp;

pub use crate::record::Category;
pub use calendar::Streak;
pub use chart::{Chart, ChartKind, ChartPoint};
pub use export::{ExportedGame, csv};
pub use figures::{EarlierTime, Figures, RECENT_GAMES, WinRate};
pub use glimpse::Glimpse;
use heroes::Standings;
pub use heroes::{Criterion, HERO_PLACES, HeroList};
pub use listing::{Column, Listing, Order, Row};
pub use names::{MAX_NAME_CHARS, NameTooLongError, hero_name, shown_name};
pub use result_line::ResultLine;
pub use seen::{BoardId, Seen};
pub use selection::{Filter, GameMode, Selection};
pub use statistics::Statistics;
pub use summary::{GameId, Outcome, Summary, per_second, seconds_text};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct History {
    games: BTreeMap<GameId, Summary>,
    standings: BTreeMap<Category, Standings>,
    heroes_since: Option<Timestamp>,
    seen: Seen,
}

impl History {
    pub fn new(games: impl IntoIterator<Item = Summary>, heroes_since: Option<Timestamp>) -> Self {
        let games = games.into_iter().map(|game| (game.id.clone(), game)).collect();
        let mut history = Self { games, heroes_since, ..Self::default() };
        for tried in history.games.values().filter_map(Summary::as_daily_try) {
            history.seen.merge(tried);
        }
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
        if let Some(tried) = summary.as_daily_try() {
            self.see(tried);
        }
        self.enter(&summary);
        self.games.insert(summary.id.clone(), summary);
    }

    pub fn remove(&mut self, id: &GameId) -> Option<Summary> {
        let game = self.games.remove(id)?;
        if self.is_hero(&game) {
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

    fn games_in(&self, category: Category) -> impl Iterator<Item = &Summary> {
        self.games().filter(move |game| game.category() == category)
    }
}
