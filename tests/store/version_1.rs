//! A data folder of format version 1, which every release must open whole. Never edit it.

use std::fs;
use std::path::Path;

use minesweeper::app::history::{GameId, Summary};
use minesweeper::app::store::{Appearance, Language, Settings};
use minesweeper::board::Level;
use minesweeper::coach::Fate;
use minesweeper::coach::VerdictKind::{self, KnownMine, Unfinished, Won};
use minesweeper::generate::FirstClick;
use minesweeper::record::Unranked;

use crate::folder::{Folder, lost, won};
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
        custom_level: level,
        custom_time_limit_s: Some(90),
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
    let history = folder.store().open_history();
    let games: Vec<_> = history.games().map(|it| (it.verdict.unwrap(), it.ranked)).collect();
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
    let heroes: Vec<_> = heroes.map(|it| (it.no_guess, it.player.as_str(), it.time_ms)).collect();
    assert_eq!(heroes, [(false, "李雷", 4250), (true, "Ada", 6000)]);
    assert_eq!(folder.files(), fixture().files(), "the index was not understood");

    let taken_back = folder.store().load_game(&GameId("20270115-080013-353000".to_owned()));
    assert_eq!(taken_back.unwrap().unranked, Some(Unranked::TakeBack));
    fs::remove_file(folder.path("index-1.jsonl")).unwrap();
    assert_eq!(folder.maintained(), fixture().maintained());
}

#[test]
fn chores_fill_in_what_the_index_of_release_1_lacks() {
    let folder = fixture();
    let before = folder.store().open_history();
    assert!(before.games().all(|game| game.no_flags.is_none() && game.fate.is_none()));
    let after = folder.maintained();
    assert!(after.games().all(|game| game.no_flags.is_some()));
    assert!(after.games().all(|game| game.fate.map(|it| it.kind()) == game.verdict));
    let as_before = |game: &Summary| Summary { no_flags: None, fate: None, ..game.clone() };
    assert!(after.games().map(as_before).eq(before.games().cloned()));
    assert_eq!(after.games().next().unwrap().name(), None);

    let files = folder.files();
    folder.maintained();
    assert_eq!(folder.files(), files, "a chore was done twice");
}

/// A line of the index as release 1 parses it. Where it cannot, it reads the game's file.
#[derive(serde::Deserialize)]
#[expect(dead_code)]
pub struct ReleasedLine {
    id: String,
    level: Level,
    no_guess: bool,
    ended_at: jiff::Timestamp,
    player: String,
    outcome: String,
    verdict: Option<VerdictKind>,
    ranked: bool,
    time_ms: u32,
    bbbv: u32,
    bbbv_solved: u32,
    clicks: u32,
    has_pointer_path: bool,
}

#[test]
fn release_1_reads_our_index_and_takes_no_waiting_loss_for_one_too_hard() {
    let (folder, id) = (Folder::new(), GameId::of(&lost(2)));
    let mut store = folder.store();
    [won(1, 1000), lost(2)].iter().for_each(|game| store.add_game(game));
    store.judged(&id, Some(Fate::PlainMine));
    let index = folder.read("index-1.jsonl");
    let lines: Vec<_> = index.lines().filter(|line| !line.is_empty()).collect();
    let verdict =
        |line: &&str| serde_json::from_str::<ReleasedLine>(line).ok().map(|it| it.verdict);
    let verdicts: Vec<_> = lines.iter().map(verdict).collect();
    assert_eq!(verdicts, [Some(Some(Won)), None, Some(Some(KnownMine))]);
    assert_eq!(lines[1].split('"').nth(3), Some(&*id.0));
}
