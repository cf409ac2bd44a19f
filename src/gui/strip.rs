//! Pushes the strip's panel to the window, as data for the markup's sentences.

use slint::ComponentHandle;

use super::convert::{level_info, percent_text, synced, verdict_kind};
use super::fonts::Fonts;
use super::notices::notice_info;
use super::ui::{self, HintReason, MainWindow, PanelKind};
use crate::coach::{Hint, HintKind, Reason, Verdict};
use crate::controller::{
    Aid, Awaited, Controller, HintStep, Landmark, Panel, Playback, is_visibly_riskier,
};
use crate::history::{Outcome, Summary, seconds_text};
use crate::record::Unranked;

pub fn show(window: &MainWindow, controller: &Controller, fonts: &Fonts) {
    let strip = window.global::<ui::Strip>();
    strip.set_level(level_info(controller.category()));
    strip.set_time_limit(controller.time_limit_s().unwrap_or(0).into());
    strip.set_unranked(unranked(controller.unranked()));
    strip.set_has_known_start(controller.has_known_start());
    let best = controller.history().heroes(controller.category()).first().map(|best| best.time_ms);
    strip.set_best(best.map(seconds_text).unwrap_or_default().into());
    let hinting = |hint: Option<&Hint>, kind| {
        strip.set_hint(hint.map(hint_info).unwrap_or_default());
        kind
    };
    let kind = match controller.panel() {
        Panel::Status => PanelKind::Status,
        Panel::Paused => PanelKind::Paused,
        Panel::Notice(notice) => {
            strip.set_notice(notice_info(notice, fonts));
            PanelKind::Notice
        }
        Panel::Dealing { progress } => {
            strip.set_progress(progress);
            PanelKind::Dealing
        }
        Panel::DealFailed => PanelKind::DealFailed,
        Panel::Confirm(Aid::Hint) => PanelKind::ConfirmHint,
        Panel::Confirm(Aid::Odds) => PanelKind::ConfirmOdds,
        Panel::Confirm(Aid::Solver) => PanelKind::ConfirmSolver,
        Panel::FirstClick { is_safe: true } => PanelKind::SafeFirstClick,
        Panel::FirstClick { is_safe: false } => PanelKind::KnownFirstClick,
        Panel::Thinking => PanelKind::Thinking,
        Panel::TooHard => PanelKind::TooHard,
        Panel::Hint(hint, HintStep::Where) => hinting(Some(hint), PanelKind::Where),
        Panel::Hint(hint, HintStep::Why) => hinting(Some(hint), PanelKind::Why),
        Panel::Solving { next, speed } => {
            strip.set_speed(speed.into());
            hinting(next, PanelKind::Solving)
        }
        Panel::Over(ending) if ending.shows_why => hinting(ending.proof(), PanelKind::Proof),
        Panel::Over(ending) => {
            strip.set_result(result_info(&ending.summary, ending.rank));
            strip.set_verdict(verdict_info(&ending.verdict, |verdict| verdict));
            if ending.summary.outcome == Outcome::Won { PanelKind::Won } else { PanelKind::Lost }
        }
        Panel::Replay(playback) if playback.confirming => PanelKind::ConfirmPlayFromHere,
        Panel::Replay(playback) => {
            show_replay(&strip, playback, fonts);
            PanelKind::Replay
        }
    };
    strip.set_kind(kind);
}

fn show_replay(strip: &ui::Strip, playback: &Playback, fonts: &Fonts) {
    let share = |time_ms: u32| time_ms as f32 / playback.record.time_ms.max(1) as f32;
    let latest = playback.latest_reviewed();
    let risk = latest.and_then(|reviewed| reviewed.risk).filter(|&risk| risk > 0.0);
    strip.set_speed(playback.speed);
    strip.set_result(result_info(&playback.summary, None));
    strip.set_verdict(verdict_info(&playback.review, |review| &review.verdict));
    strip.set_replay(ui::ReplayInfo {
        player: fonts.legible(&playback.record.player),
        playing: playback.is_playing(),
        at_end: playback.is_at_end(),
        position: share(playback.time_ms),
        time: seconds_text(playback.time_ms).into(),
        step: playback.steps_taken() as i32,
        steps: playback.steps() as i32,
        risk: risk.map(percent_text).unwrap_or_default(),
        missed_safe_cell: playback.missed_safe_cell().is_some(),
    });
    let landmarks = playback.landmarks.iter().map(|landmark| match *landmark {
        Landmark::Risk { time_ms } => {
            ui::Landmark { from: share(time_ms), to: share(time_ms), is_risk: true }
        }
        Landmark::Hesitation { from_ms, to_ms } => {
            ui::Landmark { from: share(from_ms), to: share(to_ms), is_risk: false }
        }
    });
    strip.set_landmarks(synced(strip.get_landmarks(), landmarks));
}

fn unranked(reason: Option<Unranked>) -> ui::UnrankedFor {
    match reason {
        None => ui::UnrankedFor::Nothing,
        Some(Unranked::Hint) => ui::UnrankedFor::Hint,
        Some(Unranked::Odds) => ui::UnrankedFor::Odds,
        Some(Unranked::Solver) => ui::UnrankedFor::Solver,
        Some(Unranked::TakeBack) => ui::UnrankedFor::TakeBack,
        Some(Unranked::KnownBoard) => ui::UnrankedFor::KnownBoard,
        Some(Unranked::WinByFlags) => ui::UnrankedFor::WinByFlags,
        Some(Unranked::OneClick) => ui::UnrankedFor::OneClick,
    }
}

fn hint_info(hint: &Hint) -> ui::HintInfo {
    let (reason, first, second, mines): (_, u8, u8, u16) = match hint.reason {
        Reason::Empty => (HintReason::Empty, 0, 0, 0),
        Reason::Satisfied { number } => (HintReason::Satisfied, number, 0, 0),
        Reason::Full { number } => (HintReason::Full, number, 0, 0),
        Reason::Subset { inner, outer, shared } => {
            (HintReason::Subset, inner, outer, shared.into())
        }
        Reason::Overlap { limit, needy, shared } => {
            (HintReason::Overlap, limit, needy, shared.into())
        }
        Reason::Surplus { limit, needy, shared } => {
            (HintReason::Surplus, limit, needy, shared.into())
        }
        Reason::Run => (HintReason::Run, 0, 0, 0),
        Reason::Relay { number, shared } => (HintReason::Relay, number, 0, shared.into()),
        Reason::Chain => (HintReason::Chain, 0, 0, 0),
        Reason::AllFound => (HintReason::AllFound, 0, 0, 0),
        Reason::CountSpent { left } => (HintReason::CountSpent, 0, 0, left),
        Reason::Count { left } => (HintReason::Count, 0, 0, left),
        Reason::Guess => (HintReason::Guess, 0, 0, 0),
    };
    ui::HintInfo {
        r#move: match hint.kind {
            HintKind::Safe => ui::HintMove::Open,
            HintKind::Mine => ui::HintMove::Flag,
            HintKind::Guess => ui::HintMove::Guess,
        },
        reason,
        first: first.into(),
        second: second.into(),
        mines: mines.into(),
        pattern: hint.pattern.map(|pattern| slint::format!("{pattern}")).unwrap_or_default(),
        reduced: hint.pattern.is_some_and(|pattern| pattern.is_reduced()),
        wrong_flag: hint.wrong_flag,
        risk: percent_text(hint.risk),
        row: hint.cell.row.into(),
        column: hint.cell.column.into(),
    }
}

fn verdict_info<T>(awaited: &Awaited<T>, verdict: impl Fn(&T) -> &Verdict) -> ui::VerdictInfo {
    use ui::VerdictKind as Kind;
    let (kind, risk, least_risk) = match awaited {
        Awaited::Working(_) => (Kind::Pending, 0.0, 0.0),
        Awaited::TooHard => (Kind::Unjudged, 0.0, 0.0),
        Awaited::Ready(ready) => match *verdict(ready) {
            Verdict::NeedlessGuess { risk, .. } => (Kind::NeedlessGuess, risk, 0.0),
            Verdict::ForcedGuess { unavoidable: true, .. } => (Kind::CoinToss, 0.0, 0.0),
            Verdict::ForcedGuess { risk, least_risk, .. } => {
                let was_riskier = is_visibly_riskier(risk, least_risk);
                (if was_riskier { Kind::RiskierGuess } else { Kind::ForcedGuess }, risk, least_risk)
            }
            ref other => (verdict_kind(Some(other.kind())), 0.0, 0.0),
        },
    };
    ui::VerdictInfo { kind, risk: percent_text(risk), least_risk: percent_text(least_risk) }
}

fn result_info(summary: &Summary, rank: Option<usize>) -> ui::ResultInfo {
    ui::ResultInfo {
        time: seconds_text(summary.time_ms).into(),
        bbbv: slint::format!("{}/{}", summary.bbbv_solved, summary.bbbv),
        rate: slint::format!("{:.2}", summary.bbbv_per_second()),
        clicks: summary.clicks as i32,
        efficiency: slint::format!("{:.0}%", summary.efficiency() * 100.0),
        rank: rank.unwrap_or(0) as i32,
    }
}
