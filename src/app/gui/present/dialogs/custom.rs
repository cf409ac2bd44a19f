//! The custom level's fields.

use std::rc::Rc;

use slint::ComponentHandle;

use crate::app::controller::{CustomField, CustomForm, DialogCommand, FieldError, Scene};
use crate::app::gui::App;
use crate::app::gui::input::intents::with;
use crate::app::gui::ui::{self, DialogKind, MainWindow};
use crate::board::Level;
use crate::generate::FirstClick;

/// In the order of the dialog.
const FIELDS: [CustomField; 4] =
    [CustomField::Rows, CustomField::Columns, CustomField::Mines, CustomField::TimeLimit];

pub fn connect(app: &Rc<App>) {
    let custom = app.window.global::<ui::Custom>();
    custom.on_edited(with!(app, || app.in_dialog(DialogCommand::EditCustom(typed(&app.window)))));
    custom.on_step(with!(app, |field, by| {
        app.in_dialog(DialogCommand::Step(FIELDS[field as usize], by))
    }));
}

pub fn show(window: &MainWindow, scene: &Scene, form: &CustomForm) -> DialogKind {
    fn fault<T>(field: Result<T, FieldError>) -> ui::FieldErrorKind {
        match field {
            Ok(_) => ui::FieldErrorKind::None,
            Err(FieldError::Empty | FieldError::NotANumber) => ui::FieldErrorKind::NotANumber,
            Err(FieldError::TooSmall) => ui::FieldErrorKind::TooSmall,
            Err(FieldError::TooLarge) => ui::FieldErrorKind::TooLarge,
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

fn typed(window: &MainWindow) -> CustomForm {
    let custom = window.global::<ui::Custom>();
    CustomForm {
        rows: custom.get_rows().into(),
        columns: custom.get_columns().into(),
        mines: custom.get_mines().into(),
        time_limit: custom.get_time_limit().into(),
    }
}
