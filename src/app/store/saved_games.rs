//! Saved copies of the games that are not in the archive yet.
//!
//! One window at a time has the turn at `current.msreplay`. Every other copy lies in `windows/` under
//! its window's name, beside that window's lock. A launch resumes one of the games that no running
//! window has, and leaves the others to later launches.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use jiff::SignedDuration;

use super::Saved;
use super::disk::{Access, Disk, is_absent};
use super::lock::{Lock, LockError};
use crate::app::history::GameId;
use crate::record::{Record, Rules, stored};

#[derive(Debug)]
enum Turn {
    /// Without a lock where the folder allows none.
    Ours(Option<Lock>),
    AnotherWindows,
}

#[derive(Debug)]
pub struct SavedGames {
    current: PathBuf,
    turn_file: PathBuf,
    turn: Turn,
    windows: PathBuf,
    window: String,
    alive: Option<Lock>,
    /// What each file holds that this window wrote or took over.
    held: BTreeMap<PathBuf, Record>,
}

impl SavedGames {
    pub fn new(data: &Path) -> Self {
        Self {
            current: data.join("current").with_extension(stored::EXTENSION),
            turn_file: data.join("lock"),
            turn: Turn::AnotherWindows,
            windows: data.join("windows"),
            window: format!("{:016x}", rand::random::<u64>()),
            alive: None,
            held: BTreeMap::new(),
        }
    }

    /// Takes over the copies of the games that are over, and of one that is not, which it returns.
    pub fn take_over(
        &mut self,
        disk: &mut Disk,
        is_over: impl Fn(&Record) -> bool,
    ) -> Option<Record> {
        let mut found = self.orphans(disk);
        self.turn = match Lock::take(&self.turn_file) {
            Err(LockError::HeldElsewhere) => Turn::AnotherWindows,
            lock => Turn::Ours(lock.ok()),
        };
        if self.has_the_turn()
            && let Some(saved) = disk.read(&self.current, stored::from_json)
        {
            found.push((self.current.clone(), saved));
        }
        let over: Vec<Record> =
            found.iter().map(|(_, copy)| copy).filter(|copy| is_over(copy)).cloned().collect();
        self.held
            .extend(found.extract_if(.., |(_, copy)| over.iter().any(|it| are_one_game(it, copy))));
        // A daily board goes first, since its day is passing. Then the latest game does.
        found.sort_by_key(|(_, copy)| {
            (copy.mode.daily_try().is_some(), copy.started_at, progress(copy))
        });
        let mut resumed = None;
        while resumed.is_none()
            && let Some((_, game)) = found.last().cloned()
        {
            for (path, copy) in found.extract_if(.., |(_, copy)| are_one_game(copy, &game)) {
                if self.claim(disk, path, &copy) {
                    resumed = Some(copy);
                }
            }
        }
        if found.iter().any(|(path, _)| *path == self.current) {
            self.turn = Turn::AnotherWindows;
        }
        resumed
    }

    /// Of two windows that launch at once, only one can rename the copy.
    fn claim(&mut self, disk: &mut Disk, mut path: PathBuf, copy: &Record) -> bool {
        if path != self.current {
            let ours = self.claim_aside(disk, copy);
            match disk.rename(&path, &ours) {
                Ok(()) => path = ours,
                Err(error) if is_absent(&error) => return false,
                Err(_) => {}
            }
        }
        self.held.insert(path, copy.clone());
        true
    }

    fn has_the_turn(&self) -> bool {
        matches!(self.turn, Turn::Ours(_))
    }

    /// The copies of all games but `playing`, the most advanced first.
    pub fn besides(&self, playing: Option<&Record>) -> Vec<&Record> {
        let is_other = |copy: &&Record| playing.is_none_or(|it| !are_one_game(copy, it));
        let mut others: Vec<_> = self.held.values().filter(is_other).collect();
        others.sort_by_key(|copy| std::cmp::Reverse(progress(copy)));
        others
    }

    /// Saves a game in progress, never over another game, and tells whether that worked.
    pub fn save(&mut self, disk: &mut Disk, record: &Record) -> bool {
        self.confirm_turn(disk);
        let is_free = self.held.get(&self.current).is_none_or(|copy| are_one_game(copy, record));
        let path = if self.has_the_turn() && is_free && disk.may_change(&self.current) {
            self.current.clone()
        } else {
            self.claim_aside(disk, record)
        };
        if !disk.write(Saved::GameInProgress, &path, &stored::to_packed_json(record)) {
            return false;
        }
        self.supersede(disk, path, record);
        true
    }

    /// Keeps a game that its usual file does not take, and tells whether it is on disk.
    pub fn keep_aside(&mut self, disk: &mut Disk, result: &Record) -> bool {
        if self.has_aside(result) {
            return true;
        }
        let path = self.claim_aside(disk, result);
        let written = disk.write_quietly(&path, &stored::to_packed_json(result));
        if written {
            self.supersede(disk, path, result);
        }
        written
    }

    pub fn has_copy_of(&self, game: &Record) -> bool {
        self.held.values().any(|copy| are_one_game(copy, game))
    }

    pub fn has_aside(&self, result: &Record) -> bool {
        self.held.iter().any(|(path, copy)| *path != self.current && copy == result)
    }

    /// Removes the copies of a game whose `successor` is on disk.
    pub fn release(&mut self, disk: &mut Disk, successor: &Record) {
        self.discard_copies(disk, successor, None);
    }

    pub fn close(&mut self, disk: &mut Disk) {
        if self.alive.take().is_some() {
            disk.discard(&self.lock_of(&self.window));
        }
    }

    fn supersede(&mut self, disk: &mut Disk, path: PathBuf, record: &Record) {
        self.held.insert(path.clone(), record.clone());
        self.discard_copies(disk, record, Some(&path));
    }

    fn discard_copies(&mut self, disk: &mut Disk, game: &Record, but: Option<&PathBuf>) {
        self.confirm_turn(disk);
        let is_outdated =
            |path: &PathBuf, copy: &mut Record| Some(path) != but && are_one_game(copy, game);
        for (path, _) in self.held.extract_if(.., is_outdated) {
            disk.discard(&path);
        }
    }

    /// If the folder was deleted, another window may have taken the turn, or had it meanwhile.
    fn confirm_turn(&mut self, disk: &mut Disk) {
        let Turn::Ours(lock) = &self.turn else { return };
        if lock.as_ref().is_some_and(Lock::holds) {
            return;
        }
        self.turn = Turn::AnotherWindows;
        let ours = self.held.remove(&self.current);
        let lock = Lock::take(&self.turn_file);
        if matches!(lock, Err(LockError::HeldElsewhere)) {
            return;
        }
        match disk.read(&self.current, stored::from_json) {
            Some(saved) if !ours.is_some_and(|ours| are_one_game(&ours, &saved)) => return,
            Some(saved) => _ = self.held.insert(self.current.clone(), saved),
            None => {}
        }
        self.turn = Turn::Ours(lock.ok());
    }

    /// A place for `record` that other windows leave alone while this one runs.
    fn claim_aside(&mut self, disk: &Disk, record: &Record) -> PathBuf {
        if disk.access == Access::ReadWrite && !self.alive.as_ref().is_some_and(Lock::holds) {
            self.alive = Lock::take(&self.lock_of(&self.window)).ok();
        }
        self.windows.join(format!("{}.{}.{}", self.window, GameId::of(record), stored::EXTENSION))
    }

    /// The copies that ended windows left.
    fn orphans(&self, disk: &mut Disk) -> Vec<(PathBuf, Record)> {
        let mut orphans = Vec::new();
        for name in disk.list(&self.windows) {
            let Some((window, rest)) = name.split_once('.') else { continue };
            let (path, lock_file) = (self.windows.join(&name), self.lock_of(window));
            let is_game = rest.ends_with(stored::EXTENSION);
            if (!is_game && path != lock_file)
                || matches!(Lock::take(&lock_file), Err(LockError::HeldElsewhere))
            {
                continue;
            }
            disk.discard(&lock_file);
            if is_game && let Some(record) = disk.read(&path, stored::from_json) {
                orphans.push((path, record));
            }
        }
        orphans
    }

    fn lock_of(&self, window: &str) -> PathBuf {
        self.windows.join(format!("{window}.lock"))
    }
}

fn progress(record: &Record) -> impl Ord + use<> {
    (record.ended_at.is_some(), record.moves.len(), record.time_ms)
}

pub fn are_one_game(a: &Record, b: &Record) -> bool {
    a.started_at == b.started_at || continues(a, b) || continues(b, a)
}

/// Whether `later` holds all that `earlier` does.
pub fn continues(later: &Record, earlier: &Record) -> bool {
    // A start moves by microseconds where its id is taken.
    let start = |record: &Record| record.started_at.unwrap_or_default();
    start(later).duration_since(start(earlier)).abs() < SignedDuration::from_millis(1)
        // Only the classic rules never lay the mines again.
        && (later.layout == earlier.layout || later.rules != Rules::Classic)
        && later.moves.starts_with(&earlier.moves)
        && earlier.ended_at.is_none_or(|end| later.ended_at == Some(end))
}
