//! The path field.

use std::rc::Rc;

use slint::{ComponentHandle, Model};

use super::is_opening;
use crate::app::controller::{DialogCommand, FileDialog, FilePurpose, Scene};
use crate::app::gui::App;
use crate::app::gui::input::intents::with;
use crate::app::gui::platform::fonts::Fonts;
use crate::app::gui::platform::picker;
use crate::app::gui::present::notices::failure_info;
use crate::app::gui::ui::{self, DialogKind, MainWindow};

pub fn connect(app: &Rc<App>) {
    let files = app.window.global::<ui::Files>();
    files.on_edited(with!(app, || app.in_dialog(DialogCommand::EditPath)));
    files.on_browse(with!(app, || app.in_dialog(DialogCommand::Browse)));
    files.on_choose_format(with!(app, |format| choose_format(app, format)));
    let app = Rc::downgrade(app);
    files.on_has_picker(move || app.upgrade().is_some_and(|app| picker::is_available(&app)));
}

fn choose_format(app: &Rc<App>, format: i32) {
    let files = app.window.global::<ui::Files>();
    let ending = files.get_endings().row_data(format as usize).unwrap_or_default();
    let path = picker::typed_path(&files.get_path()).with_extension(ending.trim_start_matches('.'));
    files.set_path(path.to_string_lossy().as_ref().into());
    app.in_dialog(DialogCommand::EditPath);
}

pub fn show(window: &MainWindow, scene: &Scene, dialog: &FileDialog, fonts: &Fonts) -> DialogKind {
    let files = window.global::<ui::Files>();
    if is_opening(window, DialogKind::File) {
        let suggestion = picker::suggested_path(dialog.purpose, scene.board.level());
        files.set_path(suggestion.to_string_lossy().as_ref().into());
    }
    let path = picker::typed_path(&files.get_path()).to_string_lossy().to_lowercase();
    let format = files.get_endings().iter().position(|ending| path.ends_with(ending.as_str()));
    files.set_format(format.map_or(-1, |index| index as i32));
    files.set_saves(dialog.purpose == FilePurpose::Save);
    files.set_exports(dialog.purpose == FilePurpose::Export);
    files.set_imports(dialog.purpose == FilePurpose::Import);
    files.set_failed(dialog.failure.is_some());
    files.set_failure(
        dialog.failure.as_ref().map(|it| failure_info(it, window, fonts)).unwrap_or_default(),
    );
    files.set_exists(dialog.existing.is_some());
    files.set_picking(dialog.is_picking());
    files.set_gives_up_ranking(dialog.gives_up_ranking);
    DialogKind::File
}

pub fn use_typed_path(app: &Rc<App>) {
    let typed = app.window.global::<ui::Files>().get_path();
    if !typed.trim().is_empty() {
        app.in_dialog(DialogCommand::UsePath(picker::typed_path(&typed)));
    }
}
