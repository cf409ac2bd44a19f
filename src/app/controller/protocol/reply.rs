//! What comes back from a job, a file or the picker.

use std::path::PathBuf;
use std::sync::Arc;

use super::analysis::AnalysisPosition;
use super::exercise::Exercise;
use crate::app::fair::Ruling;
use crate::app::report::{ProgressPoint, Report};
use crate::app::store::{ImportProgress, ImportReport};
use crate::board::{Edges, Pos};
use crate::coach::story::Story;
use crate::coach::{Hint, Judgement, Review};
use crate::formats::FormatErrorKind;
use crate::game::Layout;
use crate::generate::daily::Daily;
use crate::generate::graded::GradeError;
use crate::metrics::ClickReview;
use crate::record::Record;
use crate::solver::{Odds, SolveError};

/// For a job, `None` means that its budget ran out.
#[derive(Clone, Debug)]
pub enum Reply {
    Progress(f32),
    Dealt(Result<Layout, GradeError>),
    Ruling(Option<Ruling>),
    GuessDue(Option<bool>),
    Count(Result<Odds, SolveError>),
    /// `None` also where no edge helps.
    CutEdges(Option<Edges>),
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
    /// The first board or position of a text that holds several.
    FirstOf {
        count: usize,
        first: Box<Reply>,
    },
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
        has_unsaved_game: bool,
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
