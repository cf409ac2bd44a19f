//! Pushes the open dialog's data to the window.

use slint::{ComponentHandle, ModelExt, ModelRc, SharedString, VecModel};

use super::convert::{level_info, synced, verdict_kind};
use super::fonts::{Fonts, is_chinese};
use super::notices::failure_info;
use super::ui::{self, DialogKind, MainWindow};
use crate::board::Level;
use crate::controller::{
    CustomForm, Dialog, FieldError, FileDialog, FilePurpose, HeroDialog, HeroTask, Scene,
};
use crate::generate::FirstClick;
use crate::history::{Category, Summary, hero_name, seconds_text};

/// A chart averages runs of games, so that it has at most this many points.
const CHART_POINTS: usize = 60;

pub fn show(window: &MainWindow, scene: &Scene, fonts: &Fonts) {
    let kind = match scene.dialog {
        None => DialogKind::None,
        Some(Dialog::Custom(form)) => show_custom(window, scene, form),
        Some(Dialog::Heroes(dialog)) => show_heroes(window, scene, dialog, fonts),
        Some(Dialog::Statistics(category)) => show_statistics(window, scene, *category),
        Some(Dialog::History) => show_history(window, scene),
        Some(Dialog::Settings { .. }) => DialogKind::Settings,
        Some(Dialog::HowToPlay { at_terms: false }) => DialogKind::HowToPlay,
        Some(Dialog::HowToPlay { at_terms: true }) => DialogKind::Terms,
        Some(Dialog::Details(dialog)) => super::details::show(window, dialog, fonts),
        Some(Dialog::About) => DialogKind::About,
        Some(Dialog::File(dialog)) => show_file(window, scene, dialog, fonts),
    };
    window.global::<ui::App>().set_dialog(kind);
}

pub fn custom_form(window: &MainWindow) -> CustomForm {
    let custom = window.global::<ui::Custom>();
    CustomForm {
        rows: custom.get_rows().into(),
        columns: custom.get_columns().into(),
        mines: custom.get_mines().into(),
        time_limit: custom.get_time_limit().into(),
    }
}

/// The category that the open dialog shows.
pub fn chosen_category(scene: &Scene) -> Option<Category> {
    match scene.dialog? {
        Dialog::Heroes(dialog) => Some(dialog.category),
        Dialog::Statistics(category) => Some(*category),
        _ => None,
    }
}

/// The boards besides the three levels that the open dialog has something to show for.
pub fn other_categories(scene: &Scene) -> Vec<Category> {
    let history = scene.profile.history();
    let mut categories: Vec<_> = match scene.dialog {
        Some(Dialog::Heroes(_)) => history.hero_lists().into_keys().collect(),
        _ => history.categories().into_iter().collect(),
    };
    categories.retain(|category| !Level::STANDARD.contains(&category.level));
    categories
}

fn is_opening(window: &MainWindow, kind: DialogKind) -> bool {
    window.global::<ui::App>().get_dialog() != kind
}

fn show_custom(window: &MainWindow, scene: &Scene, form: &CustomForm) -> DialogKind {
    fn fault<T>(field: Result<T, FieldError>) -> ui::Fault {
        match field {
            Ok(_) => ui::Fault::None,
            Err(FieldError::Empty | FieldError::NotANumber) => ui::Fault::NotANumber,
            Err(FieldError::TooSmall) => ui::Fault::TooSmall,
            Err(FieldError::TooLarge) => ui::Fault::TooLarge,
        }
    }
    let custom = window.global::<ui::Custom>();
    custom.set_rows(form.rows.as_str().into());
    custom.set_columns(form.columns.as_str().into());
    custom.set_mines(form.mines.as_str().into());
    custom.set_time_limit(form.time_limit.as_str().into());
    let (check, rule) = (form.check(), scene.profile.settings().first_click);
    let density = |level: Level| 100.0 * level.mines() as f64 / level.size().cells() as f64;
    custom.set_check(ui::CustomCheck {
        rows: fault(check.rows),
        columns: fault(check.columns),
        mines: fault(check.mines),
        time_limit: fault(check.time_limit_s),
        level: ui::LevelInfo {
            rows: check.size.map_or(0, |size| size.rows().into()),
            columns: check.size.map_or(0, |size| size.columns().into()),
            mines: check.mines.unwrap_or(0) as i32,
            ..Default::default()
        },
        most_mines: check.most_mines() as i32,
        density: (check.level())
            .map(|level| slint::format!("{:.1}", density(level).clamp(0.1, 99.9)))
            .unwrap_or_default(),
        too_dense_for_an_area: rule == FirstClick::Opening
            && check.level().is_some_and(|level| rule.on(level) != rule),
        playable: check.accepted().is_some(),
    });
    DialogKind::Custom
}

/// Tells whether the category differs from the one shown before.
fn show_picker(window: &MainWindow, scene: &Scene, category: Category) -> bool {
    let picker = window.global::<ui::Picker>();
    let changed = picker.get_chosen() != level_info(category);
    picker.set_chosen(level_info(category));
    let others = other_categories(scene).into_iter().map(level_info);
    picker.set_others(synced(picker.get_others(), others));
    changed
}

fn show_heroes(
    window: &MainWindow,
    scene: &Scene,
    dialog: &HeroDialog,
    fonts: &Fonts,
) -> DialogKind {
    let (heroes, history) = (window.global::<ui::Heroes>(), scene.profile.history());
    let list = history.heroes(dialog.category);
    let latest = scene.profile.latest_hero(dialog.category);
    if show_picker(window, scene, dialog.category) || is_opening(window, DialogKind::Heroes) {
        heroes.set_selected(list.iter().position(|hero| Some(&hero.id) == latest).unwrap_or(0) as i32);
    }
    let entries = list.iter().map(|hero| ui::Hero {
        name: hero
            .name()
            .map_or_else(|| window.global::<ui::App>().get_anonymous(), |it| fonts.legible(&it)),
        name_is_chinese: hero.player.contains(is_chinese),
        time: seconds_text(hero.time_ms).into(),
        rate: slint::format!("{:.2}", hero.bbbv_per_second()),
        date: slint::format!("{}", hero.local_date()),
        latest: Some(&hero.id) == latest,
    });
    heroes.set_entries(synced(heroes.get_entries(), entries));
    heroes.set_can_reset(!history.hero_lists().is_empty());
    heroes.set_task(match &dialog.task {
        HeroTask::Browsing => ui::HeroTask::Browsing,
        HeroTask::ConfirmingReset => ui::HeroTask::ConfirmingReset,
        HeroTask::Naming { typed, new_best, .. } => {
            heroes.set_name(typed.into());
            heroes.set_name_is_chinese(typed.contains(is_chinese));
            heroes.set_name_too_long(hero_name(typed).is_err());
            if *new_best { ui::HeroTask::NamingBest } else { ui::HeroTask::Renaming }
        }
    });
    DialogKind::Heroes
}

fn show_statistics(window: &MainWindow, scene: &Scene, category: Category) -> DialogKind {
    show_picker(window, scene, category);
    let (view, stats) =
        (window.global::<ui::Stats>(), scene.profile.history().statistics(category));
    let time = |time_ms: Option<u32>| time_ms.map(seconds_text).unwrap_or_default().into();
    view.set_totals(ui::Totals {
        played: stats.played as i32,
        won: stats.won as i32,
        streak: stats.streak as i32,
        best_streak: stats.best_streak as i32,
        best: time(stats.best_ms),
        median: time(stats.median_ms),
    });
    let size = [view.get_chart_width(), view.get_chart_height()].map(f64::from);
    view.set_times(series(&stats.ranked_wins, size, |game| f64::from(game.time_ms / 10) / 100.0));
    view.set_rates(series(&stats.ranked_wins, size, Summary::bbbv_per_second));
    let lost = (stats.played - stats.won) as f32;
    let mut losses: Vec<_> = stats.how_lost.into_iter().collect();
    losses.sort_by_key(|&(_, games)| std::cmp::Reverse(games));
    let losses = losses.into_iter().map(|(verdict, games)| ui::Loss {
        verdict: verdict_kind(verdict),
        games: games as i32,
        share: games as f32 / lost,
    });
    view.set_losses(synced(view.get_losses(), losses));
    DialogKind::Statistics
}

fn series(games: &[&Summary], [width, height]: [f64; 2], value: fn(&Summary) -> f64) -> ui::Series {
    if games.len() < 2 {
        return ui::Series::default();
    }
    let mean =
        |run: &[&Summary]| run.iter().map(|game| value(game)).sum::<f64>() / run.len() as f64;
    let points: Vec<f64> = games.chunks(games.len().div_ceil(CHART_POINTS)).map(mean).collect();
    let least = points.iter().copied().fold(f64::INFINITY, f64::min);
    let most = points.iter().copied().fold(0.0, f64::max);
    let commands = points.iter().enumerate().map(|(index, point)| {
        let x = width * index as f64 / (points.len() - 1) as f64;
        let y = height * if most > least { (most - point) / (most - least) } else { 0.5 };
        format!("{}{x:.1} {y:.1}", if index == 0 { 'M' } else { 'L' })
    });
    let label = |value: f64| slint::format!("{value:.*}", if most < 10.0 { 2 } else { 1 });
    ui::Series { line: commands.collect::<String>().into(), least: label(least), most: label(most) }
}

fn show_history(window: &MainWindow, scene: &Scene) -> DialogKind {
    let games = window.global::<ui::Games>();
    // Only the rows in view are put into words.
    let newest_first = VecModel::from_iter(scene.profile.history().games().rev().cloned());
    let rows = newest_first.map(|game: Summary| ui::PastGame {
        level: level_info(game.category()),
        verdict: verdict_kind(game.fate),
        ranked: game.ranked,
        time: seconds_text(game.time_ms).into(),
        ended: slint::format!("{}", game.local_time().strftime("%Y-%m-%d %H:%M")),
    });
    games.set_all(ModelRc::new(rows));
    DialogKind::History
}

fn show_file(window: &MainWindow, scene: &Scene, dialog: &FileDialog, fonts: &Fonts) -> DialogKind {
    let (files, saves) = (window.global::<ui::Files>(), dialog.purpose == FilePurpose::Save);
    if is_opening(window, DialogKind::File) {
        let suggestion =
            || super::picker::suggested_path(scene.board.level()).to_string_lossy().as_ref().into();
        files.set_path(if saves { suggestion() } else { SharedString::new() });
    }
    files.set_saves(saves);
    files.set_failed(dialog.failure.is_some());
    files.set_failure(
        dialog.failure.as_ref().map(|it| failure_info(it, window, fonts)).unwrap_or_default(),
    );
    files.set_exists(dialog.existing.is_some());
    files.set_picking(dialog.is_picking());
    files.set_gives_up_ranking(dialog.gives_up_ranking);
    DialogKind::File
}
