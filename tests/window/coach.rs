use slint::platform::Key;

use crate::rig::{Rig, at_level};

/// After a click in the bottom row, the numbers read 1 1 2 1 1 under a closed row.
const WALL: [&str; 3] = [".*.*.", ".....", "....."];

fn at_the_wall() -> Rig {
    let rig = Rig::on_board(&WALL);
    rig.open(3, 1);
    rig
}

#[test]
fn a_hint_says_where_then_why_then_makes_the_move() {
    let rig = at_the_wall();
    rig.key("h");
    rig.expect("Where to look");
    assert!(rig.shows("marked number at row 2") && !rig.shows("safe at"));
    rig.key("h");
    rig.expect("Pattern 1-1");
    rig.expect("safe at row 1, column 3");
    rig.click("Open it");
    assert_eq!(rig.state(1, 3), "2");
}

#[test]
fn a_held_key_is_no_second_press() {
    let rig = Rig::with(at_level("5x4/17"));
    rig.open(1, 1);
    rig.key("o");
    rig.event(slint::platform::WindowEvent::KeyPressRepeated { text: "o".into() });
    rig.expect("Give up the ranking?");
    rig.key("o");
    rig.expect("Unranked");
}

#[test]
fn the_odds_follow_play() {
    let rig = at_the_wall();
    rig.key("o");
    let odds = |column| rig.cell_element(1, column).unwrap().accessible_description().unwrap();
    assert_eq!([odds(2), odds(3)], ["risk 100%", "risk 0%"]);
    rig.open(1, 3);
    assert_eq!([odds(2), odds(3)], ["risk 100%", ""]);
}

#[test]
fn a_loss_gets_its_verdict_its_proof_and_another_try() {
    let rig = at_the_wall();
    rig.open(1, 2);
    rig.expect("You hit a mine. Logic could have told");
    assert!(!rig.shows("number in yellow") && !rig.shows("3BV"));
    rig.wait(600);
    rig.click("Why?");
    rig.expect("proven mine at row 1, column 2");
    rig.click("Take back");
    assert_eq!([rig.state(1, 2), rig.state(2, 2)], ["closed", "1"]);
}

#[test]
fn a_replay_steps_and_play_goes_on_from_any_move() {
    let rig = at_the_wall();
    rig.open(1, 1);
    rig.open(1, 2);
    rig.key(Key::F8);
    rig.key(Key::Space);
    rig.key(Key::End);
    assert_eq!(rig.state(1, 2), "exploded mine");
    rig.click("Previous move");
    rig.expect("Move 2 of 3");
    rig.click("Play on");
    rig.open(1, 3);
    rig.open(1, 5);
    rig.expect("You win");
}

#[test]
fn choosing_a_format_changes_the_ending_of_the_path() {
    let rig = at_the_wall();
    rig.control("s");
    rig.type_text(&rig.path("wall.evf").to_string_lossy());
    rig.click(".mbf");
    rig.click("Save");
    rig.expect("Saved. The file is");
    assert!(rig.path("wall.mbf").exists() && !rig.path("wall.evf").exists());
}

#[test]
fn a_saved_game_opens_as_a_replay_and_a_bad_file_is_named() {
    let rig = at_the_wall();
    let file = rig.path("game.evf");
    rig.control("s");
    rig.expect("ranking sites accept only their listed programs");
    rig.type_text(&format!("{}\n", file.display()));
    rig.expect("Saved. Other programs can play game.evf, but ranking sites");
    rig.key(Key::Escape);

    rig.control("o");
    rig.type_text(&format!("{}x\n", file.display()));
    rig.expect("game.evfx: There is no such file or folder.");
    rig.key(Key::Backspace);
    rig.key(Key::Return);
    rig.expect("Play on");
}

#[test]
fn enter_on_a_button_of_the_strip_goes_on_to_the_next_panel_and_not_to_the_board() {
    let rig = Rig::with(at_level("5x4/17"));
    rig.open(1, 1);
    for key in [Key::RightArrow, Key::End, Key::Tab, Key::Tab, Key::Return] {
        rig.key(key);
    }
    rig.expect("Give up the ranking?");
    rig.key(Key::Return);
    assert!(!rig.shows("Give up the ranking?"));
    assert_eq!(rig.state(1, 5), "closed");
    rig.key(Key::Escape);
    rig.key("f");
    rig.expect("Mines left: 16");
}

#[test]
fn two_equal_digits_are_told_apart_in_words() {
    let rig = at_the_wall();
    rig.key("h");
    rig.key("h");
    rig.expect("marked number at row 2, column 1");
    rig.expect("marked number at row 2, column 2");
    rig.expect("The left 1 has its mine somewhere in the ? cells. That fills the right 1, so the");
}

#[test]
fn a_loss_without_a_proof_tells_its_odds_only_when_asked() {
    let rig = Rig::on_board(&["*.", ".."]);
    rig.open(2, 2);
    rig.open(1, 1);
    rig.expect("Logic could not tell");
    assert!(!rig.shows("No cell could be proved safe"));
    rig.click("Why?");
    ["No cell could be proved safe", "Practise", "Take back", "Details"]
        .into_iter()
        .for_each(|it| rig.expect(it));
    rig.click("Close");
    rig.expect("Logic could not tell");
}

#[test]
fn a_replay_can_be_saved_copied_and_raced_with_the_mouse() {
    let rig = at_the_wall();
    rig.open(1, 2);
    rig.key("r");
    rig.click("More…");
    assert_eq!(["Save…", "Copy"].map(|label| rig.labelled(label).len()), [1, 1]);
    rig.click("Race");
    rig.expect("Your rival lost this board");
}
