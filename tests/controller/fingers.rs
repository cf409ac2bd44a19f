//! A finger on a board.

use minesweeper::app::controller::{Command, Finger, Input, Panel};
use minesweeper::board::Pos;
use minesweeper::game::gesture::Button;
use minesweeper::record::{Point, PointerKind};

use crate::rig::Rig;

const FIELD: [&str; 3] = ["*..*.", ".....", "...*."];
const UNTOUCHED: [&str; 3] = [".....", ".1...", "....."];

impl Rig {
    fn finger(&mut self, finger: Finger, row: u8, column: u8) {
        self.play(Input::Finger(finger, Point::centre_of(Pos::new(row, column))));
    }

    fn touch(&mut self, ending: Finger, row: u8, column: u8) {
        self.finger(Finger::Rest, row, column);
        self.finger(ending, row, column);
    }
}

#[test]
fn the_switch_swaps_tap_and_hold_but_only_a_tap_ever_chords() {
    for (tap_flags, opens, flags) in
        [(false, Finger::Tap, Finger::Hold), (true, Finger::Hold, Finger::Tap)]
    {
        let mut rig = Rig::playing(&FIELD, 1, 1);
        rig.set(|settings| (settings.tap_flags, settings.click_chords) = (tap_flags, false));
        rig.touch(flags, 0, 0);
        rig.touch(opens, 0, 1);
        rig.touch(Finger::Hold, 1, 1);
        assert_eq!(rig.picture(), ["F1...", ".1...", "....."]);
        rig.touch(Finger::Tap, 1, 1);
        assert_eq!(rig.picture(), ["F11..", "112..", "001.."]);
    }
}

#[test]
fn a_resting_finger_sinks_only_what_its_lift_would_open() {
    for (tap_flags, top_row) in [(false, "._..."), (true, ".....")] {
        let mut rig = Rig::playing(&FIELD, 1, 1);
        rig.set(|settings| settings.tap_flags = tap_flags);
        rig.finger(Finger::Rest, 0, 1);
        assert_eq!(rig.picture()[0], top_row);
    }
}

#[test]
fn a_tap_is_void_if_the_board_went_away_or_moved_under_the_finger() {
    let interruptions = [
        (vec![Command::Input(Input::PointerLost)], 1),
        (vec![Command::OnScreen(false), Command::OnScreen(true)], 1),
        (vec![], 2),
    ];
    for (commands, column) in interruptions {
        let mut rig = Rig::playing(&FIELD, 1, 1);
        rig.finger(Finger::Rest, 0, 1);
        commands.into_iter().for_each(|command| rig.send(command));
        rig.finger(Finger::Tap, 0, column);
        assert_eq!(rig.picture(), UNTOUCHED);
    }
}

#[test]
fn a_double_tap_that_ends_a_pause_plays_nothing() {
    let mut rig = Rig::playing(&FIELD, 1, 1);
    rig.play(Input::TogglePause);
    (0..2).for_each(|_| rig.touch(Finger::Tap, 0, 0));
    assert_eq!(rig.picture(), UNTOUCHED);
}

#[test]
fn the_replay_has_the_buttons_that_do_what_the_finger_did() {
    let mut rig = Rig::playing(&FIELD, 1, 1);
    rig.touch(Finger::Hold, 0, 0);
    rig.touch(Finger::Tap, 0, 1);
    let logged: Vec<_> = rig.saved.unwrap().pointer.iter().map(|event| event.kind).collect();
    let click = |button| [PointerKind::Press(button), PointerKind::Release(button)];
    assert_eq!(logged, [click(Button::Right), click(Button::Left)].concat());
}

#[test]
fn a_game_says_that_it_is_paused_for_as_long_as_it_is_off_screen() {
    let mut rig = Rig::playing(&FIELD, 1, 1);
    for on_screen in [false, true] {
        rig.send(Command::OnScreen(on_screen));
        assert_eq!(matches!(rig.panel(), Panel::Paused), !on_screen);
    }
}
