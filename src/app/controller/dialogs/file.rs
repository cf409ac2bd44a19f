//! Naming a file: in the system's picker, or in a path field where there is none.

use std::path::PathBuf;

use super::after::After;
use crate::app::controller::protocol::{
    DialogCommand, Effect, FilePurpose, FileRequestError, Holder, Pending, Reply, Ticket,
};
use crate::app::controller::shared::Outbox;

#[derive(Debug, PartialEq)]
pub struct FileDialog {
    pub purpose: FilePurpose,
    pub failure: Option<FileRequestError>,
    /// A file that is replaced if the player names it a second time.
    pub existing: Option<PathBuf>,
    pub gives_up_ranking: bool,
    picker: Option<Pending>,
    named: Option<NamedFile>,
}

/// The file that the player has settled on.
#[derive(Debug, PartialEq)]
pub(super) struct NamedFile {
    pub path: PathBuf,
    pub replace: bool,
}

impl FileDialog {
    pub(super) fn new(purpose: FilePurpose, is_ranked: bool, out: &mut Outbox) -> Self {
        let mut dialog = Self {
            purpose,
            failure: None,
            existing: None,
            gives_up_ranking: is_ranked && purpose == FilePurpose::Save,
            picker: None,
            named: None,
        };
        if dialog.begins_in_the_picker() {
            dialog.pick(out);
        }
        dialog
    }

    /// Not every system's picker tells which format was chosen, and none takes files and folders.
    fn begins_in_the_picker(&self) -> bool {
        !matches!(self.purpose, FilePurpose::Save | FilePurpose::Import)
    }

    fn pick(&mut self, out: &mut Outbox) {
        let purpose = self.purpose;
        self.picker =
            Some(out.expect_reply(Holder::Dialog, |ticket| Effect::Pick(ticket, purpose)));
    }

    /// The picker is modal, also where the system does not make it so.
    pub fn is_picking(&self) -> bool {
        self.picker.is_some()
    }

    pub(super) fn waits_for(&self, ticket: &Ticket) -> bool {
        self.picker.as_ref().is_some_and(|pending| pending.is(ticket))
    }

    pub(super) fn handle(&mut self, command: DialogCommand, out: &mut Outbox) -> After {
        match command {
            _ if self.is_picking() => {}
            DialogCommand::Cancel => return After::Close,
            DialogCommand::Browse => self.pick(out),
            DialogCommand::EditPath => (self.failure, self.existing) = (None, None),
            DialogCommand::UsePath(path) => {
                self.named =
                    Some(NamedFile { replace: self.existing.as_ref() == Some(&path), path });
            }
            _ => {}
        }
        After::Stay
    }

    pub(super) fn picked(&mut self, reply: Reply) -> After {
        self.picker = None;
        match reply {
            // The picker has asked about an existing file already.
            Reply::Picked(path) => self.named = Some(NamedFile { path, replace: true }),
            Reply::PickCancelled if self.begins_in_the_picker() => return After::Close,
            _ => {}
        }
        After::Stay
    }

    pub(super) fn take_named(&mut self) -> Option<NamedFile> {
        self.named.take()
    }

    pub(crate) fn meets(&mut self, existing: PathBuf) {
        (self.failure, self.existing) = (None, Some(existing));
    }

    pub(crate) fn fails(&mut self, failure: FileRequestError) {
        (self.failure, self.existing) = (Some(failure), None);
    }
}
