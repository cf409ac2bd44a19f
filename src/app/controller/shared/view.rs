//! What an activity shows.

use jiff::civil::Date;

use super::board_view::BoardView;
use super::panel::Panel;
use super::race::RaceView;
use crate::record::{DailyTry, Unranked};

/// An activity's part of the scene.
pub(crate) struct ActivityView<'a> {
    pub board: BoardView<'a>,
    pub clock: ClockView,
    pub panel: Panel<'a>,
    pub standing: Option<Standing>,
    pub race: Option<RaceView<'a>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ClockView {
    pub elapsed_ms: u32,
    /// What a time limit leaves.
    pub left_ms: Option<u32>,
}

/// The conditions on which the player's game is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    pub unranked: Option<Unranked>,
    pub time_limit_s: Option<u16>,
    pub clicks: u32,
    pub is_paused: bool,
    pub is_solving: bool,
    /// Of a daily board, at whichever try.
    pub day: Option<Date>,
    pub daily: Option<DailyTry>,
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
