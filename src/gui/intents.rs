//! Connects the markup's callbacks to the controller's commands.

use std::cell::RefCell;
use std::rc::Rc;

use slint::language::{PointerEvent, PointerEventKind};
use slint::platform::PointerEventButton;
use slint::{ComponentHandle, Model};

use super::art::Studio;
use super::ui::{self, Intent};
use super::{App, dialogs, inputs, picker, story};
use crate::board::{Level, Pos};
use crate::controller::{Command, DialogCommand, Input};
use crate::game::gesture::{Button, Modifier};
use crate::generate::FirstClick;
use crate::history::{Category, GameId};
use crate::record::PointerKind;
use crate::store::{Language, Theme};

/// A callback that holds the app weakly, since the app owns the window that owns the callback.
macro_rules! with {
    ($app:ident, |$($argument:ident),*| $body:expr) => {{
        let weak = Rc::downgrade($app);
        move |$($argument),*| {
            if let Some($app) = &weak.upgrade() {
                $body;
            }
        }
    }};
    ($app:ident, || $body:expr) => { with!($app, | | $body) };
}

pub fn connect(app: &Rc<App>) {
    let window = &app.window;
    window.global::<ui::App>().on_ask(with!(app, |intent| ask(app, intent)));
    window.global::<ui::App>().on_clicked(with!(app, || app.send(Command::Clicked)));
    window.global::<ui::App>().on_lists(|intents, intent| intents.iter().any(|it| it == intent));
    window.on_menu_toggled(with!(app, || app.make_room()));
    window.on_resized(with!(app, || app.resized()));
    window.global::<ui::Strip>().on_seek(with!(app, |share| app.input(Input::Seek(share))));
    window.global::<ui::Train>().on_open_lesson(with!(app, |place| app.open_lesson(place)));
    connect_art(app);
    connect_board(app);
    connect_dialogs(app);
}

fn connect_art(app: &Rc<App>) {
    let (art, studio) = (app.window.global::<ui::Art>(), Rc::new(RefCell::new(Studio::default())));
    let painter = || {
        let (studio, window) = (studio.clone(), app.window.as_weak());
        move |paint: &dyn Fn(&mut Studio, &ui::Theme) -> slint::Image| {
            let painted = window.upgrade().map(|it| paint(&mut studio.borrow_mut(), &it.global()));
            painted.unwrap_or_default()
        }
    };
    let [cells, marks, flags, mines] = [painter(), painter(), painter(), painter()];
    art.on_cell(move |_, pixels, cell| {
        let unmarked = ui::Mark { cell, ..Default::default() };
        cells(&|studio, theme| studio.cell(theme, pixels, &unmarked))
    });
    art.on_mark(move |_, pixels, mark| marks(&|studio, theme| studio.cell(theme, pixels, &mark)));
    art.on_flag(move |pixels, ink| {
        flags(&|studio, theme| studio.glyph(theme, pixels, "flag", ink))
    });
    art.on_mine(move |pixels, ink| {
        mines(&|studio, theme| studio.glyph(theme, pixels, "mine", ink))
    });
    let rich = app.window.global::<ui::Rich>();
    rich.on_styled(story::styled);
    rich.on_bare(story::bare);
    rich.on_coloured(story::coloured);
}

fn connect_board(app: &Rc<App>) {
    let board = app.window.global::<ui::Board>();
    board.on_pointer(with!(app, |event, x, y| pointer(app, &event, x, y)));
    board.on_pointer_left(with!(app, || app.input(Input::PointerLost)));
    board.on_wheel(with!(app, |dx, dy, zooms| app.wheel(dx, dy, zooms)));
    board.on_scroll_to(with!(app, |row, column| app.scroll_to(row, column)));
    board.on_activate(with!(app, |row, column| {
        app.input(Input::Activate(Pos::new(row as u8, column as u8)))
    }));
}

fn connect_dialogs(app: &Rc<App>) {
    let window = &app.window;
    window.global::<ui::Custom>().on_edited(with!(app, || {
        app.in_dialog(DialogCommand::EditCustom(dialogs::custom_form(&app.window)))
    }));
    window.global::<ui::Games>().on_watch(with!(app, |index| watch_past_game(app, index)));

    let details = window.global::<ui::Details>();
    details.on_look(with!(app, |at| app.in_dialog(DialogCommand::Look(at as usize))));
    details.on_practise(with!(app, |at| app.in_dialog(DialogCommand::Practise(at as usize))));

    let heroes = window.global::<ui::Heroes>();
    heroes.on_name_edited(with!(app, || {
        app.in_dialog(DialogCommand::EditName(app.window.global::<ui::Heroes>().get_name().into()))
    }));
    heroes.on_rename(with!(app, |place| on_hero(app, place, DialogCommand::Rename)));
    heroes.on_watch(with!(app, |place| on_hero(app, place, DialogCommand::Watch)));

    let picker = window.global::<ui::Picker>();
    picker.on_choose_rung(with!(app, |rung| choose(app, |chosen| {
        Some(Category { level: *Level::STANDARD.get(rung as usize)?, ..chosen })
    })));
    picker.on_choose_other(with!(app, |index| choose(app, |_| {
        app.read(dialogs::other_categories).get(index as usize).copied()
    })));
    picker.on_toggle_no_guess(with!(app, || choose(app, |chosen| {
        Some(Category { no_guess: !chosen.no_guess, ..chosen })
    })));
}

fn choose(app: &Rc<App>, change: impl FnOnce(Category) -> Option<Category>) {
    if let Some(category) = app.read(dialogs::chosen_category).and_then(change) {
        app.in_dialog(DialogCommand::Choose(category));
    }
}

fn on_hero(app: &Rc<App>, place: i32, command: fn(GameId) -> DialogCommand) {
    let id = app.read(|scene| {
        let heroes = scene.profile.history().heroes(dialogs::chosen_category(scene)?);
        Some(heroes.get(place as usize)?.id.clone())
    });
    id.into_iter().for_each(|id| app.in_dialog(command(id)));
}

fn watch_past_game(app: &Rc<App>, index: i32) {
    let id = app.read(|it| Some(it.profile.history().games().nth_back(index as usize)?.id.clone()));
    id.into_iter().for_each(|id| app.in_dialog(DialogCommand::Watch(id)));
}

fn pointer(app: &Rc<App>, event: &PointerEvent, x: f32, y: f32) {
    let button = match event.button {
        PointerEventButton::Left => Some(Button::Left),
        PointerEventButton::Right => Some(Button::Right),
        PointerEventButton::Middle => Some(Button::Middle),
        _ => None,
    };
    let kind = match (event.kind, button) {
        (PointerEventKind::Down, Some(button)) => PointerKind::Press(button),
        (PointerEventKind::Up, Some(button)) => PointerKind::Release(button),
        (PointerEventKind::Cancel, _) => return app.input(Input::PointerLost),
        _ => PointerKind::Move,
    };
    // On macOS, Slint calls the Control key `meta`.
    let modifier = match event.modifiers {
        keys if keys.control || keys.meta => Modifier::Control,
        keys if keys.shift => Modifier::Shift,
        _ => Modifier::None,
    };
    if matches!(kind, PointerKind::Press(_)) {
        app.window.invoke_focus_board();
    }
    app.input(Input::Pointer(kind, app.point(x, y), modifier));
}

fn ask(app: &Rc<App>, intent: Intent) {
    if let Some((_, input)) = inputs::table().find(|entry| entry.0 == intent) {
        return app.input(input);
    }
    let choose_language = |language| app.send(Command::ChooseLanguage(language));
    match intent {
        Intent::Quit => _ = slint::quit_event_loop(),
        Intent::ZoomIn => app.zoom(1),
        Intent::ZoomOut => app.zoom(-1),
        Intent::ZoomFit => app.change_settings(|all| all.zoom = None),
        Intent::Plain => app.change_settings(|all| all.plain ^= true),
        Intent::Counters => {
            app.change_settings(|all| (all.counters, all.window) = (!all.counters, None))
        }
        Intent::PauseUnfocused => app.change_settings(|all| all.pause_unfocused ^= true),
        Intent::KeysFollowPointer => app.change_settings(|all| all.keys_follow_pointer ^= true),
        Intent::Accept => accept(app),
        Intent::Cancel => app.in_dialog(DialogCommand::Cancel),
        Intent::AskReset => app.in_dialog(DialogCommand::AskReset),
        Intent::Reset => app.in_dialog(DialogCommand::Reset),
        Intent::ThemeSystem => app.change_settings(|all| all.theme = Theme::System),
        Intent::ThemeLight => app.change_settings(|all| all.theme = Theme::Light),
        Intent::ThemeDark => app.change_settings(|all| all.theme = Theme::Dark),
        Intent::ThemeClassic => app.change_settings(|all| all.theme = Theme::Classic),
        Intent::LanguageSystem => choose_language(Language::System),
        Intent::LanguageEnglish => choose_language(Language::En),
        Intent::LanguageChinese => choose_language(Language::Zh),
        Intent::FirstClickOpening => {
            app.change_settings(|all| all.first_click = FirstClick::Opening)
        }
        Intent::FirstClickSafe => app.change_settings(|all| all.first_click = FirstClick::Safe),
        Intent::QuestionMarks => app.change_settings(|all| all.question_marks ^= true),
        Intent::ClickChords => app.change_settings(|all| all.click_chords ^= true),
        Intent::WinByFlags => app.change_settings(|all| all.win_by_flags ^= true),
        Intent::Animations => app.change_settings(|all| all.animations ^= true),
        Intent::Sound => app.change_settings(|all| all.sound ^= true),
        _ => {}
    }
}

/// Two dialogs keep their answer in the markup: a typed path, and a selected row.
fn accept(app: &Rc<App>) {
    match app.dialog() {
        ui::DialogKind::File => {
            let typed = app.window.global::<ui::Files>().get_path();
            if !typed.trim().is_empty() {
                let path = picker::typed_path(&typed);
                app.in_dialog(DialogCommand::UsePath(path));
            }
        }
        ui::DialogKind::History => {
            watch_past_game(app, app.window.global::<ui::Games>().get_selected());
        }
        _ => app.send(Command::Dialog(DialogCommand::Accept)),
    }
}
