//! One game's log, from which resume, replay, review and statistics all derive.

#[allow(missing_docs)]
mod category;
#[allow(missing_docs)]
mod error;
mod lenient;
#[allow(missing_docs)]
mod mode;
mod name;
mod packed;
mod pointer;
#[allow(missing_docs)]
mod rules;
#[doc(hidden)]
pub mod stored;
pub(crate) mod wording;

use std::collections::BTreeSet;

use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};

use crate::board::Pos;
use crate::game::{Action, Game, Layout, Mark};
use crate::generate::graded::Grade;
#[doc(hidden)]
pub use category::{Category, Deal};
#[doc(hidden)]
pub use mode::{DailyGame, DailyTry, Mode, ModePolicy, Rival};
#[doc(hidden)]
pub use name::{MAX_NAME_CHARS, clean_name, is_unprintable};
#[doc(hidden)]
pub use pointer::{Point, PointerEvent, PointerKind};
#[doc(hidden)]
pub use rules::Rules;

/// An action and when it was played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    /// On the game's clock, which starts at the first opening and stands still in a pause.
    pub time_ms: u32,
    /// It may have changed nothing: wasted clicks are logged too.
    pub action: Action,
}

/// Clicks as the community counts them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clicks {
    /// Opening clicks.
    pub left: u32,
    /// Marking clicks.
    pub right: u32,
    /// Chords.
    pub double: u32,
}

impl Clicks {
    pub(crate) fn of(moves: &[Move]) -> Self {
        let mut clicks = Self::default();
        for played in moves {
            match played.action {
                Action::Open(_) => clicks.left += 1,
                Action::Mark(..) => clicks.right += 1,
                Action::Chord(_) => clicks.double += 1,
                Action::WinByFlags | Action::TimeOut => {}
            }
        }
        clicks
    }

    /// All three kinds together.
    pub fn total(self) -> u32 {
        self.left.saturating_add(self.right).saturating_add(self.double)
    }
}

/// Why a game cannot enter the hero list.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Unranked {
    Hint,
    Odds,
    Solver,
    TakeBack,
    KnownBoard,
    WinByFlags,
    OneClick,
}

/// One game, played here or read from a file. Only the layout and the moves change the board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    /// The mines themselves, because a seed would not survive a new generator.
    pub layout: Layout,
    /// In order of time.
    pub moves: Vec<Move>,
    /// The clock at the end, or at the last save of an unfinished game.
    pub time_ms: u32,
    /// May be empty.
    pub player: String,
    /// Whether the board was dealt so that logic alone finishes it.
    pub no_guess: bool,
    /// In order of time. Only for show, so it may be empty.
    #[doc(hidden)]
    pub pointer: Vec<PointerEvent>,
    /// Counts from a mouse log whose clicks do not all become moves.
    #[doc(hidden)]
    pub counted_clicks: Option<Clicks>,
    #[doc(hidden)]
    pub started_at: Option<Timestamp>,
    /// The start by the player's own clock, from a file that names no time zone.
    #[doc(hidden)]
    pub local_start: Option<DateTime>,
    #[doc(hidden)]
    pub ended_at: Option<Timestamp>,
    #[doc(hidden)]
    pub time_limit_s: Option<u16>,
    #[doc(hidden)]
    pub unranked: Option<Unranked>,
    /// What recorded an imported game, as its file names it. `None` is this program.
    #[doc(hidden)]
    pub program: Option<String>,
    /// When the import began that brought the game into the data folder.
    #[doc(hidden)]
    pub imported_at: Option<Timestamp>,
    /// What a no-guess board demands. It means nothing for any other board.
    #[doc(hidden)]
    pub grade: Grade,
    #[doc(hidden)]
    pub rules: Rules,
    /// The places in `moves` of the forced guesses for which the mines were laid again.
    #[doc(hidden)]
    pub rescued: Vec<usize>,
    /// For those that were chords, the cells that had held a mine, each with its place in `moves`.
    #[doc(hidden)]
    pub rescued_by_chords: Vec<(usize, Pos)>,
    #[doc(hidden)]
    pub mode: Mode,
}

impl Record {
    /// A game on `layout` with no move yet.
    pub fn new(layout: Layout) -> Self {
        Self {
            layout,
            moves: Vec::new(),
            time_ms: 0,
            player: String::new(),
            no_guess: false,
            pointer: Vec::new(),
            counted_clicks: None,
            started_at: None,
            local_start: None,
            ended_at: None,
            time_limit_s: None,
            unranked: None,
            program: None,
            imported_at: None,
            grade: Grade::Normal,
            rules: Rules::Classic,
            rescued: Vec::new(),
            rescued_by_chords: Vec::new(),
            mode: Mode::Free,
        }
    }

    /// When the game began, as a clock in `zone` showed it, or else the player's own.
    #[doc(hidden)]
    pub fn date(&self, zone: &TimeZone) -> Option<DateTime> {
        self.started_at.map(|start| zone.to_datetime(start)).or(self.local_start)
    }

    /// The board after the first `moves` moves.
    pub fn game_after(&self, moves: usize) -> Game {
        let mut game = Game::new(self.layout.clone());
        for played in self.moves.iter().take(moves) {
            game.apply(played.action);
        }
        game
    }

    /// The board after all moves.
    pub fn game(&self) -> Game {
        self.game_after(self.moves.len())
    }

    /// The cell whose click began the game, unless that was a mine.
    #[doc(hidden)]
    pub fn first_opening(&self) -> Option<Pos> {
        let mut flags = BTreeSet::new();
        for played in &self.moves {
            match played.action {
                Action::Mark(at, Mark::Flag) => _ = flags.insert(at),
                Action::Mark(at, _) => _ = flags.remove(&at),
                Action::Open(at) if self.layout.size().contains(at) && !flags.contains(&at) => {
                    return Some(at).filter(|&at| !self.layout.is_mine(at));
                }
                _ => {}
            }
        }
        None
    }

    /// The clicks made, wasted ones included. A key press counts as the click that it stands for.
    pub fn clicks(&self) -> Clicks {
        self.counted_clicks.unwrap_or_else(|| Clicks::of(&self.moves))
    }
}
