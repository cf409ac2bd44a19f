//! Finished games: a file each, and an index that spares reading them all.
//!
//! The index is a cache. It only grows, by a line per change, so two windows can share it.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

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
}

impl Archive {
    pub fn new(data: &Path) -> Self {
        Self { folder: data.join("games"), index: data.join("index-1.jsonl"), index_bytes_read: 0 }
    }

    pub fn path(&self, id: &GameId) -> PathBuf {
        self.folder.join(format!("{id}.{}", stored::EXTENSION))
    }

    /// Reads the index, and then the files that it does not know.
    pub fn load(&mut self, disk: &mut Disk) -> History {
        self.index_bytes_read = 0;
        let mut history = History::default();
        self.news().into_iter().for_each(|summary| history.insert(summary));
        let ids = self.ids(disk);
        history.retain(|id| ids.contains(id));
        for id in ids {
            if history.get(&id).is_none()
                && let Some(record) = self.read(disk, &id)
            {
                history.insert(self.index(disk, id, &record));
            }
        }
        history
    }

    /// The summaries that any window has added since the last call.
    pub fn news(&mut self) -> Vec<Summary> {
        let mut bytes = Vec::new();
        let read = File::open(&self.index).and_then(|mut file| {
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

    pub fn write(&self, disk: &mut Disk, what: Saved, id: &GameId, record: &Record) -> bool {
        let written = disk.write(what, &self.path(id), &stored::to_json(record));
        if written {
            self.index(disk, id.clone(), record);
        }
        written
    }

    /// Keeps the folder small by dropping the pointer paths of old games that are on no hero list.
    pub fn thin_out(&self, disk: &mut Disk, history: &History) {
        let lists = history.hero_lists();
        let heroes: HashSet<_> = lists.values().flatten().map(|hero| &hero.id).collect();
        for game in history.games().rev().skip(RECENT_GAMES) {
            if game.has_pointer_path
                && !heroes.contains(&game.id)
                && let Some(mut record) = self.read(disk, &game.id)
            {
                record.pointer.clear();
                if !self.write(disk, Saved::FinishedGame, &game.id, &record) {
                    break;
                }
            }
        }
        disk.sweep(&self.folder);
    }

    fn ids(&self, disk: &mut Disk) -> HashSet<GameId> {
        let entries = fs::read_dir(&self.folder).inspect_err(|error| {
            if !is_absent(error) {
                let (file, cause) = (self.folder.clone(), error.kind());
                disk.problems.push(Problem::Unreadable { file, cause });
            }
        });
        let id = |entry: fs::DirEntry| {
            let name = entry.file_name().into_string().ok()?;
            Some(GameId(name.strip_suffix(stored::EXTENSION)?.strip_suffix('.')?.to_owned()))
        };
        entries.into_iter().flatten().flatten().filter_map(id).collect()
    }

    fn index(&self, disk: &Disk, id: GameId, record: &Record) -> Summary {
        let mut summary = Summary::new(id, record);
        if summary.outcome == Outcome::Lost {
            let verdict = coach::verdict(record, &mut Budget::default());
            summary.verdict = verdict.ok().map(|verdict| verdict.kind());
        }
        if disk.may_change(&self.index)
            && let Err(error) = self.append(&summary)
        {
            log::warn!("cannot add to {}: {error}", self.index.display());
        }
        summary
    }

    fn append(&self, summary: &Summary) -> io::Result<()> {
        // The leading line break ends whatever a killed write left unfinished.
        let line = format!("\n{}\n", serde_json::to_string(summary)?);
        File::options().create(true).append(true).open(&self.index)?.write_all(line.as_bytes())
    }
}
