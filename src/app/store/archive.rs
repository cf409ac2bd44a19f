//! Finished games: a file each, and what is known of them.

use std::collections::{BTreeSet, HashSet};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use jiff::{SignedDuration, Timestamp};

use super::Saved;
use super::disk::Disk;
use super::index::{Index, IndexLine};
use super::saved_games::continues;
use crate::app::history::{GameId, History, Outcome, Seen, Summary};
use crate::coach::Fate;
use crate::record::{Record, stored};

/// What any window has done to the games since the last look.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Changes {
    pub games: Vec<Summary>,
    pub deleted: Vec<GameId>,
}

#[derive(Debug)]
pub struct Archive {
    folder: PathBuf,
    index: Index,
    /// What was loaded, written or heard of.
    known: History,
    /// Losses whose verdict nobody has tried to find.
    unjudged: BTreeSet<GameId>,
    untold: BTreeSet<GameId>,
    is_open: bool,
}

impl Archive {
    pub fn new(data: &Path) -> Self {
        Self {
            folder: data.join("games"),
            index: Index::new(data),
            known: History::default(),
            unjudged: BTreeSet::new(),
            untold: BTreeSet::new(),
            is_open: false,
        }
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    pub fn path(&self, id: &GameId) -> PathBuf {
        self.folder.join(format!("{id}.{}", stored::EXTENSION))
    }

    pub fn known(&self) -> &History {
        &self.known
    }

    pub fn unjudged(&self) -> &BTreeSet<GameId> {
        &self.unjudged
    }

    pub fn is_open(&self) -> bool {
        self.is_open
    }

    pub fn see(&mut self, seen: Seen) {
        self.known.see(seen);
    }

    /// Reads the index, and returns the games that it lacks, oldest first.
    pub fn open(&mut self, disk: &mut Disk, heroes_since: Option<Timestamp>) -> Vec<GameId> {
        self.index.rewind();
        (self.is_open, self.unjudged, self.untold) = (true, BTreeSet::new(), BTreeSet::new());
        // The index comes first, so that a game stored in between is found either way.
        let (lines, names) = (self.index.read_on(), disk.list(&self.folder));
        let ids =
            names.iter().filter_map(|it| it.strip_suffix(stored::EXTENSION)?.strip_suffix('.'));
        let mut unread: HashSet<&str> = ids.collect();
        let games = lines.into_iter().filter_map(|line| match line {
            IndexLine::Whole(game) if unread.contains(&*game.id.0) => {
                // Only an unranked game can have shown a daily board, so only its board matters.
                if game.board.is_some() || game.ranked {
                    unread.remove(&*game.id.0);
                }
                if needs_verdict(&game) {
                    self.unjudged.insert(game.id.clone());
                }
                Some(game)
            }
            IndexLine::Unjudged { id, unjudged } if unread.remove(&*id.0) => {
                self.unjudged.insert(id);
                Some(unjudged)
            }
            _ => None,
        });
        self.known = History::new(games, heroes_since);
        let mut unread: Vec<_> = unread.into_iter().map(|id| GameId(id.to_owned())).collect();
        unread.sort_unstable();
        unread
    }

    /// Takes in what other windows have added to the index.
    pub fn catch_up(&mut self) {
        for line in self.index.read_on() {
            match line {
                IndexLine::Whole(game) => {
                    if needs_verdict(&game) {
                        self.unjudged.insert(game.id.clone());
                    } else {
                        self.unjudged.remove(&game.id);
                    }
                    self.learn(game);
                }
                IndexLine::Unjudged { id, unjudged } => {
                    self.unjudged.insert(id);
                    self.learn(unjudged);
                }
                IndexLine::Doubt { id } => self.forget_if_gone(&id),
            }
        }
    }

    pub fn take_changes(&mut self) -> Changes {
        let mut changes = Changes::default();
        for id in std::mem::take(&mut self.untold) {
            match self.known.get(&id) {
                Some(game) => changes.games.push(game.clone()),
                None => changes.deleted.push(id),
            }
        }
        changes
    }

    pub fn read(&self, disk: &mut Disk, id: &GameId) -> Option<Record> {
        disk.read(&self.path(id), stored::from_json)
    }

    /// Stores a game, never over another. Returns its id, which moves on where that is taken.
    pub fn add(&mut self, disk: &mut Disk, record: &Record) -> Option<GameId> {
        let mut record = record.clone();
        loop {
            let id = GameId::of(&record);
            match self.read(disk, &id) {
                Some(stored) if continues(&stored, &record) => return Some(id),
                None if !self.path(&id).exists() => {
                    let written = disk.write(
                        Saved::FinishedGame,
                        &self.path(&id),
                        &stored::to_packed_json(&record),
                    );
                    written.then(|| self.describe(disk, &id, &record))?;
                    return Some(id);
                }
                // The window takes this id for its own game, until it hears better.
                Some(other) => self.describe(disk, &id, &other),
                None => {}
            }
            let start = record.started_at.unwrap_or_default();
            record.started_at = Some(start.checked_add(SignedDuration::from_micros(1)).ok()?);
        }
    }

    /// Tells whether that is settled, as it is for a game that is gone.
    pub fn rename(&mut self, disk: &mut Disk, id: &GameId, name: &str) -> bool {
        let Some(mut record) = self.read(disk, id) else { return !self.path(id).exists() };
        name.clone_into(&mut record.player);
        // A kill between the file and its new line must not leave the old name in the index.
        // An index that may never be written has no line on a game of today.
        if let Err(error) = self.index.try_append(disk, &[IndexLine::Doubt { id: id.clone() }])
            && error.kind() != ErrorKind::PermissionDenied
        {
            return disk.report(Saved::HeroList, &self.path(id), Err(error));
        }
        let written = disk.write(Saved::HeroList, &self.path(id), &stored::to_packed_json(&record));
        written.then(|| self.describe(disk, id, &record)).is_some()
    }

    pub fn delete(&mut self, disk: &mut Disk, id: &GameId) -> bool {
        let removed = disk.remove(Saved::HeroList, &self.path(id));
        if removed {
            self.forget_if_gone(id);
            self.index.append(disk, &[IndexLine::Doubt { id: id.clone() }]);
        }
        removed
    }

    /// `None` says that the loss is too hard to judge, for good.
    pub fn judge(&mut self, disk: &mut Disk, id: &GameId, fate: Option<Fate>) {
        let Some(mut game) = self.known.get(id).cloned() else { return };
        if self.unjudged.remove(id) || (game.fate.is_none() && fate.is_some()) {
            game.judge(fate);
            self.index.append(disk, &[IndexLine::Whole(game.clone())]);
            self.learn(game);
        }
    }

    /// Reads a game of which the index says too little.
    pub fn read_into_index(&mut self, disk: &mut Disk, id: &GameId) {
        let Some(record) = self.read(disk, id) else { return self.forget_if_gone(id) };
        // A file manager or a syncing service may have left a copy under another name.
        let original = GameId::of(&record);
        if original == *id || self.known.get(id).is_some() || !self.path(&original).exists() {
            self.describe(disk, id, &record);
        }
    }

    /// Tells the other windows of games whose files were just written, with their verdicts.
    pub fn enter(&mut self, disk: &mut Disk, games: &[Summary]) {
        let lines: Vec<_> = games.iter().cloned().map(IndexLine::Whole).collect();
        self.index.append(disk, &lines);
    }

    fn describe(&mut self, disk: &mut Disk, id: &GameId, record: &Record) {
        let mut game = Summary::new(id.clone(), record);
        if game.outcome == Outcome::Lost {
            match self.known.get(id).filter(|earlier| earlier.ended_at == game.ended_at) {
                Some(earlier) => game.fate = earlier.fate,
                None => _ = self.unjudged.insert(id.clone()),
            }
        }
        let line = if self.unjudged.contains(id) {
            IndexLine::Unjudged { id: id.clone(), unjudged: game.clone() }
        } else {
            IndexLine::Whole(game.clone())
        };
        self.learn(game);
        self.index.append(disk, &[line]);
    }

    fn learn(&mut self, game: Summary) {
        self.untold.insert(game.id.clone());
        self.known.insert(game);
    }

    fn forget_if_gone(&mut self, id: &GameId) {
        if self.path(id).try_exists().is_ok_and(|exists| !exists) {
            self.known.remove(id);
            self.unjudged.remove(id);
            self.untold.insert(id.clone());
        }
    }
}

fn needs_verdict(game: &Summary) -> bool {
    game.fate == Some(Fate::UnweighedGuess)
}
