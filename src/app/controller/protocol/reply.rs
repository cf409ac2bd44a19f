//! What comes back from a job, a file or the picker.

use std::path::PathBuf;
use std::sync::Arc;

use super::exercise::Exercise;
use crate::app::fair::Ruling;
use crate::app::report::{ProgressPoint, Report};
use crate::app::store::{ImportProgress, ImportReport};
use crate::board::Pos;
use crate::coach::story::Story;
use crate::coach::{Hint, Judgement, Review};
use crate::formats::{FormatErrorKind, Position};
use crate::game::{Game, Layout};
use crate::generate::daily::Daily;
use crate::generate::graded::GradeError;
use crate::metrics::ClickReview;
use crate::record::Record;
use crate::solver::{Odds, SolveError};

const NUMBERS_THAT_NAME_A_BOARD: usize = 8;

/// For a job, `None` means that its budget ran out.
#[derive(Clone, Debug)]
pub enum Reply {
    Progress(f32),
    Dealt(Result<Layout, GradeError>),
    Ruling(Option<Ruling>),
    GuessDue(Option<bool>),
    MatchedDaily(Option<Layout>),
    Count(Result<Odds, SolveError>),
    Hint(Option<Box<ExplainedHint>>),
    Odds(Option<Odds>),
    Judgement(Option<Box<Judgement>>),
    Review(Option<Review>),
    Report(Box<Report>),
    Clicks(Box<ClickReview>),
    Curve(Vec<ProgressPoint>),
    Exercise(Option<Box<Exercise>>),
    Board {
        layout: Layout,
        start: Option<Pos>,
    },
    Position(Box<AnalysisPosition>),
    Daily(Option<Box<Daily>>),
    /// Why a pasted text cannot be opened.
    Illegible(Sentences),
    Replay(Arc<Record>),
    /// The stored game cannot be loaded.
    Missing,
    /// What was to be opened is a folder.
    Folder(PathBuf),
    ImportProgress(ImportProgress),
    Imported(Box<ImportReport>),
    Written(PathBuf),
    Exists(PathBuf),
    Failed(FileRequestError),
    Picked(PathBuf),
    PickCancelled,
    NoPicker,
    Flushed {
        has_unsaved_result: bool,
    },
    /// `None` if the clipboard cannot be reached.
    Pasted(Option<String>),
    Copied {
        was_taken: bool,
    },
}

#[derive(Clone, Debug)]
pub struct ExplainedHint {
    pub hint: Hint,
    pub story: Story,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileRequestError {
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

/// A position to analyse.
#[derive(Clone, Debug, PartialEq)]
pub struct AnalysisPosition {
    pub position: Position,
    /// Not every notation states it.
    pub mines: Option<usize>,
}

impl AnalysisPosition {
    /// Whether it shares open cells with `game`, and agrees on them all. The mines have no say, or
    /// the answer would give them away.
    pub(crate) fn could_be_of(&self, game: &Game) -> bool {
        let (theirs, clues) = (&self.position.numbers, game.clues());
        let cells = theirs.values().iter().zip(clues.numbers().values());
        let mut shared = cells.filter_map(|(a, b)| a.zip(*b)).peekable();
        theirs.size() == clues.size() && shared.peek().is_some() && shared.all(|(a, b)| a == b)
    }

    /// Whether all its numbers are those of `layout`, and are too many for that to be chance.
    pub fn is_from(&self, layout: &Layout) -> bool {
        let numbers = &self.position.numbers;
        let shown = || numbers.iter().filter(|(_, number)| number.is_some());
        numbers.size() == layout.size()
            && shown().all(|(at, &number)| layout.number(at) == number)
            && shown().filter(|(_, number)| **number > Some(0)).count() >= NUMBERS_THAT_NAME_A_BOARD
    }
}
