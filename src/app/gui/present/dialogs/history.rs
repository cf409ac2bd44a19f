//! The history. The markup asks for the rows in view, and only those are put into words.

use std::rc::Rc;

use slint::ComponentHandle;

use super::{criterion, level_picker, measures};
use crate::app::controller::{Dialog, DialogCommand, HistoryDialog, HistoryTask, Scene};
use crate::app::gui::App;
use crate::app::gui::input::intents::with;
use crate::app::gui::platform::fonts::Fonts;
use crate::app::gui::present::convert::{file_name, level_info, verdict_kind};
use crate::app::gui::ui::{self, DialogKind, MainWindow};
use crate::app::history::{Outcome, Query, SortBy};
use crate::coach::Fate;

/// In the order of the markup's tabs.
const OUTCOMES: [Option<Outcome>; 4] =
    [None, Some(Outcome::Won), Some(Outcome::Lost), Some(Outcome::Abandoned)];

pub fn connect(app: &Rc<App>) {
    let (games, weak) = (app.window.global::<ui::Games>(), Rc::downgrade(app));
    games.on_game(move |_, row| {
        weak.upgrade().and_then(|app| app.read(|scene| past_game(scene, row))).unwrap_or_default()
    });
    games.on_select(with!(app, |row| app.in_dialog(DialogCommand::Select(row as usize))));
    games.on_ask_delete(with!(app, || app.in_dialog(DialogCommand::AskDelete)));
    games.on_delete(with!(app, || app.in_dialog(DialogCommand::Delete)));
    games.on_export(with!(app, || {
        let anonymous = app.window.global::<ui::App>().get_anonymous().into();
        app.in_dialog(DialogCommand::Export { anonymous })
    }));
    games.on_choose_outcome(with!(app, |tab| find(app, |it| it.outcome = OUTCOMES[tab as usize])));
    games.on_toggle_ranked(with!(app, || find(app, |it| it.ranked = it.ranked.xor(Some(true)))));
    games.on_toggle_restarts(with!(app, || find(app, |it| it.with_restarts ^= true)));
    games.on_sort(with!(app, |column| find(app, |query| {
        let sort = criterion(column).map_or(SortBy::Date, SortBy::Best);
        (query.reversed, query.sort) = (query.sort == sort && !query.reversed, sort);
    })));
    let picker = app.window.global::<ui::LevelPicker>();
    picker.on_choose_all(with!(app, || find(app, |query| query.category = None)));
}

pub fn show(
    window: &MainWindow,
    scene: &Scene,
    dialog: &HistoryDialog,
    fonts: &Fonts,
) -> DialogKind {
    let (games, query) = (window.global::<ui::Games>(), dialog.query);
    level_picker::show(window, scene, DialogKind::History, query.category);
    games.set_listing(dialog.listing as i32);
    games.set_count(dialog.rows().len() as i32);
    games.set_any_played(scene.profile.history().games().len() > 0);
    games.set_restarts(dialog.restarts as i32);
    games.set_selected(dialog.selected as i32);
    games.set_filters(ui::GameFilters {
        outcome: OUTCOMES.iter().position(|it| *it == query.outcome).unwrap_or(0) as i32,
        ranked_only: query.ranked == Some(true),
        with_restarts: query.with_restarts,
        order: match query.sort {
            SortBy::Date => -1,
            SortBy::Best(criterion) => criterion as i32,
        },
        reversed: query.reversed,
    });
    games.set_confirming(matches!(dialog.task, HistoryTask::ConfirmingDelete(_)));
    games.set_exported(match &dialog.task {
        HistoryTask::Exported(path) => fonts.legible(&file_name(path)),
        _ => Default::default(),
    });
    DialogKind::History
}

fn open<'a>(scene: &Scene<'a>) -> Option<&'a HistoryDialog> {
    if let Dialog::History(dialog) = scene.dialog? { Some(dialog) } else { None }
}

fn find(app: &Rc<App>, change: impl FnOnce(&mut Query)) {
    if let Some(mut query) = app.read(|scene| Some(open(scene)?.query)) {
        change(&mut query);
        app.in_dialog(DialogCommand::Find(query));
    }
}

fn past_game(scene: &Scene, row: i32) -> Option<ui::PastGame> {
    let game = scene.profile.history().get(open(scene)?.rows().get(row as usize)?)?;
    Some(ui::PastGame {
        level: level_info(game.category()),
        // A game that release 1 indexed has no fate until it has been read again.
        verdict: verdict_kind(match game.outcome {
            Outcome::Won => Some(Fate::Won),
            Outcome::Abandoned => Some(Fate::Unfinished),
            Outcome::Lost => game.fate,
        }),
        is_restart: game.is_restart(),
        by_solver: game.by_solver,
        ranked: game.ranked,
        measures: measures(game),
        ended: slint::format!("{}", game.local_time().strftime("%Y-%m-%d %H:%M")),
    })
}
