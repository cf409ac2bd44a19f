//! What an activity or a dialog asks of the shell.

use std::path::PathBuf;
use std::sync::Arc;

use jiff::civil::Date;

use super::setup::Setup;
use super::tips::Tip;
use crate::app::controller::protocol::{AnalysisPosition, FileRequest, Screen, TrainingChoice};
use crate::app::report::Moment;
use crate::app::training::Event;
use crate::board::Level;
use crate::deduce::Theme;
use crate::record::Record;

/// What only the shell can do.
#[derive(Debug)]
pub(crate) enum Request {
    /// Ends the waiting game, and starts this one.
    Start(Setup),
    /// The same with a fresh board of this level and time limit.
    Level(Level, Option<u16>),
    Finished(Record),
    Learnt(Tip),
    Watch(Arc<Record>),
    /// Watches it from just before that move, paused.
    Look(Arc<Record>, Moment),
    /// Poses the position before each of these moves as an exercise. Whatever is on screen,
    /// a dialog included, comes back afterwards.
    Practise {
        record: Arc<Record>,
        moves: Vec<usize>,
    },
    /// Opens training, which leads back to whatever is on screen.
    Train(TrainingEntry),
    Trained(Event),
    /// Uncovers what was there before.
    Back,
    Show(Screen),
    /// Plays, watches or analyses what the file request brings.
    Open(FileRequest),
    /// Races the replay that the file request brings.
    Race(FileRequest),
    /// Plays the board of this day, or goes on with it.
    Daily(Date),
    Analyse(Box<AnalysisPosition>),
    /// The player has been asked, and wants this all the same.
    Regardless(Box<Request>),
    /// Writes a file that gives no running game away.
    Export(FileRequest),
    /// Writes the game on screen to a file.
    Save {
        path: PathBuf,
        replace: bool,
    },
}

/// Why training opens.
#[derive(Debug)]
pub(crate) enum TrainingEntry {
    Chosen(TrainingChoice),
    /// The positions before these moves. If none has a safe cell, puzzles of the theme `instead`.
    Moves {
        record: Arc<Record>,
        moves: Vec<usize>,
        instead: Option<Theme>,
    },
}
