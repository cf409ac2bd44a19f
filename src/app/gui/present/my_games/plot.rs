//! The chart: its axes, its dots, and the way from a click to a game.

use std::collections::BTreeSet;

use jiff::civil::{Date, DateTime};
use jiff::tz::TimeZone;
use jiff::{Span, Timestamp};
use slint::SharedString;

use crate::app::controller::MyGames;
use crate::app::gui::present::chart::{self, ChartAxis};
use crate::app::gui::present::convert::{synced, verdict_kind};
use crate::app::gui::ui;
use crate::app::history::{ChartKind, ChartPoint, GameId};

/// Dots closer than one step of this grid are drawn as one, so thousands cost no more than hundreds.
const DOT_GRID: [f64; 2] = [140.0, 36.0];
const MOST_TICKS: f64 = 5.0;
/// The share of the width that stays free at each end.
const MARGIN: f64 = 0.03;

/// From a chart's values to shares of its width and height.
struct Scale {
    left: f64,
    width: f64,
    y: ChartAxis,
}

impl Scale {
    fn of(dialog: &MyGames) -> Option<Self> {
        let points = &dialog.shown.chart.points;
        let (first, last) = (points.first()?.x, points.last()?.x);
        let least_width = if dialog.chart_kind == ChartKind::BestByBbbv { 4.0 } else { 600.0 };
        let width = (last - first).max(least_width) / (1.0 - 2.0 * MARGIN);
        let (least, most) = chart::range(&points.iter().map(|point| point.y).collect::<Vec<_>>());
        // Values that hardly differ must not look like a trend.
        let y = ChartAxis::around(least.min(0.9 * most), most, 5);
        Some(Self { left: first.midpoint(last) - width / 2.0, width, y })
    }

    fn place(&self, [x, y]: [f64; 2]) -> [f64; 2] {
        [(x - self.left) / self.width, self.y.share(y).clamp(0.0, 1.0)]
    }

    fn place_of(&self, point: &ChartPoint) -> [f64; 2] {
        self.place([point.x, point.y])
    }
}

pub fn show(games: &ui::Games, dialog: &MyGames) {
    let shown = &dialog.shown.chart;
    let most = shown.losses.first().map_or(1, |&(_, games)| games) as f32;
    let losses = shown.losses.iter().map(|&(fate, games)| ui::LossCount {
        verdict: verdict_kind(fate),
        games: games as i32,
        length: games as f32 / most,
    });
    games.set_losses(synced(games.get_losses(), losses));
    let Some(scale) = Scale::of(dialog) else {
        games.set_ticks(synced(games.get_ticks(), []));
        return games.set_plot(ui::GamesPlot::default());
    };
    let on_grid = |point| {
        let place = scale.place_of(point);
        [0, 1].map(|axis| (place[axis] * DOT_GRID[axis]) as u16)
    };
    let mut taken = BTreeSet::new();
    let dots = shown.points.iter().filter(|point| taken.insert(on_grid(point)));
    let dot = |[x, y]: [f64; 2]| String::from(chart::line([[x, y], [x + 0.0005, y]]));
    let values = shown.line.iter().map(|it| it[1]).collect::<Vec<_>>();
    let values =
        if values.is_empty() { shown.points.iter().map(|it| it.y).collect() } else { values };
    let figure =
        |value: Option<&f64>| value.map(|it| slint::format!("{it:.2}")).unwrap_or_default();
    games.set_plot(ui::GamesPlot {
        dots: dots.map(|point| dot(scale.place_of(point))).collect::<String>().into(),
        line: chart::line(shown.line.iter().map(|&it| scale.place(it))),
        points: shown.points.len() as i32,
        first: figure(values.first()),
        last: figure(values.last()),
    });
    let level = |(step, label)| ui::ChartTick {
        label,
        share: step as f32 / scale.y.steps() as f32,
        is_level: true,
    };
    let across = match dialog.chart_kind {
        ChartKind::BestByBbbv => bbbv_ticks(&scale),
        _ => date_ticks(&scale).unwrap_or_default(),
    };
    let across = across.into_iter().map(|(x, label)| ui::ChartTick {
        label,
        share: scale.place([x, 0.0])[0] as f32,
        is_level: false,
    });
    let ticks = scale.y.labels().enumerate().map(level).chain(across);
    games.set_ticks(synced(games.get_ticks(), ticks.filter(|it| (0.0..=1.0).contains(&it.share))));
}

/// Rings the point of the game that is selected in the list.
pub fn show_chosen(games: &ui::Games, dialog: &MyGames) {
    let point = dialog.shown.chart.points.iter().find(|it| Some(&it.game) == dialog.chosen());
    let place = point.and_then(|point| Some(Scale::of(dialog)?.place_of(point)));
    let [x, y] = place.unwrap_or_default().map(|share| share as f32);
    games.set_ring(ui::ChartRing { is_shown: place.is_some(), x, y });
}

/// `aspect` is the chart's width over its height.
pub fn nearest(dialog: &MyGames, at: [f32; 2], aspect: f32) -> Option<GameId> {
    let scale = Scale::of(dialog)?;
    let distance = |point: &ChartPoint| {
        let [x, y] = scale.place_of(point);
        ((x as f32 - at[0]) * aspect).hypot(y as f32 - at[1])
    };
    let nearest =
        dialog.shown.chart.points.iter().min_by(|a, b| distance(a).total_cmp(&distance(b)));
    Some(nearest?.game.clone())
}

fn bbbv_ticks(scale: &Scale) -> Vec<(f64, SharedString)> {
    let step = ChartAxis::around(0.0, scale.width, MOST_TICKS as u8).step.max(1.0);
    let steps = (scale.left / step).ceil() as u32..=((scale.left + scale.width) / step) as u32;
    steps.map(|it| f64::from(it) * step).map(|x| (x, slint::format!("3BV {x}"))).collect()
}

/// At round times of the local calendar, as coarse as the chart's width asks for.
fn date_ticks(scale: &Scale) -> Option<Vec<(f64, SharedString)>> {
    const DAY_S: f64 = 86_400.0;
    let zone = TimeZone::system();
    let day = zone.to_datetime(Timestamp::from_second(scale.left as i64).ok()?).date();
    let new_year = Date::new(day.year(), 1, 1).ok()?;
    let minutes = [5, 15, 30, 60, 180, 360, 720]
        .map(|count| (60.0 * count as f64, Span::new().minutes(count), day, "%H:%M"));
    let days = [1, 2, 7, 14].map(|it| (DAY_S * it as f64, Span::new().days(it), day, "%m-%d"));
    let months = [1, 2, 3, 6]
        .map(|it| (30.0 * DAY_S * it as f64, Span::new().months(it), new_year, "%Y-%m"));
    let years = [1, 2, 5, 10, 50]
        .map(|it| (365.0 * DAY_S * it as f64, Span::new().years(it), new_year, "%Y"));
    let mut steps = minutes.into_iter().chain(days).chain(months).chain(years);
    let (_, step, from, form) = steps.find(|(seconds, ..)| scale.width / seconds <= MOST_TICKS)?;
    let times =
        std::iter::successors(Some(from.at(0, 0, 0, 0)), |time| time.checked_add(step).ok());
    let tick = |time: DateTime| {
        Some((
            zone.to_timestamp(time).ok()?.as_second() as f64,
            slint::format!("{}", time.strftime(form)),
        ))
    };
    Some(times.filter_map(tick).take_while(|(x, _)| *x <= scale.left + scale.width).collect())
}
