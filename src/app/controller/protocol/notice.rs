//! A message for the strip.

use std::io::ErrorKind;
use std::path::PathBuf;

use super::reply::{FileRequestError, Sentences};
use crate::app::store::StoreError;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    Storage(StoreError),
    FileFailed(FileRequestError),
    FileSaved(PathBuf),
    ProgressNotSaved(ErrorKind),
    NothingToSave,
    NoChineseFont,
    Copied {
        is_position: bool,
    },
    NoClipboard,
    NothingToPaste,
    PasteFailed(Sentences),
    /// What was opened holds this many boards or positions.
    FirstOfSeveral(usize),
    /// The player has no ranked win in the category in play.
    NoBestToRace,
    /// What was opened for a race is no game with a first click.
    NotRaceable,
    NoDaily,
    /// A pasted result comes from a time zone where it is tomorrow already.
    DailyNotYet,
}

impl Notice {
    /// It answers a key, so it shows at once, and goes with whatever the player does next.
    pub(crate) fn is_fleeting(&self) -> bool {
        use Notice::*;
        matches!(
            self,
            Copied { .. }
                | NoClipboard
                | NothingToPaste
                | PasteFailed(_)
                | NoBestToRace
                | DailyNotYet
        )
    }
}
