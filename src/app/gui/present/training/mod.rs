//! Pushes training to the window, as data for the markup's sentences.

mod overview;

use std::rc::Rc;

use slint::ComponentHandle;

use super::convert::{minutes_text, percent_text};
use super::story::{lesson, page_info};
use crate::app::controller::{
    Input, PUZZLES_IN_A_ROUND, PuzzlePhase, PuzzleSession, Scene, SeriesKind, SeriesView,
    SlideKind, TrainingChoice, TrainingView, Walkthrough,
};
use crate::app::gui::App;
use crate::app::gui::ui::{
    self, MainWindow, MissKind, PuzzleStage, SeriesKind as Kind, TaskKind, TrainScreen,
};
use crate::app::report::MomentKind;
use crate::app::training::{FirstTry, Miss, PuzzleTask};
use crate::deduce::Theme;
use crate::game::Action;

impl App {
    pub(crate) fn open_lesson(self: &Rc<Self>, place: i32) {
        if let Some(&theme) = Theme::ALL.get(place as usize) {
            self.input(Input::Train(TrainingChoice::Lesson(theme)));
        }
    }
}

pub fn show(window: &MainWindow, scene: &Scene) {
    let train = window.global::<ui::Train>();
    train.set_screen(show_screen(&train, scene));
}

/// Changes whenever another screen or another board to play comes up.
pub fn place(window: &MainWindow) -> impl PartialEq + use<> {
    let train = window.global::<ui::Train>();
    (
        train.get_screen(),
        train.get_series().posed,
        train.get_sitting().phase == PuzzleStage::Seeking,
    )
}

fn show_screen(train: &ui::Train, scene: &Scene) -> TrainScreen {
    let Some(view) = scene.training else { return TrainScreen::None };
    let state = scene.profile.training();
    let rating = state.map(|state| state.progress.rating()).filter(|it| !it.is_provisional());
    train.set_has_rating(rating.is_some());
    train.set_rating(rating.map_or(0, |it| it.points().into()));
    match view {
        TrainingView::Overview(overview) => {
            overview::show(train, overview, scene.profile.history());
            TrainScreen::Overview
        }
        TrainingView::Lesson(theme, walk, trial) => {
            train.set_lesson(lesson(theme));
            train.set_lesson_place(theme as i32);
            let mines = scene.board.level().mines() as i32;
            train.set_sitting(
                trial.map_or(ui::PuzzleInfo { mines, ..Default::default() }, sitting_info),
            );
            train.set_walk(walk_info(walk));
            TrainScreen::Lesson
        }
        TrainingView::Series(series) => {
            train.set_series(series_info(series));
            let Some(session) = series.session else { return TrainScreen::Summary };
            log::trace!("puzzle with the answer {:?}", session.attempt().puzzle().clicks());
            train.set_sitting(sitting_info(session));
            if let PuzzlePhase::Walking(walk) = session.phase() {
                train.set_walk(walk_info(walk));
            }
            TrainScreen::Puzzle
        }
    }
}

fn walk_info(walk: &Walkthrough) -> ui::WalkthroughInfo {
    let (step, steps) = walk.place();
    let info = |beat| ui::WalkthroughInfo {
        beat,
        step: step as i32,
        steps: steps as i32,
        at_end: walk.is_at_its_end(),
        ..Default::default()
    };
    match *walk.kind() {
        SlideKind::Bare { example: 0 } => info(ui::SlideKind::First),
        SlideKind::Bare { .. } => info(ui::SlideKind::Another),
        SlideKind::Layouts(_) => info(ui::SlideKind::Layouts),
        SlideKind::Whole(_) => info(ui::SlideKind::Whole),
        SlideKind::Page(ref pager) => {
            ui::WalkthroughInfo { page: page_info(pager), ..info(ui::SlideKind::Page) }
        }
        SlideKind::Click { action, number, of } => {
            let beat = match action {
                Action::Mark(..) => ui::SlideKind::Flag,
                Action::Chord(_) => ui::SlideKind::Chord,
                _ => ui::SlideKind::Open,
            };
            ui::WalkthroughInfo { click: number as i32, clicks: of as i32, ..info(beat) }
        }
    }
}

fn series_info(series: SeriesView) -> ui::SeriesInfo {
    let info = |kind| ui::SeriesInfo {
        kind,
        is_over: series.is_over,
        posed: series.posed as i32,
        misses: series.misses as i32,
        is_counted: series.change.is_some(),
        change: series.change.unwrap_or(0),
        ..Default::default()
    };
    match series.kind {
        SeriesKind::Rated { theme, right, change } => ui::SeriesInfo {
            theme: theme.map(lesson).unwrap_or_default(),
            count: PUZZLES_IN_A_ROUND as i32,
            right: right as i32,
            total_change: change,
            ..info(if theme.is_some() { Kind::Themed } else { Kind::Mixed })
        },
        SeriesKind::Lesson { theme, run, next } => ui::SeriesInfo {
            theme: lesson(theme),
            right: run.into(),
            has_next: next.is_some(),
            next: next.map(lesson).unwrap_or_default(),
            ..info(Kind::Lesson)
        },
        SeriesKind::Mistakes { count, right } => {
            ui::SeriesInfo { count: count as i32, right: right as i32, ..info(Kind::Mistakes) }
        }
        SeriesKind::Rush { score, best_before, left_ms, is_paused } => {
            // A countdown reads 0 only when the time is up.
            let seconds = left_ms.div_ceil(1000);
            ui::SeriesInfo {
                right: score as i32,

                best: best_before as i32,
                seconds: seconds as i32,
                clock: minutes_text(seconds),
                is_paused,
                ..info(Kind::Rush)
            }
        }
    }
}

fn sitting_info(session: &PuzzleSession) -> ui::PuzzleInfo {
    let (attempt, puzzle) = (session.attempt(), session.attempt().puzzle());
    let (found, all) = attempt.found();
    let least_risk = puzzle.to_open().first().and_then(|&at| puzzle.odds().at(at));
    let info = ui::PuzzleInfo {
        task: match (puzzle.task(), session.played_move().map(|played_move| played_move.kind)) {
            (_, Some(MomentKind::Fatal)) => TaskKind::AfterLoss,
            (_, Some(MomentKind::NeedlessGuess)) => TaskKind::AfterGuess,
            (PuzzleTask::FindSafe, _) => TaskKind::AfterPause,
            (PuzzleTask::FindAll, _) => TaskKind::FindAll,
            (PuzzleTask::CoinToss, _) => TaskKind::CoinToss,
            (PuzzleTask::Safest, _) => TaskKind::Safest,
            (PuzzleTask::Clear, _) => TaskKind::Clear,
        },
        theme: lesson(puzzle.theme()),
        rating: puzzle.rating().unwrap_or(0).into(),
        found: found as i32,
        all: all as i32,
        was_missed: attempt.first_try() == Some(FirstTry::Missed),
        was_helped: attempt.first_try() == Some(FirstTry::Helped),
        was_shown: session.was_shown(),
        least_risk: least_risk.map(percent_text).unwrap_or_default(),
        mines: attempt.board().level().mines() as i32,
        unflagged: attempt.board().mines_left(),
        ..Default::default()
    };
    match session.phase() {
        PuzzlePhase::Seeking => ui::PuzzleInfo { phase: PuzzleStage::Seeking, ..info },
        PuzzlePhase::Nudged { theme, marks } => ui::PuzzleInfo {
            phase: PuzzleStage::Nudged,
            theme: lesson(*theme),
            points_at_cells: !marks.signs.is_empty(),
            ..info
        },
        PuzzlePhase::Refuted { miss, .. } => {
            ui::PuzzleInfo { phase: PuzzleStage::Refuted, miss: miss_info(miss), ..info }
        }
        PuzzlePhase::Walking(_) => ui::PuzzleInfo { phase: PuzzleStage::Walking, ..info },
        PuzzlePhase::Done => ui::PuzzleInfo { phase: PuzzleStage::Done, ..info },
    }
}

fn miss_info(miss: &Miss) -> ui::MissInfo {
    let risking =
        |kind, risk| ui::MissInfo { kind, risk: percent_text(risk), ..Default::default() };
    match *miss {
        Miss::Unproven { flagged, risk, ref layout, .. } => {
            let kind = match flagged {
                true if risk == 0.0 => MissKind::IsSafe,
                true => MissKind::MayBeSafe,
                false if risk == 1.0 => MissKind::IsMine,
                false => MissKind::MayBeMine,
            };
            ui::MissInfo { has_layout: layout.is_some(), ..risking(kind, risk) }
        }
        Miss::Riskier { risk, .. } => risking(MissKind::Riskier, risk),
        Miss::CanWait { risk, .. } => risking(MissKind::CanWait, risk),
        Miss::Wasteful { clicks, ref better } => ui::MissInfo {
            kind: MissKind::Wasteful,
            clicks: clicks as i32,
            fewest: better.len() as i32,
            ..Default::default()
        },
    }
}
