//! Bringing in the replays of other programs.

use std::fs::{self, File};
use std::sync::atomic::Ordering::SeqCst;

use jiff::Timestamp;
use minesweeper::app::history::{GameId, History};
use minesweeper::app::store::{Import, ImportReport, ImportStop, Store};
use minesweeper::coach::Fate;
use minesweeper::formats::{self, Content, Format};
use minesweeper::record::{Record, Unranked, stored};
use serde_json::{Value, json};

use crate::cli::{objects, run};
use crate::failures::{NEVER, failing};
use crate::folder::*;
use crate::support::layout_from;

const NOW: u32 = 1000;

/// Each has a time of its own, so that no two are one game.
fn replay(number: u32) -> Record {
    won(number, 2000 + number * 100)
}

fn source_of(games: impl IntoIterator<Item = Record>) -> Folder {
    let source = Folder::new();
    for (number, game) in games.into_iter().enumerate() {
        source.write(&format!("{}/{number:02}.msreplay", number % 2), stored::to_json(&game));
    }
    source
}

fn everything_in(source: &Folder) -> Import {
    Import { paths: vec![source.path("")], players: None, began_at: minute(NOW) }
}

fn import(mut store: Store, source: &Folder) -> ImportReport {
    store.import(&everything_in(source), |_| true)
}

fn counts(report: &ImportReport) -> [usize; 4] {
    [report.added, report.known, report.other_files, report.refused.len()]
}

#[test]
fn a_game_keeps_all_that_its_file_has_and_the_source_is_not_changed() {
    let mut game = lost(1);
    game.program = Some("Arbiter 0.52".to_owned());
    let (folder, source) = (Folder::new(), source_of([game.clone()]));
    let before = source.files();
    assert_eq!(counts(&import(folder.store(), &source)), [1, 0, 0, 0]);
    game.imported_at = Some(minute(NOW));
    let (mut store, id) = (folder.store(), GameId::of(&game));
    assert_eq!(store.open_history().get(&id).unwrap().fate, Some(Fate::PlainMine));
    assert_eq!((store.load_game(&id), source.files()), (Some(game), before));
}

#[test]
fn the_same_mines_within_ten_milliseconds_are_one_game() {
    let mut other_mines = won(5, 5000);
    other_mines.layout = layout_from(&[".*.."]);
    let source = source_of([won(1, 4990), won(2, 5010), won(3, 5011), other_mines]);
    for index_tells_the_mines in [true, false] {
        let folder = Folder::new();
        folder.store().add_game(&won(0, 5000));
        if !index_tells_the_mines {
            folder.write("index-1.jsonl", folder.read("index-1.jsonl").replace("board", "other"));
        }
        let report = import(folder.store(), &source);
        // 5011 comes before 5010, but is 11 from the stored game.
        assert_eq!(counts(&report), [2, 2, 0, 0]);
        assert_eq!(counts(&import(folder.store(), &source)), [0, 4, 0, 0]);
    }
}

#[test]
fn a_game_in_two_formats_is_added_once() {
    let (folder, mut game) = (Folder::new(), won(1, 0));
    game.time_ms = game.moves[1].time_ms;
    let source = source_of([game.clone()]);
    source.write("copy.evf", formats::write(Format::Evf, &Content::Replay(game)).unwrap());
    assert_eq!(counts(&import(folder.store(), &source)), [1, 1, 0, 0]);
}

#[test]
fn a_game_without_a_date_takes_its_files_if_that_is_plausible() {
    let (folder, long_ago) = (Folder::new(), Timestamp::from_second(315_532_800).unwrap());
    let source = Folder::new();
    for (number, written_at) in (0..).zip([minute(7), long_ago, minute(NOW + 2 * 24 * 60)]) {
        let (mut game, name) = (replay(number), format!("{number}.msreplay"));
        (game.started_at, game.ended_at) = (None, None);
        source.write(&name, stored::to_json(&game));
        let file = File::options().write(true).open(source.path(&name)).unwrap();
        file.set_modified(written_at.try_into().unwrap()).unwrap();
    }
    import(folder.store(), &source);
    let history = folder.history();
    let dates = history.games().map(|game| game.is_dated().then_some(game.ended_at));
    assert_eq!(dates.collect::<Vec<_>>(), [None, None, Some(minute(7))]);
    assert_eq!(objects("history --json", &folder)[0]["date"], Value::Null);
}

#[test]
fn the_time_at_which_many_files_were_copied_is_no_games_date() {
    let (folder, source) = (Folder::new(), Folder::new());
    for (number, second) in (0..).zip([0, 0, 0, 1, 1, 2, 60, 60]) {
        let (mut game, name) = (replay(number), format!("{number}.msreplay"));
        (game.started_at, game.ended_at) = (None, None);
        source.write(&name, stored::to_json(&game));
        let written_at = minute(7) + jiff::SignedDuration::from_secs(second);
        let file = File::options().write(true).open(source.path(&name)).unwrap();
        file.set_modified(written_at.try_into().unwrap()).unwrap();
    }
    import(folder.store(), &source);
    let history = folder.history();
    let dates: Vec<_> = history.games().filter(|it| it.is_dated()).map(|it| it.ended_at).collect();
    assert_eq!((history.games().len(), dates), (8, vec![minute(8); 2]));
}

#[test]
fn imported_games_set_times_but_no_rate_streak_or_hero() {
    let mut known_board = replay(2);
    known_board.unranked = Some(Unranked::KnownBoard);
    let folder = Folder::new();
    import(folder.store(), &source_of([replay(1), known_board, lost(3)]));
    let history = folder.history();
    assert_eq!(
        history.games().map(|it| it.sets_a_time()).collect::<Vec<_>>(),
        [true, false, false]
    );
    assert_eq!(history.hero_lists().len(), 0);
    let stats = &objects("stats --json", &folder)[0];
    let keys = ["imported", "played", "won", "best_streak", "best_ms"];
    assert_eq!(json!(keys.map(|key| &stats[key])), json!([3, 0, 0, 0, null]));
    assert_eq!(folder.store().load_training().games.len(), 3);
}

#[test]
fn only_a_file_named_as_a_replay_is_refused_and_the_rest_are_passed_over() {
    let (folder, source) = (Folder::new(), source_of([replay(1)]));
    source.write("no extension", stored::to_json(&replay(2)));
    source.write("cut.MSREPLAY", &stored::to_json(&replay(3))[..60]);
    for (name, text) in [("board.txt", "*..\n...\n"), ("notes", "{"), ("._a.avf", "\0\x05")] {
        source.write(name, text);
    }
    let report = import(folder.store(), &source);
    assert_eq!(counts(&report), [2, 0, 3, 1]);
    assert_eq!(report.refused[0].file, source.path("cut.MSREPLAY"));
    assert_eq!(report.refused[0].cause.kind(), formats::FormatErrorKind::Cut);
}

#[cfg(unix)]
#[test]
fn links_are_followed_once_and_the_data_folder_not_at_all() {
    let (folder, source, linked) = (Folder::new(), source_of([replay(1)]), source_of([replay(2)]));
    folder.launch().0.leave(&unfinished(3));
    for (name, to) in [("loop", &source), ("a", &linked), ("b", &linked), ("data", &folder)] {
        std::os::unix::fs::symlink(to.path(""), source.path(name)).unwrap();
    }
    assert_eq!(counts(&import(folder.store(), &source)), [2, 0, 0, 0]);
}

#[test]
fn the_command_takes_one_players_games_and_names_each_refusal() {
    let mut others = replay(2);
    others.player = "Bo".to_owned();
    let (folder, source) = (Folder::new(), source_of([replay(1), others]));
    source.write("empty.avf", "");
    let command = format!("import --json --player ADA {}", source.path("").display());
    let (code, out, err) = run(&command, &folder.path(""));
    let refused = json!({"file": source.path("empty.avf"), "cause": "the file is empty"});
    assert_eq!(
        serde_json::from_str::<Value>(&out).unwrap(),
        json!({"added": 1, "known": 0, "skipped": 1, "refused": [refused], "other_players": {"Bo": 1}})
    );
    assert!(code == 1 && err.contains("empty.avf: the file is empty"), "{err}");
    let game = &objects("history --json", &folder)[0];
    assert_eq!(
        json!([game["name"], game["imported"], game["ranked"]]),
        json!(["Ada", true, false])
    );
    assert!(run("import missing", &folder.path("")).2.contains("missing: "));
}

/// Two batches.
fn many() -> (Folder, History) {
    let (folder, source) = (Folder::new(), source_of((0..35).map(replay)));
    import(folder.store(), &source);
    (source, folder.history())
}

#[test]
fn after_a_failure_or_a_kill_at_any_write_the_next_import_goes_on() {
    let ((source, whole), counted) = (many(), Folder::new());
    let (store, changes) = failing(counted.store(), [0..0, 0..0]);
    import(store, &source);
    assert!(changes.load(SeqCst) > 35);
    for at in 0..changes.load(SeqCst) {
        for end in [at + 1, NEVER] {
            let folder = Folder::new();
            let first = import(failing(folder.store(), [at..end, 0..0]).0, &source);
            assert_eq!(first.stopped.is_some(), first.added < 35, "at {at}");
            let second = import(folder.store(), &source);
            assert_eq!(counts(&second), [35 - first.added, first.added, 0, 0], "at {at}");
            assert_eq!(folder.history(), whole, "at {at}");
            assert_eq!(fs::read_dir(folder.path("games")).unwrap().count(), 35);
        }
    }
}

#[test]
fn a_cancelled_import_keeps_what_it_added() {
    let (folder, (source, whole)) = (Folder::new(), many());
    let report = folder.store().import(&everything_in(&source), |progress| progress.done == 0);
    assert_eq!((report.stopped, report.added), (Some(ImportStop::Cancelled), 32));
    assert_eq!(import(folder.store(), &source).added, 3);
    assert_eq!(folder.history(), whole);
}

#[test]
fn a_running_window_hears_of_two_imports_at_once_and_of_each_game_once() {
    let (folder, (source, _)) = (Folder::new(), many());
    let twins = source_of((0..35).map(|number| won(number, replay(number).time_ms + 5)));
    let (mut window, _) = folder.launch();
    std::thread::scope(|scope| {
        for source in [&source, &twins] {
            let store = window.for_import();
            scope.spawn(move || import(store, source));
        }
        window.add_game(&lost(99));
    });
    assert_eq!((window.changes().games.len(), folder.history().games().len()), (36, 36));
}
