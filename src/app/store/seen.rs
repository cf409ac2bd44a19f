//! The first tries and the known boards. Each window merges what it has seen into the latest file.

use std::path::PathBuf;

use serde::Serialize;

use super::Store;
use super::lock::{Lock, LockError};
use crate::app::history::{GameId, Seen};
use crate::record::Record;
use crate::record::stored::parse_versioned;

const VERSION: u64 = 1;

#[derive(Serialize)]
struct SeenFile<'a> {
    version: u64,
    #[serde(flatten)]
    seen: &'a Seen,
}

impl Store {
    pub fn see(&mut self, seen: Seen) {
        self.note_seen(seen);
        self.write_pending();
    }

    /// What all windows have seen.
    pub fn seen(&mut self) -> Seen {
        let parse = |json: &str| parse_versioned(json, VERSION);
        self.seen_on_disk = self.disk.read(&self.seen_file(), parse).unwrap_or_default();
        let mut seen = self.seen_on_disk.clone();
        seen.merge(self.pending.seen.clone());
        seen
    }

    pub(super) fn note_daily_try(&mut self, record: &Record) {
        if let Some(daily) = record.mode.daily_try() {
            self.note_seen(Seen::first_try(daily.date, GameId::of(record)));
        }
    }

    pub(super) fn note_seen(&mut self, seen: Seen) {
        if !self.seen_on_disk.includes(&seen) {
            self.pending.seen.merge(seen);
        }
    }

    pub(super) fn write_seen(&mut self) {
        if self.pending.seen.is_empty() || self.disk.access == super::Access::ReadOnly {
            return;
        }
        let lock = Lock::wait_for(&self.data.join("seen.lock"));
        if matches!(lock, Err(LockError::HeldElsewhere)) {
            return;
        }
        let seen = self.seen();
        let file = SeenFile { version: VERSION, seen: &seen };
        let json = serde_json::to_string(&file).expect("plain fields") + "\n";
        if self.disk.write_quietly(&self.seen_file(), &json) {
            (self.seen_on_disk, self.pending.seen) = (seen, Seen::default());
        }
    }

    fn seen_file(&self) -> PathBuf {
        self.data.join("seen.json")
    }
}
