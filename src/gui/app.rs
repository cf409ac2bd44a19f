//! The loop of the window: a command to the controller, its effects to the worker, its view to Slint.

use std::cell::{Cell, RefCell};
use std::path::PathBuf;
use std::rc::{Rc, Weak};
use std::time::Duration;

use slint::winit_030::WinitWindowAccessor;
use slint::{ComponentHandle, PlatformError, Timer, TimerMode};

use super::camera::Camera;
use super::effects::Stage;
use super::fonts::Fonts;
use super::ui::{self, MainWindow};
use super::{board, dialogs, intents, language, menus, strip};
use crate::board::Level;
use crate::controller::{
    Animation, Answer, Command, Controller, DialogCommand, Effect, Notice, Now, Play, Start,
    Storage,
};
use crate::generate::Seed;
use crate::record::PointerKind;
use crate::store::{Access, Language, Settings, Store};
use crate::worker::Worker;

/// The command line's wishes.
#[derive(Clone, Debug, Default)]
pub struct Options {
    pub file: Option<PathBuf>,
    pub level: Option<Level>,
    pub no_guess: bool,
    pub seed: Option<u64>,
    pub language: Option<Language>,
    pub data_dir: Option<PathBuf>,
}

thread_local! {
    /// Where the worker's threads find the app once they are on the UI thread.
    static RUNNING: RefCell<Weak<App>> = const { RefCell::new(Weak::new()) };
}

pub struct App {
    pub window: MainWindow,
    pub(super) uses_system_picker: Cell<bool>,
    controller: RefCell<Controller>,
    worker: Worker,
    clock: Box<dyn Fn() -> Now>,
    wakeup: Timer,
    pub(super) stage: Stage,
    fonts: Fonts,
    /// `--lang` holds for this run, until the player chooses a language.
    language_flag: Cell<Option<Language>>,
    language_shown: Cell<Option<Language>>,
    pub(super) camera: Camera,
    level_shown: Cell<Level>,
}

impl App {
    /// Builds the window without showing it.
    pub fn new(
        options: Options,
        fonts: Fonts,
        clock: impl Fn() -> Now + 'static,
    ) -> Result<Rc<Self>, PlatformError> {
        let window = MainWindow::new()?;
        window.global::<ui::App>().set_version(env!("CARGO_PKG_VERSION").into());
        let mut store = Store::new(options.data_dir, Access::ReadWrite);
        let mut settings = store.load_settings();
        settings.no_guess |= options.no_guess;
        let start = Start {
            settings,
            saved_game: store.resume(),
            level: options.level,
            seeds: Seed::random(),
            chosen_seed: options.seed.map(Seed::new),
        };
        let mut controller = Controller::new(start, clock());
        store.take_problems().into_iter().for_each(|it| controller.notify(Notice::Storage(it)));
        let app = Rc::new(Self {
            stage: Stage::new(&window),
            window,
            uses_system_picker: Cell::new(false),
            level_shown: Cell::new(controller.board().level()),
            controller: RefCell::new(controller),
            worker: Worker::start(store, || _ = slint::invoke_from_event_loop(wake)),
            clock: Box::new(clock),
            wakeup: Timer::default(),
            fonts,
            language_flag: Cell::new(options.language),
            language_shown: Cell::new(None),
            camera: Camera::default(),
        });
        RUNNING.set(Rc::downgrade(&app));
        intents::connect(&app);
        app.fit_window();
        app.send(Command::Tick);
        if let Some(file) = options.file {
            // Read before the window shows, so that it opens at the size of the file's board.
            app.play(Play::OpenFile(file));
            app.worker.finish();
            app.take_answers();
        }
        if app.read(|controller| controller.settings().animations) {
            app.stage.flourish(app.camera.viewport());
        }
        Ok(app)
    }

    /// The first frame is on screen: clocks may run, and what can wait may begin.
    pub fn appeared(self: &Rc<Self>) {
        self.set_on_screen(true);
        self.worker.store(Storage::LoadHistory);
    }

    pub fn set_on_screen(self: &Rc<Self>, on_screen: bool) {
        log::debug!("{} screen", if on_screen { "on" } else { "off" });
        self.send(Command::OnScreen(on_screen));
    }

    /// Saves the game in progress, and waits until everything is on disk.
    pub fn quit(self: &Rc<Self>) {
        self.remember_pending_size();
        self.send(Command::Quit);
        self.worker.finish();
    }

    /// Waits for the worker and takes its answers, for a platform without an event loop.
    pub fn settle(self: &Rc<Self>) {
        self.worker.finish();
        while self.take_answers() {
            self.worker.finish();
        }
    }

    pub fn read<T>(&self, look: impl FnOnce(&Controller) -> T) -> T {
        look(&self.controller.borrow())
    }

    pub fn send(self: &Rc<Self>, command: Command) {
        let is_routine = matches!(command, Command::Play(Play::Pointer(PointerKind::Move, ..)));
        let now = (self.clock)();
        let effects = self.controller.borrow_mut().handle(command, now);
        let mut animations = Vec::new();
        let mut has_effects = false;
        for effect in effects {
            has_effects = true;
            match effect {
                Effect::Compute(ticket, job) => self.worker.compute(ticket, job),
                Effect::Storage(task) => self.worker.store(task),
                Effect::Animate(animation) => animations.push(animation),
            }
        }
        if is_routine && !has_effects {
            self.show_board(animations);
        } else {
            self.show_all(animations);
        }
        match self.read(Controller::next_wakeup) {
            Some(due) => {
                let (app, wait) = (Rc::downgrade(self), due.saturating_sub((self.clock)().ms));
                self.wakeup.start(TimerMode::SingleShot, Duration::from_millis(wait), move || {
                    app.upgrade().inspect(|app| app.send(Command::Tick));
                });
            }
            None => self.wakeup.stop(),
        }
    }

    pub(super) fn play(self: &Rc<Self>, play: Play) {
        let is_move = matches!(play, Play::Pointer(PointerKind::Move, ..));
        self.send(Command::Play(play));
        if !is_move {
            // Slint would wait a whole refresh interval before drawing the answer to a press.
            self.window.window().with_winit_window(|native| native.request_redraw());
        }
    }

    pub(super) fn in_dialog(self: &Rc<Self>, command: DialogCommand) {
        self.send(Command::Dialog(command));
    }

    pub(super) fn change_settings(self: &Rc<Self>, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.read(|controller| controller.settings().clone());
        change(&mut settings);
        self.send(Command::ChangeSettings(settings));
    }

    pub(super) fn choose_language(self: &Rc<Self>, language: Language) {
        self.language_flag.set(None);
        self.language_shown.set(None);
        self.change_settings(|settings| settings.language = language);
    }

    fn take_answers(self: &Rc<Self>) -> bool {
        let answers = self.worker.answers();
        let any = !answers.is_empty();
        for answer in answers {
            if let Answer::FileFailed(failure) = &answer {
                log::error!("{:?}: {}", failure.path, failure.detail.escape_debug());
            }
            self.send(Command::Answer(answer));
        }
        any
    }

    /// Setting a property runs no callback, so the controller can stay borrowed meanwhile.
    /// Resizing and focusing can, and wait until it is released.
    fn show_all(self: &Rc<Self>, animations: Vec<Animation>) {
        let language = self.show_language();
        let level = self.read(|controller| controller.board().level());
        if self.level_shown.replace(level).size() != level.size() {
            self.fit_window();
        }
        self.show_board(animations);
        let dialog_before = self.dialog();
        self.read(|controller| {
            menus::show(&self.window, controller, language);
            strip::show(&self.window, controller, &self.fonts);
            dialogs::show(&self.window, controller, &self.fonts);
        });
        if self.dialog() != dialog_before {
            log::debug!("dialog: {:?}", self.dialog());
            if self.dialog() == ui::DialogKind::None {
                self.window.invoke_focus_board();
            }
        }
    }

    pub(super) fn dialog(&self) -> ui::DialogKind {
        self.window.global::<ui::App>().get_dialog()
    }

    fn show_language(&self) -> Language {
        let chosen = self.read(|controller| controller.settings().language);
        let language = self.language_flag.get().unwrap_or(chosen);
        if self.language_shown.replace(Some(language)) != Some(language) {
            let wants_chinese = language::means_chinese(language);
            language::apply(&self.window, wants_chinese, &self.fonts);
            let anonymous = self.window.global::<ui::App>().get_anonymous();
            let mut controller = self.controller.borrow_mut();
            controller.set_anonymous_name(anonymous.into());
            if wants_chinese && self.fonts.chinese.is_none() {
                controller.notify(Notice::NoChineseFont);
            }
        }
        language
    }

    pub(super) fn show_board(&self, animations: Vec<Animation>) {
        self.read(|controller| {
            let view = controller.board();
            let viewport = self.aim_at(&view, controller.settings().zoom);
            board::show(&self.window, &view, viewport);
            board::show_header(&self.window, &view, controller.clock_ms());
            animations.into_iter().for_each(|it| self.stage.play(it, &view, viewport));
        });
    }
}

fn wake() {
    if let Some(app) = RUNNING.with_borrow(Weak::upgrade) {
        app.take_answers();
    }
}
