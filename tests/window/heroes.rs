use slint::platform::Key;

use crate::rig::{Rig, at_level};

/// With three safe cells no cell is empty, so every deal takes three clicks.
fn with_a_best_time() -> Rig {
    let rig = Rig::with(at_level("5x4/17"));
    rig.win_in(20_000);
    rig
}

#[test]
fn a_best_time_asks_for_the_name_which_is_there_after_a_restart() {
    let rig = with_a_best_time();
    rig.expect("new best time");
    rig.wait(2900);
    let field = rig.labelled("Name").pop().unwrap();
    assert_eq!(field.accessible_placeholder_text().unwrap(), "Anonymous");
    assert_eq!(rig.field("Name"), "");
    rig.type_text("<b>李雷</b> {}\n");
    let rig = rig.restart();
    rig.key(Key::F6);
    rig.expect("Place 1: <b>李雷</b> {}, 20.");
}

#[test]
fn a_lesser_entry_is_only_announced() {
    let rig = with_a_best_time();
    rig.win_in(30_000);
    rig.wait(5000);
    rig.expect("No. 2 on the hero list");
    assert!(rig.labelled("Name").is_empty());
}

#[test]
fn an_entry_can_be_renamed_but_not_beyond_32_characters() {
    let rig = with_a_best_time();
    rig.key(Key::F2);
    rig.key(Key::F6);
    rig.click("Rename");
    rig.type_text(&format!("{}\n", "x".repeat(33)));
    rig.expect("at most 32 characters");
    rig.key(Key::Backspace);
    rig.key(Key::Return);
    rig.expect(&format!("Place 1: {},", "x".repeat(32)));
    rig.key(Key::Escape);
    assert!(!rig.shows("Place 1"));
}

#[test]
fn reset_asks_first_and_keeps_the_games() {
    let rig = with_a_best_time();
    rig.key(Key::F2);
    rig.key(Key::F6);
    rig.click("Reset…");
    rig.key(Key::Return);
    rig.expect("Place 1");
    rig.click("Reset…");
    rig.click("Reset");
    rig.expect("No heroes yet");
    rig.key(Key::Escape);
    rig.key(Key::F7);
    rig.expect("Today: 1 of 1 won");
}

#[test]
fn the_picker_leads_to_other_boards_and_an_entry_to_its_replay() {
    let rig = with_a_best_time();
    rig.control("1");
    rig.key(Key::F6);
    rig.expect("No heroes yet");
    rig.click("Other");
    rig.click("4×5/17");
    rig.expect("Place 1");
    rig.click("No guess");
    rig.expect("No heroes yet");
    rig.click("No guess");
    rig.click("Replay");
    rig.expect("Move 1 of 3.");
}

#[test]
fn escape_leads_back_from_a_replay_and_from_the_picker_to_the_list() {
    let rig = with_a_best_time();
    rig.key(Key::F2);
    rig.key(Key::F6);
    for detour in ["Replay", "4×5/17"] {
        rig.click(detour);
        assert!(!rig.shows("Place 1"));
        rig.key(Key::Escape);
        rig.expect("Place 1");
    }
}

#[test]
fn renaming_an_old_entry_does_not_sign_the_next_win() {
    let rig = with_a_best_time();
    rig.win_in(30_000);
    rig.key(Key::F6);
    let first = rig.find(|label| label.starts_with("Place 1")).pop().unwrap();
    first.invoke_accessible_default_action();
    rig.click("Rename");
    rig.type_text("Bob\n");
    rig.key(Key::Escape);
    rig.win_in(40_000);
    rig.key(Key::F6);
    rig.expect("Place 1: Bob");
    rig.expect("Place 3: Anonymous");
}

#[test]
fn the_best_of_every_level_shows_on_opening() {
    let rig = Rig::new();
    let board = [["*.*******", "**......."].as_slice(), &["........."; 7]].concat();
    let game = serde_json::json!({
        "format": "minesweeper-replay", "version": 1, "player": "Ada", "time_ms": 20_000,
        "started_at": "2027-01-15T07:00:00Z", "board": board,
        "moves": [[0, "open", 9, 9], [20_000, "open", 1, 2]],
    });
    std::fs::create_dir_all(rig.path("games")).unwrap();
    std::fs::write(rig.path("games/20270115-070000-000000.msreplay"), game.to_string()).unwrap();
    let rig = rig.restart();
    rig.control("3");
    rig.key(Key::F6);
    rig.expect("No heroes yet");
    let best = rig.labelled("Beginner").pop().unwrap().accessible_description().unwrap();
    assert_eq!(best, "20.00 s Ada");
}

#[test]
fn a_list_is_limited_to_games_without_flags_and_ordered_by_efficiency() {
    let rig = Rig::with(at_level("5x4/17"));
    rig.key(Key::F2);
    rig.open(1, 1);
    rig.wait(10_000);
    let board = rig.saved_board();
    for wanted in ['*', '.'] {
        for (row, line) in (1..).zip(&board) {
            for (column, _) in (1..).zip(line.chars()).filter(|cell| cell.1 == wanted) {
                if wanted == '*' { rig.flag(row, column) } else { rig.open(row, column) }
            }
        }
    }
    rig.win_in(30_000);
    rig.key(Key::F6);
    rig.expect("Place 1: Anonymous, 1");
    rig.click("Order by: Efficiency");
    rig.expect("Place 1: Anonymous, 30.");
    rig.expect("Place 2: Anonymous, 1");
    rig.click("No flags");
    assert!(rig.shows("Place 1: Anonymous, 30.") && !rig.shows("Place 2"));
}

#[test]
fn f2_or_one_escape_leaves_the_name_prompt() {
    for (key, begins_anew) in [(Key::Escape, false), (Key::F2, true)] {
        let rig = with_a_best_time();
        rig.wait(2900);
        rig.expect("What is your name?");
        rig.key(key);
        assert!(!rig.shows("Place 1"));
        assert_eq!(rig.state(1, 1) == "closed", begins_anew);
        rig.key(Key::F6);
        rig.expect("Place 1: Anonymous");
    }
}
