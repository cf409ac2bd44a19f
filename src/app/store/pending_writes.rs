//! What was asked for and is not on disk yet. Every write goes through here, and stays until it works.

use std::collections::{BTreeMap, BTreeSet};

use jiff::Timestamp;

use super::saved_games::{are_one_game, continues};
use super::{Settings, Store};
use crate::app::history::{GameId, Seen};
use crate::app::training::ProgressEvent;
use crate::coach::Fate;
use crate::record::Record;

#[derive(Debug, Default)]
pub struct PendingWrites {
    pub games: Vec<PendingGame>,
    pub names: BTreeMap<GameId, String>,
    pub deletions: BTreeSet<GameId>,
    pub reset: Option<Timestamp>,
    pub settings: Option<Settings>,
    pub current: Option<Record>,
    pub events: Vec<ProgressEvent>,
    pub seen: Seen,
}

#[derive(Debug)]
pub struct PendingGame {
    pub record: Record,
    /// The verdict, once it has come.
    pub judged: Option<Option<Fate>>,
}

impl PendingWrites {
    pub fn is_empty(&self) -> bool {
        let Self { games, names, deletions, reset, settings, current, events, seen } = self;
        games.is_empty()
            && names.is_empty()
            && deletions.is_empty()
            && reset.is_none()
            && settings.is_none()
            && current.is_none()
            && events.is_empty()
            && seen.is_empty()
    }

    pub fn add_game(&mut self, record: &Record) {
        self.current.take_if(|current| are_one_game(current, record));
        if !self.games.iter().any(|pending| continues(&pending.record, record)) {
            self.games.push(PendingGame { record: record.clone(), judged: None });
        }
    }

    /// A saved copy stands in for a game only if nothing else is known of its end.
    pub fn add_copies(&mut self, copies: Vec<&Record>) {
        for copy in copies {
            if !self.games.iter().any(|pending| are_one_game(&pending.record, copy)) {
                self.games.push(PendingGame { record: copy.clone(), judged: None });
            }
        }
    }

    pub fn game(&mut self, id: &GameId) -> Option<&mut PendingGame> {
        self.games.iter_mut().rfind(|pending| GameId::of(&pending.record) == *id)
    }
}

impl Store {
    /// Whether anything waits for another try.
    pub fn has_pending_writes(&self) -> bool {
        !self.pending.is_empty()
    }

    /// Whether quitting now would lose a finished game, or moves of the one in progress.
    pub fn has_unsaved_game(&self) -> bool {
        let is_nowhere = |game: &PendingGame| !self.saved_games.has_aside(&game.record);
        self.pending.current.is_some() || self.pending.games.iter().any(is_nowhere)
    }

    /// Tries to write all that is pending.
    pub fn write_pending(&mut self) {
        self.write_all_but_current();
        self.write_current();
        self.write_events();
    }

    pub(super) fn write_all_but_current(&mut self) {
        if self.archive.is_open() {
            self.archive.catch_up();
        }
        self.write_games();
        self.write_seen();
        self.pending.names.retain(|id, name| !self.archive.rename(&mut self.disk, id, name));
        self.pending.deletions.retain(|id| !self.archive.delete(&mut self.disk, id));
        self.pending.reset = self.pending.reset.filter(|&since| !self.write_reset(since));
        self.pending.settings = self.pending.settings.take().filter(|it| !self.write_settings(it));
    }

    pub(super) fn write_current(&mut self) {
        self.pending.current.take_if(|record| self.saved_games.save(&mut self.disk, record));
    }

    fn write_games(&mut self) {
        // Once the disk takes a game nowhere, trying the others only costs time.
        let mut is_worth_trying = true;
        for pending in std::mem::take(&mut self.pending.games) {
            if is_worth_trying && self.archive_game(&pending) {
                continue;
            }
            is_worth_trying =
                is_worth_trying && self.saved_games.keep_aside(&mut self.disk, &pending.record);
            self.pending.games.push(pending);
        }
    }

    fn archive_game(&mut self, pending: &PendingGame) -> bool {
        let Some(id) = self.archive.add(&mut self.disk, &pending.record) else { return false };
        self.saved_games.release(&mut self.disk, &pending.record);
        if let Some(fate) = pending.judged {
            self.archive.judge(&mut self.disk, &id, fate);
        }
        self.last_filed = Some((GameId::of(&pending.record), id));
        self.maintenance.digesting_is_due = true;
        true
    }
}
