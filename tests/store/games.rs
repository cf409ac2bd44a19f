//! The saved game, the finished games and their index.

use std::fs;

use minesweeper::app::history::{GameId, Outcome};
use minesweeper::coach::VerdictKind;

use crate::folder::*;
use crate::support::{flag, open, record_from};

#[test]
fn only_the_first_window_resumes_and_saves_a_game() {
    let folder = Folder::new();
    let (mut first, mut second) = (folder.store(), folder.store());
    assert_eq!(first.resume(), None);
    assert!(first.save_current(&unfinished(1)));
    assert_eq!(second.resume(), None);
    assert!(!second.save_current(&unfinished(2)));
    second.leave(&unfinished(2));
    assert!(folder.read("current.msreplay").contains(&minute(1).to_string()));
    assert_eq!(
        folder.history().games().map(|it| it.outcome).collect::<Vec<_>>(),
        [Outcome::Abandoned]
    );
}

#[test]
fn a_kill_between_storing_a_loss_and_removing_the_saved_game_gives_no_second_chance() {
    let folder = Folder::new();
    folder.write("current.msreplay", minesweeper::record::stored::to_json(&unfinished(1)));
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
    assert_eq!(whole.get(&GameId::of(&lost(2))).unwrap().verdict, Some(VerdictKind::KnownMine));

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
fn only_heroes_and_the_latest_hundred_games_keep_their_pointer_paths() {
    let folder = Folder::new();
    let (mut store, _) = folder.launch();
    store.maintain();
    let game = |number| if number < 12 { won(number, 1000 + number) } else { lost(number) };
    (0..200).for_each(|number| store.add_game(&game(number)));
    store.maintain();
    for number in 0..200 {
        let mut expected = game(number);
        if (10..100).contains(&number) {
            expected.pointer.clear();
        }
        assert_eq!(store.load_game(&GameId::of(&expected)), Some(expected));
    }
    let history = folder.history();
    assert_eq!(
        history.games().filter(|it| it.verdict == Some(VerdictKind::KnownMine)).count(),
        188
    );

    store.reset_heroes(minute(500));
    let mut next_launch = folder.store();
    next_launch.load_history();
    next_launch.maintain();
    assert_eq!(folder.history().games().filter(|it| it.has_pointer_path).count(), 100);
}

#[test]
fn thinning_spares_the_heroes_of_every_list() {
    let folder = Folder::new();
    let with_moves = |number, time_ms, moves: &[_]| {
        let mut game = won(number, time_ms);
        game.moves = record_from(&["..*."], moves).moves;
        game.moves.iter_mut().for_each(|played| played.time_ms = 0);
        game
    };
    let wasteful = [open(0, 0), flag(0, 2), open(0, 0), open(0, 3)];
    let quick = (0..11).map(|number| with_moves(number, 1000, &wasteful));
    let efficient = with_moves(11, 9000, &[open(0, 0), flag(0, 2), open(0, 3)]);
    let no_flags = with_moves(12, 9000, &[[open(0, 0); 5].as_slice(), &[open(0, 3)]].concat());
    let mut store = folder.store();
    let games = quick.chain([efficient, no_flags]).chain((13..113).map(unfinished));
    games.for_each(|game| store.add_game(&game));
    let history = folder.maintained();
    let thinned = history.games().enumerate().filter(|(_, game)| !game.has_pointer_path);
    assert_eq!(thinned.map(|(number, _)| number).collect::<Vec<_>>(), [10]);
}
