//! The hero list.

use std::rc::Rc;

use slint::ComponentHandle;

use super::{criterion, level_picker, measures};
use crate::app::controller::{Dialog, DialogCommand, HeroDialog, HeroTask, Scene};
use crate::app::gui::App;
use crate::app::gui::input::intents::with;
use crate::app::gui::platform::fonts::{Fonts, is_chinese};
use crate::app::gui::present::convert::{level_info, synced};
use crate::app::gui::ui::{self, DialogKind, MainWindow};
use crate::app::history::{Criterion, GameId, HeroList, Summary, hero_name};
use crate::board::Level;

pub fn connect(app: &Rc<App>) {
    let heroes = app.window.global::<ui::Heroes>();
    heroes.on_name_edited(with!(app, |name| app.in_dialog(DialogCommand::EditName(name.into()))));
    heroes.on_rename(with!(app, |place| on_entry(app, place, DialogCommand::Rename)));
    heroes.on_watch(with!(app, |place| on_entry(app, place, DialogCommand::Watch)));
    heroes.on_next_game(with!(app, || app.in_dialog(DialogCommand::NewGame)));
    heroes.on_choose_list(with!(app, |column, no_flags| {
        let by = criterion(column).unwrap_or_default();
        app.in_dialog(DialogCommand::ChooseList(HeroList { by, no_flags }))
    }));
}

pub fn show(window: &MainWindow, scene: &Scene, dialog: &HeroDialog, fonts: &Fonts) -> DialogKind {
    let (heroes, history) = (window.global::<ui::Heroes>(), scene.profile.history());
    let (list, latest) =
        (dialog.entries(scene.profile), scene.profile.latest_hero(dialog.category));
    let changes = level_picker::show(window, scene, dialog.category);
    let shown = (dialog.list.by as i32, dialog.list.no_flags);
    let is_another = changes.board || (heroes.get_order(), heroes.get_no_flags()) != shown;
    if is_another || heroes.get_selected() as usize >= list.len() {
        let place = list.iter().position(|hero| Some(&hero.id) == latest);
        heroes.set_selected(place.unwrap_or(0) as i32);
    }
    heroes.set_order(shown.0);
    heroes.set_no_flags(shown.1);

    let this_year = jiff::tz::TimeZone::system().to_datetime(jiff::Timestamp::now()).year();
    let entry = |hero: &&Summary| {
        let (name, date) = (hero.name().unwrap_or_default(), hero.local_date());
        let brief = if date.year() == this_year { "%m-%d" } else { "%Y" };
        ui::Hero {
            name: fonts.legible(&name),
            name_is_chinese: name.contains(is_chinese),
            measures: measures(hero),
            date: slint::format!("{date}"),
            brief_date: slint::format!("{}", date.strftime(brief)),
            latest: Some(&hero.id) == latest,
        }
    };
    heroes.set_entries(synced(heroes.get_entries(), list.iter().map(entry)));
    let fastest = Level::STANDARD.map(|level| {
        let by_time = HeroList { by: Criterion::Time, ..dialog.list };
        let list =
            history.heroes_by(level_picker::on_tab(level, &level_info(dialog.category)), by_time);
        list.first().map(entry).unwrap_or_default()
    });
    heroes.set_fastest(synced(heroes.get_fastest(), fastest));
    heroes.set_can_reset(!history.hero_lists().is_empty());
    heroes.set_task(match &dialog.task {
        HeroTask::Browsing => ui::HeroTask::Browsing,
        HeroTask::ConfirmingReset => ui::HeroTask::ConfirmingReset,
        HeroTask::Naming { typed, new_best, .. } => {
            heroes.set_name(typed.into());
            heroes.set_name_is_chinese(typed.contains(is_chinese));
            heroes.set_name_too_long(hero_name(typed).is_err());
            if *new_best { ui::HeroTask::NamingBest } else { ui::HeroTask::Renaming }
        }
    });
    DialogKind::Heroes
}

fn on_entry(app: &Rc<App>, place: i32, command: fn(GameId) -> DialogCommand) {
    let id = app.read(|scene| {
        let Dialog::Heroes(dialog) = scene.dialog? else { return None };
        Some(dialog.entries(scene.profile).get(place as usize)?.id.clone())
    });
    if let Some(id) = id {
        app.in_dialog(command(id));
    }
}
