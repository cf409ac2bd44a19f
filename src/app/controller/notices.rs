//! Messages in the strip. Most stay until they are dismissed.

use std::collections::VecDeque;
use std::io::ErrorKind;
use std::path::PathBuf;

use super::{FileFailure, Sentences};
use crate::app::store::Problem;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    Storage(Problem),
    FileFailed(FileFailure),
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
    /// The player has no ranked win in the category in play.
    NoBestToRace,
    /// What was opened for a race is no game with a first click.
    NotRaceable,
    NoDaily,
}

impl Notice {
    /// It answers a key, so it shows at once, and goes with whatever the player does next.
    pub(super) fn is_fleeting(&self) -> bool {
        use Notice::*;
        matches!(self, Copied { .. } | NoClipboard | NothingToPaste | PasteFailed(_) | NoBestToRace)
    }
}

#[derive(Debug)]
pub(super) struct Notices(VecDeque<Notice>);

impl Notices {
    pub fn add(&mut self, notice: Notice) {
        if notice.is_fleeting() {
            self.drop_fleeting();
            self.0.push_front(notice);
        } else if !self.0.contains(&notice) {
            self.0.push_back(notice);
        }
    }

    pub fn first(&self) -> Option<&Notice> {
        self.0.front()
    }

    pub fn dismiss(&mut self) {
        self.0.pop_front();
    }

    pub fn drop_fleeting(&mut self) {
        self.0.pop_front_if(|notice| notice.is_fleeting());
    }

    /// What came of a file is old news once the player has moved on. Trouble with storage is not.
    pub fn drop_passing(&mut self) {
        use Notice::*;
        self.0.retain(|notice| matches!(notice, Storage(_) | ProgressNotSaved(_) | NoChineseFont));
    }
}

impl FromIterator<Notice> for Notices {
    fn from_iter<T: IntoIterator<Item = Notice>>(notices: T) -> Self {
        Self(notices.into_iter().collect())
    }
}
