//! How the time for a rung moves over many games.

use serde::Serialize;

use super::Digest;
use crate::deduce::Rung;

/// A point needs this many games and moves, or it would show the boards more than the player.
const GAMES_PER_POINT: usize = 5;
const MOVES_PER_POINT: usize = 20;
const POINTS: usize = 24;
/// A change is told once it exceeds this many standard errors.
const BEYOND_NOISE: f64 = 2.5;

/// The recent course of one rung.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Trend {
    /// Oldest first, ending at the latest game. Empty until the rung has come up often enough.
    pub points: Vec<TrendPoint>,
}

/// A run of games in which the rung came up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct TrendPoint {
    pub games: usize,
    pub moves: usize,
    /// The median of the games' medians, each weighted by its moves.
    pub median_ms: u32,
    /// Its standard error, from how much those games differ.
    pub noise_ms: u32,
}

impl Trend {
    /// `digests` come oldest first, and are read from the end only as far as needed.
    pub fn new<'a>(digests: impl DoubleEndedIterator<Item = &'a Digest>, rung: Rung) -> Self {
        let times = digests.rev().map(|digest| digest.rungs.at(rung));
        let (mut points, mut run, mut moves) = (Vec::new(), Vec::new(), 0_usize);
        for (median_ms, count) in times.filter_map(|time| Some((time.median_ms?, time.moves))) {
            run.push((median_ms, count));
            moves = moves.saturating_add(count);
            if run.len() >= GAMES_PER_POINT && moves >= MOVES_PER_POINT {
                let median_ms = weighted_median(&mut run, moves);
                points.push(TrendPoint {
                    games: run.len(),
                    moves,
                    median_ms,
                    noise_ms: noise_ms(&run),
                });
                if points.len() == POINTS {
                    break;
                }
                (run, moves) = (Vec::new(), 0);
            }
        }
        points.reverse();
        Self { points }
    }

    /// From the first point to the last: -0.25 is a quarter less time. `None` with
    /// fewer than two points, or while the difference is within their noise.
    pub fn change(&self) -> Option<f64> {
        let [first, .., last] = self.points[..] else { return None };
        let noise_ms = f64::from(first.noise_ms).hypot(last.noise_ms.into());
        let is_clear =
            f64::from(first.median_ms.abs_diff(last.median_ms)) > BEYOND_NOISE * noise_ms;
        (is_clear && first.median_ms > 0)
            .then(|| f64::from(last.median_ms) / f64::from(first.median_ms) - 1.0)
    }
}

fn noise_ms(run: &[(u32, usize)]) -> u32 {
    let (times, games) = (run.iter().map(|&(median_ms, _)| f64::from(median_ms)), run.len() as f64);
    let mean = times.clone().sum::<f64>() / games;
    let variance = times.map(|time| (time - mean).powi(2)).sum::<f64>() / (games - 1.0);
    // A median varies a quarter more than a mean.
    (1.25 * (variance / games).sqrt()).round() as u32
}

fn weighted_median(run: &mut [(u32, usize)], total: usize) -> u32 {
    run.sort_unstable();
    let mut left = total.div_ceil(2);
    let middle = run.iter().find(|&&(_, weight)| {
        left = left.saturating_sub(weight);
        left == 0
    });
    middle.map_or(0, |&(median_ms, _)| median_ms)
}
