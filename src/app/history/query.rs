//! The list of past games, filtered and sorted.

use super::{Category, Criterion, History, Outcome, Summary};

/// The default lists all games but the restarts, newest first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Query {
    pub category: Option<Category>,
    /// The player's own results, so it leaves out the solver's games.
    pub outcome: Option<Outcome>,
    pub ranked: Option<bool>,
    pub with_restarts: bool,
    pub sort: SortBy,
    pub reversed: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum SortBy {
    /// Newest first, by the game's start.
    #[default]
    Date,
    /// Best first. The player's wins lead either way, since a quick loss is no best time.
    Best(Criterion),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Found<'a> {
    pub games: Vec<&'a Summary>,
    /// The restarts that fit the filters and were left out.
    pub restarts_folded: usize,
}

impl Query {
    fn admits(&self, game: &Summary) -> bool {
        self.category.is_none_or(|category| game.category() == category)
            && self.outcome.is_none_or(|outcome| game.outcome == outcome && !game.by_solver)
            && self.ranked.is_none_or(|ranked| game.ranked == ranked)
    }
}

impl History {
    pub fn find(&self, query: &Query) -> Found<'_> {
        let mut found = Found::default();
        for game in self.games().filter(|game| query.admits(game)) {
            if game.is_restart() && !query.with_restarts {
                found.restarts_folded += 1;
            } else {
                found.games.push(game);
            }
        }
        match query.sort {
            SortBy::Date if query.reversed => {}
            SortBy::Date => found.games.reverse(),
            SortBy::Best(criterion) => sort(&mut found.games, criterion, query.reversed),
        }
        found
    }
}

/// Stable, so that equal games stand as on a hero list.
fn sort(games: &mut [&Summary], criterion: Criterion, reversed: bool) {
    let sign = if reversed { -1.0 } else { 1.0 };
    let mut keyed: Vec<_> = games
        .iter()
        .map(|&game| (!game.is_own_win(), sign * criterion.score(game), game))
        .collect();
    keyed.sort_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)));
    games.iter_mut().zip(keyed).for_each(|(place, (.., game))| *place = game);
}
