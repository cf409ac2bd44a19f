//! Runs the controller's effects off the UI thread: one thread computes, another stores.

use std::path::Path;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};

use crate::controller::{Answer, Computed, FileFailure, Job, Storage, Ticket};
use crate::formats::{self, Content, FormatError};
use crate::solver::{self, Budget};
use crate::store::Store;
use crate::{coach, generate};

/// A review counts the odds of every move, so it gets the budget of several positions.
const REVIEW_BUDGETS: u64 = 3;

enum Task<T> {
    Run(T),
    /// Dropped once everything before it is done.
    Marker(#[expect(dead_code, reason = "its drop is the signal")] Sender<()>),
}

#[derive(Clone)]
struct Replies {
    answers: Sender<Answer>,
    wake: Arc<dyn Fn() + Send + Sync>,
}

impl Replies {
    fn send(&self, answer: Answer) {
        if self.answers.send(answer).is_ok() {
            (self.wake)();
        }
    }
}

pub struct Worker {
    jobs: Sender<Task<(Ticket, Job)>>,
    storage: Sender<Task<Storage>>,
    answers: Receiver<Answer>,
    storage_thread: Option<JoinHandle<()>>,
}

impl Worker {
    /// `wake` is called, on a worker's thread, whenever an answer is ready.
    pub fn start(store: Store, wake: impl Fn() + Send + Sync + 'static) -> Self {
        let (jobs, job_queue) = mpsc::channel();
        let (storage, storage_queue) = mpsc::channel();
        let (sender, answers) = mpsc::channel();
        let replies = Replies { answers: sender, wake: Arc::new(wake) };
        let storage_replies = replies.clone();
        let storage_thread =
            thread::spawn(move || serve_storage(store, &storage_queue, &storage_replies));
        thread::spawn(move || {
            for task in job_queue {
                if let Task::Run((ticket, job)) = task {
                    compute(&ticket, job, &replies);
                }
            }
        });
        Self { jobs, storage, answers, storage_thread: Some(storage_thread) }
    }

    pub fn compute(&self, ticket: Ticket, job: Job) {
        let _ = self.jobs.send(Task::Run((ticket, job)));
    }

    pub fn store(&self, task: Storage) {
        let _ = self.storage.send(Task::Run(task));
    }

    pub fn answers(&self) -> Vec<Answer> {
        self.answers.try_iter().collect()
    }

    /// Blocks until all that was asked for so far is done.
    pub fn finish(&self) {
        let (marker, done) = mpsc::channel();
        let _ = self.jobs.send(Task::Marker(marker.clone()));
        let _ = self.storage.send(Task::Marker(marker));
        let _ = done.recv();
    }
}

/// Once a worker is gone, its writes are done and its lock on the saved game is free.
impl Drop for Worker {
    fn drop(&mut self) {
        // Closing the queue ends the thread.
        self.storage = mpsc::channel().0;
        self.storage_thread.take().map(JoinHandle::join);
    }
}

fn compute(ticket: &Ticket, job: Job, replies: &Replies) {
    if ticket.is_cancelled() {
        return;
    }
    let reply = |computed| replies.send(Answer::Computed(ticket.clone(), computed));
    let mut budget = match job {
        Job::Deal { .. } => generate::no_guess_budget(),
        Job::Review(_) => Budget::new(Budget::default().steps_left() * REVIEW_BUDGETS),
        _ => Budget::default(),
    }
    .cancelled_by(ticket.0.clone());
    let budget = &mut budget;
    reply(match job {
        Job::Deal { level, start, rule, seed } => {
            let mut told = 0.0;
            let mut progress = |share: f32| {
                if (share - told).abs() >= 0.02 {
                    told = share;
                    reply(Computed::Progress(share));
                }
            };
            Computed::Dealt(
                generate::no_guess(level, start, rule, seed, budget, &mut progress).ok(),
            )
        }
        Job::Hint { clues, flags, near } => {
            Computed::Hint(coach::hint(&clues, &flags, near, budget).ok())
        }
        Job::Odds(clues) => Computed::Odds(solver::odds(&clues, budget).ok()),
        Job::Verdict(record) => Computed::Verdict(coach::verdict(&record, budget).ok()),
        Job::Review(record) => Computed::Review(coach::review(&record, budget).ok()),
    });
}

fn serve_storage(mut store: Store, queue: &Receiver<Task<Storage>>, replies: &Replies) {
    while let Ok(first) = queue.recv() {
        let mut batch = [first].into_iter().chain(queue.try_iter()).peekable();
        while let Some(task) = batch.next() {
            let Task::Run(task) = task else { continue };
            // On a slow disk, saves pile up; only the newest of a run matters.
            let outdated = matches!(
                (&task, batch.peek()),
                (Storage::SaveCurrent(_), Some(Task::Run(Storage::SaveCurrent(_))))
                    | (Storage::SaveSettings(_), Some(Task::Run(Storage::SaveSettings(_))))
            );
            if !outdated {
                run_storage(&mut store, task, replies);
                store.take_problems().into_iter().for_each(|p| replies.send(Answer::Problem(p)));
            }
        }
    }
}

fn run_storage(store: &mut Store, task: Storage, replies: &Replies) {
    match task {
        Storage::LoadHistory => {
            replies.send(Answer::History(store.load_history()));
            store.tidy();
        }
        Storage::Refresh => {
            replies.send(Answer::News { games: store.news(), heroes_since: store.heroes_since() });
        }
        Storage::SaveSettings(settings) => store.save_settings(&settings),
        Storage::SaveCurrent(record) => _ = store.save_current(&record),
        Storage::Leave(record) => store.leave(&record),
        Storage::AddGame(record) => store.add_game(&record),
        Storage::Rename(id, name) => store.rename(&id, name),
        Storage::ResetHeroes(since) => store.reset_heroes(since),
        Storage::LoadGame(id) => {
            store.load_game(&id).into_iter().for_each(|record| replies.send(Answer::Game(record)));
        }
        Storage::OpenFile(path) => replies.send(match formats::open(&path) {
            Ok(opened) => Answer::FileOpened(opened.content),
            Err(error) => failed(&path, &error),
        }),
        Storage::SaveFile { path, replace: false, .. } if path.is_file() => {
            replies.send(Answer::FileExists(path));
        }
        Storage::SaveFile { path, record, .. } => {
            let content = Content::Replay(Arc::unwrap_or_clone(record));
            replies.send(match formats::save(&path, &content) {
                Ok(_) => Answer::FileSaved(path),
                Err(error) => failed(&path, &error),
            });
        }
    }
}

fn failed(path: &Path, error: &FormatError) -> Answer {
    let (path, kind, detail) = (path.to_owned(), error.kind(), error.to_string());
    Answer::FileFailed(FileFailure { path, kind, detail })
}
