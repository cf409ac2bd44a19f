//! How a player is doing, in a few figures.

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;

use super::selection::median;
use super::{Outcome, Selection, Summary};

/// How many of the latest games the win rate counts.
pub const RECENT_GAMES: usize = 100;
/// The usual time is the median of 3 to 20 wins, and an earlier one needs a few more.
const LEAST_USUAL_WINS: usize = 3;
const USUAL_WINS: usize = 20;
const LEAST_EARLIER_WINS: usize = 5;
/// An earlier time is told once it differs by this many standard errors.
const BEYOND_NOISE: f64 = 2.5;
const YEAR_S: i64 = 365 * 24 * 3600;

/// The rates and the streak leave out imported games and the solver's. The rates leave out
/// restarts too, but these end a streak.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Figures {
    /// Played here or imported, without restarts.
    pub games: usize,
    pub today: WinRate,
    pub restarts_today: usize,
    pub best_today_ms: Option<u32>,
    pub recent: WinRate,
    pub recent_unranked_wins: usize,
    /// In any run of [`RECENT_GAMES`].
    pub most_recent_wins: usize,
    pub streak: usize,
    pub best_streak: usize,
    pub best: Option<Summary>,
    pub usual_ms: Option<u32>,
    pub earlier: Option<EarlierTime>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct WinRate {
    pub won: usize,
    pub played: usize,
}

/// The usual time as it once was.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EarlierTime {
    YearAgo(u32),
    AtFirst(u32),
}

impl WinRate {
    fn of(games: &[&Summary]) -> Self {
        Self { won: games.iter().filter(|game| game.is_own_win()).count(), played: games.len() }
    }
}

impl Selection<'_> {
    pub fn figures(&self, today: Date) -> Figures {
        let midnight =
            |day: Option<Date>| TimeZone::system().to_timestamp(day?.at(0, 0, 0, 0)).ok();
        let [start, end] =
            [Some(today), today.tomorrow().ok()].map(|it| midnight(it).unwrap_or_default());
        let is_today = |game: &&Summary| (start..end).contains(&game.ended_at);
        let own =
            || self.games.iter().copied().filter(|game| !game.by_solver && !game.is_imported());
        let played: Vec<_> = own().filter(|game| !game.is_restart()).collect();
        let (streak, best_streak) = streaks(own());
        let (before, latest) =
            self.timed.split_at(self.timed.len().saturating_sub(self.usual_wins()));
        let recent = last(&played, RECENT_GAMES);
        Figures {
            games: self.games.iter().filter(|game| !game.is_restart()).count(),
            today: WinRate::of(&played.iter().copied().filter(is_today).collect::<Vec<_>>()),
            restarts_today: own().filter(is_today).filter(|game| game.is_restart()).count(),
            best_today_ms: (self.timed.iter().copied().filter(is_today))
                .filter(|game| !game.is_imported())
                .map(|game| game.time_ms)
                .min(),
            recent: WinRate::of(recent),
            recent_unranked_wins: recent.iter().filter(|it| it.is_own_win() && !it.ranked).count(),
            most_recent_wins: most_wins(&played),
            streak,
            best_streak,
            best: self.timed.iter().min_by_key(|game| game.time_ms).map(|&game| game.clone()),
            usual_ms: median_ms(latest).filter(|_| latest.len() >= LEAST_USUAL_WINS),
            earlier: earlier_time(before, latest, start),
        }
    }

    /// Half of the wins once the other half is enough to compare with.
    fn usual_wins(&self) -> usize {
        match self.timed.len() {
            wins if wins < 2 * LEAST_EARLIER_WINS => wins,
            wins => USUAL_WINS.min(wins / 2),
        }
    }
}

/// The ranked wins since the last game that was not won, and the most there ever were. An unranked
/// win leaves the streak as it is.
pub(super) fn streaks<'a>(games: impl Iterator<Item = &'a Summary>) -> (usize, usize) {
    games.fold((0, 0), |(streak, best), game| {
        let won = game.outcome == Outcome::Won;
        let streak = if won { streak + usize::from(game.is_ranked_win()) } else { 0 };
        (streak, best.max(streak))
    })
}

pub(super) fn median_ms(wins: &[&Summary]) -> Option<u32> {
    median(wins.iter().map(|game| game.time_ms.into())).map(|ms| ms as u32)
}

fn most_wins(games: &[&Summary]) -> usize {
    let (mut wins, mut most) = (0, 0);
    for (index, game) in games.iter().enumerate() {
        let gone = index.checked_sub(RECENT_GAMES).is_some_and(|it| games[it].is_own_win());
        wins = wins + usize::from(game.is_own_win()) - usize::from(gone);
        most = most.max(wins);
    }
    most
}

/// From the wins of the half year up to a year ago, or else from the very first.
fn earlier_time(wins: &[&Summary], latest: &[&Summary], now: Timestamp) -> Option<EarlierTime> {
    let dated: Vec<_> = wins.iter().copied().filter(|game| game.is_dated()).collect();
    let age_s = |game: &Summary| now.as_second() - game.ended_at.as_second();
    let is_then = |game: &&Summary| (YEAR_S..YEAR_S * 3 / 2).contains(&age_s(game));
    let then: Vec<_> = dated.iter().copied().filter(is_then).collect();
    let usual = |wins: &[&Summary]| {
        median_ms(wins).filter(|_| wins.len() >= LEAST_EARLIER_WINS && differ_clearly(wins, latest))
    };
    (usual(last(&then, USUAL_WINS)).map(EarlierTime::YearAgo))
        .or_else(|| usual(&dated[..dated.len().min(USUAL_WINS)]).map(EarlierTime::AtFirst))
}

fn differ_clearly(some: &[&Summary], others: &[&Summary]) -> bool {
    let change_ms = median_ms(some).zip(median_ms(others)).map_or(0, |(a, b)| a.abs_diff(b));
    f64::from(change_ms) > BEYOND_NOISE * noise_ms(some).hypot(noise_ms(others))
}

/// The standard error of the median time.
fn noise_ms(wins: &[&Summary]) -> f64 {
    let (times, count) = (wins.iter().map(|game| f64::from(game.time_ms)), wins.len() as f64);
    let mean = times.clone().sum::<f64>() / count;
    let variance = times.map(|time| (time - mean).powi(2)).sum::<f64>() / (count - 1.0);
    // A median varies a quarter more than a mean.
    1.25 * (variance / count).sqrt()
}

fn last<T>(all: &[T], count: usize) -> &[T] {
    &all[all.len().saturating_sub(count)..]
}
