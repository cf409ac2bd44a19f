//! Messages that stay in the strip until they are dismissed.

use std::collections::VecDeque;
use std::io::ErrorKind;
use std::path::PathBuf;

use super::FileFailure;
use crate::store::Problem;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    Storage(Problem),
    FileFailed(FileFailure),
    FileSaved(PathBuf),
    ProgressNotSaved(ErrorKind),
    NothingToSave,
    NoChineseFont,
}

#[derive(Debug)]
pub(super) struct Notices(VecDeque<Notice>);

impl Notices {
    pub fn add(&mut self, notice: Notice) {
        if !self.0.contains(&notice) {
            self.0.push_back(notice);
        }
    }

    pub fn first(&self) -> Option<&Notice> {
        self.0.front()
    }

    pub fn dismiss(&mut self) {
        self.0.pop_front();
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
