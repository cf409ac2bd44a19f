//! Runs the controller's effects off the UI thread. One thread computes and another stores.
//! A player's own file gets a thread to itself, since a slow path must hold up no save.

use std::cell::{OnceCell, RefCell};
use std::path::Path;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::clipboard::{Clipboard, NoClipboard};
use super::opening;
use crate::app::controller::{Command, ExplainedHint, FileRequest, Job, Reply, Ticket};
use crate::app::report::{self, Report};
use crate::app::store::{Service, Store, StoreRequest};
use crate::app::{fair, history};
use crate::board::{Clues, Pos};
use crate::coach::story::Story;
use crate::coach::{self, Hint};
use crate::formats::{self, Content, FormatError};
use crate::generate::{self, daily, graded};
use crate::metrics::ClickReview;
use crate::solver::{self, Budget};

/// A review counts the odds of every move, so it gets the budget of several positions.
const REVIEW_BUDGETS: u64 = 3;
const PROGRESS_EVERY: Duration = Duration::from_millis(100);

type Work = Box<dyn FnOnce() + Send>;

/// The way back to the controller.
#[derive(Clone)]
struct Mailbox {
    commands: Sender<Command>,
    wake: Arc<dyn Fn() + Send + Sync>,
}

impl Mailbox {
    fn send(&self, command: Command) {
        if self.commands.send(command).is_ok() {
            (self.wake)();
        }
    }

    fn reply(&self, ticket: &Ticket, reply: Reply) {
        self.send(Command::Reply(ticket.clone(), reply));
    }
}

pub struct Worker {
    jobs: Sender<Work>,
    store: Service,
    clipboard: RefCell<Arc<dyn Clipboard>>,
    /// Copies go in order, on a thread that the first of them starts.
    copies: OnceCell<Sender<Work>>,
    /// Never used itself: each import gets a store on the same folders from it.
    folders: Store,
    reads: RefCell<Vec<JoinHandle<()>>>,
    /// Each ends by dropping its sender.
    writes: RefCell<Vec<Receiver<()>>>,
    mailbox: Mailbox,
    commands: Receiver<Command>,
}

impl Worker {
    /// `wake` is called, on a worker's thread, whenever a command is ready.
    pub fn start(store: Store, wake: impl Fn() + Send + Sync + 'static) -> Self {
        let jobs = start_queue();
        let (sender, commands) = mpsc::channel();
        let mailbox = Mailbox { commands: sender, wake: Arc::new(wake) };
        let news = mailbox.clone();
        let folders = store.for_import();
        let store = Service::start(store, move |it| news.send(Command::Store(it)));
        Self {
            jobs,
            store,
            clipboard: RefCell::new(Arc::new(NoClipboard)),
            copies: OnceCell::new(),
            folders,
            reads: RefCell::default(),
            writes: RefCell::default(),
            mailbox,
            commands,
        }
    }

    pub fn use_clipboard(&self, clipboard: Arc<dyn Clipboard>) {
        self.clipboard.replace(clipboard);
    }

    pub fn clipboard(&self) -> Arc<dyn Clipboard> {
        self.clipboard.borrow().clone()
    }

    pub fn copy(&self, ticket: Ticket, text: String) {
        let (clipboard, mailbox) = (self.clipboard(), self.mailbox.clone());
        let _ = self.copies.get_or_init(start_queue).send(Box::new(move || {
            mailbox.reply(&ticket, Reply::Copied { was_taken: clipboard.set_text(text) });
        }));
    }

    pub fn compute(&self, ticket: Ticket, job: Job) {
        let mailbox = self.mailbox.clone();
        let _ = self.jobs.send(Box::new(move || {
            if !ticket.is_cancelled() {
                mailbox.reply(&ticket, compute(&ticket, job, &mailbox));
            }
        }));
    }

    pub fn run(&self, ticket: Ticket, file_request: FileRequest) {
        let mailbox = self.mailbox.clone();
        let reply = move |reply| mailbox.reply(&ticket, reply);
        match file_request {
            FileRequest::Load(id) => self.store.visit(move |store| {
                reply(store.load_game(&id).map_or(Reply::Missing, |it| Reply::Replay(it.into())));
            }),
            FileRequest::Read(path) => self.begin_reading(move || reply(opening::file(&path))),
            FileRequest::Parse(text) => self.begin_reading(move || reply(opening::text(&text))),
            FileRequest::Clipboard => {
                let clipboard = self.clipboard();
                self.begin_reading(move || reply(opening::clipboard(&*clipboard)));
            }
            FileRequest::Flush => self.store.visit(move |store| {
                store.write_pending();
                reply(Reply::Flushed { has_unsaved_game: store.has_unsaved_game() });
            }),
            FileRequest::Daily(date) => self.begin_reading(move || {
                let board = daily::board(date, &mut generate::no_guess_budget());
                reply(Reply::Daily(board.ok().map(Box::new)));
            }),
            FileRequest::Import { import, stop } => {
                let mut store = self.folders.for_import();
                // Quitting need not wait for it, since the next import goes on from there.
                self.begin_reading(move || {
                    let mut told_at = Instant::now();
                    let report = store.import(&import, |progress| {
                        if told_at.elapsed() > PROGRESS_EVERY {
                            told_at = Instant::now();
                            reply(Reply::ImportProgress(progress));
                        }
                        !stop.is_cancelled()
                    });
                    reply(Reply::Imported(report.into()));
                })
            }
            FileRequest::Write { path, record, replace } => self.begin_writing(move || {
                let content = Content::Replay(Arc::unwrap_or_clone(record));
                reply(write(&path, replace, || formats::save(&path, &content).map(drop)));
            }),
            FileRequest::Export { path, games, anonymous, replace } => {
                self.begin_writing(move || {
                    let text = || history::csv(games.iter(), &anonymous);
                    reply(write(&path, replace, || {
                        formats::replace_file(&path, text().as_bytes())
                    }));
                })
            }
        }
    }

    fn begin_reading(&self, task: impl FnOnce() + Send + 'static) {
        let mut reads = self.reads.borrow_mut();
        reads.retain(|read| !read.is_finished());
        reads.push(thread::spawn(task));
    }

    /// It starts after the saves before it, of which one may unrank the game.
    fn begin_writing(&self, task: impl FnOnce() + Send + 'static) {
        let (running, done) = mpsc::channel();
        self.writes.borrow_mut().push(done);
        self.store.visit(move |_| {
            thread::spawn(move || {
                task();
                drop(running);
            });
        });
    }

    pub fn store(&self, task: StoreRequest) {
        self.store.ask(task);
    }

    /// The replies and the news that have come.
    pub fn commands(&self) -> Vec<Command> {
        self.commands.try_iter().collect()
    }

    pub fn wait_for_reads(&self) {
        for read in self.reads.take() {
            _ = read.join();
        }
    }

    /// Blocks until all that was to be written is on disk, or has failed.
    pub fn wait_for_writes(&self) {
        self.store.flush();
        for done in self.writes.take() {
            _ = done.recv();
        }
    }

    /// Blocks until all that was asked for so far is done, the store's chores included.
    pub fn finish(&self) {
        for queue in self.copies.get().into_iter().chain([&self.jobs]) {
            let (marker, done) = mpsc::channel::<()>();
            let _ = queue.send(Box::new(move || drop(marker)));
            let _ = done.recv();
        }
        self.wait_for_reads();
        self.wait_for_writes();
        self.store.finish();
    }
}

/// A thread that does its work in order.
fn start_queue() -> Sender<Work> {
    let (sender, queue) = mpsc::channel::<Work>();
    thread::spawn(move || {
        for work in queue {
            work();
        }
    });
    sender
}

fn compute(ticket: &Ticket, job: Job, mailbox: &Mailbox) -> Reply {
    let mut budget = match job {
        Job::Deal { .. } => generate::no_guess_budget(),
        Job::Review(_) | Job::Report(_) => {
            Budget::new(Budget::default().steps_left() * REVIEW_BUDGETS)
        }
        Job::Clicks(_) => Budget::new(ClickReview::STEPS),
        _ => Budget::default(),
    }
    .cancelled_by(ticket.cancellation());
    let budget = &mut budget;
    match job {
        Job::Deal { level, grade, start, rule, seed } => {
            let mut told = 0.0;
            let mut progress = |share: f32| {
                if (share - told).abs() >= 0.02 {
                    told = share;
                    mailbox.reply(ticket, Reply::Progress(share));
                }
            };
            Reply::Dealt(graded::deal(level, grade, start, rule, seed, budget, &mut progress))
        }
        Job::Hint { clues, flags, near } => {
            Reply::Hint(advise(&clues, &flags, near, budget).map(Box::new))
        }
        Job::Explain { clues, flags, cell } => {
            let hint = coach::explain(&clues, &flags, cell, budget).ok().flatten();
            Reply::Hint(hint.map(|hint| Box::new(told(hint, &clues, &flags))))
        }
        Job::CutEdges { numbers, open } => {
            Reply::CutEdges(solver::cut_edges(&numbers, open, budget))
        }
        Job::Count(clues) => Reply::Count(solver::odds(&clues, budget)),
        Job::Rule { rules, game, action, seed } => {
            Reply::Ruling(fair::rule_on(rules, &game, action, seed, budget).ok())
        }
        Job::GuessDue(clues) => Reply::GuessDue(fair::is_guess_due(&clues, budget).ok()),
        Job::Odds(clues) => Reply::Odds(solver::odds(&clues, budget).ok()),
        Job::Judge(record) => Reply::Judgement(coach::judge(&record, budget).ok().map(Box::new)),
        Job::Report(record) => Reply::Report(Box::new(Report::new(&record, budget))),
        Job::Clicks(record) => Reply::Clicks(Box::new(ClickReview::new(&record, budget))),
        Job::Curve(record) => Reply::Curve(report::progress(&record)),
        Job::Exercise(spec) => Reply::Exercise(spec.make(budget).map(Box::new)),
        Job::Review(record) => Reply::Review(coach::review(&record, budget).ok()),
    }
}

fn advise(
    clues: &Clues,
    flags: &[Pos],
    near: Option<Pos>,
    budget: &mut Budget,
) -> Option<ExplainedHint> {
    let mut hint = coach::hint(clues, flags, near, budget).ok()?;
    // A mine is of no use to a player who sets no flags.
    let hint = hint.guess.take_if(|_| flags.is_empty()).map_or(hint, |guess| *guess);
    Some(told(hint, clues, flags))
}

fn told(hint: Hint, clues: &Clues, flags: &[Pos]) -> ExplainedHint {
    // The story has a bound of its own, and a hint that spent the budget deserves one too.
    ExplainedHint { story: Story::of(&hint, clues, flags, &mut Budget::default()), hint }
}

fn write(path: &Path, replace: bool, save: impl FnOnce() -> Result<(), FormatError>) -> Reply {
    if !replace && path.is_file() {
        return Reply::Exists(path.to_owned());
    }
    match save() {
        Ok(()) => Reply::Written(path.to_owned()),
        Err(error) => opening::failed(path, &error),
    }
}
