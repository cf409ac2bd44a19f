//! The geometry of the progress chart.

use slint::SharedString;

use crate::app::controller::{ComparedGame, ComparedGameKind};
use crate::app::gui::present::chart::{self, ChartAxis};
use crate::app::gui::ui;
use crate::app::history::seconds_text;
use crate::app::report::{Moment, ProgressPoint, Report};

const MOST_STEPS: u8 = 6;
/// A move's gain is drawn over at most this share of the time axis, so that a pause stays flat.
const RISE: f32 = 0.01;
/// Points closer in time than this share of the axis are drawn as one.
const GRAIN: f32 = 0.002;
/// Numbers closer than these shares of the axes would cover each other.
const PIN_ROOM: [f32; 2] = [0.05, 0.2];

pub struct ProgressChart<'a> {
    report: &'a Report,
    best: Option<&'a ComparedGame>,
    /// In milliseconds.
    time: ChartAxis,
}

impl<'a> ProgressChart<'a> {
    pub fn new(report: &'a Report, best: Option<&'a ComparedGame>) -> Self {
        let time_ms = u64::from(report.measures.time_ms);
        // A long best game would squeeze an early loss into the corner.
        let best_ms = best.map_or(0, |best| u64::from(best.time_ms)).min(2 * time_ms);
        Self {
            report,
            best,
            time: ChartAxis::around(0.0, time_ms.max(best_ms).max(1000) as f64, MOST_STEPS),
        }
    }

    pub fn info(&self) -> ui::ProgressInfo {
        let (measures, best) = (&self.report.measures, self.best);
        let percent = |time_ms| (100.0 * self.solved_by(time_ms)).round() as i32;
        ui::ProgressInfo {
            line: self.line(&self.report.progress, measures.bbbv),
            best_line: best.map(|it| self.line(&it.progress, it.bbbv)).unwrap_or_default(),
            best_time: best.map(|it| seconds_text(it.time_ms)).unwrap_or_default().into(),
            yardstick: match best.map(|it| &it.kind) {
                Some(ComparedGameKind::RunnerUp(_)) => ui::ComparedGame::RunnerUp,
                Some(ComparedGameKind::Rival) => ui::ComparedGame::Rival,
                Some(ComparedGameKind::Best(_)) | None => ui::ComparedGame::Best,
            },
            steps: self.time.steps(),
            step: self.time.step as f32 / 1000.0,
            midway: percent(measures.time_ms / 2),
            solved: percent(measures.time_ms),
        }
    }

    /// Each stands at the end of the wait before its move, which is the time that its caption names.
    pub fn pins(&self, moments: &[Moment]) -> Vec<ui::Pin> {
        let mut pins: Vec<ui::Pin> = Vec::new();
        for moment in moments {
            let time_ms = moment.time_ms.saturating_sub(1);
            let (x, y) = (self.across(time_ms), self.solved_by(time_ms));
            let is_near =
                |pin: &&ui::Pin| (pin.x - x).abs() < PIN_ROOM[0] && (pin.y - y).abs() < PIN_ROOM[1];
            pins.push(match pins.last().filter(is_near) {
                Some(below) => ui::Pin { x, y: below.y, stacked: below.stacked + 1 },
                None => ui::Pin { x, y, stacked: 0 },
            });
        }
        pins
    }

    fn across(&self, time_ms: u32) -> f32 {
        self.time.share(time_ms.into()) as f32
    }

    fn solved_by(&self, time_ms: u32) -> f32 {
        let point = self.report.progress.iter().rfind(|point| point.time_ms <= time_ms);
        point.map_or(0, |it| it.bbbv_solved) as f32 / self.report.measures.bbbv.max(1) as f32
    }

    fn line(&self, points: &[ProgressPoint], bbbv: u32) -> SharedString {
        let mut corners = Vec::new();
        let mut draw = |x: f32, y: f32| corners.push([x.into(), y.into()]);
        let mut last = [0.0; 2];
        for (index, point) in points.iter().enumerate() {
            let (x, y) =
                (self.across(point.time_ms), point.bbbv_solved as f32 / bbbv.max(1) as f32);
            if x > 1.0 {
                draw(1.0, last[1]);
                break;
            }
            if x - last[0] > RISE {
                draw(x - RISE, last[1]);
            }
            if x - last[0] >= GRAIN || index <= 1 || index + 1 == points.len() {
                draw(x, y);
                last[0] = x;
            }
            last[1] = y;
        }
        chart::line(corners)
    }
}
