//! The level tabs, and what stands in place of the games: a list to choose from, or an import.

use slint::ComponentHandle;

use crate::app::controller::{GamesCommand, GamesTask, ImportStage, MyGames};
use crate::app::gui::platform::fonts::Fonts;
use crate::app::gui::present::convert::{file_name, level_info, synced};
use crate::app::gui::ui::{self, GamesPage, MainWindow};
use crate::app::history::{Category, GameKind};
use crate::app::store::{ImportReport, ImportStop};
use crate::board::Level;

/// The levels with a tab. Arbiter's Beginner gets one, beside ours, once it has a game.
fn tabbed_levels(dialog: &MyGames) -> Vec<Level> {
    let mut levels = Level::STANDARD.to_vec();
    let small_beginner = "8x8/10".parse().expect("a valid level");
    if dialog.levels().contains_key(&small_beginner) {
        levels.insert(1, small_beginner);
    }
    levels
}

fn other_levels(dialog: &MyGames) -> impl Iterator<Item = (Level, usize)> {
    let tabbed = tabbed_levels(dialog);
    dialog.levels().into_iter().filter(move |(level, _)| !tabbed.contains(level))
}

/// The first tab is all levels, and the last lists the others.
pub fn tab(dialog: &MyGames, tab: usize) -> GamesCommand {
    match tab.checked_sub(1).map(|place| tabbed_levels(dialog).get(place).copied()) {
        None => GamesCommand::ChooseLevel(None),
        Some(None) => GamesCommand::OfferLevels,
        Some(level) => GamesCommand::ChooseLevel(level),
    }
}

pub fn choice(dialog: &MyGames, row: usize) -> Option<GamesCommand> {
    Some(match dialog.task {
        GamesTask::ChoosingLevel => {
            GamesCommand::ChooseLevel(Some(other_levels(dialog).nth(row)?.0))
        }
        GamesTask::ChoosingKind => GamesCommand::ChooseKind(
            row.checked_sub(1).and_then(|place| dialog.kinds().into_keys().nth(place)),
        ),
        _ => GamesCommand::TogglePlayer(row),
    })
}

pub fn show(window: &MainWindow, dialog: &MyGames, fonts: &Fonts) {
    let (games, tabbed, filter) =
        (window.global::<ui::Games>(), tabbed_levels(dialog), dialog.filter);
    let place = |level| tabbed.iter().position(|&it| it == level).unwrap_or(tabbed.len());
    games.set_filter(ui::GamesFilter {
        tab: match dialog.task {
            GamesTask::ChoosingLevel => 1 + tabbed.len(),
            _ => filter.level.map_or(0, |level| 1 + place(level)),
        } as i32,
        has_small_beginner: tabbed.len() > Level::STANDARD.len(),
        has_level: filter.level.is_some(),
        has_kind: filter.kind.is_some(),
        chosen: info(filter.level, filter.kind),
    });
    let counted = |level, count: usize, is_chosen| ui::GamesChoice {
        level,
        count: count as i32,
        is_chosen,
        ..Default::default()
    };
    let (mut rows, mut counts) = (Vec::new(), ui::ImportCounts::default());
    games.set_page(match &dialog.task {
        GamesTask::ChoosingLevel => {
            rows.extend(other_levels(dialog).map(|(level, count)| {
                counted(info(Some(level), None), count, filter.level == Some(level))
            }));
            GamesPage::Levels
        }
        GamesTask::ChoosingKind => {
            let kinds = dialog.kinds();
            let any = (None, kinds.values().sum());
            let all = [any].into_iter().chain(kinds.into_iter().map(|(kind, n)| (Some(kind), n)));
            rows.extend(
                all.map(|(kind, count)| counted(info(None, kind), count, filter.kind == kind)),
            );
            GamesPage::Kinds
        }
        GamesTask::ConfirmingDelete { import, .. } => {
            counts.added = import.len() as i32;
            GamesPage::Deleting
        }
        GamesTask::Importing(import) => match &import.stage {
            stage @ (ImportStage::Reading(progress) | ImportStage::Adding(progress)) => {
                (counts.done, counts.files) = (progress.done as i32, progress.files as i32);
                if matches!(stage, ImportStage::Reading(_)) {
                    GamesPage::Reading
                } else {
                    GamesPage::Adding
                }
            }
            ImportStage::ChoosingPlayers(players) => {
                rows.extend(players.iter().map(|player| ui::GamesChoice {
                    name: fonts.legible(&player.name),
                    ..counted(Default::default(), player.games, player.is_chosen)
                }));
                counts.added = rows.iter().filter(|it| it.is_chosen).map(|it| it.count).sum();
                GamesPage::Players
            }
            ImportStage::Done(report) => {
                let in_chinese = window.global::<ui::App>().get_in_chinese();
                rows.extend(report.refused.iter().map(|it| ui::GamesChoice {
                    name: fonts.legible(&file_name(&it.file)),
                    cause: fonts.legible(&if in_chinese {
                        it.cause.in_chinese()
                    } else {
                        it.cause.to_string()
                    }),
                    ..Default::default()
                }));
                counts = report_counts(report, in_chinese);
                GamesPage::Imported
            }
        },
        _ => GamesPage::Games,
    });
    games.set_choices(synced(games.get_choices(), rows));
    games.set_import(counts);
}

fn report_counts(report: &ImportReport, in_chinese: bool) -> ui::ImportCounts {
    ui::ImportCounts {
        added: report.added as i32,
        known: report.known as i32,
        of_others: report.other_players.values().sum::<usize>() as i32,
        refused: report.refused.len() as i32,
        was_cancelled: report.stopped == Some(ImportStop::Cancelled),
        failure: match report.stopped {
            Some(ImportStop::NotWritten { cause, .. }) if in_chinese => {
                crate::formats::system_cause_in_chinese(cause).into()
            }
            Some(ImportStop::NotWritten { cause, .. }) => slint::format!("{cause}"),
            _ => Default::default(),
        },
        ..Default::default()
    }
}

fn info(level: Option<Level>, kind: Option<GameKind>) -> ui::LevelInfo {
    let plain = Category::plain(level.unwrap_or(Level::BEGINNER), false);
    level_info(kind.map_or(plain, |GameKind { deal, rules }| Category { deal, rules, ..plain }))
}
