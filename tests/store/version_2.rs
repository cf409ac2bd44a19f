//! A folder with graded, fair, strict and daily games and a race. It must open in every release.

use std::path::Path;

use jiff::civil::date;
use minesweeper::app::history::History;
use minesweeper::coach::Fate;
use minesweeper::generate::graded::Grade;
use minesweeper::record::{Record, Rules, stored};

use crate::folder::Folder;
use crate::support::layout_from;

fn folder() -> Folder {
    Folder::copy_of(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/store/version-2"))
}

fn lists(history: &History) -> Vec<(String, u32)> {
    let lists = history.hero_lists().into_iter();
    lists.map(|(category, heroes)| (category.to_string(), heroes[0].time_ms)).collect()
}

#[test]
fn it_opens_whole_with_its_index_and_without() {
    for index in [folder().read("index-1.jsonl"), String::new()] {
        let folder = folder();
        folder.write("index-1.jsonl", index);
        let history = folder.history();
        let expected =
            [("2x2/1 fair", 2000), ("5x3/2 no-guess easy", 3000), ("5x3/2 daily hard", 3000)];
        assert_eq!(lists(&history), expected.map(|(list, ms)| (list.to_owned(), ms)));
        let games: Vec<_> = history.games().map(|it| (it.rescues, it.fate.unwrap())).collect();
        assert_eq!(
            (games.len(), &games[..2]),
            (5, &[(1, Fate::Won), (0, Fate::NeedlessGuess)][..])
        );
        assert_eq!(history.games().next_back().unwrap().category().to_string(), "5x3/2 race");
        assert_eq!(history.streak(date(2027, 1, 16)).current, 1);

        let (mut store, saved) = folder.launch();
        assert_eq!(saved.map(|it| (it.rules, it.rescued)), Some((Rules::Strict, vec![1])));
        let race = store.load_game(&history.games().next_back().unwrap().id).unwrap();
        assert_eq!(race.mode.rival().unwrap().solved_ms, [0, 900, 1800, 2700]);
        let settings = store.load_settings();
        assert_eq!((settings.grade, settings.rules), (Grade::Evil, Rules::Strict));
    }
}

#[test]
fn each_game_is_written_as_it_was() {
    let files = folder().files().into_iter().filter(|(name, _)| name.ends_with(".msreplay"));
    let versions = files.map(|(_, bytes)| {
        let json = String::from_utf8(bytes).unwrap();
        assert_eq!(stored::to_json(&stored::from_json(&json).unwrap()), json);
        serde_json::from_str::<serde_json::Value>(&json).unwrap()["version"].clone()
    });
    assert!(versions.eq([2; 6]));
}

#[test]
fn deleting_a_first_try_that_an_earlier_release_stored_gives_no_second() {
    let (folder, day) = (folder(), date(2027, 1, 15));
    let mut store = folder.store();
    let id = store.load_history().first_try(day).unwrap().id.clone();
    store.delete(std::slice::from_ref(&id));
    assert_eq!(folder.history().first_try_id(day), Some(&id));
}

#[test]
fn a_saved_copy_from_before_a_rescue_is_no_second_game() {
    let folder = folder();
    let finished =
        stored::from_json(&folder.read("games/20270115-080100-000000.msreplay")).unwrap();
    let mut copy = Record::new(layout_from(&[".*", ".."]));
    (copy.moves, copy.rules) = (finished.moves[..1].to_vec(), finished.rules);
    copy.started_at = finished.started_at;
    folder.write("current.msreplay", stored::to_json(&copy));
    let (mut store, saved) = folder.launch();
    store.write_pending();
    assert_eq!((saved, folder.history().games().len()), (None, 5));
}

#[test]
fn rescues_that_are_no_moves_are_damage() {
    let json = folder().read("current.msreplay");
    for rescued in ["[0]", "[3]", "[2,2]"] {
        let error = stored::from_json(&json.replace("[2],", &format!("{rescued},"))).unwrap_err();
        assert!(error.to_string().contains("rescued"), "{error}");
    }
}

#[test]
fn its_unranked_games_are_read_again_for_their_boards() {
    let history = folder().maintained();
    let unranked: Vec<_> = history.games().filter(|game| !game.ranked).collect();
    assert!(!unranked.is_empty() && unranked.iter().all(|game| game.board.is_some()));
}
