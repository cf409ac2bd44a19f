use std::collections::BTreeMap;

use super::{Category, History, Outcome, Summary};
use crate::coach::{Fate, VerdictKind};

/// The player's games in this program: the others count in `by_solver` and `imported` alone.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Statistics<'a> {
    pub played: usize,
    pub won: usize,
    /// Ranked wins since the last game that was not won. An unranked win leaves it as it is.
    pub streak: usize,
    pub best_streak: usize,
    pub best_ms: Option<u32>,
    pub median_ms: Option<u32>,
    /// Oldest first.
    pub ranked_wins: Vec<&'a Summary>,
    /// The games not won, by verdict. `None` counts those too hard to judge.
    pub losses: BTreeMap<Option<VerdictKind>, usize>,
    /// The same games without the restarts, and told apart more finely.
    pub how_lost: BTreeMap<Option<Fate>, usize>,
    pub restarts: usize,
    pub by_solver: usize,
    pub imported: usize,
}

impl History {
    pub fn statistics(&self, category: Category) -> Statistics<'_> {
        let mut stats = Statistics::default();
        for game in self.games_in(category) {
            if game.is_imported() {
                stats.imported += 1;
                continue;
            }
            if game.by_solver {
                stats.by_solver += 1;
                continue;
            }
            stats.played += 1;
            if game.outcome == Outcome::Won {
                stats.won += 1;
            } else {
                *stats.losses.entry(game.verdict()).or_default() += 1;
                if game.is_given_up_at_once() {
                    stats.restarts += 1;
                } else if game.fate.is_none_or(|fate| fate.charted().is_some()) {
                    *stats.how_lost.entry(game.fate.and_then(Fate::charted)).or_default() += 1;
                }
                stats.streak = 0;
            }
            if game.is_ranked_win() {
                stats.ranked_wins.push(game);
                stats.streak += 1;
                stats.best_streak = stats.best_streak.max(stats.streak);
            }
        }
        let mut times: Vec<u32> = stats.ranked_wins.iter().map(|game| game.time_ms).collect();
        times.sort_unstable();
        stats.best_ms = times.first().copied();
        stats.median_ms =
            stats.best_ms.map(|_| times[(times.len() - 1) / 2].midpoint(times[times.len() / 2]));
        stats
    }
}
