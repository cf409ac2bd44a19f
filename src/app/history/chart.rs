//! A measure over many games.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::selection::median;
use super::{GameId, Outcome, Selection, Summary};
use crate::coach::Fate;

/// A point of the line is the median of at least this many games, and the line has at most so many.
const GAMES_PER_STEP: usize = 8;
const MOST_STEPS: usize = 16;
/// One game in this many may be left off the top, so that a tea break does not flatten the rest.
const OUTLIER_ONE_IN: usize = 50;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ChartKind {
    #[default]
    Time,
    Rate,
    Efficiency,
    BestByBbbv,
    /// The time for a move that takes two numbers.
    Reading,
    Losses,
}

impl ChartKind {
    /// As they stand on screen.
    pub const ALL: [Self; 6] =
        [Self::Time, Self::Rate, Self::Efficiency, Self::BestByBbbv, Self::Reading, Self::Losses];
}

#[derive(Clone, Debug, PartialEq)]
pub struct ChartPoint {
    /// The game's end in seconds since 1970, or its 3BV.
    pub x: f64,
    /// Seconds, 3BV/s or percent.
    pub y: f64,
    pub game: GameId,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Chart {
    pub kind: ChartKind,
    /// From left to right.
    pub points: Vec<ChartPoint>,
    /// Through the middle of the points. Empty while they are few.
    pub line: Vec<[f64; 2]>,
    /// How games were lost, the most frequent first. `None` is a loss too hard to judge.
    pub losses: Vec<(Option<Fate>, usize)>,
}

impl Selection<'_> {
    /// The chart to open with, so that undated wins and a run of losses show something too.
    pub fn fullest_chart(&self) -> ChartKind {
        match self.timed.iter().filter(|game| game.is_dated()).count() {
            2.. => ChartKind::Time,
            _ if self.timed.len() > 1 => ChartKind::BestByBbbv,
            _ => ChartKind::Losses,
        }
    }

    /// `reading_ms` is known only of the games that the coach has read.
    pub fn chart(&self, kind: ChartKind, reading_ms: impl Fn(&Summary) -> Option<u32>) -> Chart {
        let seconds = |ms: u32| f64::from(ms / 10) / 100.0;
        let mut points = match kind {
            ChartKind::Time => over_dates(&self.timed, |game| Some(seconds(game.time_ms))),
            ChartKind::Rate => over_dates(&self.timed, |game| Some(game.bbbv_per_second())),
            ChartKind::Efficiency => over_dates(&self.timed, |it| Some(100.0 * it.efficiency())),
            ChartKind::Reading => over_dates(&self.games, |game| reading_ms(game).map(seconds)),
            ChartKind::BestByBbbv => (self.best_by_bbbv().into_values())
                .map(|it| ChartPoint {
                    x: it.bbbv.into(),
                    y: seconds(it.time_ms),
                    game: it.id.clone(),
                })
                .collect(),
            ChartKind::Losses => return Chart { kind, losses: self.losses(), ..Chart::default() },
        };
        let line = line_through(&points);
        if matches!(kind, ChartKind::Time | ChartKind::Reading) {
            drop_outliers(&mut points);
        }
        Chart { kind, points, line, losses: Vec::new() }
    }

    fn best_by_bbbv(&self) -> BTreeMap<u32, &Summary> {
        let mut best = BTreeMap::new();
        for &game in &self.timed {
            let holder = best.entry(game.bbbv).or_insert(game);
            if game.time_ms < holder.time_ms {
                *holder = game;
            }
        }
        best
    }

    fn losses(&self) -> Vec<(Option<Fate>, usize)> {
        let is_loss =
            |it: &&&Summary| it.outcome != Outcome::Won && !it.by_solver && !it.is_restart();
        let mut counts = BTreeMap::new();
        for game in self.games.iter().filter(is_loss) {
            if game.fate.is_none_or(|fate| fate.charted().is_some()) {
                *counts.entry(game.fate.and_then(Fate::charted)).or_default() += 1;
            }
        }
        let mut losses: Vec<_> = counts.into_iter().collect();
        losses.sort_by_key(|&(_, games)| Reverse(games));
        losses
    }
}

fn over_dates(games: &[&Summary], value: impl Fn(&Summary) -> Option<f64>) -> Vec<ChartPoint> {
    let point = |game: &&Summary| {
        let y = value(game).filter(|_| game.is_dated())?;
        Some(ChartPoint { x: game.ended_at.as_second() as f64, y, game: game.id.clone() })
    };
    let mut points: Vec<_> = games.iter().filter_map(point).collect();
    // A game that was resumed ends after later ones.
    points.sort_by(|a, b| a.x.total_cmp(&b.x));
    points
}

fn line_through(points: &[ChartPoint]) -> Vec<[f64; 2]> {
    let steps = MOST_STEPS.min(points.len() / GAMES_PER_STEP);
    let middle = |step: usize| {
        let run = &points[step * points.len() / steps..(step + 1) * points.len() / steps];
        Some([run[run.len() / 2].x, median(run.iter().map(|point| point.y))?])
    };
    (0..steps).filter(|_| steps > 1).filter_map(middle).collect()
}

fn drop_outliers(points: &mut Vec<ChartPoint>) {
    let mut values: Vec<f64> = points.iter().map(|point| point.y).collect();
    let Some(place) = values.len().checked_sub(1 + values.len() / OUTLIER_ONE_IN) else { return };
    let (_, &mut high, _) = values.select_nth_unstable_by(place, f64::total_cmp);
    points.retain(|point| point.y <= 1.25 * high);
}
