//! Connects the markup's callbacks to the controller's commands.

use std::cell::RefCell;
use std::rc::Rc;

use slint::ComponentHandle;
use slint::language::{PointerEvent, PointerEventKind};
use slint::platform::PointerEventButton;

use super::art::Studio;
use super::ui::{self, Intent};
use super::{App, dialogs, picker};
use crate::board::{Level, Pos};
use crate::controller::{Command, Dialog, DialogCommand, FilePurpose, Play, Screen, Step};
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
    window.on_resized(with!(app, || app.resized()));
    window.global::<ui::Strip>().on_seek(with!(app, |share| app.play(Play::Seek(share))));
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
    let [cells, signs, flags] = [painter(), painter(), painter()];
    art.on_cell(move |_, pixels, cell| cells(&|studio, theme| studio.cell(theme, pixels, &cell)));
    art.on_sign(move |_, pixels, kind| signs(&|studio, theme| studio.sign(theme, pixels, kind)));
    art.on_flag(move |pixels, pole| flags(&|studio, theme| studio.flag(theme, pixels, pole)));
}

fn connect_board(app: &Rc<App>) {
    let board = app.window.global::<ui::Board>();
    board.on_pointer(with!(app, |event, x, y| pointer(app, &event, x, y)));
    board.on_pointer_left(with!(app, || app.play(Play::PointerLost)));
    board.on_wheel(with!(app, |dx, dy, zooms| app.wheel(dx, dy, zooms)));
    board.on_scroll_to(with!(app, |row, column| app.scroll_to(row, column)));
    board.on_activate(with!(app, |row, column| {
        app.play(Play::Activate(Pos::new(row as u8, column as u8)))
    }));
}

fn connect_dialogs(app: &Rc<App>) {
    let window = &app.window;
    window.global::<ui::Custom>().on_edited(with!(app, || {
        app.in_dialog(DialogCommand::EditCustom(dialogs::custom_form(&app.window)))
    }));
    window.global::<ui::Games>().on_watch(with!(app, |index| watch_past_game(app, index)));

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
    let id = app.read(|controller| {
        let heroes = controller.history().heroes(dialogs::chosen_category(controller)?);
        Some(heroes.get(place as usize)?.id.clone())
    });
    id.into_iter().for_each(|id| app.in_dialog(command(id)));
}

fn watch_past_game(app: &Rc<App>, index: i32) {
    let id = app.read(|it| Some(it.history().games().nth_back(index as usize)?.id.clone()));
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
        (PointerEventKind::Cancel, _) => return app.play(Play::PointerLost),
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
    app.play(Play::Pointer(kind, app.point(x, y), modifier));
}

fn ask(app: &Rc<App>, intent: Intent) {
    let play = |play| app.play(play);
    let step = |step| app.play(Play::MoveCursor(step));
    let show = |screen| app.play(Play::Show(screen));
    match intent {
        Intent::None => {}
        Intent::NewGame => play(Play::NewGame),
        Intent::SameBoard => play(Play::SameBoard),
        Intent::Pause => play(Play::TogglePause),
        Intent::Beginner => play(Play::SetLevel(Level::BEGINNER)),
        Intent::Intermediate => play(Play::SetLevel(Level::INTERMEDIATE)),
        Intent::Expert => play(Play::SetLevel(Level::EXPERT)),
        Intent::NoGuess => play(Play::ToggleNoGuess),
        Intent::Quit => _ = slint::quit_event_loop(),
        Intent::Up => step(Step::Up),
        Intent::Down => step(Step::Down),
        Intent::Left => step(Step::Left),
        Intent::Right => step(Step::Right),
        Intent::Home => step(Step::Home),
        Intent::End => step(Step::End),
        Intent::PageUp => step(Step::PageUp),
        Intent::PageDown => step(Step::PageDown),
        Intent::OpenCell => play(Play::OpenAtCursor),
        Intent::MarkCell => play(Play::MarkAtCursor),
        Intent::Hint => play(Play::Hint),
        Intent::FollowHint => play(Play::FollowHint),
        Intent::Odds => play(Play::ToggleOdds),
        Intent::Solver => play(Play::ToggleSolver),
        Intent::TakeBack => play(Play::TakeBack),
        Intent::ShowWhy => play(Play::ShowWhy),
        Intent::Watch => play(Play::Watch),
        Intent::Speed => play(Play::CycleSpeed),
        Intent::PlayFromHere => play(Play::PlayFromHere),
        Intent::DealAgain => play(Play::DealAgain),
        Intent::DealOrdinary => play(Play::DealOrdinary),
        Intent::Dismiss => play(Play::Dismiss),
        Intent::ZoomIn => app.zoom(1),
        Intent::ZoomOut => app.zoom(-1),
        Intent::ZoomFit => app.change_settings(|settings| settings.zoom = None),
        Intent::Custom => show(Screen::Custom),
        Intent::Heroes => show(Screen::Heroes),
        Intent::Statistics => show(Screen::Statistics),
        Intent::History => {
            app.window.global::<ui::Games>().set_selected(0);
            show(Screen::History);
        }
        Intent::Settings => show(Screen::Settings),
        Intent::HowToPlay => show(Screen::HowToPlay),
        Intent::Terms => show(Screen::Terms),
        Intent::About => show(Screen::About),
        Intent::OpenFile => ask_for_file(app, FilePurpose::Open),
        Intent::SaveFile => ask_for_file(app, FilePurpose::Save),
        Intent::Accept => accept(app),
        Intent::Cancel => app.in_dialog(DialogCommand::Cancel),
        Intent::AskReset => app.in_dialog(DialogCommand::AskReset),
        Intent::Reset => app.in_dialog(DialogCommand::Reset),
        Intent::ThemeSystem => app.change_settings(|all| all.theme = Theme::System),
        Intent::ThemeLight => app.change_settings(|all| all.theme = Theme::Light),
        Intent::ThemeDark => app.change_settings(|all| all.theme = Theme::Dark),
        Intent::ThemeClassic => app.change_settings(|all| all.theme = Theme::Classic),
        Intent::LanguageSystem => app.choose_language(Language::System),
        Intent::LanguageEnglish => app.choose_language(Language::En),
        Intent::LanguageChinese => app.choose_language(Language::Zh),
        Intent::FirstClickOpening => {
            app.change_settings(|all| all.first_click = FirstClick::Opening)
        }
        Intent::FirstClickSafe => app.change_settings(|all| all.first_click = FirstClick::Safe),
        Intent::QuestionMarks => app.change_settings(|all| all.question_marks ^= true),
        Intent::ClickChords => app.change_settings(|all| all.click_chords ^= true),
        Intent::WinByFlags => app.change_settings(|all| all.win_by_flags ^= true),
        Intent::Animations => app.change_settings(|all| all.animations ^= true),
    }
}

fn ask_for_file(app: &Rc<App>, purpose: FilePurpose) {
    app.play(Play::Show(Screen::File(purpose)));
    if app.uses_system_picker.get() && app.read(|it| matches!(it.dialog(), Some(Dialog::File(_)))) {
        picker::offer(app, purpose);
    }
}

/// Two dialogs keep their answer in the markup: a typed path, and a selected row.
fn accept(app: &Rc<App>) {
    match app.dialog() {
        ui::DialogKind::File => {
            let typed = app.window.global::<ui::Files>().get_path();
            if !typed.trim().is_empty() {
                let path = picker::typed_path(&typed);
                app.in_dialog(DialogCommand::UsePath { path, replace: false });
            }
        }
        ui::DialogKind::History => {
            watch_past_game(app, app.window.global::<ui::Games>().get_selected());
        }
        _ => app.send(Command::Dialog(DialogCommand::Accept)),
    }
}
