//! Pushes what the menus and the settings dialog tick, and what they disable.

use slint::{ComponentHandle, Model, ModelRc, VecModel};

use super::convert::level_index;
use crate::app::controller::{Copyable, Scene};
use crate::app::gui::input::intent_table;
use crate::app::gui::ui::{self, MainWindow};
use crate::app::store::Appearance;
use crate::generate::FirstClick;
use crate::record::Rules;

pub fn show(window: &MainWindow, scene: &Scene) {
    let settings = scene.profile.settings();
    window.global::<ui::Skin>().set_choice(match settings.theme {
        Appearance::System => ui::Appearance::System,
        Appearance::Light => ui::Appearance::Light,
        Appearance::Dark => ui::Appearance::Dark,
        Appearance::Classic => ui::Appearance::Classic,
    });
    let app = window.global::<ui::App>();
    app.set_preferences(ui::Preferences {
        tier: level_index(scene.category.level),
        no_guess: settings.no_guess,
        has_classic_rules: settings.rules == Rules::Classic,
        language: settings.language as i32,
        opens_an_area: settings.first_click == FirstClick::Opening,
        question_marks: settings.question_marks,
        click_chords: settings.click_chords,
        win_by_flags: settings.win_by_flags,
        animations: settings.animations,
        sound: settings.sound,
        pause_unfocused: settings.pause_unfocused,
        keys_follow_pointer: settings.keys_follow_pointer,
        tap_flags: settings.tap_flags,
        counters: settings.counters,
        plain: settings.plain,
        hide_clock: settings.hide_clock,
        click_restarts: settings.click_restarts,
        zoom: settings.zoom.map_or(0, i32::from),
    });
    app.set_switches(ui::Switches {
        paused: scene.standing.is_some_and(|it| it.is_paused),
        solving: scene.standing.is_some_and(|it| it.is_solving),
        odds: scene.board.wants_odds,
        copies_position: scene.copyable().is_some_and(Copyable::is_position),
    });
    // A dialog refuses everything, and the strip behind it should keep its look.
    if scene.dialog.is_none() {
        let refused = intent_table::table().filter(|(_, input)| !scene.can.allows(input));
        let refused: Vec<_> = refused.map(|(intent, _)| intent).collect();
        if !app.get_refused().iter().eq(refused.iter().copied()) {
            app.set_refused(ModelRc::new(VecModel::from(refused)));
        }
    }
}
