//! Kills, damage, newer releases and folders that take nothing.

use std::fs::{self, File};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, SystemTime};

use minesweeper::app::history::GameId;
use minesweeper::app::store::{Appearance, Saved, Settings, Store, StoreError};
use minesweeper::record::stored;

use crate::folder::*;

fn dark() -> Settings {
    Settings { theme: Appearance::Dark, ..Settings::default() }
}

/// A folder with one file of each kind, and their names.
fn furnished() -> (Folder, [String; 4]) {
    let folder = Folder::new();
    let mut store = folder.store();
    store.save_settings(&dark());
    store.reset_heroes(minute(0));
    store.add_game(&won(1, 1000));
    folder.write("current.msreplay", stored::to_json(&unfinished(2)));
    fs::remove_file(folder.path("index-1.jsonl")).unwrap();
    let game = file_of(&won(1, 1000));
    (folder, ["settings.json", "current.msreplay", "heroes.json", &game].map(str::to_owned))
}

/// Which of those four files arrive.
fn load_all(store: &mut Store) -> [bool; 4] {
    let (settings, saved, history) = (store.load_settings(), store.resume(), store.load_history());
    [
        settings == dark(),
        saved.is_some(),
        history.heroes_since().is_some(),
        history.games().len() == 1,
    ]
}

fn write_all(store: &mut Store) {
    store.save_settings(&Settings::default());
    store.save_current(&unfinished(3));
    store.reset_heroes(minute(9));
    store.add_game(&won(3, 1000));
}

#[test]
fn a_file_is_whole_at_every_moment_of_a_write() {
    let folder = Folder::new();
    let (mut store, mut record, done) = (folder.store(), unfinished(1), AtomicBool::new(false));
    record.player = "long".repeat(20_000);
    let whole = stored::to_packed_json(&record);
    store.resume();
    store.save_current(&record);
    std::thread::scope(|scope| {
        scope.spawn(|| {
            (0..30).for_each(|_| _ = store.save_current(&record));
            done.store(true, Ordering::Relaxed);
        });
        while !done.load(Ordering::Relaxed) {
            assert!(folder.read("current.msreplay") == whole);
        }
    });
}

#[test]
fn what_a_killed_write_left_is_ignored_and_later_removed() {
    let (folder, _) = furnished();
    let leftovers = [".writing-old", "games/.writing-old", ".writing-now"];
    leftovers.iter().for_each(|name| folder.write(name, "{\"vers"));
    for name in &leftovers[..2] {
        let file = File::options().write(true).open(folder.path(name)).unwrap();
        file.set_modified(SystemTime::now() - Duration::from_secs(120)).unwrap();
    }
    let mut store = folder.store();
    assert_eq!((load_all(&mut store), store.take_errors()), ([true; 4], vec![]));
    store.maintain();
    assert_eq!(leftovers.map(|name| folder.path(name).exists()), [false, false, true]);
}

#[test]
fn a_damaged_file_is_moved_aside_and_all_else_loads() {
    for (index, damage) in
        (0..4).flat_map(|i| ["", "{\"version\": 1, \"ti", "\0\0\0", "7"].map(|it| (i, it)))
    {
        let (folder, names) = furnished();
        let name = &names[index];
        folder.write(name, damage);
        folder.write(&format!("{name}.damaged-1"), "earlier");
        let mut store = folder.store();
        assert_eq!(load_all(&mut store), [0, 1, 2, 3].map(|other| other != index), "{name}");
        let [StoreError::Damaged { file, moved_to, .. }] = &store.take_errors()[..] else {
            panic!("{name} was not told once");
        };
        let aside = format!("{name}.damaged-2");
        assert_eq!((file, moved_to), (&folder.path(name), &Some(folder.path(&aside))));
        write_all(&mut store);
        assert_eq!((folder.read(&aside).as_str(), store.take_errors()), (damage, vec![]));
    }
}

#[test]
fn a_file_of_a_newer_version_is_told_once_and_left_untouched() {
    const NEWER: &str = r#"{"version": 99, "theme": {"of": "another shape"}}"#;
    for index in 0..4 {
        let (folder, names) = furnished();
        folder.write(&names[index], NEWER);
        let mut store = folder.store();
        assert_eq!(load_all(&mut store), [0, 1, 2, 3].map(|other| other != index));
        write_all(&mut store);
        store.maintain();
        assert_eq!(store.take_errors(), [StoreError::Newer { file: folder.path(&names[index]) }]);
        assert_eq!(folder.read(&names[index]), NEWER);
    }
}

#[test]
fn what_a_newer_release_writes_meanwhile_is_left_untouched_too() {
    let (folder, names) = furnished();
    let mut store = folder.store();
    load_all(&mut store);
    let shared = [&names[0], &names[2], &names[3]];
    shared.iter().for_each(|name| folder.write(name, r#"{"version": 99}"#));
    write_all(&mut store);
    let id = GameId::of(&won(1, 1000));
    store.rename(&id, "Bo".to_owned());
    assert!(shared.iter().all(|name| folder.read(name) == r#"{"version": 99}"#));

    store.take_errors();
    assert_eq!(store.load_game(&id), None);
    assert_eq!(store.take_errors(), [StoreError::Newer { file: folder.path(&names[3]) }]);
}

#[test]
fn a_game_is_saved_beside_one_of_a_newer_version() {
    let folder = Folder::new();
    folder.write("current.msreplay", r#"{"version": 99}"#);
    let mut store = folder.store();
    store.resume();
    store.leave(&unfinished(1));
    drop(store);
    assert_eq!(folder.launch().1, Some(unfinished(1)));
}

#[test]
fn a_game_that_cannot_be_saved_for_later_still_counts() {
    let folder = Folder::new();
    folder.write("windows", "a file in the folder's place");
    let (_first, (mut second, _)) = (folder.launch(), folder.launch());
    second.leave(&unfinished(1));
    assert_eq!(folder.history().games().len(), 1);
}

#[test]
fn each_thing_not_saved_is_told_once_and_saving_goes_on_when_it_can() {
    let folder = Folder::new();
    folder.write("data", "a file in the folder's place");
    let mut store =
        Store::new(Some(folder.path("data")), minesweeper::app::store::Access::ReadWrite);
    load_all(&mut store);
    write_all(&mut store);
    write_all(&mut store);
    let unsaved = |error| match error {
        StoreError::NotSaved { what, .. } => what,
        other => panic!("{other}"),
    };
    assert_eq!(
        store.take_errors().into_iter().map(unsaved).collect::<Vec<_>>(),
        [Saved::Settings, Saved::GameInProgress, Saved::HeroList, Saved::FinishedGame]
    );
    fs::remove_file(folder.path("data")).unwrap();
    assert!(store.save_current(&unfinished(4)));
}

#[test]
fn a_file_that_was_unreadable_for_a_while_is_saved_again() {
    let folder = Folder::new();
    fs::create_dir(folder.path("settings.json")).unwrap();
    let mut store = folder.store();
    store.load_settings();
    assert!(matches!(store.take_errors()[..], [StoreError::Unreadable { .. }]));
    fs::remove_dir(folder.path("settings.json")).unwrap();
    store.save_settings(&dark());
    assert_eq!(folder.store().load_settings(), dark());
}

#[test]
fn quitting_while_the_saved_game_is_held_open_does_not_end_it() {
    let (folder, mut later) = (Folder::new(), unfinished(1));
    later.time_ms += 900;
    let (mut store, _) = folder.launch();
    store.save_current(&unfinished(1));
    let mut store = store.with_write_hook(|path| {
        if path.ends_with("current.msreplay") { Err(std::io::Error::other("held")) } else { Ok(()) }
    });
    store.leave(&later);
    drop(store);
    assert_eq!((folder.launch().1, folder.history().games().len()), (Some(later), 0));
}
