//! Naming a file: in the system's picker, or in a path field where there is none.

use std::path::PathBuf;

use super::{After, DialogCommand};
use crate::controller::activity::Outbox;
use crate::controller::effect::{Holder, Pending};
use crate::controller::{Effect, FileFailure, Reply};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FilePurpose {
    Open,
    Save,
    /// The history, as CSV.
    Export,
}

#[derive(Debug, PartialEq)]
pub struct FileDialog {
    pub purpose: FilePurpose,
    pub failure: Option<FileFailure>,
    /// A file that is replaced if the player names it a second time.
    pub existing: Option<PathBuf>,
    pub gives_up_ranking: bool,
    picker: Option<Pending>,
    named: Option<Named>,
}

/// The file that the player has settled on.
#[derive(Debug, PartialEq)]
pub(super) struct Named {
    pub path: PathBuf,
    pub replace: bool,
}

impl FileDialog {
    pub(super) fn new(purpose: FilePurpose, is_ranked: bool, out: &mut Outbox) -> Self {
        Self {
            purpose,
            failure: None,
            existing: None,
            gives_up_ranking: is_ranked && purpose == FilePurpose::Save,
            picker: Some(out.request(Holder::Dialog, |ticket| Effect::Pick(ticket, purpose))),
            named: None,
        }
    }

    /// The picker is modal, also where the system does not make it so.
    pub fn is_picking(&self) -> bool {
        self.picker.is_some()
    }

    pub(super) fn handle(&mut self, command: DialogCommand) -> After {
        match command {
            _ if self.is_picking() => {}
            DialogCommand::Cancel => return After::Close,
            DialogCommand::EditPath => (self.failure, self.existing) = (None, None),
            DialogCommand::UsePath(path) => {
                self.named = Some(Named { replace: self.existing.as_ref() == Some(&path), path });
            }
            _ => {}
        }
        After::Stay
    }

    pub(super) fn picked(&mut self, reply: Reply) -> After {
        self.picker = None;
        match reply {
            // The picker has asked about an existing file already.
            Reply::Picked(path) => self.named = Some(Named { path, replace: true }),
            Reply::PickCancelled => return After::Close,
            _ => {}
        }
        After::Stay
    }

    pub(super) fn take_named(&mut self) -> Option<Named> {
        self.named.take()
    }

    pub(in crate::controller) fn meets(&mut self, existing: PathBuf) {
        (self.failure, self.existing) = (None, Some(existing));
    }

    pub(in crate::controller) fn fails(&mut self, failure: FileFailure) {
        (self.failure, self.existing) = (Some(failure), None);
    }
}
