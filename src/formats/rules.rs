//! The settings and modes that other programs' replays declare.

use super::error::Rule;
use crate::game::Status;

/// The settings that a mouse log is played by.
#[derive(Clone, Copy, Default)]
pub struct Switches {
    pub question_marks: bool,
    /// A left click on an open cell is a chord.
    pub left_click_chords: bool,
    /// A right click on a number flags its closed neighbours, if all of them must be mines.
    pub right_click_flags_around: bool,
    /// After a chord that misses on a closed cell, the left button still opens as it comes up.
    pub rilian_clicks: bool,
}

impl Switches {
    pub fn classic(question_marks: bool) -> Self {
        Self { question_marks, ..Self::default() }
    }
}

/// Arbiter had them up to 0.44.
pub fn has_rilian_clicks(arbiter_minor_version: u8) -> bool {
    (1..=44).contains(&arbiter_minor_version)
}

/// What a file says about its game, beyond the clicks.
#[derive(Default)]
pub struct Declared {
    pub mode: Mode,
    /// Further rules that are not played here.
    pub departures: Vec<Rule>,
    /// `Playing` stands for an end that is neither a win nor a loss.
    pub result: Option<Status>,
}

#[derive(Clone, Default, PartialEq, Eq)]
pub struct Mode {
    pub no_guess: bool,
    pub known_board: bool,
    pub departure: Option<Rule>,
}

impl Mode {
    pub const STANDARD: u16 = 0;
    pub const KNOWN_BOARD: u16 = 1;
    pub const CHEATS: u16 = 2;
    pub const NO_GUESS: u16 = 5;
    pub const LUCKY: u16 = 10;

    /// As EVF and RMV number them.
    pub fn numbered(number: u16) -> Self {
        let departure = match number {
            // These differ only in how the mines were dealt.
            Self::STANDARD | Self::KNOWN_BOARD | 3 | 4 | Self::NO_GUESS => None,
            Self::CHEATS => Some(Rule::Cheats),
            6 | 7 => Some(Rule::GuessesLose),
            8..=Self::LUCKY => Some(Rule::MovingMines),
            11..=16 => Some(Rule::Recursive),
            _ => Some(Rule::Mode(number.to_string())),
        };
        let no_guess = matches!(number, Self::NO_GUESS | 6 | 9 | 14..=16);
        Self { no_guess, known_board: number == Self::KNOWN_BOARD, departure }
    }
}

impl Declared {
    /// The rule to blame, unless the classic rules end the game when and how the file says.
    pub fn contradicted(self, status: Status, has_clicks_left: bool) -> Option<Rule> {
        let differs = match self.result {
            Some(result) => (result == Status::Won) != (status == Status::Won),
            None => false,
        };
        let may_have_ended = !status.is_over() && self.result != Some(Status::Playing);
        (self.mode.departure.into_iter().chain(self.departures)).find(|rule| {
            has_clicks_left || differs || (may_have_ended && rule.can_hide_an_ending())
        })
    }
}
