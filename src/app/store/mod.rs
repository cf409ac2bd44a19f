//! Settings and games on disk. Nothing here fails: what goes wrong becomes a [`StoreError`] to tell.
//!
//! No game is removed or forgotten before its successor is on disk.

mod archive;
mod digests;
mod disk;
mod error;
mod import;
mod index;
mod jsonc;
mod lock;
mod maintenance;
mod pending_writes;
mod saved_games;
mod seen;
mod service;
mod settings;
mod training;

use std::io;
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use serde::Deserialize;

use crate::app::history::{GameId, History, Seen};
use crate::coach::Fate;
use crate::game::Status;
use crate::record::{Record, clean_name, stored};
use archive::Archive;
pub use archive::Changes;
use digests::Digests;
pub use digests::{DIGESTED_GAMES, GameWithDigest};
pub use disk::Access;
use disk::{Disk, WriteHook};
pub use error::{Saved, StoreError, SyntaxError, SyntaxErrorKind};
pub use import::{Import, ImportProgress, ImportReport, ImportStop, RefusedFile};
use maintenance::Maintenance;
use pending_writes::PendingWrites;
use saved_games::SavedGames;
pub use service::{Service, StoreEvent, StoreRequest};
pub use settings::{Appearance, Language, Settings, TIME_LIMITS_S, ZOOMS};
pub use training::TrainingState;
use training::TrainingStatus;

const HEROES_VERSION: u64 = 1;

#[derive(Deserialize)]
struct HeroesFile {
    since: Timestamp,
}

#[derive(Debug)]
pub struct Store {
    config: PathBuf,
    data: PathBuf,
    disk: Disk,
    archive: Archive,
    saved_games: SavedGames,
    pending: PendingWrites,
    maintenance: Maintenance,
    digests: Digests,
    training: TrainingStatus,
    settings_on_disk: Settings,
    /// The id by which the window knows its latest game, and the one that it is stored under.
    last_filed: Option<(GameId, GameId)>,
    seen_on_disk: Seen,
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
        Self::in_folders(config, data, access)
    }

    fn in_folders(config: PathBuf, data: PathBuf, access: Access) -> Self {
        Self {
            archive: Archive::new(&data),
            saved_games: SavedGames::new(&data),
            digests: Digests::new(&data),
            training: TrainingStatus::default(),
            config,
            data,
            disk: Disk::new(access),
            pending: PendingWrites::default(),
            maintenance: Maintenance::default(),
            settings_on_disk: Settings::default(),
            last_filed: None,
            seen_on_disk: Seen::default(),
        }
    }

    /// For tests: `hook` is asked before every change to a file, and its error is the disk's.
    pub fn with_write_hook(
        mut self,
        hook: impl FnMut(&Path) -> io::Result<()> + Send + 'static,
    ) -> Self {
        self.disk.hook = WriteHook(Box::new(hook));
        self
    }

    pub fn take_errors(&mut self) -> Vec<StoreError> {
        std::mem::take(&mut self.disk.errors)
    }

    pub fn load_settings(&mut self) -> Settings {
        let document = self.disk.read(&self.settings_file(), settings::parse).unwrap_or_default();
        self.settings_on_disk = Settings::from_document(document, &mut self.disk.errors);
        self.settings_on_disk.clone()
    }

    pub fn save_settings(&mut self, settings: &Settings) {
        self.pending.settings = Some(settings.clone());
        self.write_pending();
    }

    /// Takes over an unfinished game that an ended window left. Results that such windows left are
    /// stored with the next write.
    pub fn resume(&mut self) -> Option<Record> {
        let resumed = self.saved_games.take_over(&mut self.disk, |saved| {
            // A kill can fall between storing a finished game and removing its saved copy.
            let is_stored = self.archive.path(&GameId::of(saved)).exists();
            is_stored || saved.ended_at.is_some() || saved.game().status() != Status::Playing
        });
        self.pending.add_copies(self.saved_games.besides(resumed.as_ref()));
        resumed
    }

    /// Tells whether the game is on disk, for a later launch to resume.
    pub fn save_current(&mut self, record: &Record) -> bool {
        self.pending.add_copies(self.saved_games.besides(Some(record)));
        self.pending.current = Some(Record { ended_at: None, ..record.clone() });
        self.note_daily_try(record);
        self.write_all_but_current();
        self.write_current();
        self.pending.current.is_none()
    }

    /// The last save before quitting. Only a game of which no copy can be kept is stored as abandoned.
    pub fn leave(&mut self, record: &Record) {
        self.save_current(record);
        self.pending.current.take_if(|game| self.saved_games.keep_aside(&mut self.disk, game));
        if self.pending.current.is_some() && !self.saved_games.has_copy_of(record) {
            self.add_game(record);
        }
    }

    /// Stores a game that is over or abandoned, in place of its saved copy.
    pub fn add_game(&mut self, record: &Record) {
        self.pending.add_game(record);
        self.note_daily_try(record);
        self.write_pending();
    }

    /// Takes the verdict on a loss. `None` says that it is too hard to judge.
    pub fn judged(&mut self, id: &GameId, fate: Option<Fate>) {
        match self.pending.game(id) {
            Some(pending) => pending.judged = Some(fate),
            None => {
                self.archive.catch_up();
                let id = self.filed(id);
                self.archive.judge(&mut self.disk, &id, fate);
            }
        }
    }

    pub fn load_game(&mut self, id: &GameId) -> Option<Record> {
        if let Some(pending) = self.pending.game(id) {
            return Some(pending.record.clone());
        }
        let told = self.disk.errors.len();
        self.disk.tell_again(&self.archive.path(id));
        let record = self.archive.read(&mut self.disk, id);
        if record.is_none() && self.disk.errors.len() == told {
            let (file, cause) = (self.archive.path(id), io::ErrorKind::NotFound);
            self.disk.errors.push(StoreError::Unreadable { file, cause });
        }
        record
    }

    pub fn rename(&mut self, id: &GameId, name: String) {
        let name = clean_name(&name);
        match self.pending.game(id) {
            Some(pending) => pending.record.player = name,
            None => _ = self.pending.names.insert(self.filed(id), name),
        }
        self.write_pending();
    }

    pub fn delete(&mut self, ids: &[GameId]) {
        for id in ids {
            for game in self.pending.games.extract_if(.., |game| GameId::of(&game.record) == *id) {
                self.saved_games.release(&mut self.disk, &game.record);
            }
            if let Some(seen) = self.archive.known().get(id).map(Seen::in_game) {
                self.note_seen(seen);
            }
            self.pending.deletions.insert(id.clone());
        }
        self.write_pending();
    }

    pub fn reset_heroes(&mut self, since: Timestamp) {
        self.pending.reset = Some(since);
        self.write_pending();
    }

    /// What the index knows, at once. Maintenance finds the rest.
    pub fn open_history(&mut self) -> History {
        self.open_archive();
        self.history()
    }

    /// Every game with its verdict, however long that takes.
    pub fn load_history(&mut self) -> History {
        self.open_archive();
        self.complete_history();
        self.history()
    }

    pub fn changes(&mut self) -> Changes {
        self.archive.catch_up();
        let changes = self.archive.take_changes();
        self.maintenance.digesting_is_due |= changes != Changes::default();
        changes
    }

    pub fn heroes_since(&mut self) -> Option<Timestamp> {
        let parse = |json: &str| stored::parse_versioned::<HeroesFile>(json, HEROES_VERSION);
        self.disk.read(&self.heroes_file(), parse).map(|file| file.since)
    }

    fn open_archive(&mut self) {
        self.write_pending();
        // Listing a folder sweeps it.
        self.disk.list(&self.data);
        self.disk.list(&self.config);
        let since = self.heroes_since();
        let unread = self.archive.open(&mut self.disk, since);
        let unjudged = self.archive.unjudged().iter().cloned().collect();
        self.maintenance = Maintenance::new(unread, unjudged);
        let seen = self.seen();
        self.archive.see(seen);
    }

    fn history(&mut self) -> History {
        self.archive.take_changes();
        self.archive.known().clone()
    }

    fn filed(&self, id: &GameId) -> GameId {
        let refiled = self.last_filed.as_ref().filter(|(known_as, _)| known_as == id);
        refiled.map_or(id, |(_, stored_as)| stored_as).clone()
    }

    fn write_settings(&mut self, settings: &Settings) -> bool {
        let file = self.settings_file();
        let with_text = |text: &str| settings::parse(text).map(|it| (it, text.to_owned()));
        let (mut document, old) = self.disk.read(&file, with_text).unwrap_or_default();
        settings.write_changes(&self.settings_on_disk, &mut document);
        let text = jsonc::rewrite(&old, document);
        let written = self.disk.write(Saved::Settings, &file, &text);
        if written {
            self.settings_on_disk = settings.clone();
        }
        written
    }

    fn write_reset(&mut self, since: Timestamp) -> bool {
        // Reading protects a file that a newer release has written meanwhile.
        self.heroes_since();
        let text =
            format!("{:#}\n", serde_json::json!({"version": HEROES_VERSION, "since": since}));
        self.disk.write(Saved::HeroList, &self.heroes_file(), &text)
    }

    fn settings_file(&self) -> PathBuf {
        self.config.join("settings.json")
    }

    fn heroes_file(&self) -> PathBuf {
        self.data.join("heroes.json")
    }
}

/// Quitting is the last try at what is pending.
impl Drop for Store {
    fn drop(&mut self) {
        if self.has_pending_writes() {
            self.write_pending();
        }
        self.saved_games.close(&mut self.disk);
    }
}
