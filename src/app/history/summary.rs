use std::fmt;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::board::Level;
use crate::coach::{Fate, VerdictKind};
use crate::game::Status;
use crate::generate::graded::Grade;
use crate::metrics;
use crate::record::stored::is_default;
use crate::record::{Category, DailyTry, Deal, Record, Rules, Unranked, clean_name};

/// A game given up within so many clicks was only a look for a better start.
const RESTART_CLICKS: u32 = 2;

/// Names a game's file. Ids sort by the start of the game.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct GameId(pub String);

impl GameId {
    pub fn of(record: &Record) -> Self {
        Self::started_at(record.started_at.unwrap_or_default())
    }

    pub fn started_at(start: Timestamp) -> Self {
        Self(start.strftime("%Y%m%d-%H%M%S-%6f").to_string())
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Won,
    Lost,
    Abandoned,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    pub id: GameId,
    pub level: Level,
    pub no_guess: bool,
    pub ended_at: Timestamp,
    /// As stored. [`Self::name`] is the one to show.
    pub player: String,
    pub outcome: Outcome,
    /// `None` until judged, and where the position is too hard to judge.
    pub verdict: Option<VerdictKind>,
    pub ranked: bool,
    pub time_ms: u32,
    pub bbbv: u32,
    pub bbbv_solved: u32,
    pub clicks: u32,
    pub has_pointer_path: bool,
    /// `verdict`, more finely. Release 1's index has neither this nor the fields below.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub fate: Option<Fate>,
    /// `None` until a game that release 1 indexed has been read again.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub no_flags: Option<bool>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub by_solver: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub grade: Grade,
    #[serde(default, skip_serializing_if = "is_default")]
    pub rules: Rules,
    #[serde(default, skip_serializing_if = "is_default")]
    pub rescues: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub daily: Option<DailyTry>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub race: bool,
}

impl Summary {
    pub fn new(id: GameId, record: &Record) -> Self {
        let game = record.game();
        let fate = match game.status() {
            Status::Won => Some(Fate::Won),
            Status::Lost => None,
            Status::Ready | Status::Playing => Some(Fate::Unfinished),
        };
        Self {
            id,
            level: record.layout.level(),
            no_guess: record.no_guess,
            ended_at: record.ended_at.or(record.started_at).unwrap_or_default(),
            player: clean_name(&record.player),
            outcome: match game.status() {
                Status::Won => Outcome::Won,
                Status::Lost => Outcome::Lost,
                Status::Ready | Status::Playing => Outcome::Abandoned,
            },
            verdict: fate.map(Fate::kind),
            ranked: record.unranked.is_none(),
            time_ms: record.time_ms,
            bbbv: metrics::bbbv(&record.layout),
            bbbv_solved: metrics::bbbv_solved(&record.layout, &game),
            clicks: record.clicks().total(),
            has_pointer_path: !record.pointer.is_empty(),
            fate,
            no_flags: Some(metrics::is_no_flag(record)),
            by_solver: record.unranked == Some(Unranked::Solver),
            grade: record.grade,
            rules: record.rules,
            rescues: record.rescued.len() as u32,
            daily: record.daily,
            race: record.rival.is_some(),
        }
    }

    /// Takes the verdict on a loss. `None`, for one too hard to judge, changes nothing.
    pub fn judge(&mut self, fate: Option<Fate>) {
        if let Some(fate) = fate {
            (self.verdict, self.fate) = (Some(fate.kind()), Some(fate));
        }
    }

    pub(super) fn keep_verdict_of(&mut self, earlier: &Self) {
        let end = |game: &Self| (game.outcome, game.ended_at, game.time_ms);
        if end(self) == end(earlier) && self.verdict.is_none_or(|it| Some(it) == earlier.verdict) {
            (self.verdict, self.fate) = (earlier.verdict, self.fate.or(earlier.fate));
        }
    }

    pub fn is_restart(&self) -> bool {
        self.outcome == Outcome::Abandoned && self.clicks <= RESTART_CLICKS
    }

    pub fn category(&self) -> Category {
        let deal =
            Deal::new(self.no_guess, self.grade).daily_if(self.daily.is_some()).race_if(self.race);
        Category { level: self.level, deal, rules: self.rules }
    }

    /// Won by the player, with or without help.
    pub fn is_own_win(&self) -> bool {
        self.outcome == Outcome::Won && !self.by_solver
    }

    pub fn is_ranked_win(&self) -> bool {
        self.ranked && self.outcome == Outcome::Won
    }

    pub fn bbbv_per_second(&self) -> f64 {
        per_second(self.bbbv_solved, self.time_ms)
    }

    /// Solved 3BV per click. Chords can lift it above 1.
    pub fn efficiency(&self) -> f64 {
        f64::from(self.bbbv_solved) / f64::from(self.clicks.max(1))
    }

    /// The day on which the game ended, in the system's time zone.
    pub fn local_date(&self) -> jiff::civil::Date {
        self.local_time().date()
    }

    pub fn local_time(&self) -> jiff::civil::DateTime {
        jiff::tz::TimeZone::system().to_datetime(self.ended_at)
    }
}

/// A rate, which is 0 where no time has passed.
pub fn per_second(count: u32, time_ms: u32) -> f64 {
    if time_ms == 0 { 0.0 } else { f64::from(count) * 1000.0 / f64::from(time_ms) }
}

/// Seconds to 0.01, cut off like a stopwatch, so that they agree with the clock on screen.
pub fn seconds_text(time_ms: u32) -> String {
    format!("{}.{:02}", time_ms / 1000, time_ms % 1000 / 10)
}
