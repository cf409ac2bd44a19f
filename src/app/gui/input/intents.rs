//! Connects the markup's callbacks to the controller's commands.

use std::cell::RefCell;
use std::rc::Rc;

use slint::{ComponentHandle, Model};

use super::intent_table;
use crate::app::controller::{Command, DialogCommand, Input};
use crate::app::gui::App;
use crate::app::gui::present::art::Painter;
use crate::app::gui::present::{dialogs, story};
use crate::app::gui::ui::{self, Intent};
use crate::app::store::{Appearance, Language};
use crate::board::Pos;
use crate::generate::FirstClick;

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
pub(crate) use with;

pub fn connect(app: &Rc<App>) {
    let window = &app.window;
    window.global::<ui::App>().on_ask(with!(app, |intent| ask(app, intent)));
    window.global::<ui::App>().on_clicked(with!(app, || app.send(Command::Clicked)));
    window.global::<ui::App>().on_lists(|intents, intent| intents.iter().any(|it| it == intent));
    window.on_menu_toggled(with!(app, || app.make_room()));
    let ask_to_quit = with!(app, || app.send(Command::AskToQuit));
    window.window().on_close_requested(move || {
        ask_to_quit();
        slint::CloseRequestResponse::KeepWindowShown
    });
    window.on_resized(with!(app, || app.resized()));
    window.global::<ui::Strip>().on_seek(with!(app, |share| app.input(Input::Seek(share))));
    super::editor::connect(app);

    window.global::<ui::Train>().on_open_lesson(with!(app, |place| app.open_lesson(place)));
    connect_art(app);
    connect_board(app);
    dialogs::connect(app);
}

fn connect_art(app: &Rc<App>) {
    let (art, paints) = (app.window.global::<ui::Art>(), Rc::new(RefCell::new(Painter::default())));
    let painter = || {
        let (paints, window) = (paints.clone(), app.window.as_weak());
        move |paint: &dyn Fn(&mut Painter, &ui::Skin) -> slint::Image| {
            let painted = window.upgrade().map(|it| paint(&mut paints.borrow_mut(), &it.global()));
            painted.unwrap_or_default()
        }
    };
    let [cells, marks, flags, mines] = [painter(), painter(), painter(), painter()];
    art.on_cell(move |_, pixels, cell| {
        let unmarked = ui::MarkedCell { cell, ..Default::default() };
        cells(&|paints, theme| paints.cell(theme, pixels, &unmarked))
    });
    art.on_mark(move |_, pixels, mark| marks(&|paints, theme| paints.cell(theme, pixels, &mark)));
    art.on_flag(move |pixels, ink| {
        flags(&|paints, theme| paints.glyph(theme, pixels, "flag", ink))
    });
    art.on_mine(move |pixels, ink| {
        mines(&|paints, theme| paints.glyph(theme, pixels, "mine", ink))
    });
    let rich = app.window.global::<ui::Rich>();
    rich.on_styled(story::styled);
    rich.on_bare(story::bare);
    rich.on_coloured(story::coloured);
}

fn connect_board(app: &Rc<App>) {
    let board = app.window.global::<ui::Board>();
    board.on_pointer(with!(app, |event, x, y| app.pointer(&event, x, y)));
    board.on_pointer_left(with!(app, || app.input(Input::PointerLost)));
    board.on_wheel(with!(app, |dx, dy, zooms| app.wheel(dx, dy, zooms)));
    board.on_scroll_to(with!(app, |row, column| app.scroll_to(row, column)));
    board.on_activate(with!(app, |row, column| {
        app.input(Input::Activate(Pos::new(row as u8, column as u8)))
    }));
}

fn ask(app: &Rc<App>, intent: Intent) {
    if let Some((_, input)) = intent_table::table().find(|entry| entry.0 == intent) {
        return app.input(input);
    }
    let choose_language = |language| app.send(Command::ChooseLanguage(language));
    match intent {
        Intent::Quit => app.send(Command::AskToQuit),

        Intent::ZoomIn => app.zoom(1),
        Intent::ZoomOut => app.zoom(-1),
        Intent::ZoomFit => app.change_settings(|all| all.zoom = None),
        Intent::Zoom16 => app.zoom_to(16),
        Intent::Zoom24 => app.zoom_to(24),
        Intent::Zoom32 => app.zoom_to(32),
        Intent::Zoom48 => app.zoom_to(48),
        Intent::ClassicLook => app.change_settings(|all| {
            all.plain = !(all.plain && all.theme == Appearance::Classic);
            all.theme = if all.plain { Appearance::Classic } else { Appearance::System };
        }),
        Intent::HideClock => app.change_settings(|all| all.hide_clock ^= true),
        Intent::ClickRestarts => app.change_settings(|all| all.click_restarts ^= true),
        Intent::Plain => app.change_settings(|all| all.plain ^= true),
        Intent::Counters => {
            app.change_settings(|all| (all.counters, all.window) = (!all.counters, None))
        }
        Intent::PauseUnfocused => app.change_settings(|all| all.pause_unfocused ^= true),
        Intent::KeysFollowPointer => app.change_settings(|all| all.keys_follow_pointer ^= true),
        Intent::TapFlags => app.change_settings(|all| all.tap_flags ^= true),
        Intent::Accept => dialogs::accept(app),
        Intent::Cancel => cancel(app),
        Intent::AskReset => app.in_dialog(DialogCommand::AskReset),
        Intent::Reset => app.in_dialog(DialogCommand::Reset),
        Intent::ThemeSystem => app.change_settings(|all| all.theme = Appearance::System),
        Intent::ThemeLight => app.change_settings(|all| all.theme = Appearance::Light),
        Intent::ThemeDark => app.change_settings(|all| all.theme = Appearance::Dark),
        Intent::ThemeClassic => app.change_settings(|all| all.theme = Appearance::Classic),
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

/// Settings may take a cell size back, and the window's size goes with it.
fn cancel(app: &Rc<App>) {
    let zoom = || app.read(|scene| scene.profile.settings().zoom);
    let before = zoom();
    app.in_dialog(DialogCommand::Cancel);
    if zoom() != before {
        app.fit_window();
        app.make_room();
    }
}
