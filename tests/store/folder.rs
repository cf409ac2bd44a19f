//! A data folder of a test's own, and games to put in it.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use minesweeper::app::history::{GameId, History};
use minesweeper::app::store::{Access, Store};
use minesweeper::game::Action;
use minesweeper::record::{Point, PointerEvent, PointerKind, Record};
use tempfile::TempDir;

use crate::support::{open, record_from};

pub struct Folder(TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn copy_of(source: &Path) -> Self {
        let copy = Self::new();
        files_under(source).into_iter().for_each(|(name, bytes)| copy.write(&name, bytes));
        copy
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn store(&self) -> Store {
        Store::new(Some(self.0.path().to_owned()), Access::ReadWrite)
    }

    /// What the next launch finds, which must be free of errors.
    #[track_caller]
    pub fn history(&self) -> History {
        let mut store = self.store();
        let history = store.load_history();
        assert_eq!(store.take_errors(), []);
        history
    }

    /// The history once a launch has done all its maintenance.
    #[track_caller]
    pub fn maintained(&self) -> History {
        let mut store = self.store();
        store.open_history();
        store.maintain();
        assert_eq!(store.take_errors(), []);
        store.open_history()
    }

    /// A window that has launched, and the game that it resumed.
    pub fn launch(&self) -> (Store, Option<Record>) {
        let mut store = self.store();
        let resumed = store.resume();
        store.open_history();
        (store, resumed)
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    pub fn files(&self) -> BTreeMap<String, Vec<u8>> {
        files_under(self.0.path())
    }
}

fn files_under(folder: &Path) -> BTreeMap<String, Vec<u8>> {
    let mut files = BTreeMap::new();
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let (name, path) = (entry.file_name().into_string().unwrap(), entry.path());
        if path.is_dir() {
            files.extend(
                files_under(&path).into_iter().map(|it| (format!("{name}/{}", it.0), it.1)),
            );
        } else {
            files.insert(name, fs::read(path).unwrap());
        }
    }
    files
}

pub fn seeded(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(1);
    proptest::test_runner::Config {
        cases,
        rng_seed,
        failure_persistence: None,
        ..Default::default()
    }
}

pub fn file_of(record: &Record) -> String {
    format!("games/{}.msreplay", GameId::of(record))
}

pub fn minute(number: u32) -> Timestamp {
    Timestamp::from_second(1_800_000_000 + i64::from(number) * 60).unwrap()
}

pub fn won(number: u32, time_ms: u32) -> Record {
    let mut record = game(number, &[open(0, 0), open(0, 3)]);
    (record.time_ms, record.ended_at) = (time_ms, Some(minute(number + 1)));
    record
}

/// Lost on a mine that the numbers gave away.
pub fn lost(number: u32) -> Record {
    let mut record = game(number, &[open(0, 0), open(0, 2)]);
    record.ended_at = Some(minute(number + 1));
    record
}

pub fn unfinished(number: u32) -> Record {
    game(number, &[open(0, 0)])
}

fn game(number: u32, actions: &[Action]) -> Record {
    let mut record = record_from(&["..*."], actions);
    record.started_at = Some(minute(number));
    record.player = "Ada".to_owned();
    record.pointer =
        vec![PointerEvent { time_ms: 0, kind: PointerKind::Move, at: Point::default() }];
    record
}
