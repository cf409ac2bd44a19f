//! An evening of play, with a failure or a kill at every change to a file.

use std::io::ErrorKind;
use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};

use minesweeper::app::history::{GameId, Outcome};
use minesweeper::app::store::{
    Appearance, Saved, Service, Settings, Store, StoreError, StoreRequest,
};
use minesweeper::record::{Record, stored};

use crate::folder::*;

pub const NEVER: usize = usize::MAX;

/// Counts the changes to files, and fails those whose numbers are in one of `outages`.
pub fn failing(store: Store, outages: [Range<usize>; 2]) -> (Store, Arc<AtomicUsize>) {
    let changes = Arc::new(AtomicUsize::new(0));
    let counter = changes.clone();
    let hook = move |_: &_| match counter.fetch_add(1, SeqCst) {
        number if outages.iter().any(|it| it.contains(&number)) => {
            Err(ErrorKind::StorageFull.into())
        }
        _ => Ok(()),
    };
    (store.with_write_hook(hook), changes)
}

fn with_switch(store: Store) -> (Store, Arc<AtomicBool>) {
    let is_full = Arc::new(AtomicBool::new(false));
    let switch = is_full.clone();
    let hook =
        move |_: &_| if switch.load(SeqCst) { Err(ErrorKind::StorageFull.into()) } else { Ok(()) };
    (store.with_write_hook(hook), is_full)
}

fn left(number: u32) -> Record {
    let mut game = unfinished(number);
    game.ended_at = Some(minute(number + 1));
    game
}

const EVENING: [fn(&mut Store); 11] = [
    |store| _ = store.resume(),
    |store| _ = store.open_history(),
    |store| _ = store.save_current(&unfinished(1)),
    |store| store.add_game(&won(1, 1000)),
    |store| store.rename(&GameId::of(&won(1, 1000)), "Bo".to_owned()),
    |store| _ = store.save_current(&unfinished(2)),
    |store| store.add_game(&lost(2)),
    |store| store.save_settings(&Settings { theme: Appearance::Dark, ..Settings::default() }),
    |store| store.reset_heroes(minute(0)),
    |store| store.delete(&[GameId::of(&won(0, 1000))]),
    |store| store.leave(&left(3)),
];

/// How far each of the games 1 to 3 has come in any file: 0 is nowhere, 1 a copy, 2 its result.
fn on_disk(folder: &Folder) -> [usize; 3] {
    let files = folder.files().into_iter().filter(|(name, _)| name.ends_with(".msreplay"));
    let parse = |bytes| stored::from_json(&String::from_utf8(bytes).unwrap()).unwrap();
    how_far(files.map(|(_, bytes)| parse(bytes)).collect())
}

fn how_far(games: Vec<Record>) -> [usize; 3] {
    [1, 2, 3].map(|number| {
        let copies = games
            .iter()
            .filter(|it| it.started_at.unwrap().as_second() == minute(number).as_second());
        copies.map(|it| it.moves.len()).max().unwrap_or(0)
    })
}

/// Plays the evening, and checks after each step and at the next launch that no game went back.
fn play(outages: [Range<usize>; 2], is_second_window: bool) -> (Folder, usize) {
    let (folder, case) = (Folder::new(), format!("{outages:?}, second: {is_second_window}"));
    folder.store().add_game(&won(0, 1000));
    let first_window = is_second_window.then(|| folder.launch());
    let (mut store, changes) = failing(folder.store(), outages);
    let mut best = [0; 3];
    for step in EVENING {
        step(&mut store);
        let now = on_disk(&folder);
        assert!(now.iter().zip(best).all(|(&now, best)| now >= best), "{case}: {best:?} {now:?}");
        best = now;
    }
    drop((store, first_window));

    let (kept, (mut next, resumed)) = (on_disk(&folder), folder.launch());
    let history = next.load_history();
    let found: Vec<_> = history.games().map(|game| next.load_game(&game.id).unwrap()).collect();
    assert!(history.games().zip(&found).all(|(game, file)| game.player == file.player), "{case}");
    let found: Vec<_> = found.into_iter().chain(resumed).collect();
    let once_each = found.iter().filter(|it| it.started_at != Some(minute(0))).count();
    assert_eq!(once_each, kept.iter().filter(|&&stage| stage > 0).count(), "{case}");
    assert!(kept.iter().zip(best).all(|(&kept, best)| kept >= best), "{case}");
    assert_eq!((how_far(found), next.take_errors()), (kept, vec![]), "{case}");
    drop(next);
    (folder, changes.load(SeqCst))
}

fn changes_in_an_evening(is_second_window: bool) -> usize {
    let changes = play([0..0, 0..0], is_second_window).1;
    assert!(changes > EVENING.len());
    changes
}

#[test]
fn a_failure_at_any_write_is_made_up_for() {
    for is_second in [false, true] {
        for at in 0..changes_in_an_evening(is_second) {
            let (folder, _) = play([at..at + 1, 0..0], is_second);
            let (history, settings) = (folder.history(), folder.store().load_settings());
            let results: Vec<_> = history.games().map(|it| (it.outcome, &*it.player)).collect();
            assert_eq!(results[..2], [(Outcome::Won, "Bo"), (Outcome::Lost, "Ada")], "at {at}");
            assert_eq!(
                (history.heroes_since(), settings.theme),
                (Some(minute(0)), Appearance::Dark)
            );
            assert_eq!(on_disk(&folder), [2, 2, 1], "at {at}");
        }
    }
}

/// To the disk, a kill is a failure of every later write.
#[test]
fn a_kill_at_any_write_loses_nothing_that_was_on_disk() {
    for is_second in [false, true] {
        for at in 0..changes_in_an_evening(is_second) {
            play([at..NEVER, 0..0], is_second);
        }
    }
}

#[test]
fn nor_does_a_kill_soon_after_a_failure() {
    for at in 0..changes_in_an_evening(false) {
        for (outage, then_working) in [(1, 1), (1, 2), (1, 3), (2, 1), (2, 2), (4, 1)] {
            play([at..at + outage, at + outage + then_working..NEVER], false);
        }
    }
}

#[test]
fn quitting_on_a_full_disk_keeps_the_saved_game() {
    let folder = Folder::new();
    let (mut store, is_full) = with_switch(folder.launch().0);
    store.save_current(&unfinished(1));
    is_full.store(true, SeqCst);
    store.leave(&left(1));
    drop(store);
    assert_eq!(folder.launch().1, Some(unfinished(1)));
}

#[test]
fn a_win_on_a_full_disk_is_stored_at_the_next_save_or_at_quitting() {
    for plays_on in [true, false] {
        let folder = Folder::new();
        let (store, is_full) = with_switch(folder.launch().0);
        let (service, id) = (Service::start(store, drop), GameId::of(&won(1, 1000)));
        is_full.store(true, SeqCst);
        service.ask(StoreRequest::AddGame(won(1, 1000).into()));
        service.ask(StoreRequest::Rename(id.clone(), "Bo".to_owned()));
        service.finish();
        assert_eq!(on_disk(&folder), [0, 0, 0]);
        is_full.store(false, SeqCst);
        if plays_on {
            service.ask(StoreRequest::SaveCurrent(unfinished(2).into()));
            let is_full = is_full.clone();
            service.visit(move |_| is_full.store(true, SeqCst));
        }
        drop(service);
        assert_eq!(folder.history().get(&id).unwrap().player, "Bo");
        assert_eq!(folder.launch().1, plays_on.then(|| unfinished(2)));
    }
}

#[test]
fn a_game_is_unsaved_only_while_it_is_nowhere_on_disk() {
    let folder = Folder::new();
    folder.write("games", "a file in the folder's place");
    let (mut store, is_full) = with_switch(folder.launch().0);
    is_full.store(true, SeqCst);
    assert!(!store.has_unsaved_game());
    store.save_current(&unfinished(1));
    assert!(store.has_unsaved_game());
    store.add_game(&lost(1));
    assert!(store.has_unsaved_game());
    is_full.store(false, SeqCst);
    store.write_pending();
    assert!(store.has_pending_writes() && !store.has_unsaved_game());
}

#[test]
fn a_result_that_the_games_folder_refuses_waits_for_a_launch_that_takes_it() {
    let folder = Folder::new();
    folder.write("games", "a file in the folder's place");
    let (mut store, _) = folder.launch();
    store.save_current(&unfinished(1));
    store.add_game(&won(1, 1000));
    assert!(store.save_current(&unfinished(2)));
    assert_eq!(store.load_game(&GameId::of(&won(1, 1000))), Some(won(1, 1000)));
    let told = store.take_errors();
    assert!(
        matches!(told[..], [StoreError::NotSaved { what: Saved::FinishedGame, .. }]),
        "{told:?}"
    );
    drop(store);
    assert_eq!(folder.launch().1, Some(unfinished(2)));

    std::fs::remove_file(folder.path("games")).unwrap();
    assert_eq!(folder.launch().1, Some(unfinished(2)));
    assert_eq!(folder.history().hero_lists().len(), 1);
    assert!(folder.files().keys().all(|name| !name.starts_with("windows")));
}

#[test]
fn a_file_that_a_scanner_has_open_is_tried_again_in_a_moment() {
    let (folder, mut refusals) = (Folder::new(), 0..3);
    let scanner =
        move |_: &_| refusals.next().map_or(Ok(()), |_| Err(ErrorKind::ResourceBusy.into()));
    let mut store = folder.launch().0.with_write_hook(scanner);
    assert_eq!((store.save_current(&unfinished(1)), store.take_errors()), (true, vec![]));
}
