use std::collections::BTreeMap;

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
        let mut heroes = Vec::new();
        self.games_in(category).for_each(|game| self.admit(&mut heroes, game));
        heroes
    }

    /// Every list that has an entry.
    pub fn hero_lists(&self) -> BTreeMap<Category, Vec<&Summary>> {
        let mut lists: BTreeMap<_, Vec<_>> = BTreeMap::new();
        self.games().for_each(|game| self.admit(lists.entry(game.category()).or_default(), game));
        lists.retain(|_, heroes| !heroes.is_empty());
        lists
    }

    /// The game's place on its list, from 1.
    pub fn rank(&self, id: &GameId) -> Option<usize> {
        let game = self.get(id).filter(|game| game.is_ranked_win())?;
        self.heroes(game.category()).iter().position(|hero| hero.id == *id).map(|index| index + 1)
    }

    fn admit<'a>(&self, heroes: &mut Vec<&'a Summary>, game: &'a Summary) {
        if game.is_ranked_win() && self.heroes_since.is_none_or(|since| game.ended_at > since) {
            heroes.insert(heroes.partition_point(|hero| hero.time_ms <= game.time_ms), game);
            heroes.truncate(HERO_PLACES);
        }
    }
}
