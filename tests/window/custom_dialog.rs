use slint::platform::Key;

use crate::rig::Rig;

fn filled(keys: &str) -> Rig {
    let rig = Rig::new();
    rig.control("4");
    rig.type_text(keys);
    rig
}

fn can_play(rig: &Rig) -> bool {
    rig.labelled("Play")[0].accessible_enabled() == Some(true)
}

#[test]
fn typing_replaces_each_field_in_reading_order_and_enter_plays() {
    let rig = filled("5\t7\t6\t90\n");
    rig.expect("5 × 7 · 6 mines");
    rig.expect("Time limit: 90 s");
    rig.key(Key::UpArrow);
    rig.key("f");
    assert_eq!(rig.state(3, 4), "flag", "the board has the keyboard again");
}

#[test]
fn enter_leads_to_the_first_field_that_is_wrong() {
    filled("999\tabc\t9999\n5\n7\n6\n").expect("5 × 7 · 6 mines");
}

#[test]
fn it_opens_on_the_level_in_play_also_after_a_restart() {
    let fields = |rig: &Rig| ["Rows", "Columns", "Mines"].map(|caption| rig.field(caption));
    let rig = filled("5\t7\t6\n").restart();
    rig.control("4");
    assert_eq!(fields(&rig), ["5", "7", "6"]);
    rig.key(Key::Escape);
    rig.control("3");
    rig.control("4");
    assert_eq!(fields(&rig), ["16", "30", "99"]);
}

#[test]
fn bad_input_gets_a_sentence_that_names_the_limit() {
    for (keys, sentence) in [
        ("256", "A board has 2 to 255 rows."),
        ("9\t1", "A board has 2 to 255 columns."),
        ("ten", "Enter a whole number from 2 to 255."),
        ("10\t40\t400", "A 10 × 40 board holds at most 399 mines."),
        ("20\t20\t0", "A board needs at least 1 mine."),
        ("\t\t\t10000", "Enter 1 to 9999 seconds"),
    ] {
        let rig = filled(keys);
        rig.expect(sentence);
        assert!(!can_play(&rig), "{keys:?}");
    }
}

#[test]
fn a_refused_enter_leaves_the_focus_in_the_field() {
    let rig = filled("9\t9\t810\n");
    rig.key(Key::Backspace);
    rig.key(Key::Backspace);
    rig.key(Key::Return);
    rig.expect("9 × 9 · 8 mines");
}

#[test]
fn full_width_digits_are_numbers_and_a_dense_board_is_announced() {
    let rig = filled("２０\t ２０ \t395");
    assert!(can_play(&rig));
    rig.expect("the first click is only safe");
}

#[test]
fn a_preset_fills_the_fields() {
    let rig = filled("x");
    rig.click("24×30/50");
    assert_eq!(["Rows", "Columns", "Mines"].map(|caption| rig.field(caption)), ["24", "30", "50"]);
    rig.click("Play");
    rig.expect("24 × 30 · 50 mines");
}

#[test]
fn the_board_and_the_shortcuts_are_inert_until_escape() {
    let rig = filled("5");
    rig.control("3");
    rig.key(Key::F6);
    rig.open(9, 9);
    (0..12).for_each(|_| rig.key(Key::Tab));
    rig.key(Key::Escape);
    assert!(!rig.shows("Presets"));
    rig.expect("Beginner. ");
    rig.expect("Click a cell to begin");
}

#[test]
fn up_and_down_step_a_field_and_typing_then_replaces_it() {
    let rig = filled("");
    for key in [Key::UpArrow, Key::Tab, Key::DownArrow, Key::Tab, Key::PageUp] {
        rig.key(key);
    }
    assert_eq!(["Rows", "Columns", "Mines"].map(|caption| rig.field(caption)), ["10", "8", "20"]);
    rig.type_text("7");
    assert_eq!(rig.field("Mines"), "7");
}
