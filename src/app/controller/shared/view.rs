//! What an activity shows.

use super::board_view::BoardView;
use super::conditions::Conditions;
use super::panel::Panel;
use super::race::RaceView;
use crate::record::Unranked;

/// An activity's part of the scene.
pub(crate) struct ActivityView<'a> {
    pub board: BoardView<'a>,
    pub clock: ClockView,
    pub panel: Panel<'a>,
    pub standing: Option<Standing<'a>>,
    pub race: Option<RaceView<'a>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ClockView {
    pub elapsed_ms: u32,
    /// What a time limit leaves.
    pub left_ms: Option<u32>,
}

/// How the player's own game stands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Standing<'a> {
    pub conditions: &'a Conditions,
    pub unranked: Option<Unranked>,
    pub clicks: u32,
    pub is_paused: bool,
    pub is_solving: bool,
    /// Only while a game runs under the fair or the strict rules.
    pub guess: Option<GuessStatus>,
    pub rescues: usize,
    pub was_just_rescued: bool,
}

/// How a guess would stand now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GuessStatus {
    Counting,
    /// No cell can be proved safe.
    Due,
    Needless,
    TooHard,
}
