//! What the controller asks of the world.

use std::path::PathBuf;
use std::sync::Arc;

use jiff::civil::Date;

use super::exercise::ExerciseSpec;
use super::input::FilePurpose;
use super::ticket::Ticket;
use crate::app::history::{GameId, Summary};
use crate::app::store::{Import, StoreRequest};
use crate::board::{Clues, Edges, Grid, Level, Pos};
use crate::game::{Action, Game};
use crate::generate::graded::Grade;
use crate::generate::{FirstClick, Seed};
use crate::record::{Record, Rules};

#[derive(Clone, Debug)]
pub enum Effect {
    Compute(Ticket, Job),
    File(Ticket, FileRequest),
    /// Shows the system's file picker.
    Pick(Ticket, FilePurpose),
    Storage(StoreRequest),
    Cue(Cue),
    /// Closes the window.
    Quit,
    /// Puts this on the clipboard.
    Copy(Ticket, String),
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
    /// The edges to open so that contradictory numbers fit.
    CutEdges {
        numbers: Grid<Option<u8>>,
        open: Edges,
    },
    Rule {
        rules: Rules,
        game: Box<Game>,
        action: Action,
        seed: Seed,
    },
    GuessDue(Clues),
    Judge(Arc<Record>),
    Review(Arc<Record>),
    Exercise(ExerciseSpec),
    Report(Arc<Record>),
    Clicks(Arc<Record>),
    /// A game's progress over time.
    Curve(Arc<Record>),
}

/// Fetching or writing something that the player has named, and waits for.
#[derive(Clone, Debug)]
pub enum FileRequest {
    Load(GameId),
    Read(PathBuf),
    Clipboard,
    /// Tries again whatever could not be stored.
    Flush,
    Parse(String),
    Daily(Date),
    Write {
        path: PathBuf,
        record: Arc<Record>,
        replace: bool,
    },
    Export {
        path: PathBuf,
        games: Arc<[Summary]>,
        anonymous: String,
        replace: bool,
    },
    /// Cancelling `stop` ends it early, with a report all the same.
    Import {
        import: Import,
        stop: Ticket,
    },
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
