//! What was asked for and is not on disk yet. Every write goes through here, and stays until it works.

use std::collections::{BTreeMap, BTreeSet};

use jiff::Timestamp;

use super::copies::{Kept, are_one_game, continues};
use super::{Settings, Store};
use crate::app::history::GameId;
use crate::app::training::Event;
use crate::coach::Fate;
use crate::record::Record;

/// How many games may be stored before old pointer paths are dropped again.
const THIN_OUT_EVERY: usize = 200;

#[derive(Debug, Default)]
pub struct Owed {
    pub games: Vec<OwedGame>,
    pub names: BTreeMap<GameId, String>,
    pub deletions: BTreeSet<GameId>,
    pub reset: Option<Timestamp>,
    pub settings: Option<Settings>,
    pub current: Option<Record>,
    pub events: Vec<Event>,
}

#[derive(Debug)]
pub struct OwedGame {
    pub record: Record,
    /// The verdict, once it has come.
    pub judged: Option<Option<Fate>>,
}

impl Owed {
    pub fn is_empty(&self) -> bool {
        let Self { games, names, deletions, reset, settings, current, events } = self;
        games.is_empty()
            && names.is_empty()
            && deletions.is_empty()
            && reset.is_none()
            && settings.is_none()
            && current.is_none()
            && events.is_empty()
    }

    pub fn add_game(&mut self, record: &Record) {
        self.current.take_if(|current| are_one_game(current, record));
        if !self.games.iter().any(|owed| continues(&owed.record, record)) {
            self.games.push(OwedGame { record: record.clone(), judged: None });
        }
    }

    /// A saved copy stands in for a game only if nothing else is known of its end.
    pub fn add_copies(&mut self, copies: Vec<&Record>) {
        for copy in copies {
            if !self.games.iter().any(|owed| are_one_game(&owed.record, copy)) {
                self.games.push(OwedGame { record: copy.clone(), judged: None });
            }
        }
    }

    pub fn game(&mut self, id: &GameId) -> Option<&mut OwedGame> {
        self.games.iter_mut().rfind(|owed| GameId::of(&owed.record) == *id)
    }
}

impl Store {
    /// Whether anything waits for another try.
    pub fn owes(&self) -> bool {
        !self.owed.is_empty()
    }

    /// Tries to write all that is owed.
    pub fn settle(&mut self) {
        self.settle_all_but_current();
        self.settle_current();
        self.settle_events();
    }

    pub(super) fn settle_all_but_current(&mut self) {
        if self.archive.is_open() {
            self.archive.catch_up();
        }
        self.settle_games();
        self.owed.names.retain(|id, name| !self.archive.rename(&mut self.disk, id, name));
        self.owed.deletions.retain(|id| !self.archive.delete(&mut self.disk, id));
        self.owed.reset = self.owed.reset.filter(|&since| !self.write_reset(since));
        self.owed.settings = self.owed.settings.take().filter(|it| !self.write_settings(it));
    }

    pub(super) fn settle_current(&mut self) -> Kept {
        let Some(record) = self.owed.current.take() else { return Kept::Nowhere };
        let kept = self.copies.save(&mut self.disk, &record);
        self.owed.current = (kept == Kept::Nowhere).then_some(record);
        kept
    }

    fn settle_games(&mut self) {
        // Once the disk takes a game nowhere, trying the others only costs time.
        let mut is_worth_trying = true;
        for owed in std::mem::take(&mut self.owed.games) {
            if is_worth_trying && self.archive_game(&owed) {
                continue;
            }
            is_worth_trying =
                is_worth_trying && self.copies.keep_aside(&mut self.disk, &owed.record);
            self.owed.games.push(owed);
        }
    }

    fn archive_game(&mut self, owed: &OwedGame) -> bool {
        let Some(id) = self.archive.add(&mut self.disk, &owed.record) else { return false };
        self.copies.release(&mut self.disk, &owed.record);
        if let Some(fate) = owed.judged {
            self.archive.judge(&mut self.disk, &id, fate);
        }
        self.last_filed = Some((GameId::of(&owed.record), id));
        self.chores.digesting_is_due = true;
        self.games_added += 1;
        self.chores.thinning_is_due |= self.games_added.is_multiple_of(THIN_OUT_EVERY);
        true
    }
}
