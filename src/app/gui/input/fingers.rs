//! Gives each finger to the board, to the camera or to a control.
//!
//! Slint would make the left button of it, and release that for a second finger or a cancelled
//! touch. So no touch reaches Slint, and a finger on a control goes in as a pointer.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::time::Duration;

use slint::platform::{PointerEventButton, WindowEvent};
use slint::winit_030::winit::event::{Touch, TouchPhase};
use slint::{ComponentHandle, LogicalPosition, Timer, TimerMode};

use super::touchscreen::{Contact, LogicalPoint, Motion, Touchscreen};
use crate::app::controller::{Finger, Input};
use crate::app::gui::{App, ui};
use crate::game::gesture::{Button, Modifier};
use crate::record::PointerKind;

/// What the first finger came down on.
#[derive(Clone, Copy, Default, PartialEq)]
enum TouchTarget {
    #[default]
    Nothing,
    Board,
    Control {
        finger: u64,
    },
}

/// What Windows knows of a finger or a pen, and winit does not pass on.
#[derive(Clone, Copy, Debug, Default)]
pub struct ContactState {
    pub is_down: bool,
    /// It was taken for a palm.
    pub is_cancelled: bool,
    /// A pen's barrel button is held.
    pub is_secondary: bool,
}

/// Asks the system about the contact with this id.
pub type ContactProbe = fn(u64) -> ContactState;

#[derive(Default)]
pub struct Fingers {
    probe: Cell<Option<ContactProbe>>,
    screen: RefCell<Touchscreen>,
    target: Cell<TouchTarget>,
    hold: Timer,
}

impl App {
    pub fn probe_contacts_with(&self, probe: ContactProbe) {
        self.devices.fingers.probe.set(Some(probe));
    }

    pub(super) fn touch(self: &Rc<Self>, touch: &Touch) {
        let fingers = &self.devices.fingers;
        let at: LogicalPoint = touch.location.to_logical::<f32>(self.scale_factor().into()).into();
        let state = fingers.probe.get().map(|probe| probe(touch.id)).unwrap_or_default();
        if touch.phase == TouchPhase::Started {
            self.cancel_lost_contacts();
            if state.is_secondary {
                return self.right_click_with_pen(at);
            }
        }
        let contact = match touch.phase {
            _ if state.is_cancelled => Contact::Cancel,
            TouchPhase::Started => Contact::Down,
            TouchPhase::Moved => Contact::Move,
            TouchPhase::Ended => Contact::Up,
            TouchPhase::Cancelled => Contact::Cancel,
        };
        self.window.global::<ui::Fingers>().set_used(true);
        self.work_control(touch.id, contact, at);
        let motions = fingers.screen.borrow_mut().read(touch.id, contact, at, self.now_ms());
        if contact == Contact::Down {
            self.camera.begin_gesture();
        }
        for motion in motions {
            if matches!(motion, Motion::Rest(_)) {
                self.choose_target(touch.id, at);
            }
            self.follow_motion(motion);
        }
        self.await_hold();
    }

    /// Their lifts may never arrive.
    pub(super) fn forget_fingers(&self) {
        self.devices.fingers.screen.take();
        self.leave_control();
    }

    /// A finger whose capture was lost is never lifted, and would make a pinch of every later tap.
    fn cancel_lost_contacts(self: &Rc<Self>) {
        let Some(probe) = self.devices.fingers.probe.get() else { return };
        let abandoned =
            self.devices.fingers.screen.borrow_mut().retain(|finger| probe(finger).is_down);
        if let Some(motion) = abandoned {
            self.follow_motion(motion);
        }
    }

    fn right_click_with_pen(self: &Rc<Self>, at: LogicalPoint) {
        if !self.only_refocuses() && self.board_is_in_reach() && self.is_over_the_board(at) {
            for kind in [PointerKind::Press(Button::Right), PointerKind::Release(Button::Right)] {
                self.input(Input::Pointer(kind, self.point_in_window(at), Modifier::None));
            }
        }
    }

    fn await_hold(self: &Rc<Self>) {
        let (fingers, app) = (&self.devices.fingers, Rc::downgrade(self));
        let Some(due) = fingers.screen.borrow().wakeup() else { return fingers.hold.stop() };
        let wait = Duration::from_millis(due.saturating_sub(self.now_ms()).max(1));
        fingers.hold.start(TimerMode::SingleShot, wait, move || {
            let Some(app) = app.upgrade() else { return };
            let hold = app.devices.fingers.screen.borrow_mut().tick(app.now_ms());
            if let Some(hold) = hold {
                app.follow_motion(hold);
            }
            app.await_hold();
        });
    }

    fn choose_target(self: &Rc<Self>, finger: u64, at: LogicalPoint) {
        let target = if self.only_refocuses() {
            TouchTarget::Nothing
        } else if self.board_is_in_reach() && self.is_over_the_board(at) {
            TouchTarget::Board
        } else {
            let (position, button) = (LogicalPosition::new(at[0], at[1]), PointerEventButton::Left);
            self.dispatch(WindowEvent::PointerMoved { position });
            self.dispatch(WindowEvent::PointerPressed { position, button });
            TouchTarget::Control { finger }
        };
        self.devices.fingers.target.set(target);
    }

    fn work_control(&self, finger: u64, contact: Contact, [x, y]: LogicalPoint) {
        let (position, button) = (LogicalPosition::new(x, y), PointerEventButton::Left);
        match (contact, self.devices.fingers.target.get() == TouchTarget::Control { finger }) {
            (Contact::Down, _) | (Contact::Cancel, true) => self.leave_control(),
            (Contact::Move, true) => self.dispatch(WindowEvent::PointerMoved { position }),
            (Contact::Up, true) => {
                self.dispatch(WindowEvent::PointerReleased { position, button });
                self.leave_control();
            }
            (_, false) => {}
        }
    }

    /// A button that is still pressed comes up without a click.
    fn leave_control(&self) {
        if let TouchTarget::Control { .. } = self.devices.fingers.target.get() {
            self.devices.fingers.target.set(TouchTarget::Nothing);
            self.dispatch(WindowEvent::PointerExited);
        }
    }

    fn follow_motion(self: &Rc<Self>, motion: Motion) {
        let play = |finger, at| self.input(Input::Finger(finger, self.point_in_window(at)));
        match motion {
            _ if !self.board_is_in_reach() => {}
            Motion::Pinch { ratio, around } => self.pinch(ratio, around),
            _ if self.devices.fingers.target.get() != TouchTarget::Board => {}
            Motion::Rest(at) => {
                self.window.invoke_focus_board();
                play(Finger::Rest, at);
            }
            Motion::Tap(at) => play(Finger::Tap, at),
            Motion::Hold(at) => play(Finger::Hold, at),
            Motion::Abandon => self.input(Input::PointerLost),
            Motion::Pan([right, down]) => self.wheel(right, down, false),
        }
    }

    fn board_is_in_reach(&self) -> bool {
        let is_covered = self.dialog() != ui::DialogKind::None || self.window.get_is_menu_open();
        !is_covered && !self.window.global::<ui::Train>().get_hides_board()
    }
}
