//! The sounds and their notes. All stand on C, so that those that overlap agree.

use super::note::Note;
use super::note::Timbre::{self, Bell, Felt, Wood};
use crate::app::controller::Cue;

const C3: f32 = 130.81;
const C4: f32 = 261.63;
const E_FLAT4: f32 = 311.13;
const E4: f32 = 329.63;
const G4: f32 = 392.0;
const C5: f32 = 523.25;
const E5: f32 = 659.26;
const G5: f32 = 783.99;
const A5: f32 = 880.0;
const C6: f32 = 1046.5;

const fn note(timbre: Timbre, hertz: f32, start_ms: u16, length_ms: u16, amplitude: f32) -> Note {
    let (start_s, length_s) = (start_ms as f32 / 1000.0, length_ms as f32 / 1000.0);
    Note { timbre, hertz, start_s, length_s, amplitude }
}

// The commonest sound is over before the next of twenty clicks a second.
const OPEN: &[Note] = &[note(Wood, C5, 0, 48, 0.21)];
const FLAG: &[Note] = &[note(Wood, E5, 0, 35, 0.14), note(Wood, A5, 28, 50, 0.17)];
const UNFLAG: &[Note] = &[note(Wood, A5, 0, 35, 0.13), note(Wood, E5, 28, 50, 0.14)];
const CHORD: &[Note] = &[note(Wood, C5, 0, 75, 0.15), note(Wood, G5, 10, 75, 0.13)];
const AREA: &[Note] =
    &[note(Wood, C5, 0, 90, 0.16), note(Wood, G5, 40, 100, 0.14), note(Wood, C6, 80, 130, 0.11)];
const WRONG: &[Note] = &[note(Felt, E4, 0, 160, 0.31), note(Felt, C4, 120, 260, 0.34)];
const RIGHT: &[Note] = &[note(Bell, G5, 0, 180, 0.23), note(Bell, C6, 85, 340, 0.25)];
const LOSS: &[Note] = &[
    note(Felt, C3, 0, 260, 0.23),
    note(Felt, G4, 0, 240, 0.2),
    note(Felt, E_FLAT4, 150, 260, 0.26),
    note(Felt, C4, 300, 500, 0.3),
];
const WIN: &[Note] = &[
    note(Bell, C5, 0, 260, 0.24),
    note(Bell, E5, 90, 260, 0.24),
    note(Bell, G5, 180, 300, 0.22),
    note(Bell, C6, 290, 700, 0.21),
    note(Bell, E5, 290, 700, 0.11),
];

/// In order of weight: a move that ends the game is heard as its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sound {
    Unflag,
    Flag,
    Open,
    Chord,
    /// A click that opens more than one cell.
    Area,
    Wrong,
    Right,
    Loss,
    Win,
}

impl Sound {
    /// The one sound for all the cues of a command.
    pub fn of(cues: &[Cue]) -> Option<Self> {
        let sounds = cues.iter().filter_map(|cue| match cue {
            Cue::Cut => None,
            Cue::Opened { cells, .. } if cells.len() > 1 => Some(Self::Area),
            Cue::Opened { .. } => Some(Self::Open),
            Cue::Chorded { .. } => Some(Self::Chord),
            Cue::Flagged(_) => Some(Self::Flag),
            Cue::Unflagged => Some(Self::Unflag),
            Cue::Lost { .. } => Some(Self::Loss),
            Cue::Won => Some(Self::Win),
            Cue::Answered { is_right: true } => Some(Self::Right),
            Cue::Answered { is_right: false } => Some(Self::Wrong),
        });
        sounds.max()
    }

    /// Whether it is heard many times in a game.
    pub(super) fn is_a_move(self) -> bool {
        self <= Self::Area
    }

    pub(super) fn notes(self) -> &'static [Note] {
        match self {
            Self::Unflag => UNFLAG,
            Self::Flag => FLAG,
            Self::Open => OPEN,
            Self::Chord => CHORD,
            Self::Area => AREA,
            Self::Wrong => WRONG,
            Self::Right => RIGHT,
            Self::Loss => LOSS,
            Self::Win => WIN,
        }
    }
}
