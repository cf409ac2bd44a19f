//! A game's figures as text.

use slint::SharedString;

use crate::app::gui::ui::{Reading, Term};
use crate::app::history::{per_second, seconds_text};
use crate::metrics::Measures;
use crate::record::Clicks;

pub fn reading(term: Term, measures: &Measures) -> Reading {
    let Measures { bbbv, bbbv_solved, clicks, time_ms, .. } = *measures;
    let count = |count: u32| Some(slint::format!("{count}"));
    let share = |share: f64| slint::format!("{:.0}%", share * 100.0);
    let value = match term {
        Term::Time => Some(seconds_text(time_ms).into()),
        // Cut like the time, which it equals in a win.
        Term::Estimate => measures.estimated_ms().map(|ms| hundredths((ms / 10) as f64 / 100.0)),
        Term::Rate => measures.bbbv_per_second().map(hundredths),
        Term::Bbbv if bbbv_solved < bbbv => Some(slint::format!("{bbbv_solved}/{bbbv}")),
        Term::Bbbv => count(bbbv),
        Term::Openings => count(measures.openings),
        Term::Islands => count(measures.islands),
        Term::Zini => count(measures.zini),
        Term::Efficiency => measures.efficiency().map(share),
        Term::Correctness => measures.correctness().map(share),
        Term::Throughput => measures.throughput().map(hundredths),
        Term::Rqp => measures.rqp().map(hundredths),
        Term::Stnb => measures.stnb().map(hundredths),
        Term::Path => measures.path.map(|path| slint::format!("{path:.0}")),
        Term::Left => count(clicks.left),
        Term::Right => count(clicks.right),
        Term::Chords => count(clicks.double),
        Term::Clicks => count(clicks.total()),
        // The markup has the words for one, and the other belongs to a running game.
        Term::NoFlags | Term::ClickRate => None,
    };
    Reading { term, value: value.unwrap_or_default() }
}

/// All that can be said without knowing the mines.
pub fn click_readings(clicks: Clicks, time_ms: u32) -> [Reading; 5] {
    let count = |term, count: u32| Reading { term, value: slint::format!("{count}") };
    let rate = (time_ms >= 1000).then(|| hundredths(per_second(clicks.total(), time_ms)));
    [
        count(Term::Clicks, clicks.total()),
        count(Term::Left, clicks.left),
        count(Term::Right, clicks.right),
        count(Term::Chords, clicks.double),
        Reading { term: Term::ClickRate, value: rate.unwrap_or_default() },
    ]
}

fn hundredths(value: f64) -> SharedString {
    slint::format!("{value:.2}")
}
