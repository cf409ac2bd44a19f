//! Finished games: a file each, and an index that spares reading them all.
//!
//! The index is a cache. It only grows, by a line per change, so two windows can share it.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use jiff::Timestamp;

use super::disk::{Disk, is_absent};
use super::{Problem, Saved};
use crate::coach;
use crate::history::{GameId, History, Outcome, Summary};
use crate::record::{Record, stored};
use crate::solver::Budget;

/// How many of the latest games keep their pointer path without being on a hero list.
const RECENT_GAMES: usize = 100;

#[derive(Debug)]
pub struct Archive {
    folder: PathBuf,
    index: PathBuf,
    index_bytes_read: u64,
    /// What was loaded, written or heard of, so that thinning reads nothing again.
    known: History,
}

impl Archive {
    pub fn new(data: &Path) -> Self {
        Self {
            folder: data.join("games"),
            index: data.join("index-1.jsonl"),
            index_bytes_read: 0,
            known: History::default(),
        }
    }

    pub fn path(&self, id: &GameId) -> PathBuf {
        self.folder.join(format!("{id}.{}", stored::EXTENSION))
    }

    /// Reads the index, and then the files that it does not know.
    pub fn load(&mut self, disk: &mut Disk, heroes_since: Option<Timestamp>) -> History {
        (self.index_bytes_read, self.known) = (0, History::default());
        self.known.set_heroes_since(heroes_since);
        let (indexed, ids) = (self.unread_lines(), self.ids(disk));
        for summary in indexed.into_iter().filter(|summary| ids.contains(&summary.id)) {
            self.known.insert(summary);
        }
        for id in &ids {
            if self.known.get(id).is_none()
                && let Some(record) = self.read(disk, id)
            {
                // A file manager or a syncing service may have left a copy under another name.
                let original = GameId::of(&record);
                if original == *id || !ids.contains(&original) {
                    self.index(disk, id.clone(), &record);
                }
            }
        }
        self.known.clone()
    }

    /// The summaries that any window has added since the last call.
    pub fn news(&mut self) -> Vec<Summary> {
        let news = self.unread_lines();
        news.iter().for_each(|summary| self.known.insert(summary.clone()));
        news
    }

    fn unread_lines(&mut self) -> Vec<Summary> {
        let mut bytes = Vec::new();
        let read = File::open(&self.index).and_then(|mut file| {
            // A shorter index was removed and begun anew.
            if file.metadata()?.len() < self.index_bytes_read {
                self.index_bytes_read = 0;
            }
            file.seek(SeekFrom::Start(self.index_bytes_read))?;
            file.read_to_end(&mut bytes)
        });
        if read.is_err() {
            return Vec::new();
        }
        bytes.truncate(bytes.iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1));
        self.index_bytes_read += bytes.len() as u64;
        let lines = bytes.split(|&byte| byte == b'\n').filter(|line| !line.is_empty());
        lines.filter_map(|line| serde_json::from_slice(line).ok()).collect()
    }

    pub fn read(&self, disk: &mut Disk, id: &GameId) -> Option<Record> {
        disk.read(&self.path(id), stored::from_json)
    }

    pub fn write(&mut self, disk: &mut Disk, what: Saved, id: &GameId, record: &Record) -> bool {
        let written = disk.write(what, &self.path(id), &stored::to_json(record));
        if written {
            self.index(disk, id.clone(), record);
        }
        written
    }

    /// Keeps the folder small by dropping the pointer paths of old games that are on no hero list.
    pub fn thin_out(&mut self, disk: &mut Disk, heroes_since: Option<Timestamp>) {
        self.known.set_heroes_since(heroes_since);
        let old = self.known.games().rev().skip(RECENT_GAMES);
        let due = old.filter(|game| game.has_pointer_path && self.known.rank(&game.id).is_none());
        for id in due.map(|game| game.id.clone()).collect::<Vec<_>>() {
            if let Some(mut record) = self.read(disk, &id) {
                record.pointer.clear();
                if !self.write(disk, Saved::FinishedGame, &id, &record) {
                    break;
                }
            }
        }
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    fn ids(&self, disk: &mut Disk) -> HashSet<GameId> {
        let entries = fs::read_dir(&self.folder).inspect_err(|error| {
            if !is_absent(error) {
                let (file, cause) = (self.folder.clone(), error.kind());
                disk.problems.push(Problem::Unreadable { file, cause });
            }
        });
        let id = |entry: fs::DirEntry| {
            // macOS leaves hidden companions of files on foreign disks.
            let name =
                entry.file_name().into_string().ok().filter(|name| !name.starts_with('.'))?;
            Some(GameId(name.strip_suffix(stored::EXTENSION)?.strip_suffix('.')?.to_owned()))
        };
        entries.into_iter().flatten().flatten().filter_map(id).collect()
    }

    fn index(&mut self, disk: &Disk, id: GameId, record: &Record) {
        let mut summary = Summary::new(id, record);
        if summary.outcome == Outcome::Lost {
            summary.verdict = match self.known.get(&summary.id) {
                Some(judged) => judged.verdict,
                None => coach::verdict(record, &mut Budget::default()).ok().map(|it| it.kind()),
            };
        }
        if disk.may_change(&self.index)
            && let Err(error) = self.append(&summary)
        {
            log::warn!("cannot add to {}: {error}", self.index.display());
        }
        self.known.insert(summary);
    }

    fn append(&self, summary: &Summary) -> io::Result<()> {
        // The leading line break ends whatever a killed write left unfinished.
        let line = format!("\n{}\n", serde_json::to_string(summary)?);
        File::options().create(true).append(true).open(&self.index)?.write_all(line.as_bytes())
    }
}
