//! What an activity or a dialog asks of the shell.

use std::path::PathBuf;
use std::sync::Arc;

use jiff::civil::Date;

use super::setup::Setup;
use super::tips::Tip;
use crate::app::controller::protocol::{
    AnalysisPosition, FileRequest, Notice, Screen, TrainingChoice,
};
use crate::app::report::Moment;
use crate::app::store::Settings;
use crate::app::training::ProgressEvent;
use crate::board::Level;
use crate::deduce::Theme;
use crate::record::{Category, Record};

/// What only the shell can do.
#[derive(Debug)]
pub(crate) enum Request {
    /// Ends the game in progress and starts another, which is just what the player chose to do.
    Start(NextGame),
    /// The same where they may not have meant to end a game, so they are asked first.
    Offer(NextGame),
    Finished(Box<Record>),
    Learnt(Tip),
    Watch(Arc<Record>),
    /// Watches it from just before that move, paused.
    Look(Arc<Record>, Moment),
    /// Watches a shortest path, whose clicks nobody is to judge.
    BestWay(Arc<Record>),
    /// Poses the position before each of these moves as an exercise. Whatever is on screen,
    /// a dialog included, comes back afterwards.
    Practise {
        record: Arc<Record>,
        moves: Vec<usize>,
    },
    /// Opens training, which leads back to whatever is on screen.
    Train(TrainingEntry),
    Trained(ProgressEvent),
    /// Uncovers what was there before.
    Back,
    Show(Screen),
    /// Plays, watches or analyses what a file or the store holds.
    Open(FileRequest),
    /// Races the replay that a file or the store holds.
    Race(FileRequest),
    /// Plays the board of this day, or goes on with it.
    Daily(Date),
    Analyse(Box<AnalysisPosition>),
    /// The player has just changed the position under analysis to this.
    Edited(Box<AnalysisPosition>),
    /// Comes after the requests before it, which would clear it.
    Notify(Notice),

    /// Imports the replays at and below these paths, in My games.
    Import(Vec<PathBuf>),
    /// Writes a file that gives no running game away.
    Export(FileRequest),
    /// Writes the game on screen to a file.
    Save {
        path: PathBuf,
        replace: bool,
    },
}

/// The game to start, with what it changes in the settings. Those change only if it does start.
#[derive(Debug)]
pub(crate) enum NextGame {
    Setup(Setup),
    Level(Level),
    Custom {
        level: Level,
        time_limit_s: Option<u16>,
    },
    /// A level, a kind of board and the rules.
    Options(Category),
    ToggleNoGuess,
}

impl NextGame {
    pub const FRESH: Self = Self::Setup(Setup::Fresh);

    pub fn change(&self, settings: &mut Settings) {
        let (level, time_limit_s) = match *self {
            Self::Setup(_) => return,
            Self::ToggleNoGuess => {
                settings.no_guess ^= true;
                return;
            }
            Self::Level(level) => (level, None),
            Self::Custom { level, time_limit_s } => (level, time_limit_s),
            Self::Options(Category { level, deal, rules }) => {
                (settings.no_guess, settings.rules) = (deal.is_no_guess(), rules);
                settings.grade = deal.grade().unwrap_or(settings.grade);
                (level, settings.time_limit_s.filter(|_| settings.level == level))
            }
        };
        settings.set_level(level);
        settings.time_limit_s = time_limit_s;
    }

    pub fn into_setup(self) -> Setup {
        if let Self::Setup(setup) = self { setup } else { Setup::Fresh }
    }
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
