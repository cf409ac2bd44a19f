//! Finished games: a file each, and an index that spares reading them all.
//!
//! The index is a cache. It only grows, by a line per change, so two windows can share it.

use std::collections::{HashMap, HashSet};
use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use serde::Serialize;

use super::disk::{Disk, is_absent};
use super::{Problem, Saved};
use crate::coach;
use crate::history::{GameId, History, Outcome, Summary};
use crate::record::{Record, stored};
use crate::solver::Budget;

/// How many of the latest games keep their pointer path without being on a hero list.
const RECENT_GAMES: usize = 100;

enum Line {
    Whole(Summary),
    /// Only the id can be read, so earlier lines on that game may be out of date.
    Doubt(GameId),
}

impl Line {
    fn parse(bytes: &[u8]) -> Option<Self> {
        let id = bytes.split(|&byte| byte == b'"').nth(3)?;
        let doubt = || Self::Doubt(GameId(String::from_utf8_lossy(id).into_owned()));
        Some(serde_json::from_slice(bytes).map_or_else(|_| doubt(), Self::Whole))
    }
}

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
        let mut indexed = HashMap::new();
        for line in self.unread_lines() {
            match line {
                Line::Whole(summary) => indexed.insert(summary.id.clone(), summary),
                Line::Doubt(id) => indexed.remove(&id),
            };
        }
        let ids = self.ids(disk);
        for summary in indexed.into_values().filter(|summary| ids.contains(&summary.id)) {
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
        let whole = |line| if let Line::Whole(summary) = line { Some(summary) } else { None };
        let news: Vec<_> = self.unread_lines().into_iter().filter_map(whole).collect();
        news.iter().for_each(|summary| self.known.insert(summary.clone()));
        news
    }

    fn unread_lines(&mut self) -> Vec<Line> {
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
        // An unfinished last line may be one that another window is writing, so it is read again.
        let finished = bytes.iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1);
        self.index_bytes_read += finished as u64;
        bytes.split(|&byte| byte == b'\n').filter_map(Line::parse).collect()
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

    pub fn judged(&mut self, disk: &Disk, id: &GameId, verdict: Option<coach::VerdictKind>) {
        if let Some(summary) = self.known.get(id).filter(|game| game.verdict != verdict) {
            let summary = Summary { verdict, ..summary.clone() };
            self.append(disk, &summary);
            self.known.insert(summary);
        }
    }

    pub fn rename(&mut self, disk: &mut Disk, id: &GameId, renamed: &Record) {
        // A kill between the file and its new line must not leave the old name in the index.
        self.append(disk, &serde_json::json!({ "id": id }));
        self.write(disk, Saved::HeroList, id, renamed);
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
        self.append(disk, &summary);
        self.known.insert(summary);
    }

    fn append(&self, disk: &Disk, entry: &impl Serialize) {
        let write = || -> io::Result<()> {
            // The leading line break ends whatever a killed write left unfinished.
            let line = format!("\n{}\n", serde_json::to_string(entry)?);
            File::options().create(true).append(true).open(&self.index)?.write_all(line.as_bytes())
        };
        if disk.may_change(&self.index)
            && let Err(error) = write()
        {
            log::warn!("cannot add to {}: {error}", self.index.display());
        }
    }
}
