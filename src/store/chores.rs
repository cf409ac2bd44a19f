//! Work on the archive that nobody waits for. It is done a game at a time, and can stop anywhere.

use super::Store;
use crate::coach::{self, Fate};
use crate::history::{GameId, History, Summary};
use crate::record::Record;
use crate::solver::Budget;

/// How many of the latest games keep their pointer path without being on a hero list.
const RECENT_GAMES: usize = 100;

/// Each list is worked off from its end.
#[derive(Debug, Default)]
pub struct Chores {
    /// Games that the index lacks, or may count wrongly.
    unread: Vec<GameId>,
    /// Games that release 1 indexed.
    outdated: Vec<GameId>,
    to_judge: Vec<GameId>,
    to_thin: Vec<GameId>,
    pub thinning_is_due: bool,
}

impl Chores {
    pub fn new(history: &History, mut unread: Vec<GameId>, to_judge: Vec<GameId>) -> Self {
        let mut outdated: Vec<_> = history.games().filter(|game| is_outdated(game)).collect();
        // An unranked game may be the solver's, and the hero lists wait for the wins.
        unread.extend(outdated.extract_if(.., |game| !game.ranked).map(|game| game.id.clone()));
        outdated.sort_by_key(|game| game.is_ranked_win());
        let outdated = outdated.into_iter().map(|game| game.id.clone()).collect();
        Self { unread, outdated, to_judge, to_thin: Vec::new(), thinning_is_due: true }
    }
}

/// A loss whose verdict the solver must find.
pub(super) struct Case {
    pub id: GameId,
    record: Record,
}

impl Case {
    pub fn fate(&self, budget: &mut Budget) -> Option<Fate> {
        coach::judge(&self.record, budget).ok().map(|judgement| judgement.fate)
    }
}

impl Store {
    /// Does every chore to its end.
    pub fn tidy(&mut self) {
        while self.do_a_chore() {}
        self.judge_all(|_| true);
    }

    /// The chores without which a time or a count of games would be wrong.
    pub(super) fn do_pressing_chores(&mut self) {
        while let Some(id) = self.chores.unread.pop() {
            self.read_if_needed(id);
        }
        self.judge_all(|game| game.verdict.is_none());
    }

    /// Reads or thins one game. Tells whether there may be more to do.
    pub(super) fn do_a_chore(&mut self) -> bool {
        if let Some(id) = self.chores.unread.pop().or_else(|| self.chores.outdated.pop()) {
            self.read_if_needed(id);
        } else if let Some(id) = self.chores.to_thin.pop() {
            self.thin(&id);
        } else if self.archive.is_open() && std::mem::take(&mut self.chores.thinning_is_due) {
            self.plan_thinning();
        } else {
            return false;
        }
        true
    }

    /// The next loss that this window found without a verdict.
    pub(super) fn next_case(&mut self) -> Option<Case> {
        if !self.chores.to_judge.is_empty() {
            self.archive.catch_up();
        }
        while let Some(id) = self.chores.to_judge.pop() {
            if self.archive.unjudged().contains(&id)
                && let Some(record) = self.archive.read(&mut self.disk, &id)
            {
                return Some(Case { id, record });
            }
        }
        None
    }

    fn judge_all(&mut self, is_wanted: impl Fn(&Summary) -> bool) {
        let is_left = |id: &GameId| !self.archive.known().get(id).is_some_and(&is_wanted);
        let (left, wanted) = self.chores.to_judge.drain(..).partition(is_left);
        self.chores.to_judge = wanted;
        while let Some(case) = self.next_case() {
            self.judged(&case.id, case.fate(&mut Budget::default()));
        }
        self.chores.to_judge = left;
    }

    fn read_if_needed(&mut self, id: GameId) {
        // Another window may be at the same chores.
        self.archive.catch_up();
        if self.archive.known().get(&id).is_none_or(is_outdated) {
            self.archive.read_into_index(&mut self.disk, &id);
        }
        if self.archive.unjudged().contains(&id) {
            self.chores.to_judge.push(id);
        }
    }

    /// Keeps the folder small by dropping the pointer paths of old games that no hero list shows.
    fn plan_thinning(&mut self) {
        let since = self.heroes_since();
        self.archive.set_heroes_since(since);
        let history = self.archive.known();
        let old = history.games().rev().skip(RECENT_GAMES);
        let due = old.filter(|game| can_be_thinned(game, history));
        self.chores.to_thin = due.map(|game| game.id.clone()).collect();
    }

    fn thin(&mut self, id: &GameId) {
        self.archive.catch_up();
        let history = self.archive.known();
        if history.get(id).is_some_and(|game| can_be_thinned(game, history))
            && !self.archive.drop_pointer_path(&mut self.disk, id)
        {
            self.chores.to_thin.clear();
        }
    }
}

fn is_outdated(game: &Summary) -> bool {
    game.no_flags.is_none()
}

/// An outdated game may belong on a list of games without flags.
fn can_be_thinned(game: &Summary, history: &History) -> bool {
    game.has_pointer_path && !is_outdated(game) && !history.is_hero(game)
}
