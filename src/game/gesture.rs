//! Reads mouse buttons as gestures. What a gesture does to the board is decided elsewhere.

#![allow(missing_docs)]

use crate::board::Pos;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Left,
    Right,
    Middle,
}

/// The key held while the left button goes down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Modifier {
    #[default]
    None,
    /// Makes it the right button.
    Control,
    /// Makes it the middle button.
    Shift,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    Click(Pos),
    Mark(Pos),
    Chord(Pos),
}

/// What the next release would do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Intent {
    #[default]
    Nothing,
    Click,
    Chord,
}

#[derive(Clone, Debug, Default)]
pub struct Mouse {
    held: [bool; 3],
    intent: Intent,
    over: Option<Pos>,
}

impl Mouse {
    /// `None` is off the board.
    pub fn move_to(&mut self, cell: Option<Pos>) {
        self.over = cell;
    }

    pub fn press(&mut self, button: Button, modifier: Modifier) -> Option<Gesture> {
        self.held[button as usize] = false;
        let joins_another = self.held.contains(&true);
        self.held[button as usize] = true;
        self.intent = match (button, modifier) {
            _ if joins_another => Intent::Chord,
            (Button::Middle, _) | (Button::Left, Modifier::Shift) => Intent::Chord,
            (Button::Right, _) | (Button::Left, Modifier::Control) => Intent::Nothing,
            (Button::Left, Modifier::None) => Intent::Click,
        };
        self.over.filter(|_| self.intent == Intent::Nothing).map(Gesture::Mark)
    }

    pub fn release(&mut self, button: Button) -> Option<Gesture> {
        if !std::mem::take(&mut self.held[button as usize]) {
            return None;
        }
        let gesture = self.pending();
        self.intent = Intent::Nothing;
        gesture
    }

    /// Forgets every held button, for when their releases may never arrive.
    pub fn cancel(&mut self) {
        *self = Self::default();
    }

    pub fn is_idle(&self) -> bool {
        !self.held.contains(&true)
    }

    /// The gesture that a release would make now. The sunk cells are drawn from this, so the
    /// cell that looks pressed is always the one that opens.
    pub fn pending(&self) -> Option<Gesture> {
        match self.intent {
            Intent::Nothing => None,
            Intent::Click => self.over.map(Gesture::Click),
            Intent::Chord => self.over.map(Gesture::Chord),
        }
    }
}
