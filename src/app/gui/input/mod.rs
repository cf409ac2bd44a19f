//! Turns the mouse, the fingers, the keyboard and the markup's callbacks into commands.

mod editor;
mod fingers;
pub mod intent_table;
pub mod intents;
pub mod keyboard;
mod mouse;
mod refocus;
pub mod touchscreen;

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use slint::ComponentHandle;
use slint::winit_030::EventResult;
use slint::winit_030::winit::event::{ElementState, KeyEvent, WindowEvent};
use slint::winit_030::winit::keyboard::ModifiersState;

use super::App;
pub use fingers::ContactState;
use fingers::Fingers;
use keyboard::Keyboard;
use refocus::RefocusGuard;

#[derive(Default)]
pub struct InputDevices {
    refocus: RefCell<RefocusGuard>,
    fingers: Fingers,
    keyboard: Keyboard,
    /// Counts the keys, clicks and touches.
    presses: Cell<u32>,
}

impl InputDevices {
    pub fn presses(&self) -> u32 {
        self.presses.get()
    }

    pub fn set_on_screen(&self, on_screen: bool, now_ms: u64) {
        self.refocus.borrow_mut().set_on_screen(on_screen, now_ms);
    }
}

impl App {
    /// Sees each event of the system before Slint does, and tells whether Slint may have it.
    pub fn filter_event(self: &Rc<Self>, event: &WindowEvent) -> EventResult {
        if let WindowEvent::Touch(_)
        | WindowEvent::MouseInput { state: ElementState::Pressed, .. }
        | WindowEvent::KeyboardInput {
            event: KeyEvent { state: ElementState::Pressed, .. },
            ..
        } = event
        {
            self.devices.presses.update(|count| count.wrapping_add(1));
        }
        match event {
            WindowEvent::Touch(touch) => {
                self.touch(touch);
                return EventResult::PreventDefault;
            }
            WindowEvent::MouseInput { state: ElementState::Pressed, .. }
                if self.only_refocuses() =>
            {
                return EventResult::PreventDefault;
            }
            WindowEvent::KeyboardInput { event, is_synthetic, .. } => {
                return self.key(event, *is_synthetic);
            }
            WindowEvent::ModifiersChanged(modifiers) => self.set_modifiers(modifiers.state()),
            WindowEvent::CursorMoved { position, .. } => {
                let at = position.to_logical::<f32>(self.scale_factor().into());
                self.devices.refocus.borrow_mut().point_at(at.into());
            }
            WindowEvent::Focused(false) => {
                self.set_modifiers(ModifiersState::empty());
                self.forget_fingers();
            }
            _ => {}
        }
        EventResult::Propagate
    }

    /// Takes note of a press, and tells whether it does no more than bring the window back.
    fn only_refocuses(self: &Rc<Self>) -> bool {
        if self.devices.refocus.borrow().is_away() {
            self.set_on_screen(true);
        }
        self.devices.refocus.borrow().is_returning(self.now_ms())
    }

    fn dispatch(&self, event: slint::platform::WindowEvent) {
        self.window.window().dispatch_event(event);
    }
}
