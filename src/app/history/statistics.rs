//! A category's totals, as `minesweeper-cli stats` prints them.

use std::collections::BTreeMap;

use super::figures::{median_ms, streaks};
use super::{Category, History, Outcome};
use crate::coach::VerdictKind;

/// The player's games in this program: the others count in `by_solver` and `imported` alone.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Statistics {
    pub played: usize,
    pub won: usize,
    pub streak: usize,
    pub best_streak: usize,
    pub best_ms: Option<u32>,
    pub median_ms: Option<u32>,
    /// The games not won, by verdict. `None` counts those too hard to judge.
    pub losses: BTreeMap<Option<VerdictKind>, usize>,
    /// Only those given up within two clicks, as the key was released.
    pub restarts: usize,
    pub by_solver: usize,
    pub imported: usize,
}

impl History {
    pub fn statistics(&self, category: Category) -> Statistics {
        let mut own: Vec<_> = self.games_in(category).collect();
        let imported = own.extract_if(.., |game| game.is_imported()).count();
        let by_solver = own.extract_if(.., |game| game.by_solver).count();
        let wins: Vec<_> = own.iter().copied().filter(|game| game.is_ranked_win()).collect();
        let (streak, best_streak) = streaks(own.iter().copied());
        let mut losses = BTreeMap::new();
        for game in own.iter().filter(|game| game.outcome != Outcome::Won) {
            *losses.entry(game.verdict()).or_default() += 1;
        }
        Statistics {
            played: own.len(),
            won: own.iter().filter(|game| game.is_own_win()).count(),
            streak,
            best_streak,
            best_ms: wins.iter().map(|game| game.time_ms).min(),
            median_ms: median_ms(&wins),
            losses,
            restarts: own.iter().filter(|game| game.is_given_up_at_once()).count(),
            by_solver,
            imported,
        }
    }
}
