//! The store on a thread of its own, so that no click waits for the disk.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};

use jiff::Timestamp;

use super::{Problem, Settings, Store};
use crate::coach::VerdictKind;
use crate::history::{GameId, History, Summary};
use crate::record::Record;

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
    Judged(GameId, Option<VerdictKind>),
    Rename(GameId, String),
    ResetHeroes(Timestamp),
}

/// What the store tells, asked or not.
#[derive(Clone, Debug)]
pub enum News {
    History(History),
    Games { games: Vec<Summary>, heroes_since: Option<Timestamp> },
    Problem(Problem),
}

enum Task {
    Run(Storage),
    Visit(Box<dyn FnOnce(&mut Store) + Send>),
}

pub struct Service {
    tasks: Sender<Task>,
    thread: Option<JoinHandle<()>>,
}

impl Service {
    /// `tell` is called on the store's thread.
    pub fn start(store: Store, tell: impl Fn(News) + Send + 'static) -> Self {
        let (tasks, queue) = mpsc::channel();
        Self { tasks, thread: Some(thread::spawn(move || serve(store, &queue, &tell))) }
    }

    pub fn ask(&self, task: Storage) {
        let _ = self.tasks.send(Task::Run(task));
    }

    /// Runs `visit` on the store's thread, after all that was asked for so far.
    pub fn visit(&self, visit: impl FnOnce(&mut Store) + Send + 'static) {
        let _ = self.tasks.send(Task::Visit(Box::new(visit)));
    }

    /// Blocks until all that was asked for so far is done.
    pub fn finish(&self) {
        let (marker, done) = mpsc::channel::<()>();
        self.visit(move |_| drop(marker));
        let _ = done.recv();
    }
}

/// Once a service is gone, its writes are done and its lock on the saved game is free.
impl Drop for Service {
    fn drop(&mut self) {
        // Closing the queue ends the thread.
        self.tasks = mpsc::channel().0;
        self.thread.take().map(JoinHandle::join);
    }
}

fn serve(mut store: Store, queue: &Receiver<Task>, tell: &dyn Fn(News)) {
    while let Ok(first) = queue.recv() {
        let mut batch = [first].into_iter().chain(queue.try_iter()).peekable();
        while let Some(task) = batch.next() {
            match (task, batch.peek()) {
                // On a slow disk, saves pile up; only the newest of a run matters.
                (Task::Run(Storage::SaveCurrent(_)), Some(Task::Run(Storage::SaveCurrent(_))))
                | (
                    Task::Run(Storage::SaveSettings(_)),
                    Some(Task::Run(Storage::SaveSettings(_))),
                ) => {}
                (Task::Run(task), _) => run(&mut store, task, tell),
                (Task::Visit(visit), _) => visit(&mut store),
            }
            store.take_problems().into_iter().for_each(|problem| tell(News::Problem(problem)));
        }
    }
}

fn run(store: &mut Store, task: Storage, tell: &dyn Fn(News)) {
    match task {
        Storage::LoadHistory => {
            tell(News::History(store.load_history()));
            store.tidy();
        }
        Storage::Refresh => {
            tell(News::Games { games: store.news(), heroes_since: store.heroes_since() });
        }
        Storage::SaveSettings(settings) => store.save_settings(&settings),
        Storage::SaveCurrent(record) => _ = store.save_current(&record),
        Storage::Leave(record) => store.leave(&record),
        Storage::AddGame(record) => store.add_game(&record),
        Storage::Judged(id, verdict) => store.judged(&id, verdict),
        Storage::Rename(id, name) => store.rename(&id, name),
        Storage::ResetHeroes(since) => store.reset_heroes(since),
    }
}
