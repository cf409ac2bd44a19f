//! Each dialog's file pushes its data to the window, and turns its callbacks into commands.

mod board_options;
mod custom;
mod daily;
mod file;
mod heroes;
mod how_to_play;
mod level_picker;

use std::rc::Rc;

use slint::ComponentHandle;

use crate::app::controller::{Dialog, DialogCommand, GamesTask, Scene};
use crate::app::gui::App;
use crate::app::gui::input::intents::with;
use crate::app::gui::platform::fonts::Fonts;
use crate::app::gui::ui::{self, DialogKind, MainWindow};
use crate::app::history::{Criterion, Summary};

pub fn connect(app: &Rc<App>) {
    level_picker::connect(app);
    daily::connect(app);
    custom::connect(app);
    file::connect(app);
    heroes::connect(app);
    super::my_games::connect(app);
    let details = app.window.global::<ui::Details>();
    details.on_watch(with!(app, || app.in_dialog(DialogCommand::WatchGame)));
    details
        .on_copy_result(with!(app, |words| app.in_dialog(DialogCommand::CopyResult(words.into()))));
    details.on_look(with!(app, |at| app.in_dialog(DialogCommand::Look(at as usize))));
    let clicks = app.window.global::<ui::Clicks>();
    clicks.on_search(with!(app, || app.in_dialog(DialogCommand::SearchClicks)));
    clicks.on_select(with!(app, |at| app.in_dialog(DialogCommand::SelectPlace(at))));
    clicks.on_watch_best_way(with!(app, || app.in_dialog(DialogCommand::WatchBestWay)));
    details.on_practise(with!(app, |at| app.in_dialog(DialogCommand::Practise(at as usize))));
    app.window
        .global::<ui::HelpPictures>()
        .on_draw(|cells, signs| how_to_play::draw(&cells, &signs));
}

pub fn show(window: &MainWindow, scene: &Scene, fonts: &Fonts) {
    let kind = match scene.dialog {
        None => DialogKind::None,
        Some(Dialog::Custom(form)) => custom::show(window, scene, form),
        Some(&Dialog::BoardOptions(category)) => board_options::show(window, scene, category),
        Some(Dialog::Daily(dialog)) => daily::show(window, scene, dialog),
        Some(Dialog::Heroes(dialog)) => heroes::show(window, scene, dialog, fonts),
        Some(Dialog::MyGames(dialog)) => match &dialog.task {
            GamesTask::Exporting { file, .. } | GamesTask::NamingImport(file) => {
                file::show(window, scene, file, fonts)
            }
            GamesTask::Details(dialog) => super::details::show(window, dialog, fonts),
            _ => super::my_games::show(window, scene, dialog, fonts),
        },
        Some(Dialog::Settings { .. }) => DialogKind::Settings,
        Some(Dialog::HowToPlay { at_terms: false }) => DialogKind::HowToPlay,
        Some(Dialog::HowToPlay { at_terms: true }) => DialogKind::Terms,
        Some(Dialog::Details(dialog)) => super::details::show(window, dialog, fonts),
        Some(Dialog::About) => DialogKind::About,
        Some(Dialog::File(dialog)) => file::show(window, scene, dialog, fonts),
    };
    window.global::<ui::App>().set_dialog(kind);
}

/// A typed path is the one answer that stays in the markup until it is given.
pub fn accept(app: &Rc<App>) {
    match app.dialog() {
        DialogKind::File => file::use_typed_path(app),
        _ => app.in_dialog(DialogCommand::Accept),
    }
}

fn is_opening(window: &MainWindow, kind: DialogKind) -> bool {
    window.global::<ui::App>().get_dialog() != kind
}

/// The markup numbers the criteria as their columns stand.
fn criterion(column: i32) -> Option<Criterion> {
    Criterion::ALL.get(usize::try_from(column).ok()?).copied()
}

fn measures(game: &Summary) -> ui::GameMeasures {
    ui::GameMeasures {
        time: crate::app::history::seconds_text(game.time_ms).into(),
        rate: slint::format!("{:.2}", game.bbbv_per_second()),
        efficiency: slint::format!("{:.0}%", 100.0 * game.efficiency()),
    }
}
