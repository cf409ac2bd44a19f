//! A game's figures as text.

use slint::SharedString;

use crate::gui::ui::{Reading, Term};
use crate::history::{per_second, seconds_text};
use crate::metrics::Measures;
use crate::record::Clicks;

pub fn reading(term: Term, measures: &Measures) -> Reading {
    let Measures { bbbv, bbbv_solved, clicks, time_ms, .. } = *measures;
    let count = |count: u32| Some(slint::format!("{count}"));
    let share = |share: f64| slint::format!("{:.0}%", share * 100.0);
    let value = match term {
        Term::Time => Some(seconds_text(time_ms).into()),
        Term::Estimate => measures.estimated_ms().map(|ms| brief(ms as f64 / 1000.0)),
        Term::Rate => measures.bbbv_per_second().map(brief),
        Term::Bbbv if bbbv_solved < bbbv => Some(slint::format!("{bbbv_solved}/{bbbv}")),
        Term::Bbbv => count(bbbv),
        Term::Openings => count(measures.openings),
        Term::Islands => count(measures.islands),
        Term::Zini => count(measures.zini),
        Term::Efficiency => measures.efficiency().map(share),
        Term::Correctness => measures.correctness().map(share),
        Term::Throughput => measures.throughput().map(brief),
        Term::Rqp => measures.rqp().map(brief),
        Term::Stnb => measures.stnb().map(brief),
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
    let rate = (time_ms >= 1000).then(|| brief(per_second(clicks.total(), time_ms)));
    [
        count(Term::Clicks, clicks.total()),
        count(Term::Left, clicks.left),
        count(Term::Right, clicks.right),
        count(Term::Chords, clicks.double),
        Reading { term: Term::ClickRate, value: rate.unwrap_or_default() },
    ]
}

/// Two decimals, or as many as leave four digits.
fn brief(value: f64) -> SharedString {
    let decimals = usize::from(value < 99.995) + usize::from(value < 999.95);
    slint::format!("{value:.decimals$}")
}
