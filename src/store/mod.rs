//! Settings and games on disk. Nothing here fails: what goes wrong becomes a [`Problem`] to tell.

mod archive;
mod disk;
mod problem;
mod service;
mod settings;

use std::fs::{self, File, TryLockError};
use std::path::PathBuf;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::coach::VerdictKind;
use crate::game::Status;
use crate::history::{GameId, History, Summary};
use crate::record::{Record, stored};
use archive::Archive;
pub use disk::Access;
use disk::Disk;
pub use problem::{Problem, Saved};
pub use service::{News, Service, Storage};
pub use settings::{Language, Settings, TIME_LIMITS_S, Theme, ZOOMS};

/// How many games may be stored before old pointer paths are dropped again.
const THIN_OUT_EVERY: usize = 200;
const HEROES_VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
struct HeroesFile {
    version: u64,
    since: Timestamp,
}

/// The right to the saved game, which only one window has at a time.
#[derive(Debug)]
enum Turn {
    /// Without a lock where the folder allows none.
    Ours {
        lock: Option<File>,
    },
    AnotherWindows,
}

/// A child process that is just starting shares the file, so closing it might not free the lock.
impl Drop for Turn {
    fn drop(&mut self) {
        if let Self::Ours { lock: Some(lock) } = self {
            let _ = lock.unlock();
        }
    }
}

#[derive(Debug)]
pub struct Store {
    settings_file: PathBuf,
    data: PathBuf,
    disk: Disk,
    archive: Archive,
    turn: Turn,
    settings_on_disk: Settings,
    games_added: usize,
}

impl Store {
    /// Keeps everything under `folder`, or in the system's folders for this program.
    pub fn new(folder: Option<PathBuf>, access: Access) -> Self {
        let system = || directories::ProjectDirs::from("", "", "minesweeper");
        let (config, data) = match folder.map(|folder| (folder.clone(), folder)) {
            Some(both) => both,
            None => system().map_or_else(
                || (".minesweeper".into(), ".minesweeper".into()),
                |dirs| (dirs.config_dir().to_owned(), dirs.data_dir().to_owned()),
            ),
        };
        Self {
            settings_file: config.join("settings.json"),
            archive: Archive::new(&data),
            data,
            disk: Disk::new(access),
            turn: Turn::AnotherWindows,
            settings_on_disk: Settings::default(),
            games_added: 0,
        }
    }

    pub fn take_problems(&mut self) -> Vec<Problem> {
        std::mem::take(&mut self.disk.problems)
    }

    pub fn load_settings(&mut self) -> Settings {
        let document = self.disk.read(&self.settings_file, settings::parse).unwrap_or_default();
        self.settings_on_disk = Settings::from_document(document, &mut self.disk.problems);
        self.settings_on_disk.clone()
    }

    pub fn save_settings(&mut self, settings: &Settings) {
        let mut document = self.disk.read(&self.settings_file, settings::parse).unwrap_or_default();
        settings.write_changes(&self.settings_on_disk, &mut document);
        let text = format!("{:#}\n", serde_json::Value::Object(document));
        if self.disk.write(Saved::Settings, &self.settings_file, &text) {
            self.settings_on_disk = settings.clone();
        }
    }

    /// Takes the turn at the saved game and returns that game, unless another window has the turn.
    pub fn resume(&mut self) -> Option<Record> {
        let lock =
            fs::create_dir_all(&self.data).and_then(|()| File::create(self.data.join("lock"))).ok();
        if let Some(Err(TryLockError::WouldBlock)) = lock.as_ref().map(File::try_lock) {
            return None;
        }
        self.turn = Turn::Ours { lock };
        let record = self.disk.read(&self.current_file(), stored::from_json)?;
        // A kill can fall between storing a finished game and removing its saved copy.
        let finished = self.archive.path(&GameId::of(&record)).exists();
        (!finished && record.game().status() == Status::Playing).then_some(record)
    }

    /// Whether this window's game is the one that the next launch resumes.
    pub fn has_the_turn(&self) -> bool {
        matches!(self.turn, Turn::Ours { .. })
    }

    /// Tells whether the next launch will find the game.
    pub fn save_current(&mut self, record: &Record) -> bool {
        self.has_the_turn()
            && self.disk.write(
                Saved::GameInProgress,
                &self.current_file(),
                &stored::to_json(record),
            )
    }

    /// The last save before quitting. A game that cannot be resumed is stored as abandoned.
    pub fn leave(&mut self, record: &Record) {
        if !self.save_current(&Record { ended_at: None, ..record.clone() }) {
            self.add_game(record);
        }
    }

    /// Stores a game that is over or abandoned, in place of the saved one.
    pub fn add_game(&mut self, record: &Record) {
        self.archive.write(&mut self.disk, Saved::FinishedGame, &GameId::of(record), record);
        if self.has_the_turn() {
            self.disk.remove(&self.current_file());
        }
        self.games_added += 1;
        if self.games_added.is_multiple_of(THIN_OUT_EVERY) {
            self.thin_out();
        }
    }

    pub fn load_game(&mut self, id: &GameId) -> Option<Record> {
        let told = self.disk.problems.len();
        self.disk.tell_again(&self.archive.path(id));
        let record = self.archive.read(&mut self.disk, id);
        if record.is_none() && self.disk.problems.len() == told {
            let (file, cause) = (self.archive.path(id), std::io::ErrorKind::NotFound);
            self.disk.problems.push(Problem::Unreadable { file, cause });
        }
        record
    }

    pub fn judged(&mut self, id: &GameId, verdict: Option<VerdictKind>) {
        self.archive.judged(&self.disk, id, verdict);
    }

    pub fn rename(&mut self, id: &GameId, name: String) {
        if let Some(mut record) = self.load_game(id) {
            record.player = name;
            self.archive.rename(&mut self.disk, id, &record);
        }
    }

    pub fn reset_heroes(&mut self, since: Timestamp) {
        // Reading protects a file that a newer release has written meanwhile.
        self.heroes_since();
        let file = HeroesFile { version: HEROES_VERSION, since };
        let text = format!("{:#}\n", serde_json::json!(file));
        self.disk.write(Saved::HeroList, &self.heroes_file(), &text);
    }

    pub fn load_history(&mut self) -> History {
        let heroes_since = self.heroes_since();
        self.archive.load(&mut self.disk, heroes_since)
    }

    /// The games that any window has stored or renamed since the last look.
    pub fn news(&mut self) -> Vec<Summary> {
        self.archive.news()
    }

    pub fn heroes_since(&mut self) -> Option<Timestamp> {
        let parse = |json: &str| stored::parse_versioned::<HeroesFile>(json, HEROES_VERSION);
        self.disk.read(&self.heroes_file(), parse).map(|file| file.since)
    }

    /// Drops old pointer paths of the loaded history, and what killed writes left behind.
    pub fn tidy(&mut self) {
        self.thin_out();
        let folders = [self.archive.folder(), &self.data].into_iter();
        folders.chain(self.settings_file.parent()).for_each(|folder| self.disk.sweep(folder));
    }

    fn thin_out(&mut self) {
        let heroes_since = self.heroes_since();
        self.archive.thin_out(&mut self.disk, heroes_since);
    }

    fn current_file(&self) -> PathBuf {
        self.data.join("current").with_extension(stored::EXTENSION)
    }

    fn heroes_file(&self) -> PathBuf {
        self.data.join("heroes.json")
    }
}
