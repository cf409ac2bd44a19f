//! What the strip says of the mode of play.

use std::cmp::Ordering;

use super::convert::day;
use crate::app::controller::{RaceView, Scene};
use crate::app::gui::platform::fonts::Fonts;
use crate::app::gui::ui::{self, Lead, PanelKind};
use crate::app::history::seconds_text;
use crate::game::Status;
use crate::record::{DailyGame, Mode, Rules};

/// Gives the panel of a running game.
pub fn show(strip: &ui::Strip, scene: &Scene, fonts: &Fonts) -> PanelKind {
    let (mut daily, mut race) = Default::default();
    let running = match scene.standing.map_or(&Mode::Free, |it| &it.conditions.mode) {
        Mode::Free if scene.category.rules != Rules::Classic => PanelKind::Refereed,
        Mode::Free => PanelKind::Running,
        &Mode::Daily(game) => {
            daily = daily_info(game, scene);
            PanelKind::Running
        }
        Mode::Race(_) => {
            race =
                scene.race.map(|it| race_info(it, scene.board.status, fonts)).unwrap_or_default();
            PanelKind::Racing
        }
    };
    strip.set_daily(daily);
    strip.set_race(race);
    running
}

/// The lead has tenths while the race is on, and hundredths at its end.
fn race_info(race: RaceView, status: Status, fonts: &Fonts) -> ui::RaceInfo {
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

fn daily_info(game: DailyGame, scene: &Scene) -> ui::DailyInfo {
    let is_kept =
        matches!(game, DailyGame::First(first) if !first.late) && scene.board.status == Status::Won;
    let streak = is_kept.then(|| scene.profile.history().streak(game.date()).current as i32);
    let to_beat = scene.profile.daily_time_to_beat.filter(|(date, _)| *date == game.date());
    let to_beat = to_beat.map(|(_, time_ms)| seconds_text(time_ms)).unwrap_or_default().into();
    ui::DailyInfo { day: day(game.date()), streak: streak.unwrap_or(0), to_beat }
}
