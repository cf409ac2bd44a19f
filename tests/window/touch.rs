//! Touch events as winit reports them.

use minesweeper::app::controller::Face;
use minesweeper::app::gui::{ContactState, ui};
use minesweeper::game::Action;
use slint::platform::Key;
use slint::winit_030::EventResult;
use slint::winit_030::winit::event::TouchPhase::{self, Cancelled, Ended, Moved, Started};
use slint::winit_030::winit::event::{DeviceId, Touch, WindowEvent};
use slint::{ComponentHandle, LogicalPosition};

use crate::rig::{Rig, at_level, middle};
use crate::training::answer;

const FIELD: [&str; 3] = ["*..*.", ".....", "...*."];
const SWITCH: &str = "A tap plants a flag";

impl Rig {
    pub fn touch(&self, id: u64, phase: TouchPhase, at: LogicalPosition) {
        let (device_id, location) = (DeviceId::dummy(), (at.x, at.y).into());
        let touch = Touch { device_id, phase, location, force: None, id };
        assert!(matches!(
            self.app.filter_event(&WindowEvent::Touch(touch)),
            EventResult::PreventDefault
        ));
    }

    pub fn touch_for(&self, ms: u64, at: LogicalPosition) {
        self.touch(1, Started, at);
        self.wait(ms);
        self.touch(1, Ended, at);
        self.wait(1);
    }

    pub fn tap(&self, at: LogicalPosition) {
        self.touch_for(50, at);
    }

    fn control_at(&self, label: &str) -> LogicalPosition {
        middle(self.labelled(label).last().unwrap())
    }

    fn board(&self) -> ui::Board<'_> {
        self.app.window.global()
    }

    fn is_untouched(&self) -> bool {
        self.wait(1000);
        let is_played = |label: &str| label.starts_with("Row ") && !label.ends_with("closed");
        self.find(is_played).is_empty()
            && self.app.read(|scene| scene.board.face() == Face::Smiling)
    }
}

fn beside(at: LogicalPosition, right: f32, down: f32) -> LogicalPosition {
    LogicalPosition::new(at.x + right, at.y + down)
}

#[test]
fn a_tap_opens_or_chords_and_a_hold_flags_before_the_finger_lifts() {
    let rig = Rig::on_board(&FIELD);
    rig.tap(rig.cell(2, 2));
    assert_eq!(rig.state(2, 2), "1");
    rig.touch(1, Started, rig.cell(1, 1));
    rig.wait(400);
    assert_eq!(rig.state(1, 1), "flag");
    rig.touch(1, Ended, rig.cell(1, 1));
    rig.tap(rig.cell(2, 2));
    assert_eq!([rig.state(1, 1), rig.state(2, 3)], ["flag", "2"]);
}

#[test]
fn no_swipe_second_finger_or_cancelled_touch_plays() {
    let rig = Rig::on_board(&FIELD);
    let (here, there) = (rig.cell(2, 2), rig.cell(2, 4));
    let off_the_board = LogicalPosition::new(1.0, here.y);
    let accidents: [&[_]; 6] = [
        &[(1, Started, here), (1, Moved, there), (1, Ended, there)],
        &[(1, Started, here), (1, Moved, there), (1, Moved, here), (1, Ended, here)],
        &[(1, Started, off_the_board), (1, Moved, here), (1, Ended, here)],
        &[(1, Started, here), (2, Started, there), (2, Ended, there), (1, Ended, here)],
        &[(1, Started, here), (2, Started, there), (1, Ended, here), (2, Ended, there)],
        &[(1, Started, here), (1, Cancelled, here)],
    ];
    for accident in accidents {
        accident.iter().for_each(|&(finger, phase, at)| rig.touch(finger, phase, at));
        assert!(rig.is_untouched(), "{accident:?}");
    }
    rig.tap(here);
    assert_eq!(rig.state(2, 2), "1");
}

#[test]
fn a_finger_works_the_controls_and_an_accident_does_not() {
    let rig = Rig::on_board(&FIELD);
    rig.tap(rig.cell(2, 2));
    let (face, cell) = (rig.control_at("New game"), rig.cell(1, 1));
    let accidents =
        [(1, Started, face), (1, Cancelled, face), (1, Started, face), (2, Started, cell)];
    for (finger, phase, at) in accidents.into_iter().chain([(1, Ended, face), (2, Ended, cell)]) {
        rig.touch(finger, phase, at);
    }
    rig.tap(rig.control_at("Help"));
    rig.expect("About…");
    rig.tap(rig.cell(3, 1));
    assert!(!rig.shows("About…"));
    assert_eq!([rig.state(2, 2), rig.state(3, 1)], ["1", "closed"]);
    rig.tap(face);
    assert!(rig.is_untouched());
}

#[test]
fn a_dialog_keeps_fingers_from_the_board() {
    let rig = Rig::new();
    let corner = rig.cell(1, 1);
    rig.touch(1, Started, corner);
    rig.key(Key::F1);
    rig.touch(1, Ended, corner);
    rig.tap(corner);
    rig.key(Key::Escape);
    assert!(rig.is_untouched());
}

#[test]
fn the_switch_comes_with_the_first_touch_and_is_remembered() {
    let rig = Rig::new();
    rig.flag(9, 9);
    assert!(!rig.shows(SWITCH));
    rig.touch_for(500, rig.cell(1, 1));
    rig.tap(rig.control_at(SWITCH));
    let rig = rig.restart();
    rig.tap(rig.cell(1, 1));
    rig.touch_for(500, rig.cell(5, 5));
    assert_eq!([rig.state(1, 1), rig.state(5, 5)], ["flag", "empty"]);
}

#[test]
fn a_pinch_zooms_around_the_fingers_and_a_drag_pans() {
    let rig = Rig::with(at_level("intermediate"));
    let (size, fitted, centre) =
        (rig.app.window.window().size(), rig.board().get_cell_pixels(), rig.cell(11, 6));
    let pinch = |from: f32, to: f32| {
        for (phase, half) in [(Started, from), (Moved, to), (Ended, to)] {
            rig.touch(1, phase, beside(centre, -half, 0.0));
            rig.touch(2, phase, beside(centre, half, 0.0));
        }
        rig.wait(1);
    };
    pinch(20.0, 40.0);
    assert_eq!((fitted, rig.board().get_cell_pixels()), (32, 64));
    assert_eq!(rig.app.window.window().size(), size);
    let moved = rig.cell(11, 6);
    assert!((moved.x - centre.x).abs() <= 64.0 && (moved.y - centre.y).abs() <= 64.0, "{moved:?}");

    let corner = || (rig.board().get_first_row(), rig.board().get_first_column());
    let (row, column) = corner();
    rig.touch(1, Started, centre);
    rig.touch(1, Ended, beside(centre, -130.0, 70.0));
    assert_eq!(corner(), (row - 1, column + 2));

    pinch(80.0, 15.0);
    assert_eq!(rig.app.read(|scene| scene.profile.settings().zoom), None);
    assert!(rig.is_untouched());
}

#[test]
fn fingers_choose_and_solve_a_puzzle_with_the_switch_either_way() {
    let rig = Rig::new();
    rig.key(Key::F9);
    rig.tap(rig.control_at("Hole"));
    (0..60).take_while(|_| !rig.shows(" in all · rated ")).for_each(|_| rig.key(Key::Space));
    for tap_flags in [false, true] {
        rig.wait(600);
        for click in answer(&rig) {
            let (at, taps) =
                (click.cell().unwrap(), matches!(click, Action::Mark(..)) == tap_flags);
            rig.touch_for(if taps { 50 } else { 500 }, rig.cell(at.row + 1, at.column + 1));
        }
        rig.expect("Right!");
        rig.tap(rig.control_at("Next puzzle"));
        rig.tap(rig.control_at(SWITCH));
    }
}

#[test]
fn where_the_system_is_asked_a_palm_does_nothing_a_barrel_flags_and_a_lost_finger_is_forgotten() {
    const PALM: u64 = 7;
    const PEN: u64 = 8;
    const LOST: u64 = 9;
    let rig = Rig::on_board(&FIELD);
    rig.app.probe_contacts_with(|id| ContactState {
        is_down: id != LOST,
        is_cancelled: id == PALM,
        is_secondary: id == PEN,
    });
    let tap = |id, column| {
        rig.touch(id, Started, rig.cell(1, column));
        rig.touch(id, Ended, rig.cell(1, column));
    };
    tap(PALM, 2);
    assert!(rig.is_untouched());
    tap(PEN, 1);
    rig.touch(LOST, Started, rig.cell(3, 1));
    tap(1, 2);
    assert_eq!([rig.state(1, 1), rig.state(1, 2), rig.state(3, 1)], ["flag", "1", "closed"]);
}
