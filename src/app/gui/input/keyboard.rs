//! Makes the shortcuts work on every layout. Slint matches the character that a key types, and
//! knows a modifier only while its key is down.

use std::cell::Cell;

use slint::platform::{Key as SlintKey, WindowEvent};
use slint::winit_030::EventResult;
use slint::winit_030::winit::event::KeyEvent;
use slint::winit_030::winit::keyboard::{Key, KeyCode, ModifiersState, NamedKey, PhysicalKey};
use slint::winit_030::winit::platform::modifier_supplement::KeyEventExtModifierSupplement;

use crate::app::gui::{App, ui};

const IS_MAC: bool = cfg!(target_os = "macos");
/// Cmd on macOS, which Slint calls Control.
pub const COMMAND: ModifiersState =
    if IS_MAC { ModifiersState::SUPER } else { ModifiersState::CONTROL };
const META: ModifiersState = if IS_MAC { ModifiersState::CONTROL } else { ModifiersState::SUPER };
const MODIFIERS: [(ModifiersState, SlintKey); 4] = [
    (COMMAND, SlintKey::Control),
    (META, SlintKey::Meta),
    (ModifiersState::SHIFT, SlintKey::Shift),
    (ModifiersState::ALT, SlintKey::Alt),
];

#[derive(Default)]
pub struct Keyboard {
    /// What Slint has been told is held.
    modifiers: Cell<ModifiersState>,
}

impl App {
    /// Passes on the system's own account, which includes what Sticky Keys has latched.
    pub(super) fn set_modifiers(&self, now: ModifiersState) {
        let changed = self.devices.keyboard.modifiers.replace(now) ^ now;
        for (modifier, key) in MODIFIERS.into_iter().filter(|it| changed.contains(it.0)) {
            self.dispatch(match key.into() {
                text if now.contains(modifier) => WindowEvent::KeyPressed { text },
                text => WindowEvent::KeyReleased { text },
            });
        }
    }

    /// Puts `text` into the field that has the focus, on one line.
    pub(crate) fn type_text(&self, text: &str) {
        let held = self.devices.keyboard.modifiers.get();
        let line = text.trim_end_matches(['\r', '\n']).replace(char::is_control, " ");
        if self.window.get_is_typing() && !line.is_empty() {
            self.set_modifiers(ModifiersState::empty());
            self.dispatch(WindowEvent::KeyPressed { text: line.into() });
            self.set_modifiers(held);
        }
    }

    /// A key that stands in for another goes to Slint as that one alone, so nothing fires twice.
    pub(super) fn key(&self, event: &KeyEvent, is_synthetic: bool) -> EventResult {
        use NamedKey::{Alt, Control, Shift, Super};
        if matches!(event.logical_key, Key::Named(Control | Shift | Alt | Super)) {
            return EventResult::PreventDefault;
        }
        let (held, PhysicalKey::Code(place)) =
            (self.devices.keyboard.modifiers.get(), event.physical_key)
        else {
            return EventResult::Propagate;
        };
        let stroke = Stroke {
            typed: character(&event.logical_key),
            bare: character(&event.key_without_modifiers()),
            place,
            held,
        };
        let meant = stroke.stand_in(self.window.get_is_typing());
        let is_paste = match meant.or(stroke.bare) {
            Some(letter) => letter == 'v' && held == COMMAND,
            None => place == KeyCode::Insert && held == ModifiersState::SHIFT,
        };
        if is_paste
            && event.state.is_pressed()
            && self.window.get_is_typing()
            && self.dialog() != ui::DialogKind::None
        {
            self.paste_into_field();
            return EventResult::PreventDefault;
        }
        let Some(text) = meant.filter(|_| event.state.is_pressed() && !is_synthetic) else {
            return EventResult::Propagate;
        };
        if text.is_ascii_digit() {
            self.set_modifiers(held - ModifiersState::SHIFT);
        }
        self.dispatch(match text.into() {
            text if event.repeat => WindowEvent::KeyPressRepeated { text },
            text => WindowEvent::KeyPressed { text },
        });
        self.set_modifiers(held);
        EventResult::PreventDefault
    }
}

fn character(key: &Key) -> Option<char> {
    if let Key::Character(text) = key { text.chars().next() } else { None }
}

pub struct Stroke {
    pub typed: Option<char>,
    /// What the key types with nothing held.
    pub bare: Option<char>,
    pub place: KeyCode,
    pub held: ModifiersState,
}

impl Stroke {
    /// The character that the shortcuts know this key by, if it types another.
    pub fn stand_in(&self, is_typing: bool) -> Option<char> {
        let (bare, american) = (self.bare?, american(self.place)?);
        let alt = self.held.alt_key();
        // Windows takes Ctrl with Alt for AltGr.
        let command = self.held.contains(COMMAND) && !alt;
        if is_typing && !command {
            None
        } else if american.is_ascii_digit() {
            // French has its digits on Shift, and under the 6 the minus that zooms out.
            let means_itself = matches!(self.typed, Some('+' | '-' | '='));
            (command && !bare.is_ascii_digit() && !means_itself).then_some(american)
        } else if is_of_another_script(bare) {
            self.typed.filter(|typed| !typed.is_ascii()).and(Some(american))
        } else {
            // A Latin layout has every letter somewhere. Only the Mac's Option hides it.
            (alt && bare.is_ascii_alphabetic() && self.typed != Some(bare)).then_some(bare)
        }
    }
}

/// From Greek to Georgian and beyond, without the Latin letters and signs that lie between.
fn is_of_another_script(character: char) -> bool {
    matches!(character, '\u{370}'..'\u{1E00}' | '\u{3040}'..)
}

/// What the key in this place types on the US layout.
fn american(place: KeyCode) -> Option<char> {
    use KeyCode::*;
    #[rustfmt::skip]
    const ROWS: [(&str, &[KeyCode]); 4] = [
        ("1234567890-=", &[Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9, Digit0, Minus, Equal]),
        ("qwertyuiop[]", &[KeyQ, KeyW, KeyE, KeyR, KeyT, KeyY, KeyU, KeyI, KeyO, KeyP, BracketLeft, BracketRight]),
        ("asdfghjkl", &[KeyA, KeyS, KeyD, KeyF, KeyG, KeyH, KeyJ, KeyK, KeyL]),
        ("zxcvbnm,", &[KeyZ, KeyX, KeyC, KeyV, KeyB, KeyN, KeyM, Comma]),
    ];
    let mut keys = ROWS.iter().flat_map(|(typed, places)| typed.chars().zip(*places));
    keys.find(|key| *key.1 == place).map(|key| key.0)
}
