//! A game's time as pauses, clicks and the speed of the hand, and what each lost to faster players.

use serde::{Deserialize, Serialize};

use crate::metrics::Measures;
use crate::record::Record;

/// What a click takes beyond this is a pause. A hand crosses the board in less.
const LONGEST_CLICK_MS: u32 = 500;

/// What it takes to solve one 3BV: `pause_ms`, and `clicks` times `click_ms`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pace {
    pub pause_ms: f64,
    pub clicks: f64,
    pub click_ms: f64,
}

/// How much longer a game took than at another pace. A gain is negative.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct LostTime {
    pub pauses: i64,
    pub clicks: i64,
    pub hand: i64,
}

/// All that the game's clicks took beyond the time for a click.
pub(super) fn pause_ms(record: &Record) -> u32 {
    let times = record.moves.iter().map(|played| played.time_ms).chain([record.time_ms]);
    let gaps = times.clone().zip(times.skip(1)).map(|(from, to)| to.saturating_sub(from));
    gaps.map(|gap| gap.saturating_sub(LONGEST_CLICK_MS)).fold(0, u32::saturating_add)
}

impl Pace {
    /// Of these games together, each given with its pauses. `None` if they solved nothing.
    pub(super) fn of(games: &[(Measures, u32)]) -> Option<Self> {
        let sum = |part: fn(&(Measures, u32)) -> u32| games.iter().map(part).map(f64::from).sum();
        let (bbbv, clicks): (f64, f64) =
            (sum(|it| it.0.bbbv_solved), sum(|it| it.0.clicks.total()));
        let (time_ms, pause_ms): (f64, f64) = (sum(|it| it.0.time_ms), sum(|it| it.1));
        (bbbv > 0.0 && clicks > 0.0).then(|| Self {
            pause_ms: pause_ms / bbbv,
            clicks: clicks / bbbv,
            click_ms: (time_ms - pause_ms) / clicks,
        })
    }

    pub(super) fn rounded(self) -> Self {
        let [pause_ms, click_ms] =
            [self.pause_ms, self.click_ms].map(|ms| (10.0 * ms).round() / 10.0);
        Self { pause_ms, clicks: (1000.0 * self.clicks).round() / 1000.0, click_ms }
    }

    pub(super) fn time_ms(self, bbbv: u32) -> u32 {
        (f64::from(bbbv) * (self.pause_ms + self.clicks * self.click_ms)).round() as u32
    }
}

impl LostTime {
    /// The parts add up to the game's time less what its solved 3BV takes at the `other` pace.
    pub(super) fn new(measures: &Measures, pause_ms: u32, other: Pace) -> Option<Self> {
        let (own, bbbv) = (Pace::of(&[(*measures, pause_ms)])?, f64::from(measures.bbbv_solved));
        let pauses = (bbbv * (own.pause_ms - other.pause_ms)).round() as i64;
        // A click that is both surplus and slow is shared evenly between the two.
        let click_ms = own.click_ms.midpoint(other.click_ms);
        let clicks = (bbbv * (own.clicks - other.clicks) * click_ms).round() as i64;
        let all = i64::from(measures.time_ms) - i64::from(other.time_ms(measures.bbbv_solved));
        Some(Self { pauses, clicks, hand: all - pauses - clicks })
    }

    pub fn total(self) -> i64 {
        self.pauses + self.clicks + self.hand
    }
}
