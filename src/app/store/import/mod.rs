//! Bringing a player's replays from other programs into the data folder.
//!
//! An import is a store of its own, like another window, so a running game hears of it through the
//! index. It only ever adds whole files: whatever stops it, the next one goes on from there.

mod known;
mod source;

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::{fs, io};

use jiff::Timestamp;
use rayon::prelude::*;

use super::lock::{Lock, LockError};
use super::{Access, Store};
use crate::app::history::{GameId, Outcome, Summary, shown_name};
use crate::coach;
use crate::formats::FormatError;
use crate::formats::atomic_write::{StagedFile, sync_folder};
use crate::record::{Record, stored};
use crate::solver::Budget;
use known::KnownGames;
use source::SourceFile;

/// How many files are in memory at once, and share one sync of the folder.
const BATCH_FILES: usize = 32;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Import {
    /// Files, and folders with all that is below them.
    pub paths: Vec<PathBuf>,
    /// Whose games to take, in any letter case. `None` is everyone's.
    pub players: Option<Vec<String>>,
    /// It marks the games, so that they can be removed as a whole.
    pub began_at: Timestamp,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ImportProgress {
    pub done: usize,
    /// It grows while the folders are searched.
    pub files: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ImportReport {
    pub added: usize,
    pub known: usize,
    /// Files that are no replays.
    pub other_files: usize,
    /// The games of players who were not asked for, by name. The anonymous one's is empty.
    pub other_players: BTreeMap<String, usize>,
    pub refused: Vec<RefusedFile>,
    pub stopped: Option<ImportStop>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RefusedFile {
    pub file: PathBuf,
    pub cause: FormatError,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ImportStop {
    Cancelled,
    NotWritten { file: PathBuf, cause: io::ErrorKind },
}

impl Import {
    fn takes(&self, name: &str) -> bool {
        let plain = |name: &str| shown_name(name).map(|it| it.to_lowercase());
        self.players.as_ref().is_none_or(|all| all.iter().any(|it| plain(it) == plain(name)))
    }
}

impl Store {
    /// Another store on the same folders, to import with on a thread of its own.
    pub fn for_import(&self) -> Self {
        Self::in_folders(self.config.clone(), self.data.clone(), Access::ReadWrite)
    }

    /// `goes_on` hears of the progress, and cancels by answering no.
    pub fn import(
        &mut self,
        import: &Import,
        mut goes_on: impl FnMut(ImportProgress) -> bool,
    ) -> ImportReport {
        let mut report = ImportReport::default();
        let mut check = |done, files| {
            goes_on(ImportProgress { done, files }).then_some(()).ok_or(ImportStop::Cancelled)
        };
        report.stopped = self.import_all(import, &mut report, &mut check).err();
        report
    }

    fn import_all(
        &mut self,
        import: &Import,
        report: &mut ImportReport,
        check: &mut impl FnMut(usize, usize) -> Result<(), ImportStop>,
    ) -> Result<(), ImportStop> {
        let files =
            source::files(&import.paths, &self.data, &mut report.refused, |it| check(0, it))?;
        // Two imports at once could each add one game in a different format.
        let _lock = loop {
            match Lock::wait_for(&self.data.join("import.lock")) {
                Err(LockError::HeldElsewhere) => check(0, files.len())?,
                lock => break lock,
            }
        };
        self.open_archive();
        while self.maintenance_step() {
            check(0, files.len())?;
        }
        let mut known = KnownGames::new(self.archive.known());
        for (number, batch) in files.chunks(BATCH_FILES).enumerate() {
            check(number * BATCH_FILES, files.len())?;
            let games = self.new_games(batch, import, &mut known, report);
            self.write_imported(games, report)?;
        }
        // It is too late to cancel.
        let _ = check(files.len(), files.len());
        Ok(())
    }

    fn new_games(
        &mut self,
        files: &[SourceFile],
        import: &Import,
        known: &mut KnownGames,
        report: &mut ImportReport,
    ) -> Vec<(Summary, Record)> {
        let read = |file: &SourceFile| {
            let record = source::replay(file, import.began_at)?;
            Ok(record.map(|record| (Summary::new(GameId::of(&record), &record), record)))
        };
        let read: Vec<_> = files.par_iter().map(read).collect();
        let mut games = Vec::new();
        for (file, read) in files.iter().zip(read) {
            match read {
                Err(cause) => report.refused.push(RefusedFile { file: file.path.clone(), cause }),
                Ok(None) => report.other_files += 1,
                Ok(Some((game, _))) if !import.takes(&game.player) => {
                    *report.other_players.entry(game.name().unwrap_or_default()).or_default() += 1;
                }
                Ok(Some((game, record))) => {
                    let has_these_mines = |id: &GameId| {
                        self.archive
                            .read(&mut self.disk, id)
                            .is_some_and(|it| it.layout == record.layout)
                    };
                    if known.has(&game, has_these_mines) || self.archive.path(&game.id).exists() {
                        report.known += 1;
                    } else {
                        known.insert(&game);
                        games.push((game, record));
                    }
                }
            }
        }
        games
    }

    fn write_imported(
        &mut self,
        games: Vec<(Summary, Record)>,
        report: &mut ImportReport,
    ) -> Result<(), ImportStop> {
        if games.is_empty() {
            return Ok(());
        }
        let folder = self.archive.folder().to_owned();
        let stop =
            |error: io::Error| ImportStop::NotWritten { file: folder.clone(), cause: error.kind() };
        fs::create_dir_all(&folder).map_err(stop)?;
        let stage = |(mut game, record): (Summary, Record)| {
            if game.outcome == Outcome::Lost {
                game.judge(coach::judge(&record, &mut Budget::default()).ok().map(|it| it.fate));
            }
            let json = stored::to_packed_json(&record);
            (StagedFile::new(&self.archive.path(&game.id), json.as_bytes()), game)
        };
        let staged: Vec<_> = games.into_par_iter().map(stage).collect();
        let mut written = Vec::new();
        let committed = staged.into_iter().try_for_each(|(file, game)| {
            self.disk.commit(&self.archive.path(&game.id), file?)?;
            written.push(game);
            Ok(())
        });
        sync_folder(&folder);
        report.added += written.len();
        self.archive.enter(&mut self.disk, &written);
        committed.map_err(stop)
    }
}
