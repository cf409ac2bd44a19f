//! The list of past games: its filters and order, deleting a game, and exporting what is listed.

use std::path::PathBuf;

use super::after::After;
use super::file::FileDialog;
use crate::app::controller::protocol::{DialogCommand, FilePurpose, FileRequest};
use crate::app::controller::shared::{Outbox, Profile, Request};
use crate::app::history::{GameId, Query, Summary};

#[derive(Debug, PartialEq)]
pub struct HistoryDialog {
    pub query: Query,
    /// The restarts that fit the filters, whether they are listed or folded away.
    pub restarts: usize,
    pub selected: usize,
    pub task: HistoryTask,
    /// Changes whenever the rows may have.
    pub listing: u32,
    /// Found once for each query and each edition of the history, since that takes all games.
    rows: Vec<GameId>,
    edition: u32,
}

#[derive(Debug, PartialEq)]
pub enum HistoryTask {
    Browsing,
    ConfirmingDelete(GameId),
    Exporting { file: FileDialog, anonymous: String },
    Exported(PathBuf),
}

impl HistoryDialog {
    pub(super) fn new(profile: &Profile) -> Self {
        let mut dialog = Self {
            query: Query::default(),
            restarts: 0,
            selected: 0,
            task: HistoryTask::Browsing,
            listing: 0,
            rows: Vec::new(),
            edition: 0,
        };
        dialog.list(profile);
        dialog
    }

    pub fn rows(&self) -> &[GameId] {
        &self.rows
    }

    /// The selection stays with its game, or else in its place.
    pub(super) fn catch_up(&mut self, profile: &Profile) {
        if self.edition != profile.edition() {
            let chosen = self.rows.get(self.selected).cloned();
            self.list(profile);
            let place = chosen.and_then(|id| self.rows.iter().position(|it| *it == id));
            self.select(place.unwrap_or(self.selected));
        }
    }

    pub(super) fn handle(
        &mut self,
        command: DialogCommand,
        profile: &mut Profile,
        out: &mut Outbox,
    ) -> After {
        use DialogCommand::*;
        let chosen = self.rows.get(self.selected).cloned();
        match (command, &mut self.task) {
            (command, HistoryTask::Exporting { file, .. }) => match file.handle(command, out) {
                After::Close => self.task = HistoryTask::Browsing,
                After::Stay => {}
            },
            (Cancel, HistoryTask::ConfirmingDelete(_)) => self.task = HistoryTask::Browsing,
            (Accept, HistoryTask::ConfirmingDelete(_)) => {}
            (Delete, HistoryTask::ConfirmingDelete(id)) => {
                profile.delete(id.clone(), out);
                self.task = HistoryTask::Browsing;
            }
            (Cancel, _) => return After::Close,
            (Accept, _) if let Some(id) = chosen.clone() => {
                out.request(Request::Open(FileRequest::Load(id)))
            }
            (AskDelete, _) => {
                self.task = chosen.map_or(HistoryTask::Browsing, HistoryTask::ConfirmingDelete);
            }
            (Select(row), _) => {
                self.select(row);
                self.task = HistoryTask::Browsing;
            }
            (Choose(category), _) => {
                self.find(Query { category: Some(category), ..self.query }, profile);
            }
            (Find(query), _) => self.find(query, profile),
            (Export { anonymous }, _) if !self.rows.is_empty() => {
                let file = FileDialog::new(FilePurpose::Export, false, out);
                self.task = HistoryTask::Exporting { file, anonymous };
            }
            _ => {}
        }
        After::Stay
    }

    /// Writes the games as they are listed.
    pub(super) fn export(
        &self,
        path: PathBuf,
        replace: bool,
        profile: &Profile,
    ) -> Option<Request> {
        let HistoryTask::Exporting { anonymous, .. } = &self.task else { return None };
        let games: Vec<Summary> =
            self.rows.iter().filter_map(|id| profile.history().get(id)).cloned().collect();
        let (games, anonymous) = (games.into(), anonymous.clone());
        Some(Request::Export(FileRequest::Export { path, games, anonymous, replace }))
    }

    fn find(&mut self, query: Query, profile: &Profile) {
        (self.query, self.selected, self.task) = (query, 0, HistoryTask::Browsing);
        self.list(profile);
    }

    fn select(&mut self, row: usize) {
        self.selected = row.min(self.rows.len().saturating_sub(1));
    }

    fn list(&mut self, profile: &Profile) {
        let found = profile.history().find(&self.query);
        self.restarts =
            found.restarts_folded + found.games.iter().filter(|game| game.is_restart()).count();
        self.rows = found.games.into_iter().map(|game| game.id.clone()).collect();
        (self.edition, self.listing) = (profile.edition(), self.listing.wrapping_add(1));
    }
}
