use std::fmt;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::BoardId;
use crate::board::Level;
use crate::coach::{Fate, VerdictKind};
use crate::game::Status;
use crate::metrics;
use crate::record::stored::is_default;
use crate::record::{Category, DailyTry, Deal, Record, Rules, Unranked, clean_name};

/// A game given up within so many clicks was only a look for a better start.
const RESTART_CLICKS: u32 = 2;
/// So was one that ended this soon with under a tenth of its 3BV solved.
const RESTART_MS: u32 = 5000;

/// Names a game's file. Ids sort by the start of the game.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct GameId(pub String);

impl GameId {
    pub fn of(record: &Record) -> Self {
        let start = record.started_at.unwrap_or_default();
        if record.imported_at.is_none() {
            return Self::started_at(start);
        }
        // Other programs give the start in whole seconds, or not at all.
        let (second, board) = (start.strftime("%Y%m%d-%H%M%S"), BoardId::of(&record.layout));
        Self(format!("{second}-{board}-{}", record.time_ms))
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
    /// How the mines were laid. The lists go by [`Self::category`].
    #[serde(flatten, with = "deal_keys")]
    pub dealt: Deal,
    /// The start of 1970 for an undated game.
    pub ended_at: Timestamp,
    /// As stored. [`Self::name`] is the one to show.
    pub player: String,
    pub outcome: Outcome,
    /// The result counts for times: it had no help, and the board was new.
    pub ranked: bool,
    pub time_ms: u32,
    pub bbbv: u32,
    pub bbbv_solved: u32,
    pub clicks: u32,
    /// `None` until a loss is judged, and where the position is too hard to judge.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fate: Option<Fate>,
    pub no_flags: bool,
    /// `None` in the index lines of earlier releases.
    pub board: Option<BoardId>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub imported_at: Option<Timestamp>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub program: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub by_solver: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub rules: Rules,
    #[serde(default, skip_serializing_if = "is_default")]
    pub rescues: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub daily: Option<DailyTry>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub race: bool,
}

/// The keys of a deal in a line of the index.
mod deal_keys {
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use crate::generate::graded::Grade;
    use crate::record::Deal;
    use crate::record::stored::is_default;

    #[derive(Serialize, Deserialize)]
    struct Keys {
        no_guess: bool,
        #[serde(default, skip_serializing_if = "is_default")]
        grade: Grade,
    }

    pub fn serialize<S: Serializer>(deal: &Deal, to: S) -> Result<S::Ok, S::Error> {
        Keys { no_guess: deal.is_no_guess(), grade: deal.grade().unwrap_or_default() }.serialize(to)
    }

    pub fn deserialize<'a, D: Deserializer<'a>>(from: D) -> Result<Deal, D::Error> {
        Keys::deserialize(from).map(|keys| Deal::new(keys.no_guess, keys.grade))
    }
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
            dealt: record.dealt(),
            ended_at: record.ended_at.or(record.started_at).unwrap_or_default(),
            player: clean_name(&record.player),
            outcome: match game.status() {
                Status::Won => Outcome::Won,
                Status::Lost => Outcome::Lost,
                Status::Ready | Status::Playing => Outcome::Abandoned,
            },
            ranked: record.unranked.is_none(),
            time_ms: record.time_ms,
            bbbv: metrics::bbbv(&record.layout),
            bbbv_solved: metrics::bbbv_solved(&record.layout, &game),
            clicks: record.clicks().total(),
            board: Some(BoardId::of(&record.layout)),
            imported_at: record.imported_at,
            program: record.program.clone(),
            fate,
            no_flags: metrics::is_no_flag(record),
            by_solver: record.unranked == Some(Unranked::Solver),
            rules: record.rules,
            rescues: record.rescued.len() as u32,
            daily: record.mode.daily_try(),
            race: record.mode.rival().is_some(),
        }
    }

    /// Takes the verdict on a loss. `None`, for one too hard to judge, changes nothing.
    pub fn judge(&mut self, fate: Option<Fate>) {
        self.fate = fate.or(self.fate);
    }

    pub fn verdict(&self) -> Option<VerdictKind> {
        self.fate.map(Fate::kind)
    }

    pub(super) fn keep_verdict_of(&mut self, earlier: &Self) {
        let end = |game: &Self| (game.outcome, game.ended_at, game.time_ms);
        if end(self) == end(earlier) {
            self.fate = self.fate.or(earlier.fate);
        }
    }

    /// A look for a better start, which says nothing of the player.
    pub fn is_restart(&self) -> bool {
        let had_hardly_begun = self.time_ms <= RESTART_MS && self.bbbv_solved * 10 < self.bbbv;
        self.daily.is_none()
            && (self.is_given_up_at_once() || (self.outcome != Outcome::Won && had_hardly_begun))
    }

    pub(super) fn is_given_up_at_once(&self) -> bool {
        self.outcome == Outcome::Abandoned && self.clicks <= RESTART_CLICKS
    }

    pub fn is_imported(&self) -> bool {
        self.imported_at.is_some()
    }

    pub fn is_dated(&self) -> bool {
        self.ended_at != Timestamp::UNIX_EPOCH
    }

    pub fn category(&self) -> Category {
        let deal = self.dealt.daily_if(self.daily.is_some()).race_if(self.race);
        Category { level: self.level, deal, rules: self.rules }
    }

    /// Won by the player, with or without help.
    pub fn is_own_win(&self) -> bool {
        self.outcome == Outcome::Won && !self.by_solver
    }

    /// A win whose time is compared with others, whichever program it was played in.
    pub fn sets_a_time(&self) -> bool {
        self.ranked && self.outcome == Outcome::Won
    }

    /// A win that counts for the hero list and the streak.
    pub fn is_ranked_win(&self) -> bool {
        self.sets_a_time() && !self.is_imported()
    }

    pub fn bbbv_per_second(&self) -> f64 {
        per_second(self.bbbv_solved, self.time_ms)
    }

    pub fn share_solved(&self) -> f64 {
        f64::from(self.bbbv_solved) / f64::from(self.bbbv.max(1))
    }

    /// The time for the whole board at the pace of what was solved.
    pub fn pace_ms(&self) -> Option<u32> {
        let whole = u64::from(self.time_ms) * u64::from(self.bbbv);
        let pace_ms = u32::try_from(whole.checked_div(self.bbbv_solved.into())?).ok();
        pace_ms.filter(|_| !self.is_restart())
    }

    /// Any start can be quick, so it takes a third of the board.
    pub fn has_telling_pace(&self) -> bool {
        self.ranked && self.bbbv_solved * 3 >= self.bbbv && self.pace_ms().is_some_and(|ms| ms > 0)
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
