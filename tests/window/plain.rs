use minesweeper::app::gui::{Options, ui};
use slint::ComponentHandle;
use slint::platform::Key;

use crate::rig::{Rig, at_level};

fn size(rig: &Rig) -> (u32, u32) {
    rig.wait(500);
    let size = rig.app.window.window().size();
    (size.width, size.height)
}

#[test]
fn the_plain_view_grows_for_what_is_asked_and_the_board_stays() {
    let rig = Rig::with(Options { plain: true, ..at_level("9x9/30") });
    rig.open(5, 5);
    let (own, corner) = (size(&rig), rig.cell(9, 9));
    assert_eq!((own, rig.shows("Hint")), ((156, 232), false));
    for key in ['h', Key::F6.into()] {
        rig.key(key);
        assert!(size(&rig).0 >= 300 && size(&rig).1 > own.1);
        assert_eq!(rig.cell(9, 9), corner);
        rig.key(Key::Escape);
        assert_eq!((size(&rig), rig.cell(9, 9)), (own, corner));
    }
}

#[test]
fn the_plain_view_is_remembered_unless_a_flag_asked_for_it() {
    let by_flag = Rig::with(Options { plain: true, ..Options::default() });
    assert_eq!(size(&by_flag.restart()).0, 400);
    let by_key = Rig::new();
    by_key.key(Key::F4);
    assert_eq!(size(&by_key.restart()), (156, 232));
}

#[test]
fn the_cell_size_goes_in_steps_is_shown_and_lasts_across_levels() {
    let rig = Rig::with(Options { plain: true, ..Options::default() });
    let cell = || rig.cell_element(1, 1).unwrap().size().width;
    for step in [20.0, 24.0, 28.0, 32.0] {
        rig.control("=");
        rig.expect(&format!("{step} px"));
        assert_eq!(cell(), step);
    }
    rig.control("2");
    rig.wait(1000);
    assert_eq!((cell(), rig.shows("32 px")), (32.0, false));
}

#[test]
fn a_menu_never_widens_the_window_and_covers_all_that_it_adds() {
    for (level, grows) in [("beginner", true), ("intermediate", true), ("expert", false)] {
        let rig = Rig::with(Options { plain: true, ..at_level(level) });
        let own = size(&rig);
        rig.key(Key::F10);
        let (grown, menu) = (size(&rig), rig.labelled("Game").pop().unwrap());
        assert_eq!((grown.0, grown.1 > own.1), (own.0, grows), "{level}");
        let foot = menu.absolute_position().y + menu.size().height;
        assert!(!grows || (menu.size().width as u32, foot as u32) == grown, "{level}");
        rig.key(Key::Escape);
        assert_eq!(size(&rig), own);
    }
}

#[test]
fn the_classic_look_is_one_click_and_says_nothing_unasked() {
    let rig = Rig::new();
    rig.click("Classic look");
    assert_eq!((size(&rig), rig.app.window.global::<ui::Skin>().get_classic()), ((156, 232), true));
    rig.open(5, 5);
    let mine = rig.saved_board().concat().find('*').unwrap() as u8;
    rig.open(mine / 9 + 1, mine % 9 + 1);
    rig.expect("You hit a mine");
    assert!(["Logic", "needed", "Why", "3BV"].iter().all(|words| !rig.shows(words)));
    rig.control(",");
    ["Classic look", "OK"].into_iter().for_each(|label| rig.click(label));
    assert_eq!((size(&rig).0, rig.app.window.global::<ui::Skin>().get_classic()), (400, false));
}

#[test]
fn a_narrow_window_grows_downward_for_a_hint_and_goes_back() {
    let rig = Rig::with(at_level("9x9/30"));
    rig.open(5, 5);
    let (own, corner) = (size(&rig), rig.cell(9, 9));
    rig.key("h");
    assert!(size(&rig).0 == own.0 && size(&rig).1 > own.1 && rig.cell(9, 9) == corner);
    rig.key(Key::Escape);
    assert_eq!((size(&rig), rig.cell(9, 9)), (own, corner));
}

#[test]
fn where_the_window_cannot_grow_a_hint_lies_away_from_its_marks() {
    let mut rows = ["........."; 30];
    for (mines, start, stands_high) in [(0, 9, false), (29, 22, true)] {
        rows.fill(".........");
        rows[mines] = ".*.*.*.*.";
        let rig = Rig::on_board(&rows);
        rig.open(start, 1);
        let corner = rig.cell(30, 9);
        rig.key("h");
        rig.wait(500);
        let strip = rig.find(|label| label.starts_with("Where to look. ")).remove(0);
        assert_eq!((strip.absolute_position().y < 100.0, rig.cell(30, 9)), (stands_high, corner));
        assert!(strip.absolute_position().y + strip.size().height <= size(&rig).1 as f32);
    }
}

#[test]
fn a_replay_in_the_smallest_plain_window_shows_its_whole_board() {
    let rig = Rig::on_board(&["*........"; 9]);
    rig.key(Key::F4);
    rig.open(1, 2);
    rig.open(1, 1);
    rig.wait(1000);
    rig.wait(1000);
    rig.app.window.window().set_size(slint::LogicalSize::new(156.0, 120.0));
    rig.wait(1000);
    rig.wait(1000);
    assert!(rig.cell_element(1, 1).is_none() || rig.cell_element(9, 9).is_none());
    rig.key("r");
    assert!(rig.cell_element(1, 1).is_some() && rig.cell_element(9, 9).is_some());
}
