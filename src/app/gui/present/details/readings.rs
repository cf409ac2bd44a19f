//! A game's figures as text.

use slint::SharedString;

use crate::app::gui::ui::{MeasureKind, MeasureValue};
use crate::app::history::{per_second, seconds_text};
use crate::metrics::Measures;
use crate::record::Clicks;

pub fn reading(term: MeasureKind, measures: &Measures) -> MeasureValue {
    let Measures { bbbv, bbbv_solved, clicks, time_ms, .. } = *measures;
    let count = |count: u32| Some(slint::format!("{count}"));
    let share = |share: f64| slint::format!("{:.0}%", share * 100.0);
    let value = match term {
        MeasureKind::Time => Some(seconds_text(time_ms).into()),
        // Cut like the time, which it equals in a win.
        MeasureKind::Estimate => {
            measures.estimated_ms().map(|ms| hundredths((ms / 10) as f64 / 100.0))
        }
        MeasureKind::Rate => measures.bbbv_per_second().map(hundredths),
        MeasureKind::Bbbv if bbbv_solved < bbbv => Some(slint::format!("{bbbv_solved}/{bbbv}")),
        MeasureKind::Bbbv => count(bbbv),
        MeasureKind::Openings => count(measures.openings),
        MeasureKind::Islands => count(measures.islands),
        MeasureKind::Zini => count(measures.zini),
        MeasureKind::Efficiency => measures.efficiency().map(share),
        MeasureKind::Correctness => measures.correctness().map(share),
        MeasureKind::Throughput => measures.throughput().map(hundredths),
        MeasureKind::Rqp => measures.rqp().map(hundredths),
        MeasureKind::Stnb => measures.stnb().map(hundredths),
        MeasureKind::Path => measures.path.map(|path| slint::format!("{path:.0}")),
        MeasureKind::Left => count(clicks.left),
        MeasureKind::Right => count(clicks.right),
        MeasureKind::Chords => count(clicks.double),
        MeasureKind::Clicks => count(clicks.total()),
        // The markup has the words for one, and the other belongs to a running game.
        MeasureKind::NoFlags | MeasureKind::ClickRate => None,
    };
    MeasureValue { term, value: value.unwrap_or_default() }
}

/// All that can be said without knowing the mines.
pub fn click_readings(clicks: Clicks, time_ms: u32) -> [MeasureValue; 5] {
    let count = |term, count: u32| MeasureValue { term, value: slint::format!("{count}") };
    let rate = (time_ms >= 1000).then(|| hundredths(per_second(clicks.total(), time_ms)));
    [
        count(MeasureKind::Clicks, clicks.total()),
        count(MeasureKind::Left, clicks.left),
        count(MeasureKind::Right, clicks.right),
        count(MeasureKind::Chords, clicks.double),
        MeasureValue { term: MeasureKind::ClickRate, value: rate.unwrap_or_default() },
    ]
}

fn hundredths(value: f64) -> SharedString {
    slint::format!("{value:.2}")
}
