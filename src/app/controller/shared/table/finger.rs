//! What a finger means on the board.

use super::Table;
use crate::app::controller::protocol::Finger;
use crate::app::controller::shared::context::Cx;
use crate::app::store::Settings;
use crate::board::Pos;
use crate::game::gesture::{Button, Gesture, Modifier};
use crate::record::{Point, PointerKind};

impl Table {
    /// A tap or a hold counts only if this table has seen its finger come down.
    pub(super) fn read_finger(
        &mut self,
        finger: Finger,
        at: Point,
        time_ms: Option<u32>,
        cx: &Cx,
    ) -> Option<Gesture> {
        let cell = at.cell(self.game().level().size());
        if finger == Finger::Rest {
            let is_double_click =
                self.is_double_click(PointerKind::Press(Button::Left), at, cx.now.ms);
            (self.touched, self.cursor, self.pointer) =
                (cell.filter(|_| !is_double_click), None, None);
            return None;
        }
        let cell = self.touched.take().filter(|&touched| Some(touched) == cell)?;
        let gesture = self.meaning(finger, cell, cx.profile.settings());
        // A replay knows only the mouse, so the finger goes in as the button that does the same.
        let button = match gesture {
            Gesture::Click(_) => Button::Left,
            Gesture::Mark(_) => Button::Right,
            Gesture::Chord(_) => Button::Middle,
        };
        if let Some(time_ms) = time_ms {
            for kind in [PointerKind::Press(button), PointerKind::Release(button)] {
                self.log.note_pointer(kind, at, Modifier::None, time_ms);
            }
        }
        Some(gesture)
    }

    /// What lifting the finger would open.
    pub(super) fn under_the_finger(&self, settings: &Settings) -> Option<Gesture> {
        let tap = self.meaning(Finger::Tap, self.touched?, settings);
        Some(tap).filter(|tap| !matches!(tap, Gesture::Mark(_)))
    }

    /// Only a tap chords, so a finger may rest on a number while the player thinks.
    fn meaning(&self, finger: Finger, at: Pos, settings: &Settings) -> Gesture {
        match (self.open_or_chord(at), finger == Finger::Tap) {
            (Gesture::Chord(_), true) => Gesture::Chord(at),
            (Gesture::Click(_), is_tap) if is_tap != settings.tap_flags => Gesture::Click(at),
            _ => Gesture::Mark(at),
        }
    }
}
