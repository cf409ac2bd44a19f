//! The games that a filter lets through. The figures, the chart and the list all come from them.

use std::collections::BTreeMap;

use super::{Category, History, Summary};
use crate::board::Level;
use crate::record::{Deal, Rules};

/// A category without its level: how the boards were dealt, and the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct GameMode {
    pub deal: Deal,
    pub rules: Rules,
}

impl GameMode {
    pub fn of(category: Category) -> Self {
        Self { deal: category.deal, rules: category.rules }
    }
}

/// `None` lets all through.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Filter {
    pub level: Option<Level>,
    pub mode: Option<GameMode>,
}

impl Filter {
    pub fn admits(self, category: Category) -> bool {
        self.level.is_none_or(|level| level == category.level)
            && self.mode.is_none_or(|mode| mode == GameMode::of(category))
    }
}

#[derive(Clone, Debug)]
pub struct Selection<'a> {
    /// Oldest first.
    pub(super) games: Vec<&'a Summary>,
    /// The wins that set a time, oldest first. They are of one category: the one with the most.
    pub(super) timed: Vec<&'a Summary>,
}

impl History {
    pub fn select(&self, filter: Filter) -> Selection<'_> {
        let games: Vec<_> = self.games().filter(|game| filter.admits(game.category())).collect();
        let mut wins: BTreeMap<Category, Vec<&Summary>> = BTreeMap::new();
        for game in games.iter().filter(|game| game.sets_a_time()) {
            wins.entry(game.category()).or_default().push(game);
        }
        let timed = wins.into_values().max_by_key(|it| (it.len(), it.last().map(|it| it.ended_at)));
        Selection { games, timed: timed.unwrap_or_default() }
    }

    /// How many games each category has, smallest board first.
    pub fn counts(&self) -> BTreeMap<Category, usize> {
        let mut counts = BTreeMap::new();
        for game in self.games() {
            *counts.entry(game.category()).or_default() += 1;
        }
        counts
    }

    /// The games to race and to compare with, fastest first: the hero list's and the imported ones.
    pub fn fastest(&self, category: Category) -> Vec<&Summary> {
        let imported = self.games_in(category).filter(|it| it.is_imported() && it.sets_a_time());
        let mut games: Vec<_> = self.heroes(category).into_iter().chain(imported).collect();
        games.sort_by_key(|game| game.time_ms);
        games
    }
}

/// The middle value, or the mean of the two in the middle.
pub(super) fn median(values: impl IntoIterator<Item = f64>) -> Option<f64> {
    let mut values: Vec<f64> = values.into_iter().collect();
    values.sort_unstable_by(f64::total_cmp);
    let upper = *values.get(values.len() / 2)?;
    Some(upper.midpoint(values[(values.len() - 1) / 2]))
}
