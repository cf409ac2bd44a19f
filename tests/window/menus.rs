use minesweeper::app::gui::{Fonts, Options, ui};
use minesweeper::app::store::Language;
use slint::ComponentHandle;
use slint::platform::Key;

use crate::rig::Rig;

fn is_ticked(rig: &Rig, entry: &str) -> bool {
    rig.labelled(entry).iter().any(|it| it.accessible_checked() == Some(true))
}

#[test]
fn the_game_menu_ticks_the_level_that_was_chosen() {
    let rig = Rig::new();
    rig.click("Game");
    assert!(is_ticked(&rig, "Beginner"));
    rig.click("Intermediate");
    rig.expect("16 × 16 · 40 mines");
    rig.click("Game");
    assert!(is_ticked(&rig, "Intermediate") && !is_ticked(&rig, "Beginner"));
}

#[test]
fn a_screen_reader_meets_each_control_once() {
    let rig = Rig::new();
    assert_eq!(["Game", "Classic look"].map(|label| rig.labelled(label).len()), [1, 1]);
}

#[test]
fn a_click_that_closes_a_menu_opens_no_cell() {
    let rig = Rig::new();
    rig.click("Help");
    rig.open(9, 1);
    assert!(!rig.shows("About…"));
    assert_eq!(rig.state(9, 1), "closed");
}

#[test]
fn the_menus_work_from_the_keyboard() {
    let rig = Rig::new();
    for key in [Key::F10, Key::LeftArrow, Key::DownArrow, Key::Return] {
        rig.key(key);
    }
    rig.expect("MIT licence");
    rig.expect("#MadeWithSlint");
}

#[test]
fn every_dialog_opens_by_its_key_and_escape_closes_it() {
    let rig = Rig::new();
    let dialog = || rig.app.window.global::<ui::App>().get_dialog();
    let by_key = [Key::F1, Key::F3, Key::F5, Key::F6, Key::F7, Key::F8]
        .map(|key| Box::new(move |rig: &Rig| rig.key(key)) as Box<dyn Fn(&Rig)>);
    let by_control =
        ["4", ",", "o"].map(|key| Box::new(move |rig: &Rig| rig.control(key)) as Box<dyn Fn(&Rig)>);
    for open in by_key.iter().chain(&by_control) {
        // However far Tab goes, the focus stays in the dialog.
        for tabs in [0, 1, 5, 11] {
            open(&rig);
            assert_ne!(dialog(), ui::DialogKind::None);
            (0..tabs).for_each(|_| rig.key(Key::Tab));
            rig.key(Key::Escape);
            assert_eq!(dialog(), ui::DialogKind::None);
        }
    }
}

#[test]
fn settings_show_at_once_and_only_ok_keeps_them() {
    let rig = Rig::new();
    let look = |rig: &Rig| rig.app.window.global::<ui::Skin>().get_look();
    for (button, kept) in [("Cancel", ui::Look::Light), ("OK", ui::Look::Dark)] {
        rig.control(",");
        rig.click("Dark");
        assert_eq!(look(&rig), ui::Look::Dark);
        rig.click(button);
        assert_eq!(look(&rig), kept);
    }
    assert_eq!(look(&rig.restart()), ui::Look::Dark);
}

#[test]
fn the_language_switches_live() {
    let rig = Rig::new();
    rig.control(",");
    rig.click("简体中文");
    rig.click("确定");
    rig.expect("初级. 点任意一格开始");
    rig.key(Key::F6);
    rig.expect("扫雷英雄榜");
}

#[test]
fn without_a_chinese_font_the_window_stays_english_and_says_why() {
    let options = Options { language: Some(Language::Zh), ..Options::default() };
    let rig = Rig::with_fonts(options, Fonts::default());
    rig.expect("No Chinese font");
    rig.control(",");
    assert!(rig.texts().iter().flat_map(|text| text.chars()).all(|letter| letter < '\u{2E80}'));
}

#[test]
fn three_menus_hold_at_most_24_entries() {
    let rig = Rig::new();
    let menus = rig.app.window.global::<ui::SystemMenu>();
    assert_eq!(slint::Model::row_count(&menus.invoke_titles()), 3);
    assert!((0..3).map(|menu| menus.invoke_rows(menu)).sum::<i32>() <= 24);
}

#[test]
fn a_hidden_clock_shows_again_when_the_game_is_over() {
    let rig = Rig::on_board(&["*..", "..*"]);
    rig.control(",");
    ["Hide the clock during play", "OK"].into_iter().for_each(|label| rig.click(label));
    rig.open(1, 2);
    rig.wait(3000);
    assert!(!rig.shows("Seconds"));
    rig.open(1, 1);
    rig.expect("Seconds: 3");
}

#[test]
fn a_click_on_a_finished_board_starts_a_game_only_if_set_and_opens_no_cell() {
    let rig = Rig::with(crate::rig::at_level("2x2/1"));
    rig.open(1, 1);
    let mine = rig.saved_board().concat().find('*').unwrap() as u8;
    rig.open(mine / 2 + 1, mine % 2 + 1);
    rig.wait(600);
    rig.open(1, 1);
    rig.expect("You hit a mine");
    rig.control(",");
    ["Controls", "A click on a finished board starts a game", "OK"]
        .into_iter()
        .for_each(|label| rig.click(label));
    rig.open(1, 1);
    assert_eq!((rig.shows("You hit a mine"), rig.state(1, 1).as_str()), (false, "closed"));
}
