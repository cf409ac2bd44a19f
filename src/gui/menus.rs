//! Pushes what the menus and the settings dialog tick, and what they disable.

use slint::ComponentHandle;

use super::convert::rung;
use super::ui::{self, MainWindow};
use crate::controller::{Controller, Panel};
use crate::game::Status;
use crate::generate::FirstClick;
use crate::store::{Language, Theme};

pub fn show(window: &MainWindow, controller: &Controller, language: Language) {
    let settings = controller.settings();
    window.global::<ui::Theme>().set_choice(match settings.theme {
        Theme::System => ui::ThemeChoice::System,
        Theme::Light => ui::ThemeChoice::Light,
        Theme::Dark => ui::ThemeChoice::Dark,
        Theme::Classic => ui::ThemeChoice::Classic,
    });
    let app = window.global::<ui::App>();
    app.set_preferences(ui::Preferences {
        rung: rung(controller.category().level),
        no_guess: settings.no_guess,
        language: language as i32,
        opens_an_area: settings.first_click == FirstClick::Opening,
        question_marks: settings.question_marks,
        click_chords: settings.click_chords,
        win_by_flags: settings.win_by_flags,
        animations: settings.animations,
        fits: settings.zoom.is_none(),
    });
    let (status, watching, panel) =
        (controller.status(), controller.is_watching(), controller.panel());
    app.set_situation(ui::Situation {
        ready: status == Status::Ready,
        running: status == Status::Playing,
        paused: controller.is_paused(),
        solving: matches!(panel, Panel::Solving { .. }),
        watching,
        over: status.is_over() && !watching,
        lost: status == Status::Lost,
        has_proof: matches!(panel, Panel::Over(ending) if ending.proof().is_some()),
        has_mines: controller.has_mines_on_screen(),
        shows_odds: controller.shows_odds(),
    });
}
