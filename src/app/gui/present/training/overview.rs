//! The Train screen.

use jiff::civil::Date;
use slint::{Model, ModelRc, SharedString, VecModel};

use crate::app::controller::Overview;
use crate::app::gui::present::chart;
use crate::app::gui::present::convert::{grade, minutes_text, synced};
use crate::app::gui::present::story::lesson;
use crate::app::gui::ui::{self, CellModel, CellState, RecommendationReason, SignKind};
use crate::app::history::History;
use crate::app::training::{
    self, DiagramCell, Drill, DrillReason, Progress, RUN_TO_LEARN, Recommendation,
};
use crate::board::Pos;
use crate::deduce::Theme;
use crate::generate::daily;

/// A sparkline of more ratings would be noise.
const RATINGS_IN_A_TILE: usize = 30;
/// The least share of its highest value that a chart spans, so that noise does not look like a trend.
const RATING_SPAN: f64 = 0.1;

pub fn show(train: &ui::Train, overview: Option<Overview>, history: &History) {
    let nothing_yet = Progress::default();
    let progress = overview.map_or(&nothing_yet, |it| &it.state.progress);
    let advice = overview.map(Overview::advice);
    if train.get_pictures().row_count() == 0 {
        train.set_pictures(ModelRc::new(VecModel::from_iter(Theme::ALL.map(picture))));
    }
    let runs = Theme::ALL.map(|theme| match progress.theme(theme) {
        known if known.learnt => RUN_TO_LEARN.into(),
        known => known.run.into(),
    });
    train.set_runs(synced(train.get_runs(), runs));
    let ratings = progress.ratings();
    let latest = &ratings[ratings.len().saturating_sub(RATINGS_IN_A_TILE)..];

    train.set_overview(ui::OverviewInfo {
        is_read: overview.is_some(),
        advice: advice.map(advice_info).unwrap_or_default(),
        rating_line: line(latest.iter().map(|&it| it.into()), RATING_SPAN),
        waiting: overview.map_or(0, Overview::mistakes_waiting) as i32,
        games_left: overview.map_or(0, |it| it.state.games_left) as i32,
        best_rush: progress.best_rush() as i32,
        learnt: progress.lessons_learnt() as i32,
        daily: overview.map(|it| daily_tile(it.today(), history)).unwrap_or_default(),
    });
}

fn daily_tile(today: Date, history: &History) -> ui::DailyTileInfo {
    let seconds =
        history.first_try(today).filter(|game| game.is_own_win()).map(|game| game.time_ms / 1000);
    ui::DailyTileInfo {
        grade: grade(daily::plan(today).1),
        was_tried: history.first_try_id(today).is_some(),
        clock: seconds.map(minutes_text).unwrap_or_default(),
    }
}

/// A sparkline, with its values around the middle.
fn line(values: impl Iterator<Item = f64>, least_span: f64) -> SharedString {
    let values: Vec<f64> = values.collect();
    let (low, high) = chart::range(&values);
    let span = (high - low).max(high * least_span).max(f64::EPSILON);
    chart::even_line(&values, |value| 0.5 + (value - low.midpoint(high)) / span)
}

fn advice_info(Recommendation { drill, motive }: Recommendation) -> ui::RecommendationInfo {
    let (motive, count, of) = match motive {
        DrillReason::Losses { cost, of } => (RecommendationReason::Losses, cost, of),
        DrillReason::Slow { slow, of } => (RecommendationReason::Slow, slow, of),
        DrillReason::Waiting { count } => (RecommendationReason::Waiting, count, 0),
        DrillReason::Slipped => (RecommendationReason::Slipped, 0, 0),
        DrillReason::Refresh { days } => (RecommendationReason::Refresh, days as usize, 0),
        DrillReason::FirstLesson => (RecommendationReason::FirstLesson, 0, 0),
        DrillReason::NextLesson => (RecommendationReason::NextLesson, 0, 0),
        DrillReason::AllLearnt => (RecommendationReason::AllLearnt, 0, 0),
    };
    let theme = if let Drill::Lesson(it) | Drill::Theme(it) = drill { Some(it) } else { None };
    ui::RecommendationInfo {
        motive,
        count: count as i32,
        of: of as i32,
        has_theme: theme.is_some(),
        place: theme.map_or(0, |theme| theme as i32),
        is_lesson: matches!(drill, Drill::Lesson(_)),
    }
}

fn picture(theme: Theme) -> ui::LessonPicture {
    let diagram = training::diagrams(theme).swap_remove(0);
    let tile = |(at, &sign): (Pos, &DiagramCell)| {
        let (state, number, sign) = match sign {
            DiagramCell::Number(number) => (CellState::Open, number.into(), SignKind::None),
            DiagramCell::Unused => (CellState::Open, 0, SignKind::None),
            DiagramCell::Flag => (CellState::Flag, 0, SignKind::None),
            DiagramCell::Safe => (CellState::Closed, 0, SignKind::Tick),
            DiagramCell::Mine => (CellState::Closed, 0, SignKind::Flag),
            DiagramCell::Undecided => (CellState::Closed, 0, SignKind::None),
            DiagramCell::Safest => (CellState::Question, 0, SignKind::None),
        };
        let cell = CellModel { state, number, ..Default::default() };
        ui::MarkedCell {
            row: at.row.into(),
            column: at.column.into(),
            cell,
            sign,
            ..Default::default()
        }
    };
    ui::LessonPicture {
        lesson: lesson(theme),
        rows: diagram.size().rows().into(),
        columns: diagram.size().columns().into(),
        tiles: ModelRc::new(VecModel::from_iter(diagram.iter().map(tile))),
    }
}
