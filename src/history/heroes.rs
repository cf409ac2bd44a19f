use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use jiff::Timestamp;

use super::{Category, GameId, History, Summary};

pub const HERO_PLACES: usize = 10;
pub const MAX_NAME_CHARS: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NameTooLong;

/// The name as it is stored: on one line, without spaces around it.
pub fn hero_name(typed: &str) -> Result<String, NameTooLong> {
    let breaks_the_line = |c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}');
    let name = typed.replace(breaks_the_line, " ").trim().to_owned();
    if name.chars().count() > MAX_NAME_CHARS { Err(NameTooLong) } else { Ok(name) }
}

impl History {
    /// The best times, fastest first. Of two equal times the earlier one ranks higher.
    pub fn heroes(&self, category: Category) -> Vec<&Summary> {
        let wins = self.standings.get(&category).into_iter().flatten();
        wins.take(HERO_PLACES).map(|(_, id)| &self.games[id]).collect()
    }

    /// Every list that has an entry.
    pub fn hero_lists(&self) -> BTreeMap<Category, Vec<&Summary>> {
        self.standings.keys().map(|&category| (category, self.heroes(category))).collect()
    }

    /// The game's place on its list, from 1.
    pub fn rank(&self, id: &GameId) -> Option<usize> {
        let heroes = self.heroes(self.get(id)?.category());
        heroes.iter().position(|hero| hero.id == *id).map(|index| index + 1)
    }

    /// The latest reset. Games that had ended by then are on no hero list.
    pub fn heroes_since(&self) -> Option<Timestamp> {
        self.heroes_since
    }

    /// Starts the lists afresh from `since`.
    pub fn set_heroes_since(&mut self, since: Option<Timestamp>) {
        if std::mem::replace(&mut self.heroes_since, since) != since {
            self.standings.clear();
            std::mem::take(&mut self.games).into_values().for_each(|game| self.insert(game));
        }
    }

    pub(super) fn enter(&mut self, game: &Summary) {
        if game.is_ranked_win() && self.heroes_since.is_none_or(|since| game.ended_at > since) {
            let wins = self.standings.entry(game.category()).or_default();
            wins.insert((game.time_ms, game.id.clone()));
        }
    }

    pub(super) fn withdraw(&mut self, game: Summary) {
        if let Entry::Occupied(mut wins) = self.standings.entry(game.category()) {
            wins.get_mut().remove(&(game.time_ms, game.id));
            if wins.get().is_empty() {
                wins.remove();
            }
        }
    }
}
