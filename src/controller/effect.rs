//! What the controller asks of the world, and the answers that come back.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use jiff::Timestamp;

use crate::board::{Clues, Level, Pos};
use crate::coach::{Hint, Review, Verdict};
use crate::formats::{Content, FormatErrorKind};
use crate::game::Layout;
use crate::generate::{FirstClick, Seed};
use crate::history::{GameId, History, Summary};
use crate::record::Record;
use crate::solver::Odds;
use crate::store::{Problem, Settings};

#[derive(Clone, Debug)]
pub enum Effect {
    Compute(Ticket, Job),
    Storage(Storage),
    Animate(Animation),
}

#[derive(Clone, Debug)]
pub enum Job {
    Deal { level: Level, start: Pos, rule: FirstClick, seed: Seed },
    Hint { clues: Clues, flags: Vec<Pos>, near: Option<Pos> },
    Odds(Clues),
    Verdict(Arc<Record>),
    Review(Arc<Record>),
}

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
    Rename(GameId, String),
    ResetHeroes(Timestamp),
    LoadGame(GameId),
    OpenFile(PathBuf),
    SaveFile {
        path: PathBuf,
        record: Arc<Record>,
        replace: bool,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Animation {
    /// A different board is on screen, so whatever is running no longer belongs to it.
    Stop,
    Ripple {
        from: Pos,
        cells: Vec<Pos>,
    },
    FlagDrop(Pos),
    Explode {
        from: Pos,
    },
    Celebrate,
}

#[derive(Clone, Debug)]
pub enum Answer {
    Computed(Ticket, Computed),
    History(History),
    News { games: Vec<Summary>, heroes_since: Option<Timestamp> },
    Problem(Problem),
    Game(Record),
    FileOpened(Content),
    FileSaved(PathBuf),
    FileExists(PathBuf),
    FileFailed(FileFailure),
}

/// A job's result. `None` means that its budget ran out.
#[derive(Clone, Debug)]
pub enum Computed {
    Progress(f32),
    Dealt(Option<Layout>),
    Hint(Option<Hint>),
    Odds(Option<Odds>),
    Verdict(Option<Verdict>),
    Review(Option<Review>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileFailure {
    pub path: PathBuf,
    pub kind: FormatErrorKind,
    pub detail: String,
}

/// Names a job, and tells the worker when nobody waits for it any more.
#[derive(Clone, Debug)]
pub struct Ticket(pub Arc<AtomicBool>);

/// A job that is waited for. Dropping this cancels it, so a stale answer matches nothing.
#[derive(Debug)]
pub struct Pending(Ticket);

impl Pending {
    pub(super) fn start(job: Job, effects: &mut Vec<Effect>) -> Self {
        let ticket = Ticket(Arc::default());
        effects.push(Effect::Compute(ticket.clone(), job));
        Self(ticket)
    }
}

impl Drop for Pending {
    fn drop(&mut self) {
        self.0.0.store(true, Ordering::Relaxed);
    }
}

impl Ticket {
    pub fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// The state of something that a job works out.
#[derive(Debug)]
pub enum Awaited<T> {
    Working(Pending),
    Ready(T),
    TooHard,
}

impl<T> Awaited<T> {
    pub fn ready(&self) -> Option<&T> {
        if let Self::Ready(value) = self { Some(value) } else { None }
    }
}

impl<T> From<Option<T>> for Awaited<T> {
    fn from(answer: Option<T>) -> Self {
        answer.map_or(Self::TooHard, Self::Ready)
    }
}
