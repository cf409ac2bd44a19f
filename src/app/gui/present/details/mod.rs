//! Pushes the details of a game to the window.

mod chart;
mod clicks;
mod readings;

use jiff::tz::TimeZone;
use slint::{ComponentHandle, SharedString};

use super::convert::{copying, level_info, percent_text, synced};
use super::story::lesson;
use super::strip::{result_info, unranked};
use crate::app::controller::{DetailsDialog, Playback};
use crate::app::gui::platform::fonts::Fonts;
use crate::app::gui::ui::{self, MainWindow, MeasureKind, RungGroup};
use crate::app::history::{Outcome, seconds_text};
use crate::app::report::{self, Comparison, Moment, MomentKind, Pace, Report, RungTime};
use crate::deduce::{Rung, Theme};
use crate::game::Action;
use crate::record::Record;
use chart::ProgressChart;
pub use readings::{click_readings, reading};

/// Three to a row.
const FIGURES: [[MeasureKind; 3]; 6] = [
    [MeasureKind::Time, MeasureKind::Estimate, MeasureKind::Rate],
    [MeasureKind::Bbbv, MeasureKind::Openings, MeasureKind::Islands],
    [MeasureKind::Left, MeasureKind::Right, MeasureKind::Chords],
    [MeasureKind::Clicks, MeasureKind::Zini, MeasureKind::NoFlags],
    [MeasureKind::Efficiency, MeasureKind::Correctness, MeasureKind::Throughput],
    [MeasureKind::Rqp, MeasureKind::Stnb, MeasureKind::Path],
];
const GROUPS: [(RungGroup, &[Rung]); 4] = [
    (RungGroup::Single, &[Rung::Single]),
    (RungGroup::Pair, &[Rung::Pair]),
    (RungGroup::Harder, &[Rung::Chain, Rung::Count]),
    (RungGroup::Guess, &[Rung::Guess]),
];

pub fn show(window: &MainWindow, dialog: &DetailsDialog, fonts: &Fonts) -> ui::DialogKind {
    let (view, summary) = (window.global::<ui::Details>(), &dialog.summary);
    let record = dialog.record.as_deref();
    view.set_game(ui::GameInfo {
        ending: match summary.outcome {
            Outcome::Won => ui::GameOutcome::Won,
            Outcome::Lost => ui::GameOutcome::Lost,
            Outcome::Abandoned => ui::GameOutcome::Unfinished,
        },
        level: level_info(summary.category()),
        result: result_info(summary, None),
        by_solver: summary.by_solver,
        unranked: unranked(record.and_then(|record| record.unranked)),
        origin: record.map(|it| fonts.legible(&origin(summary.name(), it))).unwrap_or_default(),
    });
    view.set_copying(copying(&dialog.copy));
    view.set_daily(summary.daily.map(|it| slint::format!("{}", it.date)).unwrap_or_default());
    view.set_exercises(dialog.exercises().len() as i32);
    view.set_is_ready(dialog.report.is_some());
    if let Some((record, report)) = record.zip(dialog.report.as_deref()) {
        let (chart, moments) = (ProgressChart::new(report, dialog.best.as_ref()), dialog.moments());
        view.set_progress(chart.info());
        view.set_pins(synced(view.get_pins(), chart.pins(&moments)));
        let moments = moments.iter().map(|moment| moment_info(moment, record));
        view.set_moments(synced(view.get_moments(), moments));
        let comparison = report.comparison.filter(|_| !summary.by_solver);
        show_effort(&view, report, comparison);
        view.set_lost_time(comparison.and_then(|real| lost_time(report, real)).unwrap_or_default());
        clicks::show(&window.global(), &dialog.clicks, record, report);
        let figures = FIGURES.as_flattened().iter().map(|&term| reading(term, &report.measures));
        view.set_figures(synced(view.get_figures(), figures));
        view.set_no_flags(report.measures.no_flags());
    }
    ui::DialogKind::Details
}

/// For the strip of a replay that was opened from the report.
pub fn show_moment_ahead(window: &MainWindow, playback: &Playback) {
    let ahead = playback.moment_ahead().map(|moment| moment_info(moment, &playback.record));
    window.global::<ui::Details>().set_ahead(ahead.unwrap_or_default());
}

fn lost_time(report: &Report, real: Comparison) -> Option<ui::LostTimeInfo> {
    use ui::TimeSink::{Clicks, Hand, Pauses};
    let (lost, pace) = report.lost_ms.zip(report.pace())?;
    let click = |pace: Pace| slint::format!("{:.2}", pace.click_ms / 1000.0);
    let tenths = |ms: i64| (ms as f64 / 100.0).round() as i64;
    let signed =
        |tenths: i64| slint::format!("{:+.1}", tenths as f64 / 10.0).replace('-', "−").into();
    let [total, pauses, clicks] = [lost.total(), lost.pauses, lost.clicks].map(tenths);
    // The rounded parts must add up too.
    let hand = total - pauses - clicks;
    let parts = [(hand, Hand), (clicks, Clicks), (pauses, Pauses)];
    let most = parts.into_iter().max_by_key(|&(part, _)| part).filter(|_| total > 0);
    Some(ui::LostTimeInfo {
        known: true,
        most: most.map_or(ui::TimeSink::None, |(_, sink)| sink),
        theirs: slint::format!("{:.1}", f64::from(real.time_ms) / 1000.0),
        total: signed(total),
        pauses: signed(pauses),
        clicks: signed(clicks),
        hand: signed(hand),
        own_click: click(pace),
        their_click: click(real.band.pace),
    })
}

fn origin(player: Option<String>, record: &Record) -> String {
    let date = record.date(&TimeZone::system()).map(|it| it.strftime("%Y-%m-%d %H:%M").to_string());
    [player, date, record.program.clone()].into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

fn moment_info(moment: &Moment, record: &Record) -> ui::MomentInfo {
    let by_chord = matches!(record.moves[moment.index].action, Action::Chord(_));
    let is_gamble = moment.risk.is_some_and(|risk| risk < 1.0);
    let tenths = |ms: u32| slint::format!("{:.1}", f64::from(ms) / 1000.0);
    ui::MomentInfo {
        kind: match moment.kind {
            MomentKind::Pause if moment.is_a_search() => ui::MomentKind::Search,
            MomentKind::Pause => ui::MomentKind::Pause,
            MomentKind::NeedlessGuess => ui::MomentKind::NeedlessGuess,
            MomentKind::Fatal if moment.lesson.is_none() && !is_gamble => ui::MomentKind::Slip,
            MomentKind::Fatal if by_chord => ui::MomentKind::FatalFlag,
            MomentKind::Fatal if !is_gamble => ui::MomentKind::FatalMine,
            MomentKind::Fatal if moment.safe_cell.is_some() => ui::MomentKind::FatalGuess,
            MomentKind::Fatal => ui::MomentKind::PoorGuess,
        },
        clock: tenths(moment.time_ms),
        gap: tenths(moment.gap_ms),
        risk: moment.risk.map(percent_text).unwrap_or_default(),
        lesson: lesson(moment.theme),
        pattern: lesson(moment.pattern),
        has_safe_cell: moment.safe_cell.is_some(),
        is_plain: moment.theme == Theme::Single,
        has_lesson: moment.lesson.is_some(),
    }
}

fn show_effort(view: &ui::Details, report: &Report, comparison: Option<Comparison>) {
    view.set_rungs(synced(view.get_rungs(), rung_rows(report, comparison)));
    let level_has_bands = report::bands().iter().any(|band| band.level == report.measures.level);
    let unknown = ui::BandInfo { level_has_bands, ..Default::default() };
    view.set_band(comparison.map_or(unknown, |Comparison { band, share, .. }| ui::BandInfo {
        known: true,
        level_has_bands,
        from: band.from_s as i32,
        to: band.to_s as i32,
        is_partial: share < 1.0,
    }));
    view.set_moves(report.moves.len() as i32);
}

/// A rung that neither the game nor the real players have a time for gets no row.
fn rung_rows(report: &Report, comparison: Option<Comparison>) -> Vec<ui::RungRow> {
    let real = |rung: Rung| {
        let Comparison { band, share, .. } = comparison?;
        let times = band.rungs.get(&rung)?;
        let moves = (times.moves * share).round() as usize;
        Some(RungTime { moves, median_ms: Some(times.median_ms) })
    };
    let rows = GROUPS.map(|(group, rungs)| {
        (group, [RungTime::of(&report.moves, rungs), real(rungs[0]).unwrap_or_default()])
    });
    let longest = rows.iter().flat_map(|row| row.1).filter_map(|it| it.median_ms).max();
    let bar = |RungTime { moves, median_ms }| ui::MoveTimes {
        moves: moves as i32,
        time: median_ms.map(move_time).unwrap_or_default(),
        share: median_ms.unwrap_or(0) as f32 / longest.unwrap_or(0).max(1) as f32,
    };
    let timed = rows.into_iter().filter(|row| row.1.iter().any(|it| it.median_ms.is_some()));
    timed
        .map(|(group, [own, real])| ui::RungRow { group, own: bar(own), real: bar(real) })
        .collect()
}

fn move_time(ms: u32) -> SharedString {
    if ms < 10_000 { seconds_text(ms).into() } else { slint::format!("{}", ms / 1000) }
}
