//! Work on the archive that nobody waits for. It is done a game at a time, and can stop anywhere.

use super::{DIGESTED_GAMES, Store};
use crate::app::history::GameId;
use crate::app::report::Digest;
use crate::coach::{self, Fate};
use crate::record::Record;
use crate::solver::Budget;

/// Each list is worked off from its end.
#[derive(Debug, Default)]
pub struct Maintenance {
    /// Games that the index lacks.
    unread: Vec<GameId>,
    to_judge: Vec<GameId>,
    pub digesting_is_due: bool,
}

impl Maintenance {
    pub fn new(unread: Vec<GameId>, to_judge: Vec<GameId>) -> Self {
        Self { unread, to_judge, digesting_is_due: false }
    }
}

/// Work for the solver, which can take a second and cannot be sliced.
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
    /// Does all maintenance to its end.
    pub fn maintain(&mut self) {
        while self.maintenance_step() {}
        while let Some(job) = self.next_solver_job() {
            self.take_solver_result(job.run(&mut Budget::default()));
        }
    }

    /// Finds every game and every verdict that the index lacks.
    pub(super) fn complete_history(&mut self) {
        self.read_unread_games();
        while let Some(job) = self.next_to_judge() {
            self.take_solver_result(job.run(&mut Budget::default()));
        }
    }

    pub(super) fn read_unread_games(&mut self) {
        while let Some(id) = self.maintenance.unread.pop() {
            self.read_if_needed(id);
        }
    }

    /// Reads one game. Tells whether there may be more to do.
    pub(super) fn maintenance_step(&mut self) -> bool {
        let Some(id) = self.maintenance.unread.pop() else { return false };
        self.read_if_needed(id);
        // The newest are read first, and training need not wait for the rest.
        let is_time = self.maintenance.unread.len().is_multiple_of(DIGESTED_GAMES);
        self.maintenance.digesting_is_due |= is_time && self.training.is_wanted;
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
        if self.archive.known().get(&id).is_none() {
            self.archive.read_into_index(&mut self.disk, &id);
        }
        if self.archive.unjudged().contains(&id) {
            self.maintenance.to_judge.push(id);
        }
    }
}
