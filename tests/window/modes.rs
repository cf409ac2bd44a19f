use std::sync::{Arc, Mutex};

use jiff::civil::Date;
use minesweeper::app::controller::{Command, Input};
use minesweeper::app::gui::Options;
use minesweeper::app::runtime::clipboard::{Clipboard, NoClipboard};
use minesweeper::app::store::Language;
use minesweeper::board::Pos;
use minesweeper::generate::{daily, no_guess_budget};
use minesweeper::record::Rules;
use slint::platform::Key;

use crate::rig::{Rig, at_level};

#[derive(Clone, Default)]
struct Held(Arc<Mutex<String>>);

impl Clipboard for Held {
    fn text(&self) -> Option<String> {
        Some(self.0.lock().unwrap().clone())
    }

    fn set_text(&self, text: String) -> bool {
        *self.0.lock().unwrap() = text;
        true
    }
}

fn with_clipboard(rig: &Rig, text: &str) -> Held {
    let held = Held(Arc::new(text.to_owned().into()));
    rig.app.use_clipboard(held.clone());
    held
}

#[test]
fn the_dialog_sets_grade_rules_and_level_and_the_hero_list_opens_on_them() {
    let rig = Rig::new();
    rig.key(Key::F3);
    ["Strict", "20×30/130", "Play"].into_iter().for_each(|label| rig.click(label));
    rig.expect("20 × 30 · 130 mines");
    rig.expect("No guessing needed · very hard");
    rig.expect("Strict rules");

    rig.key(Key::F6);
    rig.expect("20×30/130 · evil no-guess · strict rules");
    rig.click("Expert");
    rig.expect("Expert · evil no-guess · strict rules");
    rig.click("Standard");
    assert!(!rig.shows("evil no-guess"));
    rig.click("Other");
    rig.expect("Win on a custom board or in another mode");
}

#[test]
fn the_dialog_names_the_limit_that_a_grade_misses() {
    let rig = Rig::with(at_level("3x9/4"));
    rig.key(Key::F3);
    rig.click("Evil");
    rig.expect("This grade needs at least");
    rig.key(Key::Return);
    rig.expect("This grade needs at least");
}

#[test]
fn the_strip_says_that_a_guess_is_due_and_counts_the_rescues() {
    let rig = Rig::with(Options { rules: Some(Rules::Fair), ..at_level("2x2/1") });
    let step_on_the_mine = || {
        let mine = rig.saved_board().concat().find('*').unwrap() as u8;
        rig.open(mine / 2 + 1, mine % 2 + 1);
        rig.cell_element(mine / 2 + 1, mine % 2 + 1).unwrap().accessible_description().unwrap()
    };
    rig.open(1, 1);
    rig.expect("Time to guess");
    assert_eq!(step_on_the_mine(), "Rescued");
    rig.expect("Guess again.");
    rig.expect("1 rescue");
    step_on_the_mine();
    rig.expect("A new best time!");
    rig.expect("2 rescues");
}

#[test]
fn a_race_shows_its_lead_and_its_result() {
    let rig = Rig::with(at_level("2x2/1"));
    rig.win_in(5000);
    rig.key(Key::F2);
    rig.control("b");
    rig.expect("Beat 5.0");
    rig.open(1, 1);
    rig.wait(1000);
    rig.expect("Neck and neck");
    rig.wait(6000);
    rig.expect("s behind");
    rig.control("r");
    rig.open(1, 1);
    let board = rig.saved_board().concat();
    (1..4)
        .filter(|&at| &board[at..=at] == ".")
        .for_each(|at| rig.open(at as u8 / 2 + 1, at as u8 % 2 + 1));
    rig.expect("You win by");
}

#[test]
fn the_calendar_plays_a_day_and_copies_its_result() {
    let rig = Rig::new();
    let clipboard = with_clipboard(&rig, "");
    rig.key(Key::F5);
    rig.expect("January 2027");
    rig.click("Tue 12 January");
    rig.expect("not for the streak");
    // The first key only shows the cursor, which comes up on the start.
    [Key::Return, Key::Space, Key::Space, Key::F2].into_iter().for_each(|key| rig.key(key));
    rig.click("Give it up");
    rig.key(Key::F5);
    rig.click("Tue 12 January");
    rig.click("Copy result");
    let line = std::mem::take(&mut *clipboard.0.lock().unwrap());
    assert!(line.starts_with("Minesweeper daily board 2027-01-12 · Easy · Not won"), "{line}");
    rig.click("Previous month");
    rig.expect("December 2026");
}

#[test]
fn a_win_copied_in_either_language_is_raced_in_another_window() {
    for (language, copy) in [(Language::En, "Copy result"), (Language::Zh, "复制成绩")] {
        let rig = Rig::with(Options { language: Some(language), ..at_level("5x4/17") });
        let clipboard = with_clipboard(&rig, "");
        rig.app.send(Command::Input(Input::Activate(Pos::new(0, 0))));
        rig.wait(20_000);
        for (row, line) in (0..).zip(rig.saved_board()) {
            for (column, _) in (0..).zip(line.chars()).filter(|cell| cell.1 == '.') {
                rig.app.send(Command::Input(Input::Activate(Pos::new(row, column))));
            }
        }
        rig.wait(2000);
        rig.key(Key::Escape);
        rig.key("d");
        rig.click(copy);
        assert_eq!(clipboard.0.lock().unwrap().lines().count(), 1);
        let friend = Rig::new();
        friend.app.use_clipboard(clipboard);
        friend.control("v");
        friend.expect("Beat 20.0");
    }
}

#[test]
fn a_daily_result_copied_in_either_language_starts_that_day_with_its_time() {
    for (language, copy) in [(Language::En, "Copy result"), (Language::Zh, "复制成绩")] {
        let rig = Rig::with(Options { language: Some(language), ..Options::default() });
        let clipboard = with_clipboard(&rig, "Minesweeper daily board 2027-01-11 · Easy");
        rig.control("v");
        let board = daily::board(Date::constant(2027, 1, 11), &mut no_guess_budget()).unwrap();
        let safe = board.layout.size().positions().filter(|&at| !board.layout.is_mine(at));
        for at in [board.start].into_iter().chain(safe) {
            rig.app.send(Command::Input(Input::Activate(at)));
            rig.leap(if at == board.start { 1000 } else { 0 });
        }
        rig.wait(600);
        let mut lines = Vec::new();
        for key in ['d', Key::F5.into()] {
            rig.key(key);
            rig.click(copy);
            lines.push(clipboard.text().unwrap());
            rig.key(Key::Escape);
        }
        for line in lines {
            let friend = Rig::new();
            with_clipboard(&friend, &line);
            friend.control("v");
            friend.expect("The first try counts. Beat 2.0");
        }
    }
}

#[test]
fn a_board_goes_through_the_clipboard_into_another_window() {
    let rig = Rig::on_board(&["*..", "..*"]);
    let clipboard = with_clipboard(&rig, "");
    rig.control("c");
    rig.expect("Board copied");
    let other = Rig::new();
    other.app.use_clipboard(clipboard);
    other.control("v");
    other.open(1, 2);
    assert_eq!(other.saved_board(), ["*..", "..*"]);
}

#[test]
fn a_pasted_position_shows_its_total_or_says_that_its_odds_are_estimates() {
    let rig = Rig::new();
    with_clipboard(&rig, "4x1x2\n1HHH");
    rig.control("v");
    assert_eq!(rig.field("Total mines"), "2");
    with_clipboard(&rig, "1...");
    rig.control("v");
    rig.expect("Risks are estimates, for a board with 20% mines.");

    with_clipboard(&rig, "9x9:4,4,mb071b49fbd1cb6a0d58");
    rig.control("v");
    rig.expect("The board code is cut short: 2 of its 21 digits are missing.");
}

#[test]
fn a_clipboard_out_of_reach_is_told_and_nothing_is_called_copied() {
    let rig = Rig::on_board(&["*..", "..*"]);
    rig.app.use_clipboard(NoClipboard);
    for key in ["c", "v"] {
        rig.control(key);
        rig.expect("The clipboard cannot be reached");
        rig.key(Key::Escape);
    }
}
