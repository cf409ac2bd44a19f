//! The mouse on the board.

use std::rc::Rc;

use slint::language::{PointerEvent, PointerEventKind};
use slint::platform::PointerEventButton;

use crate::app::controller::Input;
use crate::app::gui::App;
use crate::game::gesture::{Button, Modifier};
use crate::record::PointerKind;

impl App {
    pub(in crate::app::gui) fn pointer(self: &Rc<Self>, event: &PointerEvent, x: f32, y: f32) {
        let button = match event.button {
            PointerEventButton::Left => Some(Button::Left),
            PointerEventButton::Right => Some(Button::Right),
            PointerEventButton::Middle => Some(Button::Middle),
            _ => None,
        };
        let kind = match (event.kind, button) {
            (PointerEventKind::Down, Some(button)) => PointerKind::Press(button),
            (PointerEventKind::Up, Some(button)) => PointerKind::Release(button),
            (PointerEventKind::Cancel, _) => return self.input(Input::PointerLost),
            _ => PointerKind::Move,
        };
        // On macOS, Slint calls the Control key `meta`.
        let modifier = match event.modifiers {
            keys if keys.control || keys.meta => Modifier::Control,
            keys if keys.shift => Modifier::Shift,
            _ => Modifier::None,
        };
        if matches!(kind, PointerKind::Press(_)) {
            self.window.invoke_focus_board();
        }
        self.input(Input::Pointer(kind, self.point(x, y), modifier));
    }
}
