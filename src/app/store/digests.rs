//! What training keeps of the latest games. The file is a cache, so no damage to it is told.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use super::disk::Disk;
use crate::app::history::{GameId, History, Summary};
use crate::app::report::Digest;

/// How many of the latest games training looks at.
pub const DIGESTED_GAMES: usize = 300;

#[derive(Clone, Debug, PartialEq)]
pub struct GameWithDigest {
    pub summary: Summary,
    pub digest: Digest,
}

#[derive(Debug)]
pub struct Digests {
    file: PathBuf,
    known: BTreeMap<GameId, Digest>,
    /// Worked off from its end, where the newest is.
    missing: Vec<GameId>,
    under_way: Option<GameId>,
    is_saved: bool,
}

impl Digests {
    pub fn new(data: &Path) -> Self {
        Self {
            file: data.join(format!("digests-{}.json", Digest::VERSION)),
            known: BTreeMap::new(),
            missing: Vec::new(),
            under_way: None,
            is_saved: true,
        }
    }

    /// Finds the latest games that have no digest, here or from another window.
    pub fn plan(&mut self, history: &History) {
        let stored = fs::read(&self.file).ok().and_then(|it| serde_json::from_slice(&it).ok());
        let mut all: BTreeMap<GameId, Digest> = stored.unwrap_or_default();
        all.append(&mut self.known);
        self.missing.clear();
        for Summary { id, .. } in latest(history) {
            match all.remove(id) {
                Some(digest) => _ = self.known.insert(id.clone(), digest),
                None if self.under_way.as_ref() == Some(id) => {}
                None => self.missing.push(id.clone()),
            }
        }
        self.missing.reverse();
    }

    /// The game to digest next. The one before it counts as done or given up.
    pub fn begin_next(&mut self) -> Option<GameId> {
        self.under_way = self.missing.pop();
        self.under_way.clone()
    }

    pub fn insert(&mut self, id: GameId, digest: Digest) {
        self.known.insert(id, digest);
        (self.under_way, self.is_saved) = (None, false);
    }

    pub fn left(&self) -> usize {
        self.missing.len() + usize::from(self.under_way.is_some())
    }

    pub fn save(&mut self, disk: &mut Disk) {
        if !std::mem::replace(&mut self.is_saved, true) {
            let json = serde_json::to_string(&self.known).expect("plain fields");
            disk.write_quietly(&self.file, &json);
        }
    }

    /// Oldest first.
    pub fn games(&self, history: &History) -> Vec<GameWithDigest> {
        let digested = |(id, digest): (&GameId, &Digest)| {
            Some(GameWithDigest { summary: history.get(id)?.clone(), digest: digest.clone() })
        };
        self.known.iter().filter_map(digested).collect()
    }
}

/// Newest first.
fn latest(history: &History) -> impl Iterator<Item = &Summary> {
    let tells_of_the_player = |game: &&Summary| !game.by_solver && !game.is_restart();
    history.games().rev().filter(tells_of_the_player).take(DIGESTED_GAMES)
}
