//! Turns the rules, a race, the daily board and an analysis into data for the markup's sentences.

use std::cmp::Ordering;

use jiff::civil::Date;

use super::convert::percent_text;
use crate::app::controller::{AnalysisView, GuessStatus, RaceView, Scene, Standing};
use crate::app::gui::platform::fonts::Fonts;
use crate::app::gui::ui::{self, AnalysisResult, GuessState, Lead, RefusalKind};
use crate::app::history::seconds_text;
use crate::game::Status;
use crate::generate::graded::Refusal;
use crate::solver::SolveError;

pub fn referee_info(standing: Standing) -> ui::RefereeInfo {
    ui::RefereeInfo {
        guess: match standing.guess {
            Some(GuessStatus::Counting) | None => GuessState::Counting,
            Some(GuessStatus::Due) => GuessState::Due,
            Some(GuessStatus::Needless) => GuessState::Needless,
            Some(GuessStatus::TooHard) => GuessState::TooHard,
        },
        rescues: standing.rescues as i32,
        just_rescued: standing.was_just_rescued,
    }
}

/// The lead has tenths while the race is on, and hundredths at its end.
pub fn race_info(race: RaceView, status: Status, fonts: &Fonts) -> ui::RaceInfo {
    let (decimals, unit_ms) = if status.is_over() { (2, 10) } else { (1, 100) };
    let cut = |ms: i64| ms / unit_ms * unit_ms;
    let lead_ms = race.lead_ms.map(|lead| match (status, race.to_beat_ms.map(i64::from)) {
        // It must be the difference of the two times as they are shown.
        (Status::Won, Some(theirs)) => cut(theirs) - cut(theirs - lead),
        _ => cut(lead),
    });
    ui::RaceInfo {
        rival: fonts.legible(race.rival),
        to_beat: race.to_beat_ms.map(seconds_text).unwrap_or_default().into(),
        own: race.own,
        theirs: race.theirs,
        lead: match lead_ms.map(|ms| ms.cmp(&0)) {
            Some(Ordering::Greater) => Lead::Ahead,
            Some(Ordering::Equal) => Lead::Level,
            Some(Ordering::Less) => Lead::Behind,
            None => Lead::Beyond,
        },
        seconds: slint::format!("{:.decimals$}", lead_ms.unwrap_or(0).abs() as f64 / 1000.0),
    }
}

pub fn daily_info(scene: &Scene) -> Option<ui::DailyInfo> {
    let Standing { day: date, daily, .. } = scene.standing?;
    let (date, is_kept) =
        (date?, daily.is_some_and(|it| !it.late) && scene.board.status == Status::Won);
    let streak = is_kept.then(|| scene.profile.history().streak(date).current as i32);
    Some(ui::DailyInfo { day: day(date), streak: streak.unwrap_or(0) })
}

pub fn day(date: Date) -> ui::Day {
    ui::Day {
        year: date.year().into(),
        month: date.month().into(),
        day: date.day().into(),
        weekday: date.weekday().to_monday_zero_offset().into(),
    }
}

pub fn refusal_info(refusal: Refusal) -> ui::RefusalInfo {
    let (kind, limit) = match refusal {
        Refusal::TooNarrow { least } => (RefusalKind::TooNarrow, least),
        Refusal::TooSmall { least } => (RefusalKind::TooSmall, least),
        Refusal::TooFewMines { least } => (RefusalKind::TooFewMines, least),
        Refusal::TooManyMines { most } => (RefusalKind::TooManyMines, most),
    };
    ui::RefusalInfo { kind, limit: limit as i32 }
}

pub fn analysis_info(view: &AnalysisView) -> ui::AnalysisInfo {
    let risk = view.asked_risk.map(percent_text).unwrap_or_default();
    let found = |finding| ui::AnalysisInfo { finding, risk, ..Default::default() };
    match view.count {
        None => found(AnalysisResult::Counting),
        Some(Ok(_)) if view.is_cleared => found(AnalysisResult::Cleared),
        Some(Ok(_)) => found(AnalysisResult::Odds),
        Some(Err(SolveError::Finished)) => found(AnalysisResult::Cleared),
        Some(Err(SolveError::TooHard)) => found(AnalysisResult::TooHard),
        Some(Err(SolveError::Contradiction(_))) => found(AnalysisResult::Contradiction),
        Some(&Err(SolveError::MineTotal { mines, least, most })) => ui::AnalysisInfo {
            least: least as i32,
            most: most as i32,
            is_within: (least..=most).contains(&mines),
            ..found(if view.total.trim().is_empty() {
                AnalysisResult::NoTotal
            } else {
                AnalysisResult::WrongTotal
            })
        },
    }
}
