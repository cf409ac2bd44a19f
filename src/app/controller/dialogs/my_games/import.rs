//! An import: a first pass finds whose games the files hold, and a second takes the player's.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::path::PathBuf;

use jiff::Timestamp;

use crate::app::controller::dialogs::after::After;
use crate::app::controller::protocol::{
    DialogCommand, Effect, FileRequest, GamesCommand, Holder, Pending, Reply, Ticket,
};
use crate::app::controller::shared::Outbox;
use crate::app::store::{Import, ImportProgress, ImportReport};

#[derive(Debug, PartialEq)]
pub struct ImportTask {
    pub stage: ImportStage,
    paths: Vec<PathBuf>,
    /// What was dropped while games were being added. It has its turn after the report.
    waiting: Vec<PathBuf>,
    began_at: Timestamp,
    reply: Option<Pending>,
    /// Dropping it stops the pass, whose report still comes.
    permission: Option<Pending>,
}

#[derive(Debug, PartialEq)]
pub enum ImportStage {
    Reading(ImportProgress),
    /// The one with the most games first.
    ChoosingPlayers(Vec<PlayerChoice>),
    Adding(ImportProgress),
    Done(ImportReport),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayerChoice {
    /// Empty for the games without one.
    pub name: String,
    pub games: usize,
    pub is_chosen: bool,
}

impl ImportTask {
    pub(super) fn new(paths: Vec<PathBuf>, began_at: Timestamp, out: &mut Outbox) -> Self {
        let stage = ImportStage::Reading(ImportProgress::default());
        let mut task =
            Self { stage, paths, waiting: Vec::new(), began_at, reply: None, permission: None };
        task.run(Some(Vec::new()), out);
        task
    }

    pub(super) fn add(&mut self, mut paths: Vec<PathBuf>, now: Timestamp, out: &mut Outbox) {
        match self.stage {
            ImportStage::Adding(_) => return self.waiting.append(&mut paths),
            ImportStage::Done(_) => paths.append(&mut self.waiting),
            _ => paths.append(&mut self.paths),
        }
        *self = Self::new(paths, now, out);
    }

    pub(super) fn row_count(&self) -> usize {
        match &self.stage {
            ImportStage::ChoosingPlayers(players) => players.len(),
            ImportStage::Done(report) => report.refused.len(),
            ImportStage::Reading(_) | ImportStage::Adding(_) => 0,
        }
    }

    pub(super) fn handle(
        &mut self,
        command: DialogCommand,
        now: Timestamp,
        out: &mut Outbox,
    ) -> After {
        match (command, &mut self.stage) {
            (DialogCommand::Cancel, ImportStage::Adding(_)) => self.permission = None,
            (DialogCommand::Accept, ImportStage::Done(_)) if !self.waiting.is_empty() => {
                self.add(Vec::new(), now, out);
            }
            (DialogCommand::Cancel, _) | (DialogCommand::Accept, ImportStage::Done(_)) => {
                return After::Close;
            }
            (
                DialogCommand::Games(GamesCommand::Choose(place)),
                ImportStage::ChoosingPlayers(all),
            ) => {
                if let Some(player) = all.get_mut(place) {
                    player.is_chosen ^= true;
                }
            }
            (
                DialogCommand::Games(GamesCommand::ChooseAllPlayers),
                ImportStage::ChoosingPlayers(all),
            ) => {
                for player in all {
                    player.is_chosen = true;
                }
            }
            (DialogCommand::Accept, ImportStage::ChoosingPlayers(all)) => {
                let chosen = all.iter().filter(|player| player.is_chosen);
                let names: Vec<_> = chosen.map(|player| player.name.clone()).collect();
                if !names.is_empty() {
                    self.add_games(Some(names), out);
                }
            }
            _ => {}
        }
        After::Stay
    }

    pub(super) fn waits_for(&self, ticket: &Ticket) -> bool {
        self.reply.as_ref().is_some_and(|pending| pending.is(ticket))
    }

    /// Tells whether games were added.
    pub(super) fn answer(&mut self, reply: Reply, out: &mut Outbox) -> bool {
        match (reply, &mut self.stage) {
            (
                Reply::ImportProgress(now),
                ImportStage::Reading(shown) | ImportStage::Adding(shown),
            ) => {
                *shown = now;
            }
            (Reply::Imported(report), ImportStage::Reading(_))
                if !report.other_players.is_empty() =>
            {
                self.ask_for_players(*report, out);
            }
            (Reply::Imported(report), _) => {
                let has_added = report.added > 0;
                self.stage = ImportStage::Done(*report);
                return has_added;
            }
            _ => {}
        }
        false
    }

    fn ask_for_players(&mut self, report: ImportReport, out: &mut Outbox) {
        // An import takes a name in any letter case, so those are one choice.
        let mut by_name = BTreeMap::new();
        for (name, games) in report.other_players {
            let player = by_name.entry(name.to_lowercase());
            player.or_insert(PlayerChoice { name, games: 0, is_chosen: false }).games += games;
        }
        if by_name.keys().filter(|name| !name.is_empty()).count() < 2 {
            return self.add_games(None, out);
        }
        let mut players: Vec<_> = by_name.into_values().collect();
        players.sort_by_key(|player| Reverse(player.games));
        players[0].is_chosen = true;
        self.stage = ImportStage::ChoosingPlayers(players);
    }

    fn add_games(&mut self, players: Option<Vec<String>>, out: &mut Outbox) {
        self.stage = ImportStage::Adding(ImportProgress::default());
        self.run(players, out);
    }

    fn run(&mut self, players: Option<Vec<String>>, out: &mut Outbox) {
        let import = Import { paths: self.paths.clone(), players, began_at: self.began_at };
        let stop = self.permission.insert(Pending::new(Holder::Dialog)).ticket();
        let request = FileRequest::Import { import, stop };
        self.reply = Some(out.expect_reply(Holder::Dialog, |ticket| Effect::File(ticket, request)));
    }
}
