//! The hero list's choice of a board.

use std::rc::Rc;

use slint::ComponentHandle;

use super::is_opening;
use crate::app::controller::{DialogCommand, Scene};
use crate::app::gui::App;
use crate::app::gui::input::intents::with;
use crate::app::gui::present::convert::{category, level_info, synced};
use crate::app::gui::ui::{self, DialogKind, MainWindow};
use crate::app::history::Category;
use crate::board::Level;

/// What differs from the last time that the dialog was shown.
#[derive(Clone, Copy)]
pub struct PickerChanges {
    pub board: bool,
    pub games: bool,
}

pub fn connect(app: &Rc<App>) {
    let picker = app.window.global::<ui::LevelPicker>();
    picker.on_choose(with!(app, |info| choose(app, category(&info))));
    picker.on_choose_tier(with!(app, |tier, mode| {
        choose(app, Level::STANDARD.get(tier as usize).map(|&level| on_tab(level, &mode)))
    }));
}

/// The list that the tab of `level` leads to while `mode` is chosen.
pub fn on_tab(level: Level, mode: &ui::LevelInfo) -> Category {
    let kept = category(mode).filter(|it| !it.deal.is_daily());
    Category { level, ..kept.unwrap_or(Category::plain(level, false)) }
}

pub fn show(window: &MainWindow, scene: &Scene, chosen: Category) -> PickerChanges {
    let picker = window.global::<ui::LevelPicker>();
    let info = level_info(chosen);
    let (opens, edition) = (is_opening(window, DialogKind::Heroes), scene.profile.edition() as i32);
    let changes = PickerChanges {
        board: opens || picker.get_chosen() != info,
        games: opens || picker.get_edition() != edition,
    };
    picker.set_chosen(info);
    if changes.games {
        picker.set_edition(edition);
        picker.set_others(synced(picker.get_others(), others(scene).map(level_info)));
    }
    changes
}

/// The boards besides the three plain levels that have a hero.
fn others(scene: &Scene) -> impl Iterator<Item = Category> {
    let categories = scene.profile.history().hero_lists().into_keys();
    categories.filter(|it| !it.is_plain() || !Level::STANDARD.contains(&it.level))
}

fn choose(app: &Rc<App>, category: Option<Category>) {
    if let Some(category) = category {
        app.in_dialog(DialogCommand::Choose(category));
    }
}
