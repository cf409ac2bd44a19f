//! A walk through the screens, by keys alone, so that it serves both languages.

use minesweeper::app::controller::{Command, Input};
use minesweeper::app::gui::{Fonts, Options, ui};
use minesweeper::app::store::Language;
use minesweeper::board::Pos;
use slint::ComponentHandle;
use slint::platform::Key;

use crate::rig::Rig;

/// After a click in the last row, a 1-2-1 shows.
const BOARD: [&str; 9] = [
    "*........",
    "..*....*.",
    "....*....",
    ".*.....*.",
    "*.*.*..*.",
    ".........",
    ".........",
    ".........",
    ".........",
];

/// Called with the name of each screen while it shows.
pub type Stop<'a> = &'a mut dyn FnMut(&str, &Rig);

/// The widest font that a player is likely to have, and the usual one for Chinese.
pub const FONTS: [&str; 2] = ["DejaVu Sans", "Noto Sans CJK SC"];

pub fn launch(language: Language, options: Options) -> Rig {
    let [latin, chinese] = FONTS.map(|name| Some(name.to_owned()));
    let rig =
        Rig::with_fonts(Options { language: Some(language), ..options }, Fonts { latin, chinese });
    ask(&rig, ui::Intent::Animations);
    rig.wait(1000);
    rig
}

pub fn ask(rig: &Rig, intent: ui::Intent) {
    rig.app.window.global::<ui::App>().invoke_ask(intent);
    rig.wait(600);
}

fn input(rig: &Rig, input: Input) {
    rig.app.send(Command::Input(input));
    rig.wait(600);
}

pub fn open(rig: &Rig, row: u8, column: u8) {
    input(rig, Input::Activate(Pos::new(row, column)));
}

fn begin(rig: &Rig) {
    std::fs::write(rig.path("board.txt"), BOARD.join("\n")).unwrap();
    input(rig, Input::OpenFile(rig.path("board.txt")));
    open(rig, 8, 0);
}

fn press(rig: &Rig, key: impl Into<slint::SharedString>) {
    rig.key(key);
    rig.wait(600);
}

pub fn game(language: Language, stop: Stop) {
    let rig = launch(language, Options::default());
    stop("first-launch", &rig);
    press(&rig, Key::F10);
    stop("menu", &rig);
    press(&rig, Key::Escape);
    begin(&rig);
    for (name, key) in [
        ("odds", "o"),
        ("playing", "o"),
        ("paused", "p"),
        ("playing", "p"),
        ("hint-where", "h"),
        ("hint-why", "h"),
    ] {
        press(&rig, key);
        stop(name, &rig);
    }
    open(&rig, 4, 0);
    stop("loss", &rig);
    for (name, key) in [("proof", 'w'), ("details", 'd'), ("replay", 'r')] {
        press(&rig, key);
        stop(name, &rig);
        press(&rig, Key::Escape);
    }
    begin(&rig);
    for (row, line) in (0..).zip(BOARD).take(5) {
        for (column, _) in (0..).zip(line.chars()).filter(|cell| cell.1 == '.') {
            open(&rig, row, column);
        }
    }
    stop("win", &rig);
    press(&rig, 'd');
    for name in ["details-clicks", "details-figures"] {
        press(&rig, Key::RightArrow);
        stop(name, &rig);
    }
    press(&rig, Key::Escape);
    ask(&rig, ui::Intent::Counters);
    stop("counters", &rig);
}

pub fn analysis(language: Language, stop: Stop) {
    let rig = launch(language, Options::default());
    ask(&rig, ui::Intent::Analyse);
    stop("analysis-empty", &rig);
    for (name, text) in
        [("analysis-cut", "10.\n10.\n10."), ("analysis", "# open edges: left\n....\n1121")]
    {
        input(&rig, Input::Paste(text.into()));
        stop(name, &rig);
    }
    for (name, key) in [("analysis-editor", "e"), ("analysis-hint", "h")] {
        press(&rig, key);
        stop(name, &rig);
    }
}

pub fn classic_look(language: Language, stop: Stop) {
    let rig = launch(language, Options::default());
    ask(&rig, ui::Intent::ClassicLook);
    begin(&rig);
    open(&rig, 4, 0);
    stop("classic-loss", &rig);
    for name in ["classic-menu", "classic-coach-menu"] {
        press(&rig, if name == "classic-menu" { Key::F10 } else { Key::RightArrow });
        stop(name, &rig);
    }
    press(&rig, "w");
    stop("classic-proof", &rig);
}

pub fn dialogs(language: Language, stop: Stop) {
    use ui::Intent::*;
    let rig = launch(language, Options::default());
    begin(&rig);
    open(&rig, 4, 0);
    for (name, intent, pages) in [
        ("custom", Custom, 1),
        ("heroes", Heroes, 1),
        ("board-options", BoardOptions, 5),
        ("daily", Daily, 1),
        ("my-games", MyGames, 1),
        ("settings", Settings, 2),
        ("how-to-play", HowToPlay, 6),
        ("about", About, 1),
        ("save", SaveFile, 1),
        ("training", Train, 1),
    ] {
        ask(&rig, intent);
        stop(name, &rig);
        for page in 2..=pages {
            press(&rig, Key::RightArrow);
            stop(&format!("{name}-{page}"), &rig);
        }
        press(&rig, Key::Escape);
    }
}

/// From the invitation through an import of two players' wins, over a year, to each chart.
pub fn my_games(language: Language, stop: Stop) {
    let rig = launch(language, Options::default());
    let folder = tempfile::tempdir().unwrap();
    for month in 1..=12 {
        let json = serde_json::json!({
            "format": "minesweeper-replay", "version": 2, "program": "Minesweeper Arbiter 0.52",
            "player": if month == 5 { "Bo" } else { "Ada" }, "time_ms": 90_000 - 2000 * month,
            "started_at": format!("2026-{month:02}-15T12:00:00Z"),
            "board": ["..*."], "moves": [[0, "open", 1, 1], [900, "open", 1, 4]],
        });
        std::fs::write(folder.path().join(format!("{month}.msreplay")), json.to_string()).unwrap();
    }
    std::fs::write(folder.path().join("empty.avf"), "").unwrap();
    ask(&rig, ui::Intent::MyGames);
    stop("no-games", &rig);
    input(&rig, Input::OpenFile(folder.path().to_owned()));
    for name in ["import-players", "import-done"] {
        stop(name, &rig);
        press(&rig, Key::Return);
    }
    stop("imported-games", &rig);
    press(&rig, Key::Delete);
    stop("delete-import", &rig);
    press(&rig, Key::Escape);
    let games = rig.app.window.global::<ui::Games>();
    for tab in 1..6 {
        games.invoke_show_chart(tab);
        rig.wait(600);
        stop(&format!("chart-{tab}"), &rig);
    }
    games.invoke_act(ui::GamesAction::OfferModes);
    rig.wait(600);
    stop("games-modes", &rig);
}

/// Every step of every lesson's examples.
pub fn lessons(language: Language, stop: Stop) {
    let rig = launch(language, Options::default());
    let train = rig.app.window.global::<ui::Train>();
    ask(&rig, ui::Intent::Train);
    for lesson in 0..14 {
        train.invoke_open_lesson(lesson);
        rig.wait(600);
        for step in 1..=train.get_walk().steps {
            stop(&format!("lesson-{}-{step}", lesson + 1), &rig);
            ask(&rig, ui::Intent::GoOn);
        }
        stop(&format!("puzzle-{}", lesson + 1), &rig);
        ask(&rig, ui::Intent::Leave);
    }
}
