//! What the controller asks of the world, and the replies that come back.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use jiff::civil::Date;

use super::{Exercise, FilePurpose, Recipe, Study};
use crate::app::fair::Ruling;
use crate::app::history::{GameId, Summary};
use crate::app::report::{ProgressPoint, Report};
use crate::app::store::Storage;
use crate::board::{Clues, Level, Pos};
use crate::coach::story::Story;
use crate::coach::{Hint, Judgement, Review};
use crate::formats::FormatErrorKind;
use crate::game::{Action, Game, Layout};
use crate::generate::daily::Daily;
use crate::generate::graded::{Grade, GradeError};
use crate::generate::{FirstClick, Seed};
use crate::record::{Record, Rules};
use crate::solver::{Odds, SolveError};

#[derive(Clone, Debug)]
pub enum Effect {
    Compute(Ticket, Job),
    Errand(Ticket, Errand),
    /// Shows the system's file picker.
    Pick(Ticket, FilePurpose),
    Storage(Storage),
    Cue(Cue),
    /// Puts this on the clipboard. Only the window knows whether that worked, so it gives the notice.
    Copy {
        text: String,
        is_position: bool,
    },
}

/// Slow thinking.
#[derive(Clone, Debug)]
pub enum Job {
    Deal {
        level: Level,
        grade: Grade,
        start: Pos,
        rule: FirstClick,
        seed: Seed,
    },
    Hint {
        clues: Clues,
        flags: Vec<Pos>,
        near: Option<Pos>,
    },
    /// The proof for a cell that is certain.
    Explain {
        clues: Clues,
        flags: Vec<Pos>,
        cell: Pos,
    },
    Odds(Clues),
    /// The odds of a position that may be impossible.
    Count(Clues),
    Rule {
        rules: Rules,
        game: Box<Game>,
        action: Action,
        seed: Seed,
    },
    GuessDue(Clues),
    Judge(Arc<Record>),
    Review(Arc<Record>),
    Exercise(Recipe),
    Report(Arc<Record>),
    /// A game's progress over time.
    Curve(Arc<Record>),
}

/// Fetching or writing something that the player has named, and waits for.
#[derive(Clone, Debug)]
pub enum Errand {
    Load(GameId),
    Read(PathBuf),
    Decipher(String),
    Daily(Date),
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
    Dealt(Result<Layout, GradeError>),
    Ruling(Option<Ruling>),
    GuessDue(Option<bool>),
    Count(Result<Odds, SolveError>),
    Advice(Option<Box<Advice>>),
    Odds(Option<Odds>),
    Judgement(Option<Box<Judgement>>),
    Review(Option<Review>),
    Report(Box<Report>),
    Curve(Vec<ProgressPoint>),
    Exercise(Option<Box<Exercise>>),
    Board {
        layout: Layout,
        start: Option<Pos>,
    },
    Position(Box<Study>),
    Daily(Option<Box<Daily>>),
    /// Why a pasted text cannot be opened.
    Illegible(Sentences),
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
    pub cause: Sentences,
}

/// What the library says of an error.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sentences {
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
