//! What the controller asks of the world, and the replies that come back.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use super::{Exercise, FilePurpose, Recipe};
use crate::board::{Clues, Level, Pos};
use crate::coach::story::Story;
use crate::coach::{Hint, Judgement, Review};
use crate::formats::FormatErrorKind;
use crate::game::Layout;
use crate::generate::{DealError, FirstClick, Seed};
use crate::history::{GameId, Summary};
use crate::record::Record;
use crate::report::{ProgressPoint, Report};
use crate::solver::Odds;
use crate::store::Storage;

#[derive(Clone, Debug)]
pub enum Effect {
    Compute(Ticket, Job),
    Errand(Ticket, Errand),
    /// Shows the system's file picker.
    Pick(Ticket, FilePurpose),
    Storage(Storage),
    Cue(Cue),
}

/// Slow thinking.
#[derive(Clone, Debug)]
pub enum Job {
    Deal {
        level: Level,
        start: Pos,
        rule: FirstClick,
        seed: Seed,
    },
    Hint {
        clues: Clues,
        flags: Vec<Pos>,
        near: Option<Pos>,
    },
    Odds(Clues),
    Judge(Arc<Record>),
    Review(Arc<Record>),
    Exercise(Recipe),
    Report(Arc<Record>),
    /// A game's progress over time.
    Curve(Arc<Record>),
}

/// A trip to the disk that somebody waits for.
#[derive(Clone, Debug)]
pub enum Errand {
    Load(GameId),
    Read(PathBuf),
    Write { path: PathBuf, record: Arc<Record>, replace: bool },
    Export { path: PathBuf, games: Arc<[Summary]>, anonymous: String, replace: bool },
}

/// Something worth showing or hearing. The adapter makes of it what the settings say.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cue {
    /// Something else is on screen, so whatever is running no longer belongs to it.
    Cut,
    Opened {
        from: Pos,
        cells: Vec<Pos>,
    },
    Chorded {
        from: Pos,
        cells: Vec<Pos>,
    },
    Flagged(Pos),
    /// A cell's mark became a question mark, or none.
    Unflagged,
    Lost {
        from: Pos,
    },
    Won,
    /// An exercise has judged the player's answer.
    Answered {
        is_right: bool,
    },
}

/// For a job, `None` means that its budget ran out.
#[derive(Clone, Debug)]
pub enum Reply {
    Progress(f32),
    Dealt(Result<Layout, DealError>),
    Advice(Option<Box<Advice>>),
    Odds(Option<Odds>),
    Judgement(Option<Box<Judgement>>),
    Review(Option<Review>),
    Report(Box<Report>),
    Curve(Vec<ProgressPoint>),
    Exercise(Option<Box<Exercise>>),
    Board(Layout),
    Replay(Arc<Record>),
    /// The stored game cannot be loaded.
    Missing,
    Written(PathBuf),
    Exists(PathBuf),
    Failed(FileFailure),
    Picked(PathBuf),
    PickCancelled,
    NoPicker,
}

#[derive(Clone, Debug)]
pub struct Advice {
    pub hint: Hint,
    pub story: Story,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileFailure {
    pub path: PathBuf,
    pub kind: FormatErrorKind,
    pub english: String,
    pub chinese: String,
}

/// Who waits for a reply.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Holder {
    Play,
    /// By its place in the stack.
    Front(usize),
    Dialog,
    Errands,
    Profile,
}

/// Names a request, and tells whoever works on it when nobody waits any more.
#[derive(Clone, Debug)]
pub struct Ticket {
    cancelled: Arc<AtomicBool>,
    holder: Holder,
}

impl Ticket {
    pub fn is_cancelled(&self) -> bool {
        self.cancelled.load(Ordering::Relaxed)
    }

    /// For a budget to watch.
    pub fn cancellation(&self) -> Arc<AtomicBool> {
        self.cancelled.clone()
    }

    pub(super) fn holder(&self) -> Holder {
        self.holder
    }
}

impl PartialEq for Ticket {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.cancelled, &other.cancelled)
    }
}

/// A request that is waited for. Dropping this cancels it, so a stale reply reaches nobody.
#[derive(Debug, PartialEq)]
pub struct Pending(Ticket);

impl Pending {
    pub(super) fn new(holder: Holder) -> Self {
        Self(Ticket { cancelled: Arc::default(), holder })
    }

    pub(super) fn ticket(&self) -> Ticket {
        self.0.clone()
    }

    pub(super) fn is(&self, ticket: &Ticket) -> bool {
        self.0 == *ticket
    }
}

impl Drop for Pending {
    fn drop(&mut self) {
        self.0.cancelled.store(true, Ordering::Relaxed);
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
    fn from(reply: Option<T>) -> Self {
        reply.map_or(Self::TooHard, Self::Ready)
    }
}
