//! The stages of an import.

use slint::ComponentHandle;

use crate::app::controller::{GamesTask, ImportStage, ImportTask, MyGames};
use crate::app::gui::App;
use crate::app::gui::present::convert::file_name;
use crate::app::gui::ui::{self, GamesPage, GamesRowKind, MainWindow};
use crate::app::store::{ImportReport, ImportStop};

pub fn page(import: &ImportTask) -> GamesPage {
    match import.stage {
        ImportStage::Reading(_) | ImportStage::Adding(_) => GamesPage::Progress,
        ImportStage::ChoosingPlayers(_) => GamesPage::Players,
        ImportStage::Done(_) => GamesPage::Imported,
    }
}

pub fn show(window: &MainWindow, dialog: &MyGames) {
    let mut counts = ui::ImportCounts::default();
    if let GamesTask::Importing(ImportTask { stage, .. }) = &dialog.task {
        match stage {
            ImportStage::Reading(progress) | ImportStage::Adding(progress) => {
                (counts.done, counts.files) = (progress.done as i32, progress.files as i32);
                counts.is_adding = matches!(stage, ImportStage::Adding(_));
            }
            ImportStage::ChoosingPlayers(all) => {
                counts.chosen =
                    all.iter().filter(|it| it.is_chosen).map(|it| it.games as i32).sum();
            }
            ImportStage::Done(report) => counts = report_counts(report, in_chinese(window)),
        }
    }
    window.global::<ui::Import>().set_it(counts);
}

pub fn row(app: &App, import: &ImportTask, row: usize) -> Option<ui::GamesRow> {
    match &import.stage {
        ImportStage::ChoosingPlayers(players) => players.get(row).map(|player| ui::GamesRow {
            kind: GamesRowKind::Player,
            name: app.fonts.legible(&player.name),
            games: player.games as i32,
            is_chosen: player.is_chosen,
            ..Default::default()
        }),
        ImportStage::Done(report) => report.refused.get(row).map(|it| {
            let file = file_name(&it.file);
            let words = match in_chinese(&app.window) {
                true => format!("{file}：{}", it.cause.in_chinese()),
                false => format!("{file}: {}", it.cause),
            };
            let name = app.fonts.legible(&words);
            ui::GamesRow { kind: GamesRowKind::Refusal, name, ..Default::default() }
        }),
        ImportStage::Reading(_) | ImportStage::Adding(_) => None,
    }
}

fn in_chinese(window: &MainWindow) -> bool {
    window.global::<ui::App>().get_in_chinese()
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
