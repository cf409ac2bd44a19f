//! The store on a thread of its own, so that no click waits for the disk.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use jiff::Timestamp;

use super::chores::Finding;
use super::{Changes, Problem, Settings, Store, TrainingState};
use crate::app::history::{GameId, History, Summary};
use crate::app::training::Event;
use crate::coach::Fate;
use crate::record::Record;
use crate::solver::Budget;

/// How long a failed write waits for its next try, unless another write comes first.
const RETRY_AFTER: Duration = Duration::from_secs(10);
/// What chores find is told in batches, since the window may sort its lists for each.
const CHORE_NEWS_EVERY: Duration = Duration::from_millis(250);

/// What the store can be asked to do. None of it is waited for.
#[derive(Clone, Debug)]
pub enum Storage {
    LoadHistory,
    /// Looks for what another window has stored.
    Refresh,
    SaveSettings(Settings),
    SaveCurrent(Record),
    /// The last save before quitting. A game that cannot be resumed is stored as abandoned.
    Leave(Record),
    AddGame(Arc<Record>),
    /// The verdict on a loss sent by `AddGame`. `None` says that it is too hard to judge.
    Judged(GameId, Option<Fate>),
    Rename(GameId, String),
    Delete(GameId),
    ResetHeroes(Timestamp),
    /// From then on, `News::Training` also tells of every change.
    LoadTraining,
    Train(Event),
}

/// What the store tells, asked or not.
#[derive(Clone, Debug)]
pub enum News {
    /// What the index knows. The rest follows as `Games`.
    History(History),
    /// Games that are new or changed: by this window, by another, or by a chore.
    Games {
        games: Vec<Summary>,
        heroes_since: Option<Timestamp>,
    },
    Deleted(Vec<GameId>),
    Training(Box<TrainingState>),
    Problem(Problem),
}

enum Task {
    Run(Box<Storage>),
    Visit(Box<dyn FnOnce(&mut Store) + Send>),
    Found(Finding),
    /// The sender is dropped once no chore is left.
    Finish(Sender<()>),
    Quit,
}

pub struct Service {
    tasks: Sender<Task>,
    thread: Option<JoinHandle<()>>,
}

impl Service {
    /// `tell` is called on the store's thread.
    pub fn start(store: Store, tell: impl Fn(News) + Send + 'static) -> Self {
        let (tasks, queue) = mpsc::channel();
        let clerk = Clerk {
            store,
            tell: Box::new(tell),
            tasks: tasks.clone(),
            solver: None,
            quitting: Arc::default(),
            waiting: Vec::new(),
            told_at: Instant::now(),
        };
        Self { tasks, thread: Some(thread::spawn(move || clerk.serve(&queue))) }
    }

    pub fn ask(&self, task: Storage) {
        let _ = self.tasks.send(Task::Run(task.into()));
    }

    /// Runs `visit` on the store's thread, after all that was asked for so far.
    pub fn visit(&self, visit: impl FnOnce(&mut Store) + Send + 'static) {
        let _ = self.tasks.send(Task::Visit(Box::new(visit)));
    }

    /// Blocks until all that was asked for so far is done. It waits for no chore.
    pub fn flush(&self) {
        let (marker, done) = mpsc::channel::<()>();
        self.visit(move |store| {
            store.settle();
            drop(marker);
        });
        let _ = done.recv();
    }

    /// Blocks until every task and chore is done and told, which can take minutes.
    pub fn finish(&self) {
        let (marker, done) = mpsc::channel();
        let _ = self.tasks.send(Task::Finish(marker));
        let _ = done.recv();
    }
}

/// Quits: what was asked for is written, chores are dropped, and the saved game's lock is free.
impl Drop for Service {
    fn drop(&mut self) {
        let _ = self.tasks.send(Task::Quit);
        self.thread.take().map(JoinHandle::join);
    }
}

/// The store's thread.
struct Clerk {
    store: Store,
    tell: Box<dyn Fn(News) + Send>,
    tasks: Sender<Task>,
    /// The thread of the one case that the solver is working out.
    solver: Option<JoinHandle<()>>,
    quitting: Arc<AtomicBool>,
    waiting: Vec<Sender<()>>,
    told_at: Instant,
}

impl Clerk {
    fn serve(mut self, queue: &Receiver<Task>) {
        while let Some(first) = self.next_task(queue) {
            let mut batch = [first].into_iter().chain(queue.try_iter()).peekable();
            while let Some(task) = batch.next() {
                match (task, batch.peek()) {
                    (Task::Run(task), Some(Task::Run(next))) if outdates(next, &task) => {}
                    (Task::Run(task), _) => self.run(*task),
                    (Task::Visit(visit), _) => visit(&mut self.store),
                    (Task::Found(finding), _) => {
                        self.solver.take().map(JoinHandle::join);
                        self.store.take_finding(finding);
                    }
                    (Task::Finish(marker), _) => {
                        self.store.settle();
                        self.waiting.push(marker);
                    }
                    (Task::Quit, _) => {
                        self.quitting.store(true, Ordering::Relaxed);
                        return;
                    }
                }
                self.tell_problems();
            }
        }
    }

    /// Does chores and retries until a task comes.
    fn next_task(&mut self, queue: &Receiver<Task>) -> Option<Task> {
        loop {
            if let Ok(task) = queue.try_recv() {
                return Some(task);
            }
            let has_chores = self.store.do_a_chore();
            self.start_solver();
            let is_idle = !has_chores && self.solver.is_none();
            if is_idle || self.told_at.elapsed() > CHORE_NEWS_EVERY {
                let changes = self.store.archive.take_changes();
                self.tell_changes(changes, false);
                if let Some(state) = self.store.training_news() {
                    (self.tell)(News::Training(state.into()));
                }
            }
            self.tell_problems();
            if has_chores {
                continue;
            }
            let patience = if is_idle {
                self.waiting.clear();
                if !self.store.owes() {
                    return queue.recv().ok();
                }
                RETRY_AFTER
            } else {
                CHORE_NEWS_EVERY
            };
            match queue.recv_timeout(patience) {
                Ok(task) => return Some(task),
                Err(_) if is_idle => self.store.settle(),
                Err(_) => {}
            }
        }
    }

    fn start_solver(&mut self) {
        if self.solver.is_none()
            && let Some(case) = self.store.next_case()
        {
            let tasks = self.tasks.clone();
            let mut budget = Budget::default().cancelled_by(self.quitting.clone());
            // After quitting nobody reads the queue, so no finding of a cancelled search is kept.
            self.solver = Some(thread::spawn(move || {
                let _ = tasks.send(Task::Found(case.work_out(&mut budget)));
            }));
        }
    }

    fn run(&mut self, task: Storage) {
        let store = &mut self.store;
        match task {
            Storage::LoadHistory => (self.tell)(News::History(store.open_history())),
            Storage::Refresh => {
                let changes = store.changes();
                self.tell_changes(changes, true);
            }
            Storage::SaveSettings(settings) => store.save_settings(&settings),
            Storage::SaveCurrent(record) => _ = store.save_current(&record),
            Storage::Leave(record) => store.leave(&record),
            Storage::AddGame(record) => store.add_game(&record),
            Storage::Judged(id, fate) => store.judged(&id, fate),
            Storage::Rename(id, name) => store.rename(&id, name),
            Storage::Delete(id) => store.delete(&id),
            Storage::ResetHeroes(since) => store.reset_heroes(since),
            Storage::LoadTraining => (self.tell)(News::Training(store.open_training().into())),
            Storage::Train(event) => store.train(event),
        }
    }

    fn tell_changes(&mut self, Changes { games, deleted }: Changes, is_asked: bool) {
        self.told_at = Instant::now();
        if !deleted.is_empty() {
            (self.tell)(News::Deleted(deleted));
        }
        if is_asked || !games.is_empty() {
            (self.tell)(News::Games { games, heroes_since: self.store.heroes_since() });
        }
    }

    fn tell_problems(&mut self) {
        self.store.take_problems().into_iter().for_each(|it| (self.tell)(News::Problem(it)));
    }
}

/// On a slow disk saves pile up, and only the newest of a run matters.
fn outdates(next: &Storage, task: &Storage) -> bool {
    matches!(
        (task, next),
        (Storage::SaveCurrent(_), Storage::SaveCurrent(_))
            | (Storage::SaveSettings(_), Storage::SaveSettings(_))
    )
}
