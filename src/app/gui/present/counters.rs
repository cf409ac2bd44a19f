//! Pushes the counters under the board.

use slint::ComponentHandle;

use super::convert::synced;
use super::details::{click_readings, reading};
use crate::app::controller::{Counters, Scene};
use crate::app::gui::ui::{self, MainWindow, MeasureKind};

/// In a narrow window the first seven make the upper row.
const ALL: [MeasureKind; 15] = {
    use MeasureKind::*;
    [
        Bbbv,
        Rate,
        Estimate,
        Efficiency,
        Correctness,
        Throughput,
        Rqp,
        Stnb,
        Left,
        Right,
        Chords,
        Openings,
        Islands,
        Zini,
        Path,
    ]
};

const MOST_CHARACTERS: usize = 5;

pub fn show(window: &MainWindow, scene: &Scene) {
    if !scene.profile.settings().counters {
        return;
    }
    let readings = match scene.counters() {
        None => Vec::new(),
        Some(Counters::Clicks { clicks, time_ms }) => click_readings(clicks, time_ms).into(),
        Some(Counters::All(measures)) => ALL.map(|term| shortened(reading(term, &measures))).into(),
    };
    let counters = window.global::<ui::Counters>();
    counters.set_readings(synced(counters.get_readings(), readings));
}

/// Drops the decimals that its place has no room for.
fn shortened(reading: ui::MeasureValue) -> ui::MeasureValue {
    let Some(point) = reading.value.find('.') else { return reading };
    let end = MOST_CHARACTERS.clamp(point, reading.value.len());
    ui::MeasureValue { value: reading.value[..end].trim_end_matches('.').into(), ..reading }
}
