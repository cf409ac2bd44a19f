//! Turns an analysis into data for the markup's sentences.

use super::convert::percent_text;
use crate::app::controller::AnalysisView;
use crate::app::gui::ui::{self, AnalysisResult};
use crate::solver::SolveError;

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
