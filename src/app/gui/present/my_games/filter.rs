//! The level tabs. The first is all levels, and the last lists every board.

use crate::app::controller::{GamesCommand, GamesTask, MyGames};
use crate::app::gui::present::convert::level_info;
use crate::app::gui::ui;
use crate::app::history::{Category, Filter, GameMode};
use crate::board::Level;

/// Arbiter's Beginner gets a tab, beside ours, once it has a game.
fn tabs(dialog: &MyGames) -> Vec<Option<Level>> {
    let small_beginner = "8x8/10".parse().expect("a valid level");
    let mut tabs =
        vec![None, Some(Level::BEGINNER), Some(Level::INTERMEDIATE), Some(Level::EXPERT)];
    if dialog.counts.keys().any(|category| category.level == small_beginner) {
        tabs.insert(2, Some(small_beginner));
    }
    tabs
}

pub fn tab(dialog: &MyGames, tab: usize) -> GamesCommand {
    tabs(dialog).get(tab).map_or(GamesCommand::OfferLevels, |&it| GamesCommand::ChooseLevel(it))
}

pub fn info(dialog: &MyGames) -> ui::GamesFilter {
    let (tabs, filter) = (tabs(dialog), dialog.filter);
    let is_listing = matches!(dialog.task, GamesTask::ChoosingLevel(_));
    let tab = tabs.iter().position(|&level| level == filter.level && !is_listing);
    ui::GamesFilter {
        tab: tab.unwrap_or(tabs.len()) as i32,
        has_small_beginner: tabs.len() > 1 + Level::STANDARD.len(),
        has_level: filter.level.is_some(),
        is_on_other_level: !tabs.contains(&filter.level),
        has_mode: filter.mode.is_some(),
        chosen: as_level(filter),
    }
}

/// What the filter leaves open is the standard Beginner game's.
pub fn as_level(Filter { level, mode }: Filter) -> ui::LevelInfo {
    let plain = Category::plain(level.unwrap_or(Level::BEGINNER), false);
    level_info(mode.map_or(plain, |GameMode { deal, rules }| Category { deal, rules, ..plain }))
}
