//! The chart: its axes, its dots, and the way from a click to a game.

use std::collections::BTreeSet;

use jiff::civil::{Date, DateTime};
use jiff::tz::TimeZone;
use jiff::{Span, Timestamp};
use slint::SharedString;

use crate::app::gui::present::chart::{self, ChartAxis};
use crate::app::gui::present::convert::{synced, verdict_kind};
use crate::app::gui::ui::{self, ChartMarkKind};
use crate::app::history::{Chart, ChartKind, ChartPoint, GameId};

/// Dots closer than one step of this grid are drawn as one, so thousands cost no more than hundreds.
const DOT_GRID: [f64; 2] = [140.0, 36.0];
const MOST_TICKS: f64 = 5.0;
/// More kinds of loss stand in two columns.
const LOSS_ROWS: usize = 5;
/// The share of the width that stays free at each end.
const MARGIN: f64 = 0.03;

/// From a chart's values to shares of its width and height.
struct Scale {
    left: f64,
    width: f64,
    y: ChartAxis,
}

impl Scale {
    fn of(Chart { kind, points, .. }: &Chart) -> Option<Self> {
        let (first, last) = (points.first()?.x, points.last()?.x);
        let least_width = if *kind == ChartKind::BestByBbbv { 4.0 } else { 600.0 };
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

pub fn show(games: &ui::Games, shown: &Chart) {
    let mut plot = ui::GamesPlot { tab: shown.kind as i32, ..Default::default() };
    let mut marks = loss_bars(shown);
    if let Some(scale) = Scale::of(shown) {
        let mut taken = BTreeSet::new();
        let on_grid = |place: &[f64; 2]| [0, 1].map(|axis| (place[axis] * DOT_GRID[axis]) as u16);
        let places = shown.points.iter().map(|point| scale.place_of(point));
        plot.dots =
            places.filter(|it| taken.insert(on_grid(it))).map(dot).collect::<String>().into();
        plot.line = chart::line(shown.line.iter().map(|&it| scale.place(it)));
        plot.points = shown.points.len() as i32;
        let end = |line: Option<&[f64; 2]>, point: &ChartPoint| {
            slint::format!("{:.2}", line.map_or(point.y, |it| it[1]))
        };
        plot.first = end(shown.line.first(), &shown.points[0]);
        plot.last = end(shown.line.last(), &shown.points[shown.points.len() - 1]);
        marks = axes(&scale, shown.kind);
    }
    games.set_plot(plot);
    games.set_marks(synced(games.get_marks(), marks));
}

fn loss_bars(Chart { losses, .. }: &Chart) -> Vec<ui::ChartMark> {
    let columns = losses.len().div_ceil(LOSS_ROWS);
    let bar = |(index, &(fate, games)): (usize, _)| ui::ChartMark {
        kind: ChartMarkKind::Bar,
        x: (index / LOSS_ROWS) as f32 / columns as f32,
        y: (index % LOSS_ROWS) as f32 / LOSS_ROWS as f32,
        width: 0.98 * games as f32 / (losses[0].1 * columns) as f32,
        label: slint::format!("{games}"),
        verdict: verdict_kind(fate),
    };
    losses.iter().enumerate().map(bar).collect()
}

fn axes(scale: &Scale, kind: ChartKind) -> Vec<ui::ChartMark> {
    let value = |(step, label)| {
        let y = 1.0 - step as f32 / scale.y.steps() as f32;
        ui::ChartMark { kind: ChartMarkKind::Value, y, width: 1.0, label, ..Default::default() }
    };
    let tick = |(x, label)| {
        let x = scale.place([x, 0.0])[0] as f32;
        ui::ChartMark { kind: ChartMarkKind::Tick, x, y: 1.0, label, ..Default::default() }
    };
    let ticks = match kind {
        ChartKind::BestByBbbv => bbbv_ticks(scale),
        _ => date_ticks(scale).unwrap_or_default(),
    };
    let ticks = ticks.into_iter().map(tick).filter(|it| it.x >= 0.0);
    scale.y.labels().enumerate().map(value).chain(ticks).collect()
}

pub fn dot_of(shown: &Chart, game: Option<&GameId>) -> Option<String> {
    let point = shown.points.iter().find(|it| Some(&it.game) == game)?;
    Some(dot(Scale::of(shown)?.place_of(point)))
}

/// A stroke with round ends and next to no length.
fn dot([x, y]: [f64; 2]) -> String {
    chart::line([[x, y], [x + 0.0002, y]]).into()
}

/// `aspect` is the chart's width over its height.
pub fn nearest(shown: &Chart, at: [f32; 2], aspect: f32) -> Option<GameId> {
    let scale = Scale::of(shown)?;
    let distance = |point: &ChartPoint| {
        let [x, y] = scale.place_of(point);
        ((x as f32 - at[0]) * aspect).hypot(y as f32 - at[1])
    };
    Some(shown.points.iter().min_by(|a, b| distance(a).total_cmp(&distance(b)))?.game.clone())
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
