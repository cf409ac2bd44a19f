//! The hero lists: the best ranked wins of each category, by each criterion.

use std::collections::BTreeMap;

use jiff::Timestamp;

use super::{Category, GameId, History, Seen, Summary};

pub const HERO_PLACES: usize = 10;

/// What makes one win better than another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Criterion {
    #[default]
    Time,
    /// 3BV/s.
    Rate,
    Efficiency,
}

impl Criterion {
    pub const ALL: [Self; 3] = [Self::Time, Self::Rate, Self::Efficiency];

    /// Lower is better.
    pub(super) fn score(self, game: &Summary) -> f64 {
        match self {
            Self::Time => f64::from(game.time_ms),
            Self::Rate => -game.bbbv_per_second(),
            Self::Efficiency => -game.efficiency(),
        }
    }
}

/// One of a category's lists. The default is the classic one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct HeroList {
    pub by: Criterion,
    /// Only games without flags.
    pub no_flags: bool,
}

/// A category's lists, kept in order so that no click scans the games.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Standings {
    all: [Places; Criterion::ALL.len()],
    no_flags: [Places; Criterion::ALL.len()],
}

#[derive(Clone, Debug, Default, PartialEq)]
struct Places(Vec<(f64, GameId)>);

impl Places {
    fn offer(&mut self, score: f64, id: &GameId) {
        let place = self.0.partition_point(|(better, earlier)| (*better, earlier) < (score, id));
        if place < HERO_PLACES && self.0.get(place).is_none_or(|(_, holder)| holder != id) {
            self.0.insert(place, (score, id.clone()));
            self.0.truncate(HERO_PLACES);
        }
    }
}

impl Standings {
    fn offer(&mut self, game: &Summary) {
        for criterion in Criterion::ALL {
            let score = criterion.score(game);
            self.all[criterion as usize].offer(score, &game.id);
            if game.no_flags {
                self.no_flags[criterion as usize].offer(score, &game.id);
            }
        }
    }

    fn list(&self, list: HeroList) -> impl Iterator<Item = &GameId> {
        let lists = if list.no_flags { &self.no_flags } else { &self.all };
        lists[list.by as usize].0.iter().map(|(_, id)| id)
    }

    fn lists(&self, id: &GameId) -> bool {
        self.all.iter().chain(&self.no_flags).flat_map(|places| &places.0).any(|it| it.1 == *id)
    }
}

impl History {
    /// The best times, fastest first.
    pub fn heroes(&self, category: Category) -> Vec<&Summary> {
        self.heroes_by(category, HeroList::default())
    }

    /// Best first. Of two equal games the earlier one ranks higher.
    pub fn heroes_by(&self, category: Category, list: HeroList) -> Vec<&Summary> {
        let ids = self.standings.get(&category).into_iter().flat_map(|it| it.list(list));
        ids.map(|id| &self.games[id]).collect()
    }

    /// The best times of every category that has one.
    pub fn hero_lists(&self) -> BTreeMap<Category, Vec<&Summary>> {
        self.standings.keys().map(|&category| (category, self.heroes(category))).collect()
    }

    /// The game's place among the best times, from 1.
    pub fn rank(&self, id: &GameId) -> Option<usize> {
        let heroes = self.heroes(self.get(id)?.category());
        heroes.iter().position(|hero| hero.id == *id).map(|index| index + 1)
    }

    /// Whether any list shows the game.
    pub fn is_hero(&self, game: &Summary) -> bool {
        self.standings.get(&game.category()).is_some_and(|standings| standings.lists(&game.id))
    }

    /// The latest reset. Games that had ended by then are on no hero list.
    pub fn heroes_since(&self) -> Option<Timestamp> {
        self.heroes_since
    }

    /// Starts the lists afresh from `since`.
    pub fn set_heroes_since(&mut self, since: Option<Timestamp>) {
        if std::mem::replace(&mut self.heroes_since, since) != since {
            self.rank_anew();
        }
    }

    pub(super) fn enter(&mut self, game: &Summary) {
        if competes(game, self.heroes_since, &self.seen) {
            self.standings.entry(game.category()).or_default().offer(game);
        }
    }

    /// The lists hold only the best, so finding who moves up takes all games.
    pub(super) fn rank_anew(&mut self) {
        self.standings.clear();
        for game in self.games.values().filter(|game| competes(game, self.heroes_since, &self.seen))
        {
            self.standings.entry(game.category()).or_default().offer(game);
        }
    }
}

fn competes(game: &Summary, since: Option<Timestamp>, seen: &Seen) -> bool {
    game.is_ranked_win()
        && !seen.is_second_try(game)
        && since.is_none_or(|since| game.ended_at > since)
}

/// Whether a game's `later` summary earns every place that its `earlier` one did.
pub(super) fn keeps_its_places(earlier: &Summary, later: &Summary) -> bool {
    let entry = |game: &Summary| {
        (
            game.category(),
            game.is_ranked_win(),
            game.ended_at,
            Criterion::ALL.map(|it| it.score(game)),
        )
    };
    entry(earlier) == entry(later) && (!earlier.no_flags || later.no_flags)
}
