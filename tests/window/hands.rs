//! Coming back to the window, standby, latched modifiers, and news for a screen reader.

use slint::LogicalPosition;
use slint::platform::PointerEventButton::{Left, Right};
use slint::platform::{Key, PointerEventButton, WindowEvent as SlintEvent};
use slint::winit_030::EventResult;
use slint::winit_030::winit::event::{DeviceId, ElementState, MouseButton, WindowEvent};
use slint::winit_030::winit::keyboard::ModifiersState;

use crate::rig::{Rig, middle};

const FIELD: [&str; 3] = ["*..*.", ".....", "...*."];

impl Rig {
    /// As the system delivers a press: to the app first, and to Slint if the app agrees.
    fn system_press(&self, position: LogicalPosition, button: PointerEventButton) {
        let device_id = DeviceId::dummy();
        let at = (position.x, position.y).into();
        self.app.filter_event(&WindowEvent::CursorMoved { device_id, position: at });
        let native = if button == Left { MouseButton::Left } else { MouseButton::Right };
        let press =
            WindowEvent::MouseInput { device_id, state: ElementState::Pressed, button: native };
        if matches!(self.app.filter_event(&press), EventResult::Propagate) {
            self.event(SlintEvent::PointerPressed { position, button });
        }
    }
}

#[test]
fn the_click_that_brings_the_window_back_plays_nothing_in_any_order_however_long() {
    let rig = Rig::on_board(&FIELD);
    rig.open(2, 2);
    let (mine, face) = (rig.cell(1, 1), middle(&rig.labelled("New game")[0]));
    for (at, button) in [(mine, Left), (mine, Right), (face, Left)] {
        for focus_is_first in [true, false] {
            rig.app.set_on_screen(false);
            rig.wait(1000);
            rig.expect("Paused");
            rig.app.set_on_screen(focus_is_first);
            rig.system_press(at, button);
            rig.app.set_on_screen(true);
            rig.wait(2000);
            rig.release(at, button);
            assert_eq!([rig.state(1, 1), rig.state(2, 2)], ["closed", "1"]);
        }
    }
}

#[test]
fn a_fresh_board_too_waits_for_a_click_that_is_aimed() {
    let rig = Rig::on_board(&FIELD);
    [false, true].into_iter().for_each(|on_screen| rig.app.set_on_screen(on_screen));
    for (column, state) in [(1, "closed"), (1, "closed"), (2, "1")] {
        rig.system_press(rig.cell(1, column), Left);
        rig.release(rig.cell(1, column), Left);
        assert_eq!(rig.state(1, column), state);
    }
    rig.app.set_on_screen(false);
    rig.tap(rig.cell(1, 1));
    assert_eq!([rig.state(1, 1), rig.state(1, 2)], ["closed", "1"]);
}

#[test]
fn a_standby_pauses_the_game_and_costs_no_time() {
    let rig = Rig::on_board(&FIELD);
    rig.open(2, 2);
    rig.wait(3000);
    rig.leap(3_600_000);
    rig.wait(1);
    rig.expect("Paused");
    rig.key("p");
    rig.wait(20_000);
    assert_eq!(rig.app.read(|scene| scene.clock.elapsed_ms / 1000), 23);
}

#[test]
fn a_standby_pauses_rush_too() {
    let rig = Rig::new();
    rig.key(Key::F9);
    rig.click("Rush");
    rig.key(Key::Return);
    rig.wait(30_000);
    rig.leap(3_600_000);
    rig.wait(1);
    rig.expect("Paused");
    rig.key("p");
    rig.wait(30_100);
    rig.expect("2:00");
}

#[test]
fn a_modifier_counts_while_the_system_says_so_though_no_key_is_down() {
    let rig = Rig::new();
    let latch =
        |state: ModifiersState| rig.app.filter_event(&WindowEvent::ModifiersChanged(state.into()));
    let command =
        if cfg!(target_os = "macos") { ModifiersState::SUPER } else { ModifiersState::CONTROL };
    latch(command);
    rig.key("2");
    latch(ModifiersState::empty());
    rig.key("1");
    rig.expect("16 × 16 · 40 mines");
}

#[test]
#[cfg(target_os = "linux")]
fn the_cell_with_the_cursor_tells_a_screen_reader_the_news_until_the_next_key() {
    let rig = Rig::on_board(&FIELD);
    let told = || {
        let cells = rig.find(|label| label.starts_with("Row "));
        cells
            .iter()
            .filter_map(|cell| cell.accessible_description())
            .fold(String::new(), |all, it| all + &it)
    };
    rig.open(2, 2);
    rig.key(Key::UpArrow);
    rig.key("h");
    rig.wait(1000);
    assert!(told().starts_with("Best guess."), "{}", told());
    rig.key(Key::UpArrow);
    assert_eq!(told(), "");
}
