//! The settings and modes that other programs' replays declare.

use super::error::ForeignRule;
use crate::game::Status;
use crate::record::{Record, Rules, Unranked};

/// The settings that a mouse log is played by.
#[derive(Clone, Copy, Default)]
pub struct ClickSettings {
    pub question_marks: bool,
    /// A left click on an open cell is a chord.
    pub left_click_chords: bool,
    /// A right click on a number flags its closed neighbours, if all of them must be mines.
    pub right_click_flags_around: bool,
    /// After a chord that misses on a closed cell, the left button still opens as it comes up.
    pub rilian_clicks: bool,
}

impl ClickSettings {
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
pub struct DeclaredGame {
    pub mode: DeclaredMode,
    /// Further rules that are not played here.
    pub departures: Vec<ForeignRule>,
    /// `Playing` stands for an end that is neither a win nor a loss.
    pub result: Option<Status>,
}

#[derive(Clone, Default, PartialEq, Eq)]
pub struct DeclaredMode {
    pub no_guess: bool,
    pub unranked: Option<Unranked>,
    pub rules: Rules,
    pub departure: Option<ForeignRule>,
}

impl DeclaredMode {
    pub const STANDARD: u16 = 0;
    pub const KNOWN_BOARD: u16 = 1;
    pub const CHEATS: u16 = 2;
    pub const NO_GUESS: u16 = 5;
    const STRICT_NO_GUESS: u16 = 6;
    const STRICT: u16 = 7;
    const FAIR: u16 = 8;
    pub const LUCKY: u16 = 10;

    /// As EVF and RMV number them.
    pub fn numbered(number: u16) -> Self {
        let departure = match number {
            // These differ only in how the mines were dealt.
            Self::STANDARD | Self::KNOWN_BOARD | 3 | 4 | Self::NO_GUESS => None,
            Self::CHEATS => Some(ForeignRule::Cheats),
            Self::STRICT_NO_GUESS | Self::STRICT => Some(ForeignRule::GuessesLose),
            Self::FAIR..=Self::LUCKY => Some(ForeignRule::MovingMines),
            11..=16 => Some(ForeignRule::Recursive),
            _ => Some(ForeignRule::Mode(number.to_string())),
        };
        let no_guess = matches!(number, Self::NO_GUESS | Self::STRICT_NO_GUESS | 9 | 14..=16);
        let rules = match number {
            Self::STRICT_NO_GUESS | Self::STRICT => Rules::Strict,
            Self::FAIR => Rules::Fair,
            _ => Rules::Classic,
        };
        let unranked = match number {
            Self::KNOWN_BOARD => Some(Unranked::KnownBoard),
            Self::CHEATS => Some(Unranked::Hint),
            _ => None,
        };
        Self { no_guess, unranked, rules, departure }
    }

    /// The number that describes `record` best.
    pub fn number_of(record: &Record) -> u16 {
        // A board that needed a rescue was not played from its no-guess start.
        match (record.rules, record.no_guess && record.rescued.is_empty()) {
            _ if record.unranked == Some(Unranked::KnownBoard) => Self::KNOWN_BOARD,
            (Rules::Classic, false) => Self::STANDARD,
            // Where no guess is ever forced, the fair rules are the classic ones.
            (Rules::Classic | Rules::Fair, true) => Self::NO_GUESS,
            (Rules::Fair, false) => Self::FAIR,
            (Rules::Strict, false) => Self::STRICT,
            (Rules::Strict, true) => Self::STRICT_NO_GUESS,
        }
    }
}

impl DeclaredGame {
    /// The rule to blame, unless the classic rules end the game when and how the file says.
    pub fn contradicted(self, status: Status, has_clicks_left: bool) -> Option<ForeignRule> {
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
