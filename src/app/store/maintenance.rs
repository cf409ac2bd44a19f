//! Work on the archive that nobody waits for. It is done a game at a time, and can stop anywhere.

use super::{DIGESTED_GAMES, Store};
use crate::app::history::{GameId, History, Summary};
use crate::app::report::Digest;
use crate::coach::{self, Fate};
use crate::record::Record;
use crate::solver::Budget;

/// How many of the latest games keep their pointer path without being on a hero list.
const RECENT_GAMES: usize = 100;

/// Each list is worked off from its end.
#[derive(Debug, Default)]
pub struct Maintenance {
    /// Games that the index lacks, or may count wrongly.
    unread: Vec<GameId>,
    /// Games that release 1 indexed.
    outdated: Vec<GameId>,
    to_judge: Vec<GameId>,
    to_thin: Vec<GameId>,
    pub thinning_is_due: bool,
    pub digesting_is_due: bool,
}

impl Maintenance {
    pub fn new(history: &History, mut unread: Vec<GameId>, to_judge: Vec<GameId>) -> Self {
        let mut outdated: Vec<_> = history.games().filter(|game| is_outdated(game)).collect();
        // An unranked game may be the solver's, and the hero lists wait for the wins.
        unread.extend(outdated.extract_if(.., |game| !game.ranked).map(|game| game.id.clone()));
        outdated.sort_by_key(|game| game.is_ranked_win());
        let outdated = outdated.into_iter().map(|game| game.id.clone()).collect();
        Self { unread, outdated, to_judge, thinning_is_due: true, ..Self::default() }
    }
}

/// A chore for the solver, which can take a second and cannot be sliced.
pub(super) enum SolverJob {
    Judge(GameId, Record),
    Digest(GameId, Record),
}

pub(super) enum SolverResult {
    Fate(GameId, Option<Fate>),
    Digest(GameId, Digest),
}

impl SolverJob {
    pub fn run(self, budget: &mut Budget) -> SolverResult {
        match self {
            Self::Judge(id, record) => {
                SolverResult::Fate(id, coach::judge(&record, budget).ok().map(|it| it.fate))
            }
            Self::Digest(id, record) => SolverResult::Digest(id, Digest::new(&record, budget)),
        }
    }
}

impl Store {
    /// Does every chore to its end.
    pub fn maintain(&mut self) {
        while self.maintenance_step() {}
        while let Some(job) = self.next_solver_job() {
            self.take_solver_result(job.run(&mut Budget::default()));
        }
    }

    /// The maintenance without which a time, a count of games or a verdict would be wrong.
    pub(super) fn complete_history(&mut self) {
        self.read_unread_games();
        let has_a_verdict =
            |id: &GameId| self.archive.known().get(id).is_some_and(|game| game.verdict.is_some());
        let (left, pressing) = self.maintenance.to_judge.drain(..).partition(has_a_verdict);
        self.maintenance.to_judge = pressing;
        while let Some(job) = self.next_to_judge() {
            self.take_solver_result(job.run(&mut Budget::default()));
        }
        self.maintenance.to_judge = left;
    }

    pub(super) fn read_unread_games(&mut self) {
        while let Some(id) = self.maintenance.unread.pop() {
            self.read_if_needed(id);
        }
    }

    /// Reads or thins one game. Tells whether there may be more to do.
    pub(super) fn maintenance_step(&mut self) -> bool {
        if !self.archive.is_open() {
            return false;
        }
        if let Some(id) = self.maintenance.unread.pop() {
            self.read_if_needed(id);
            // The newest are read first, and training need not wait for the rest.
            let is_time = self.maintenance.unread.len().is_multiple_of(DIGESTED_GAMES);
            self.maintenance.digesting_is_due |= is_time && self.training.is_wanted;
        } else if let Some(id) = self.maintenance.outdated.pop() {
            self.read_if_needed(id);
        } else if let Some(id) = self.maintenance.to_thin.pop() {
            self.thin(&id);
        } else if std::mem::take(&mut self.maintenance.thinning_is_due) {
            self.plan_thinning();
        } else {
            return false;
        }
        true
    }

    pub(super) fn next_solver_job(&mut self) -> Option<SolverJob> {
        if self.archive.is_open() && std::mem::take(&mut self.maintenance.digesting_is_due) {
            self.digests.plan(self.archive.known());
        }
        self.next_to_digest().or_else(|| self.next_to_judge())
    }

    pub(super) fn take_solver_result(&mut self, result: SolverResult) {
        match result {
            SolverResult::Fate(id, fate) => {
                self.archive.catch_up();
                self.archive.judge(&mut self.disk, &id, fate);
            }
            SolverResult::Digest(id, digest) => {
                self.digests.insert(id, digest);
                self.training.is_due = true;
            }
        }
    }

    pub(super) fn next_to_digest(&mut self) -> Option<SolverJob> {
        while let Some(id) = self.digests.begin_next() {
            self.training.is_due = true;
            if let Some(record) = self.archive.read(&mut self.disk, &id) {
                return Some(SolverJob::Digest(id, record));
            }
        }
        self.digests.save(&mut self.disk);
        None
    }

    /// The next loss that this window found without a verdict.
    fn next_to_judge(&mut self) -> Option<SolverJob> {
        while let Some(id) = self.maintenance.to_judge.pop() {
            if self.archive.unjudged().contains(&id)
                && let Some(record) = self.archive.read(&mut self.disk, &id)
            {
                return Some(SolverJob::Judge(id, record));
            }
        }
        None
    }

    fn read_if_needed(&mut self, id: GameId) {
        // Another window may be at the same maintenance.
        self.archive.catch_up();
        if self.archive.known().get(&id).is_none_or(is_outdated) {
            self.archive.read_into_index(&mut self.disk, &id);
        }
        if self.archive.unjudged().contains(&id) {
            self.maintenance.to_judge.push(id);
        }
    }

    /// Keeps the folder small by dropping the pointer paths of old games that no hero list shows.
    fn plan_thinning(&mut self) {
        let since = self.heroes_since();
        self.archive.set_heroes_since(since);
        let history = self.archive.known();
        let old = history.games().rev().skip(RECENT_GAMES);
        let due = old.filter(|game| can_be_thinned(game, history));
        self.maintenance.to_thin = due.map(|game| game.id.clone()).collect();
    }

    fn thin(&mut self, id: &GameId) {
        self.archive.catch_up();
        let history = self.archive.known();
        if history.get(id).is_some_and(|game| can_be_thinned(game, history))
            && !self.archive.drop_pointer_path(&mut self.disk, id)
        {
            self.maintenance.to_thin.clear();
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
