//! The statistics, and their charts.

use slint::{ComponentHandle, ModelRc, VecModel};

use super::level_picker;
use crate::app::controller::Scene;
use crate::app::gui::present::chart::{self, Axis};
use crate::app::gui::present::convert::{synced, verdict_kind};
use crate::app::gui::ui::{self, DialogKind, MainWindow};
use crate::app::history::{Category, Summary, seconds_text};

/// A chart averages runs of games, so that it has at most this many points.
const CHART_POINTS: usize = 60;
const MOST_STEPS: u8 = 3;

pub fn show(window: &MainWindow, scene: &Scene, category: Category) -> DialogKind {
    let changes = level_picker::show(window, scene, DialogKind::Statistics, Some(category));
    if !changes.board && !changes.games {
        return DialogKind::Statistics;
    }
    let (view, stats) =
        (window.global::<ui::Stats>(), scene.profile.history().statistics(category));
    let time = |time_ms: Option<u32>| time_ms.map(seconds_text).unwrap_or_default().into();
    view.set_totals(ui::Totals {
        played: stats.played as i32,
        won: stats.won as i32,
        ranked_wins: stats.ranked_wins.len() as i32,
        streak: stats.streak as i32,
        best_streak: stats.best_streak as i32,
        best: time(stats.best_ms),
        median: time(stats.median_ms),
        restarts: stats.restarts as i32,
        by_solver: stats.by_solver as i32,
    });
    view.set_times(series(&stats.ranked_wins, |game| f64::from(game.time_ms / 10) / 100.0));
    view.set_rates(series(&stats.ranked_wins, Summary::bbbv_per_second));
    let mut losses: Vec<_> = stats.how_lost.into_iter().collect();
    losses.sort_by_key(|&(_, games)| std::cmp::Reverse(games));
    let most = losses.first().map_or(1, |&(_, games)| games) as f32;
    let losses = losses.into_iter().map(|(fate, games)| ui::LossCount {
        verdict: verdict_kind(fate),
        games: games as i32,
        length: games as f32 / most,
    });
    view.set_losses(synced(view.get_losses(), losses));
    DialogKind::Statistics
}

fn series(games: &[&Summary], value: fn(&Summary) -> f64) -> ui::ChartSeries {
    if games.len() < 2 {
        return ui::ChartSeries::default();
    }
    let mean =
        |run: &[&Summary]| run.iter().map(|game| value(game)).sum::<f64>() / run.len() as f64;
    let points: Vec<f64> = games.chunks(games.len().div_ceil(CHART_POINTS)).map(mean).collect();
    let (least, most) = chart::range(&points);
    let axis = Axis::around(least, most, MOST_STEPS);
    let figure = |value: f64| slint::format!("{value:.2}");
    ui::ChartSeries {
        line: chart::even_line(&points, |point| axis.share(point)),
        ticks: ModelRc::new(VecModel::from_iter(axis.labels())),
        first: figure(points[0]),
        last: figure(points[points.len() - 1]),
        least: figure(least),
        most: figure(most),
    }
}
