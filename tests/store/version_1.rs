//! A data folder of format version 1, which every release must open whole. Never edit it.

use std::fs;
use std::path::Path;

use minesweeper::app::history::GameId;
use minesweeper::app::store::{Appearance, Language, Settings};
use minesweeper::coach::VerdictKind::{KnownMine, Unfinished, Won};
use minesweeper::generate::FirstClick;
use minesweeper::record::Unranked;

use crate::folder::Folder;
use crate::support::picture;

fn fixture() -> Folder {
    Folder::copy_of(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/store/version-1"))
}

#[test]
fn the_settings_open() {
    let (folder, level) = (fixture(), "8x6/9".parse().unwrap());
    let mut store = folder.store();
    let expected = Settings {
        level,
        time_limit_s: Some(90),
        no_guess: true,
        first_click: FirstClick::Safe,
        question_marks: false,
        click_chords: false,
        win_by_flags: true,
        animations: false,
        theme: Appearance::Classic,
        language: Language::Zh,
        name: "Ada".to_owned(),
        zoom: Some(40),
        window: Some([640, 720]),
        ..Settings::default()
    };
    assert_eq!((store.load_settings(), store.take_errors()), (expected, vec![]));
}

#[test]
fn the_saved_game_opens() {
    let game = fixture().store().resume().unwrap();
    assert_eq!(picture(&game.game())[..3], ["0001F...", "0012....", "233?...."]);
    assert_eq!((game.time_ms, game.time_limit_s, game.no_guess), (2500, Some(90), true));
    assert_eq!((game.moves.len(), game.pointer.len(), game.unranked), (5, 9, None));
}

#[test]
fn the_history_opens_with_and_without_its_index() {
    let folder = fixture();
    let history = folder.history();
    let games: Vec<_> = history.games().map(|it| (it.verdict().unwrap(), it.ranked)).collect();
    let ranked = |verdict| (verdict, true);
    assert_eq!(
        games,
        [
            ranked(Won),
            ranked(Won),
            ranked(KnownMine),
            (Won, false),
            ranked(Unfinished),
            ranked(Won)
        ]
    );
    let heroes = history.hero_lists().into_values().flatten();
    let heroes: Vec<_> =
        heroes.map(|it| (it.dealt.is_no_guess(), it.player.as_str(), it.time_ms)).collect();
    assert_eq!(heroes, [(false, "李雷", 4250), (true, "Ada", 6000)]);
    assert_eq!(history.games().next().unwrap().name(), None);
    let files = folder.files();
    assert_eq!(folder.store().open_history(), history);
    assert_eq!(folder.files(), files, "the games were indexed twice");

    let taken_back = folder.store().load_game(&GameId("20270115-080013-353000".to_owned()));
    assert_eq!(taken_back.unwrap().unranked, Some(Unranked::TakeBack));
    fs::remove_file(folder.path("index-1.jsonl")).unwrap();
    assert_eq!(folder.maintained(), fixture().maintained());
}
