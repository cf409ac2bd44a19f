//! The index: a cache that spares reading every game.
//!
//! It only grows, by a line per change, so that two windows can share it. A game whose last line
//! cannot be parsed, such as one of an earlier release, is read again.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::disk::Disk;
use super::lock::Lock;
use crate::app::history::{GameId, Summary};

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
pub enum IndexLine {
    /// A loss without a verdict here was too hard to judge.
    Whole(Summary),
    /// A loss that waits for its verdict.
    Unjudged { id: GameId, unjudged: Summary },
    /// The game's file has changed or gone, so earlier lines on it are out of date.
    Doubt { id: GameId },
}

#[derive(Debug)]
pub struct Index {
    file: PathBuf,
    lock_file: PathBuf,
    bytes_read: u64,
}

impl Index {
    pub fn new(data: &Path) -> Self {
        Self { file: data.join("index-1.jsonl"), lock_file: data.join("index.lock"), bytes_read: 0 }
    }

    pub fn rewind(&mut self) {
        self.bytes_read = 0;
    }

    /// The last of the unread lines on each game.
    pub fn read_on(&mut self) -> Vec<IndexLine> {
        let mut bytes = Vec::new();
        let read = File::open(&self.file).and_then(|mut file| {
            // A shorter index was removed and begun anew.
            if file.metadata()?.len() < self.bytes_read {
                self.bytes_read = 0;
            }
            file.seek(SeekFrom::Start(self.bytes_read))?;
            file.read_to_end(&mut bytes)
        });
        if read.is_err() {
            self.rewind();
            return Vec::new();
        }
        // An unfinished last line may be one that another window is writing, so it is read again.
        let finished = bytes.iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1);
        self.bytes_read += finished as u64;
        let text = String::from_utf8(bytes)
            .unwrap_or_else(|damaged| String::from_utf8_lossy(damaged.as_bytes()).into_owned());
        let mut seen = HashSet::new();
        let parse_if_last = |line| {
            let id = id_of(line).filter(|&id| seen.insert(id))?;
            // Nearly every line is whole, and asking for just that kind is several times faster.
            let parsed = serde_json::from_str(line)
                .map(IndexLine::Whole)
                .or_else(|_| serde_json::from_str(line));
            Some(parsed.unwrap_or_else(|_| IndexLine::Doubt { id: GameId(id.to_owned()) }))
        };
        let mut lines: Vec<_> = text.rsplit('\n').filter_map(parse_if_last).collect();
        lines.reverse();
        lines
    }

    /// A line that is missing costs only a reading of its game.
    pub fn append(&mut self, disk: &mut Disk, lines: &[IndexLine]) {
        if let Err(error) = self.try_append(disk, lines) {
            log::warn!("cannot add to {}: {error}", self.file.display());
        }
    }

    pub fn try_append(&mut self, disk: &mut Disk, lines: &[IndexLine]) -> io::Result<()> {
        if lines.is_empty() || !disk.may_change(&self.file) {
            return Ok(());
        }
        // The leading line break ends whatever a killed write left unfinished.
        let mut text = String::from("\n");
        for line in lines {
            text += &serde_json::to_string(line).expect("plain fields");
            text += "\n";
        }
        // Not every system appends in one step, and two writers would then take the same place.
        // If the lock's holder hangs, an unlocked line is still better than none.
        let _lock = Lock::wait_for(&self.lock_file);
        let end = self.bytes_read + text.len() as u64;
        disk.append(&self.file, &text)?;
        if fs::metadata(&self.file).is_ok_and(|file| file.len() == end) {
            self.bytes_read = end;
        }
        Ok(())
    }
}

/// Every line begins `{"id":"`.
fn id_of(line: &str) -> Option<&str> {
    line.split('"').nth(3)
}
