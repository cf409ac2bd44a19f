//! Pushes the strip's panel to the window, as data for the markup's sentences.

use slint::ComponentHandle;

use super::convert::{level_info, percent_text, refusal_info, synced, verdict_kind};
use super::marks::places;
use super::mode;
use super::notices::notice_info;
use super::story::page_info;
use crate::app::controller::{
    Aid, Awaited, Cost, GuessStatus, Landmark, NoBoardError, OddsView, Panel, Playback, Scene,
    Standing, Tip,
};
use crate::app::gui::platform::fonts::Fonts;
use crate::app::gui::ui::{self, GuessState, MainWindow, PanelKind};
use crate::app::history::{Outcome, Summary, seconds_text};
use crate::coach::{Fate, Hint, HintKind, Judgement, Reason, Verdict};
use crate::record::{Rules, Unranked};

pub fn show(window: &MainWindow, scene: &Scene, fonts: &Fonts) {
    let strip = window.global::<ui::Strip>();
    strip.set_level(level_info(scene.category));
    strip.set_time_limit(
        scene.standing.and_then(|it| it.conditions.time_limit_s).unwrap_or(0).into(),
    );
    strip.set_unranked(unranked(scene.standing.and_then(|it| it.unranked)));
    strip.set_clicks(scene.standing.map_or(0, |it| it.clicks as i32));
    let best = scene.profile.history().heroes(scene.category).first().map(|best| best.time_ms);
    strip.set_best(best.map(seconds_text).unwrap_or_default().into());
    strip.set_odds(scene.board.odds.map(odds_info).unwrap_or_default());
    strip.set_places(places(&scene.board.marks, window));
    strip.set_referee(scene.standing.map(referee_info).unwrap_or_default());
    let running = mode::show(&strip, scene, fonts);
    strip.set_kind(match show_panel(window, &scene.panel, fonts) {
        PanelKind::Running => running,
        kind => kind,
    });
}

fn show_panel(window: &MainWindow, panel: &Panel, fonts: &Fonts) -> PanelKind {
    let strip = window.global::<ui::Strip>();
    match *panel {
        Panel::Ready { tip, has_known_start } => {
            strip.set_tip(tip_kind(tip));
            strip.set_has_known_start(has_known_start);
            PanelKind::Ready
        }
        Panel::Running { tip } => {
            strip.set_tip(tip_kind(tip));
            PanelKind::Running
        }
        Panel::Odds => PanelKind::Odds,
        Panel::Paused => PanelKind::Paused,
        Panel::Notice(notice) => {
            strip.set_notice(notice_info(notice, window, fonts));
            PanelKind::Notice
        }
        Panel::Dealing { progress } => {
            strip.set_progress(progress);
            PanelKind::Dealing
        }
        Panel::DealFailed(NoBoardError::NotFound) => PanelKind::NoDealFound,
        Panel::DealFailed(NoBoardError::NoneExists) => PanelKind::NoSuchBoard,
        Panel::DealFailed(NoBoardError::Refused(refusal)) => {
            strip.set_refusal(refusal_info(refusal));
            PanelKind::GradeRefused
        }
        Panel::Uncounted => PanelKind::Uncounted,
        Panel::Question(Cost::UnsavedResult) => PanelKind::ConfirmQuit,
        Panel::Question(Cost::OnlyTry) => PanelKind::ConfirmForfeit,
        Panel::Question(Cost::Ranking) => PanelKind::ConfirmAnalysis,
        Panel::Analysis => PanelKind::Analysis,
        Panel::Confirm(Aid::Hint) => PanelKind::ConfirmHint,
        Panel::Confirm(Aid::Odds) => PanelKind::ConfirmOdds,
        Panel::Confirm(Aid::Solver) => PanelKind::ConfirmSolver,
        Panel::FirstClick { is_safe, has_known_start } => {
            strip.set_first_click_is_safe(is_safe);
            strip.set_has_known_start(has_known_start);
            PanelKind::FirstClick
        }
        Panel::Thinking => PanelKind::Thinking,
        Panel::TooHard => PanelKind::TooHard,
        Panel::Where(hint) => {
            strip.set_hint(hint_info(hint));
            PanelKind::Where
        }
        Panel::Why(hint, pager) => {
            strip.set_hint(hint_info(hint));
            strip.set_page(page_info(pager));
            PanelKind::Why
        }
        Panel::Solving { next, speed } => {
            strip.set_speed(speed.into());
            strip.set_page(next.map(page_info).unwrap_or_default());
            PanelKind::Solving
        }
        Panel::Over { game, rank, lesson } => {
            strip.set_needed_lesson(lesson.map(super::story::lesson).unwrap_or_default());
            strip.set_result(result_info(&game.summary, rank));
            strip.set_verdict(verdict_info(&game.summary, &game.judgement, |judgement| judgement));
            if game.summary.outcome == Outcome::Won { PanelKind::Won } else { PanelKind::Lost }
        }
        Panel::Verdict(game) => {
            strip.set_verdict(verdict_info(&game.summary, &game.judgement, |judgement| judgement));
            PanelKind::Verdict
        }
        Panel::Proof(pager) => {
            strip.set_page(page_info(pager));
            PanelKind::Proof
        }
        Panel::Training => PanelKind::Training,
        Panel::Hindsight => PanelKind::Hindsight,
        Panel::Replay(playback) => {
            show_replay(&strip, playback, fonts);
            super::details::show_moment_ahead(window, playback);
            PanelKind::Replay
        }
        Panel::Question(Cost::Game) => PanelKind::ConfirmLeaving,
    }
}

fn show_replay(strip: &ui::Strip, playback: &Playback, fonts: &Fonts) {
    let share = |time_ms: u32| time_ms as f32 / playback.record.time_ms.max(1) as f32;
    let latest = playback.latest_reviewed();
    let risk = latest.and_then(|reviewed| reviewed.risk).filter(|&risk| risk > 0.0);
    strip.set_speed(playback.speed);
    strip.set_result(result_info(&playback.summary, None));
    strip
        .set_verdict(verdict_info(&playback.summary, &playback.review, |review| &review.judgement));
    strip.set_replay(ui::ReplayInfo {
        player: fonts.legible(&playback.summary.name().unwrap_or_default()),
        playing: playback.is_playing(),
        at_end: playback.is_at_end(),
        position: share(playback.time_ms),
        time: seconds_text(playback.time_ms).into(),
        step: playback.steps_taken() as i32,
        steps: playback.steps() as i32,
        risk: risk.map(percent_text).unwrap_or_default(),
        missed_safe_cell: playback.missed_safe_cell().is_some(),
        rescued: playback.was_just_rescued(),
        is_best_way: playback.is_best_way,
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

pub fn unranked(reason: Option<Unranked>) -> ui::UnrankedFor {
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

fn tip_kind(tip: Option<Tip>) -> ui::TipKind {
    match tip {
        None => ui::TipKind::None,
        Some(Tip::Open) => ui::TipKind::Open,
        Some(Tip::Flag) => ui::TipKind::Flag,
        Some(Tip::Chord) => ui::TipKind::Chord,
        Some(Tip::Hint) => ui::TipKind::Hint,
    }
}

fn hint_info(hint: &Hint) -> ui::HintInfo {
    let r#move = match hint.kind {
        HintKind::Safe => ui::HintMove::Open,
        HintKind::Mine => ui::HintMove::Flag,
        HintKind::Guess => ui::HintMove::Guess,
    };
    ui::HintInfo { r#move, wrong_flag: hint.wrong_flag, number: only_number(hint) }
}

/// What the number shows, if the proof reads only one, and else 0.
fn only_number(hint: &Hint) -> i32 {
    match hint.reason {
        Reason::Satisfied { number } | Reason::Full { number } => number.into(),
        _ => 0,
    }
}

fn odds_info(odds: OddsView) -> ui::OddsInfo {
    ui::OddsInfo {
        known: true,
        rest: odds.rest.map(percent_text).unwrap_or_default(),
        least: percent_text(odds.least),
        some_safe: odds.least == 0.0,
        frames_safest: odds.safest.is_some(),
    }
}

fn verdict_info<T>(
    game: &Summary,
    awaited: &Awaited<T>,
    judgement: impl Fn(&T) -> &Judgement,
) -> ui::VerdictInfo {
    let unknown = |kind| ui::VerdictInfo { kind, ..Default::default() };
    let judgement = match awaited {
        Awaited::Working(_) => return unknown(ui::VerdictKind::Pending),
        Awaited::TooHard => return unknown(ui::VerdictKind::Unjudged),
        Awaited::Ready(ready) => judgement(ready),
    };
    let risk = match judgement.verdict {
        Verdict::NeedlessGuess { risk, .. } | Verdict::ForcedGuess { risk, .. } => Some(risk),
        _ => None,
    };
    ui::VerdictInfo {
        kind: verdict_kind(Some(judgement.fate)),
        risk: risk.map(percent_text).unwrap_or_default(),
        safer_risk: judgement.safer.map(|safer| percent_text(safer.risk)).unwrap_or_default(),
        by_chord: judgement.chord.is_some(),
        number: match &judgement.verdict {
            Verdict::KnownMine { proof: Some(proof), .. } => only_number(proof),
            _ => 0,
        },
        strict: game.rules == Rules::Strict,
        early: matches!(
            judgement.fate,
            Fate::EarlyGuess | Fate::PoorEarlyGuess | Fate::EarlyStartGuess
        ),
        at_start: judgement.fate.charted().is_none(),
    }
}

pub fn result_info(summary: &Summary, rank: Option<usize>) -> ui::ResultInfo {
    let Summary { bbbv, bbbv_solved, .. } = *summary;
    ui::ResultInfo {
        time: seconds_text(summary.time_ms).into(),
        bbbv: if bbbv_solved < bbbv {
            slint::format!("{bbbv_solved}/{bbbv}")
        } else {
            slint::format!("{bbbv}")
        },
        rate: slint::format!("{:.2}", summary.bbbv_per_second()),
        efficiency: slint::format!("{:.0}%", summary.efficiency() * 100.0),
        rank: rank.unwrap_or(0) as i32,
        rescues: summary.rescues as i32,
    }
}

fn referee_info(standing: Standing) -> ui::RefereeInfo {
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
