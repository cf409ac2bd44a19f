//! A row of the list.

use jiff::civil::Date;
use slint::{ModelRc, SharedString};

use super::{filter, import};
use crate::app::controller::{GamesTask, MyGames, Scene};
use crate::app::gui::App;
use crate::app::gui::present::convert::{level_info, verdict_kind};
use crate::app::gui::ui::{self, GameRemark, GamesRowKind};
use crate::app::history::{Outcome, Row, Summary, seconds_text};

pub fn row(app: &App, scene: &Scene, dialog: &MyGames, row: usize) -> Option<ui::GamesRow> {
    let counted = |kind, games: usize, is_chosen| ui::GamesRow {
        kind,
        games: games as i32,
        is_chosen,
        ..Default::default()
    };
    let choice = |kind, &(filter, games)| ui::GamesRow {
        level: filter::as_level(filter),
        ..counted(kind, games, filter == dialog.filter)
    };
    match (&dialog.task, dialog.listing.rows.get(row)) {
        (GamesTask::Importing(import), _) => import::row(app, import, row),
        (GamesTask::ChoosingLevel(all), _) => Some(choice(GamesRowKind::Level, all.get(row)?)),
        (GamesTask::ChoosingMode(all), _) => {
            let kind = if row == 0 { GamesRowKind::AnyMode } else { GamesRowKind::Mode };
            Some(choice(kind, all.get(row)?))
        }
        (_, Some(Row::Restarts { places, is_unfolded })) => {
            Some(counted(GamesRowKind::Restarts, places.len(), *is_unfolded))
        }
        _ => scene.profile.history().get(dialog.listing.game_at(row)?).map(|game| ui::GamesRow {
            date: date(game, dialog.today),
            level: level_info(game.category()),
            verdict: verdict_kind(game.fate),
            remark: remark(game, dialog.figures.best.as_ref()),
            name: app.fonts.legible(&game.program.as_deref().map(short_name).unwrap_or_default()),
            figures: figures(game),
            ..Default::default()
        }),
    }
}

pub fn date(game: &Summary, today: Date) -> ui::GameDate {
    let ended = game.local_time();
    let is_today = ended.date() == today;
    let text = ended.strftime(if is_today { "%H:%M" } else { "%Y-%m-%d" });
    ui::GameDate {
        is_today,
        text: if game.is_dated() { slint::format!("{text}") } else { SharedString::new() },
    }
}

fn remark(game: &Summary, best: Option<&Summary>) -> GameRemark {
    let beats = |best: &Summary| {
        best.category() == game.category() && game.pace_ms().is_some_and(|ms| ms < best.time_ms)
    };
    match best {
        _ if game.by_solver => GameRemark::BySolver,
        _ if game.is_restart() => GameRemark::Restart,
        _ if !game.ranked => GameRemark::Unranked,
        Some(best) if best.id == game.id => GameRemark::Best,
        Some(best) if game.has_telling_pace() && beats(best) => GameRemark::RecordPace,
        _ if game.is_imported() => GameRemark::Imported,
        _ => GameRemark::None,
    }
}

/// In the order of the markup's columns. A win has solved all, at the pace of its own time.
fn figures(game: &Summary) -> ModelRc<SharedString> {
    let unless_won = |text: Option<String>| text.filter(|_| game.outcome != Outcome::Won);
    let texts = [
        Some(seconds_text(game.time_ms)),
        Some(game.bbbv.to_string()),
        unless_won(Some(format!("{}%", 100 * game.bbbv_solved / game.bbbv.max(1)))),
        unless_won(game.pace_ms().map(|ms| format!("{:.1}", f64::from(ms) / 1000.0))),
        Some(format!("{:.2}", game.bbbv_per_second())),
        Some(format!("{:.0}%", 100.0 * game.efficiency())),
    ];
    texts.map(|text| SharedString::from(text.unwrap_or_default())).into()
}

/// "Minesweeper Arbiter 0.52.3" is "Arbiter". Metasweeper signs as "元3.3.1".
fn short_name(program: &str) -> String {
    let program = if program.starts_with('元') { "Metasweeper" } else { program };
    let is_telling = |word: &&str| *word != "Minesweeper" && !word.contains(char::is_numeric);
    let words: Vec<_> = program.split(' ').filter(is_telling).collect();
    if words.is_empty() { program.to_owned() } else { words.join(" ") }
}
