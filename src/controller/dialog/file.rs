//! Naming a file: in the system's picker, or in a path field where there is none.

use std::path::PathBuf;

use super::{After, DialogCommand};
use crate::controller::activity::{Go, Outbox};
use crate::controller::effect::{Holder, Pending};
use crate::controller::{Effect, Errand, FileFailure, Reply};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FilePurpose {
    Open,
    Save,
}

#[derive(Debug, PartialEq)]
pub struct FileDialog {
    pub purpose: FilePurpose,
    pub failure: Option<FileFailure>,
    /// A file that is replaced if the player names it a second time.
    pub existing: Option<PathBuf>,
    pub gives_up_ranking: bool,
    picker: Option<Pending>,
}

impl FileDialog {
    pub(super) fn new(purpose: FilePurpose, is_ranked: bool, out: &mut Outbox) -> Self {
        Self {
            purpose,
            failure: None,
            existing: None,
            gives_up_ranking: is_ranked && purpose == FilePurpose::Save,
            picker: Some(out.request(Holder::Dialog, |ticket| Effect::Pick(ticket, purpose))),
        }
    }

    /// The picker is modal, also where the system does not make it so.
    pub fn is_picking(&self) -> bool {
        self.picker.is_some()
    }

    pub(super) fn handle(&mut self, command: DialogCommand, out: &mut Outbox) -> After {
        match command {
            _ if self.is_picking() => {}
            DialogCommand::Cancel => return After::Close,
            DialogCommand::UsePath(path) => {
                let replace = self.existing.as_ref() == Some(&path);
                self.use_path(path, replace, out);
            }
            _ => {}
        }
        After::Stay
    }

    pub(super) fn picked(&mut self, reply: Reply, out: &mut Outbox) -> After {
        self.picker = None;
        match reply {
            // The picker has asked about an existing file already.
            Reply::Picked(path) => self.use_path(path, true, out),
            Reply::PickCancelled => return After::Close,
            _ => {}
        }
        After::Stay
    }

    pub(in crate::controller) fn meets(&mut self, existing: PathBuf) {
        (self.failure, self.existing) = (None, Some(existing));
    }

    pub(in crate::controller) fn fails(&mut self, failure: FileFailure) {
        (self.failure, self.existing) = (Some(failure), None);
    }

    fn use_path(&self, path: PathBuf, replace: bool, out: &mut Outbox) {
        out.go(match self.purpose {
            FilePurpose::Open => Go::Open(Errand::Read(path)),
            FilePurpose::Save => Go::Save { path, replace },
        });
    }
}
