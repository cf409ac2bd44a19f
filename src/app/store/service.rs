//! The store on a thread of its own, so that no click waits for the disk.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use jiff::Timestamp;

use super::maintenance::SolverResult;
use super::{Changes, Settings, Store, StoreError, TrainingState};
use crate::app::history::{GameId, History, Seen, Summary};
use crate::app::training::ProgressEvent;
use crate::coach::Fate;
use crate::record::Record;
use crate::solver::Budget;

/// How long a failed write waits for its next try, unless another write comes first.
const RETRY_AFTER: Duration = Duration::from_secs(10);
/// What maintenance finds is told in batches, since the window may sort its lists for each.
const BATCH_EVENTS_FOR: Duration = Duration::from_millis(250);

/// What the store can be asked to do. None of it is waited for.
#[derive(Clone, Debug)]
pub enum StoreRequest {
    LoadHistory,
    /// Looks for what another window has stored.
    Refresh,
    SaveSettings(Settings),
    SaveCurrent(Box<Record>),
    /// The last save before quitting. A game that cannot be saved so is stored as abandoned.
    Leave(Box<Record>),
    AddGame(Arc<Record>),
    /// The verdict on a loss sent by `AddGame`. `None` says that it is too hard to judge.
    Judged(GameId, Option<Fate>),
    Rename(GameId, String),
    Delete(Vec<GameId>),
    See(Seen),
    ResetHeroes(Timestamp),
    /// From then on, `StoreEvent::Training` also tells of every change.
    LoadTraining,
    Train(ProgressEvent),
}

/// What the store tells, asked or not.
#[derive(Clone, Debug)]
pub enum StoreEvent {
    /// What the index knows. The rest follows as `Games`.
    History(History),
    /// Games that are new or changed: by this window, by another, or by maintenance.
    Games {
        games: Vec<Summary>,
        heroes_since: Option<Timestamp>,
    },
    Deleted(Vec<GameId>),
    /// What all windows have seen, in answer to `Refresh`.
    Seen(Seen),
    Training(Box<TrainingState>),
    Error(StoreError),
}

enum Task {
    Run(Box<StoreRequest>),
    Visit(Box<dyn FnOnce(&mut Store) + Send>),
    Solved(SolverResult),
    /// The sender is dropped once no maintenance is left.
    Finish(Sender<()>),
    Quit,
}

pub struct Service {
    tasks: Sender<Task>,
    thread: Option<JoinHandle<()>>,
}

impl Service {
    /// `tell` is called on the store's thread.
    pub fn start(store: Store, tell: impl Fn(StoreEvent) + Send + 'static) -> Self {
        let (tasks, queue) = mpsc::channel();
        let served = StoreThread {
            store,
            tell: Box::new(tell),
            tasks: tasks.clone(),
            solver: None,
            quitting: Arc::default(),
            waiting: Vec::new(),
            told_at: Instant::now(),
        };
        Self { tasks, thread: Some(thread::spawn(move || served.serve(&queue))) }
    }

    pub fn ask(&self, task: StoreRequest) {
        let _ = self.tasks.send(Task::Run(task.into()));
    }

    /// Runs `visit` on the store's thread, after all that was asked for so far.
    pub fn visit(&self, visit: impl FnOnce(&mut Store) + Send + 'static) {
        let _ = self.tasks.send(Task::Visit(Box::new(visit)));
    }

    /// Blocks until all that was asked for so far is done. It waits for no maintenance.
    pub fn flush(&self) {
        let (marker, done) = mpsc::channel::<()>();
        self.visit(move |store| {
            store.write_pending();
            drop(marker);
        });
        let _ = done.recv();
    }

    /// Blocks until every task and all maintenance is done and told, which can take minutes.
    pub fn finish(&self) {
        let (marker, done) = mpsc::channel();
        let _ = self.tasks.send(Task::Finish(marker));
        let _ = done.recv();
    }
}

/// Quits: what was asked for is written, maintenance is dropped, and the saved game's lock is free.
impl Drop for Service {
    fn drop(&mut self) {
        let _ = self.tasks.send(Task::Quit);
        self.thread.take().map(JoinHandle::join);
    }
}

/// The store's thread.
struct StoreThread {
    store: Store,
    tell: Box<dyn Fn(StoreEvent) + Send>,
    tasks: Sender<Task>,
    /// The thread of the one job that the solver is at.
    solver: Option<JoinHandle<()>>,
    quitting: Arc<AtomicBool>,
    waiting: Vec<Sender<()>>,
    told_at: Instant,
}

impl StoreThread {
    fn serve(mut self, queue: &Receiver<Task>) {
        while let Some(first) = self.next_task(queue) {
            let mut batch = [first].into_iter().chain(queue.try_iter()).peekable();
            while let Some(task) = batch.next() {
                match (task, batch.peek()) {
                    (Task::Run(task), Some(Task::Run(next))) if outdates(next, &task) => {}
                    (Task::Run(task), _) => self.run(*task),
                    (Task::Visit(visit), _) => visit(&mut self.store),
                    (Task::Solved(result), _) => {
                        self.solver.take().map(JoinHandle::join);
                        self.store.take_solver_result(result);
                    }
                    (Task::Finish(marker), _) => {
                        self.store.write_pending();
                        self.waiting.push(marker);
                    }
                    (Task::Quit, _) => {
                        self.quitting.store(true, Ordering::Relaxed);
                        return;
                    }
                }
                self.tell_errors();
            }
        }
    }

    /// Does maintenance and retries until a task comes.
    fn next_task(&mut self, queue: &Receiver<Task>) -> Option<Task> {
        loop {
            if let Ok(task) = queue.try_recv() {
                return Some(task);
            }
            let has_more = self.store.maintenance_step();
            self.start_solver();
            let is_idle = !has_more && self.solver.is_none();
            if is_idle || self.told_at.elapsed() > BATCH_EVENTS_FOR {
                let changes = self.store.archive.take_changes();
                self.tell_changes(changes, false);
                if let Some(state) = self.store.changed_training() {
                    (self.tell)(StoreEvent::Training(state.into()));
                }
            }
            self.tell_errors();
            if has_more {
                continue;
            }
            let patience = if is_idle {
                self.waiting.clear();
                if !self.store.has_pending_writes() {
                    return queue.recv().ok();
                }
                RETRY_AFTER
            } else {
                BATCH_EVENTS_FOR
            };
            match queue.recv_timeout(patience) {
                Ok(task) => return Some(task),
                Err(_) if is_idle => self.store.write_pending(),
                Err(_) => {}
            }
        }
    }

    fn start_solver(&mut self) {
        if self.solver.is_none()
            && let Some(job) = self.store.next_solver_job()
        {
            let tasks = self.tasks.clone();
            let mut budget = Budget::default().cancelled_by(self.quitting.clone());
            // After quitting nobody reads the queue, so no result of a cancelled search is kept.
            self.solver = Some(thread::spawn(move || {
                let _ = tasks.send(Task::Solved(job.run(&mut budget)));
            }));
        }
    }

    fn run(&mut self, task: StoreRequest) {
        let store = &mut self.store;
        match task {
            StoreRequest::LoadHistory => (self.tell)(StoreEvent::History(store.open_history())),
            StoreRequest::Refresh => {
                let changes = store.changes();
                self.tell_changes(changes, true);
                (self.tell)(StoreEvent::Seen(self.store.seen()));
            }
            StoreRequest::SaveSettings(settings) => store.save_settings(&settings),
            StoreRequest::SaveCurrent(record) => _ = store.save_current(&record),
            StoreRequest::Leave(record) => store.leave(&record),
            StoreRequest::AddGame(record) => store.add_game(&record),
            StoreRequest::Judged(id, fate) => store.judged(&id, fate),
            StoreRequest::Rename(id, name) => store.rename(&id, name),
            StoreRequest::Delete(ids) => store.delete(&ids),
            StoreRequest::See(seen) => store.see(seen),
            StoreRequest::ResetHeroes(since) => store.reset_heroes(since),
            StoreRequest::LoadTraining => {
                (self.tell)(StoreEvent::Training(store.open_training().into()))
            }
            StoreRequest::Train(event) => store.train(event),
        }
    }

    fn tell_changes(&mut self, Changes { games, deleted }: Changes, is_asked: bool) {
        self.told_at = Instant::now();
        if !deleted.is_empty() {
            (self.tell)(StoreEvent::Deleted(deleted));
        }
        if is_asked || !games.is_empty() {
            (self.tell)(StoreEvent::Games { games, heroes_since: self.store.heroes_since() });
        }
    }

    fn tell_errors(&mut self) {
        for error in self.store.take_errors() {
            (self.tell)(StoreEvent::Error(error));
        }
    }
}

/// On a slow disk saves pile up, and only the newest of a run matters.
fn outdates(next: &StoreRequest, task: &StoreRequest) -> bool {
    matches!(
        (task, next),
        (StoreRequest::SaveCurrent(_), StoreRequest::SaveCurrent(_))
            | (StoreRequest::SaveSettings(_), StoreRequest::SaveSettings(_))
    )
}
