//! The saved game, the finished games and their index.

use std::fs;

use minesweeper::app::history::GameId;
use minesweeper::coach::VerdictKind;
use minesweeper::game::gesture::Button;
use minesweeper::generate::{daily, no_guess_budget};
use minesweeper::record::{Point, PointerEvent, PointerKind, Record, stored};
use proptest::prelude::*;

use crate::folder::*;

#[test]
fn a_kill_between_storing_a_loss_and_removing_the_saved_game_gives_no_second_chance() {
    let folder = Folder::new();
    folder.write("current.msreplay", stored::to_json(&unfinished(1)));
    folder.store().add_game(&lost(1));
    assert_eq!(folder.store().resume(), None);
}

#[test]
fn two_windows_that_write_at_once_keep_all_results() {
    let folder = Folder::new();
    std::thread::scope(|scope| {
        for window in 0..2 {
            let mut store = folder.store();
            scope.spawn(move || (0..25).for_each(|n| store.add_game(&won(2 * n + window, 1000))));
        }
    });
    assert_eq!(folder.store().changes().games.len(), 50);
    assert_eq!(folder.history().games().len(), 50);
}

#[test]
fn the_index_is_rebuilt_from_the_games_whatever_became_of_it() {
    let folder = Folder::new();
    let mut store = folder.store();
    [won(1, 2000), lost(2), unfinished(3)].iter().for_each(|game| store.add_game(game));
    store.rename(&GameId::of(&won(1, 2000)), "李雷".to_owned());
    let (whole, index) = (folder.history(), folder.read("index-1.jsonl"));
    assert_eq!(whole.get(&GameId::of(&lost(2))).unwrap().verdict(), Some(VerdictKind::KnownMine));

    for damage in [&b""[..], b"\0\xff{[\n", &index.as_bytes()[..40]] {
        folder.write("index-1.jsonl", damage);
        assert_eq!(folder.history(), whole);
        assert_eq!(folder.store().changes().games.len(), 3);
    }
    fs::remove_file(folder.path("index-1.jsonl")).unwrap();
    assert_eq!(folder.history(), whole);
}

#[test]
fn a_kill_at_any_byte_of_indexing_a_new_name_keeps_the_name() {
    let (folder, id) = (Folder::new(), GameId::of(&won(1, 2000)));
    folder.store().add_game(&won(1, 2000));
    folder.store().rename(&id, "Bo".to_owned());
    let index = folder.read("index-1.jsonl");
    for cut in index.trim_end().rfind('\n').unwrap()..index.len() {
        folder.write("index-1.jsonl", &index[..cut]);
        assert_eq!(folder.history().get(&id).unwrap().player, "Bo", "cut at {cut}");
    }
}

#[test]
fn news_goes_on_after_the_index_was_removed() {
    let folder = Folder::new();
    let mut store = folder.store();
    (0..3).for_each(|number| store.add_game(&lost(number)));
    assert_eq!((store.changes().games.len(), store.changes().games.len()), (3, 0));
    fs::remove_file(folder.path("index-1.jsonl")).unwrap();
    store.add_game(&lost(3));
    assert_eq!(store.changes().games.len(), 1);
}

#[test]
fn the_files_decide_which_games_there_are_and_a_copy_counts_once() {
    let folder = Folder::new();
    let games = [won(1, 1000), won(2, 2000), won(3, 3000)];
    games.iter().for_each(|game| folder.store().add_game(game));
    fs::remove_file(folder.path(&file_of(&games[0]))).unwrap();
    folder.write("games/conflicted copy.msreplay", folder.read(&file_of(&games[1])));
    fs::rename(folder.path(&file_of(&games[2])), folder.path("games/best.msreplay")).unwrap();
    folder.write("games/._best.msreplay", "\0\x05\x16\x07");
    folder.write("games/notes.txt", "");
    assert_eq!(folder.history().games().map(|it| it.time_ms).collect::<Vec<_>>(), [2000, 3000]);
}

#[test]
fn every_game_keeps_its_pointer_path_however_many_follow() {
    let folder = Folder::new();
    let (mut store, _) = folder.launch();
    for number in 0..210 {
        store.add_game(&unfinished(number));
    }
    store.maintain();
    folder.maintained();
    for game in (0..210).map(unfinished) {
        assert_eq!(store.load_game(&GameId::of(&game)), Some(game));
    }
}

fn any_path() -> impl Strategy<Value = Vec<PointerEvent>> {
    let button = prop::sample::select(&[Button::Left, Button::Right, Button::Middle][..]);
    let kind = prop_oneof![
        Just(PointerKind::Move),
        button.clone().prop_map(PointerKind::Press),
        button.prop_map(PointerKind::Release),
    ];
    let place = || prop_oneof![any::<i16>(), -20..20i16, Just(i16::MIN), Just(i16::MAX)];
    let event = (prop_oneof![any::<u32>(), 0..40u32, Just(u32::MAX)], kind, place(), place())
        .prop_map(|(time_ms, kind, x, y)| PointerEvent { time_ms, kind, at: Point { x, y } });
    prop::collection::vec(event, 0..20).prop_map(|mut path| {
        path.sort_by_key(|event| event.time_ms);
        path
    })
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_packed_path_is_exact(path in any_path()) {
        let mut game = won(1, 1000);
        game.pointer = path;
        prop_assert_eq!(stored::from_json(&stored::to_packed_json(&game)), Ok(game));
    }
}

#[test]
fn a_packed_path_that_is_not_whole_is_damage() {
    let json = stored::to_packed_json(&won(1, 1000));
    // Cut short twice, no digit, no kind, too long a step, too late, and an endless number.
    for path in ["00", "00g", "00!", "700", "0vvvv10", "ggggggggg100", &"v".repeat(99)] {
        let error = stored::from_json(&json.replace("\"000\"", &format!("{path:?}"))).unwrap_err();
        assert!(error.to_string().contains("packed_pointer"), "{path}: {error}");
    }
}

#[test]
fn deleting_an_imported_game_does_not_make_its_daily_board_unseen() {
    let board = daily::board(jiff::civil::date(2027, 1, 11), &mut no_guess_budget()).unwrap();
    let (folder, mut game) = (Folder::new(), Record::new(board.layout.clone()));
    (game.started_at, game.imported_at) = (Some(minute(1)), Some(minute(2)));
    let (mut store, _) = folder.launch();
    store.add_game(&game);
    store.delete(&[GameId::of(&game)]);
    drop(store);
    let history = folder.history();
    assert!(history.games().len() == 0 && history.knows_board(&board.layout));
}
