//! The player's progress in training. Each window applies its events to the latest file.

use std::io;
use std::path::PathBuf;

use super::Store;
use super::digests::GameWithDigest;
use super::disk::Access;
use super::lock::{Lock, LockError};
use crate::app::training::{DigestedGame, Progress, ProgressEvent};
use crate::solver::Budget;

/// All that the Train screen shows.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct TrainingState {
    /// With the events that are not on disk yet.
    pub progress: Progress,
    /// The player's latest games, oldest first.
    pub games: Vec<GameWithDigest>,
    /// How many more maintenance will add.
    pub games_left: usize,
    /// Why the progress could not be written. It is tried again.
    pub not_saved: Option<io::ErrorKind>,
}

impl TrainingState {
    /// The games as [`Progress`] takes them, newest first.
    pub fn digested(&self) -> Vec<DigestedGame<'_>> {
        let games = self.games.iter().rev();
        games.map(|GameWithDigest { summary, digest }| DigestedGame { summary, digest }).collect()
    }
}

/// What the window has heard of training.
#[derive(Debug, Default)]
pub struct TrainingStatus {
    /// Until then the progress is not even read.
    pub is_wanted: bool,
    pub is_due: bool,
    not_saved: Option<io::ErrorKind>,
}

impl Store {
    pub fn train(&mut self, event: ProgressEvent) {
        self.pending.events.push(event);
        self.training.is_due = true;
        self.write_pending();
    }

    /// The progress and the digests at hand, at once. Maintenance finds the rest.
    pub fn open_training(&mut self) -> TrainingState {
        if !self.archive.is_open() {
            self.open_archive();
        }
        self.archive.catch_up();
        self.digests.plan(self.archive.known());
        self.training.is_wanted = true;
        self.training_state()
    }

    /// The progress with every digest, however long that takes.
    pub fn load_training(&mut self) -> TrainingState {
        self.open_archive();
        self.read_unread_games();
        self.digests.plan(self.archive.known());
        while let Some(job) = self.next_to_digest() {
            self.take_solver_result(job.run(&mut Budget::default()));
        }
        self.training_state()
    }

    pub(super) fn changed_training(&mut self) -> Option<TrainingState> {
        (self.training.is_wanted && self.training.is_due).then(|| self.training_state())
    }

    fn training_state(&mut self) -> TrainingState {
        let mut state = TrainingState {
            progress: self.progress(),
            games: self.digests.games(self.archive.known()),
            games_left: self.digests.left(),
            not_saved: None,
        };
        let stumbles = state.progress.stumbles(&state.digested());
        if !stumbles.is_empty() {
            stumbles.iter().for_each(|event| state.progress.apply(event));
            self.pending.events.extend(stumbles);
            self.write_events();
        }
        self.training.is_due = false;
        TrainingState { not_saved: self.training.not_saved, ..state }
    }

    pub(super) fn write_events(&mut self) {
        if self.pending.events.is_empty() || self.disk.access == Access::ReadOnly {
            return;
        }
        let written = match Lock::wait_for(&self.data.join("training.lock")) {
            Err(LockError::HeldElsewhere) => Err(io::ErrorKind::ResourceBusy.into()),
            _lock => {
                let json = self.progress().to_json();
                self.disk.try_write(&self.progress_file(), &json)
            }
        };
        if matches!(written, Ok(true)) {
            self.pending.events.clear();
        }
        let not_saved = written.err().map(|error| error.kind());
        self.training.is_due |=
            std::mem::replace(&mut self.training.not_saved, not_saved) != not_saved;
    }

    fn progress(&mut self) -> Progress {
        let mut progress =
            self.disk.read(&self.progress_file(), Progress::from_json).unwrap_or_default();
        self.pending.events.iter().for_each(|event| progress.apply(event));
        progress
    }

    fn progress_file(&self) -> PathBuf {
        self.data.join("training.json")
    }
}
