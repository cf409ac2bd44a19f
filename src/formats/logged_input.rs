//! What a mouse log may hold, whatever its format.

use crate::game::gesture::Button;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LoggedInput {
    Move,
    Down(Button),
    Up(Button),
    /// The button went down if it was up, and otherwise up.
    Toggle(Button),
    /// Left and right are now both down.
    BothDown,
    /// The left button went down with Shift held, which makes it chord.
    ShiftLeftDown,
    /// A flag that was there before the log began.
    PresetFlag,
}

impl LoggedInput {
    /// The events that EVF and RMV both number from 1 to 7.
    pub fn numbered(code: u8) -> Option<Self> {
        Some(match code {
            1 => Self::Move,
            2 => Self::Down(Button::Left),
            3 => Self::Up(Button::Left),
            4 => Self::Down(Button::Right),
            5 => Self::Up(Button::Right),
            6 => Self::Down(Button::Middle),
            7 => Self::Up(Button::Middle),
            _ => return None,
        })
    }
}
