use minesweeper::app::gui::Options;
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
    for key in ['h', Key::F6.into(), Key::F10.into()] {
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
