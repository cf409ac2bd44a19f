//! The loop of the window: a command to the controller, its effects to the worker, its scene to Slint.

use std::cell::{Cell, Ref, RefCell};
use std::path::PathBuf;
use std::rc::{Rc, Weak};
use std::time::Duration;

use slint::winit_030::WinitWindowAccessor;
use slint::{ComponentHandle, PlatformError, Timer, TimerMode};

use super::geometry::camera::Camera;
use super::geometry::sizing::Sizing;
use super::geometry::study_window::StudyWindow;
use super::input::{InputDevices, intents};
use super::platform::fonts::Fonts;
use super::platform::standby::Standby;
use super::platform::{language, picker};
use super::present::animations::Animations;
use super::present::{analysis, board, counters, dialogs, menus, strip, training};
use super::ui::{self, MainWindow};
use crate::app::controller::{
    Command, Controller, Cue, DialogCommand, Effect, Flags, Input, Notice, Now, Reply, Scene,
    Start, TrainingChoice,
};
use crate::app::runtime::sound::{Feed, Outlet, OutletError, Speaker};
use crate::app::runtime::worker::Worker;
use crate::app::store::{Access, Language, Settings, Store, StoreRequest};
use crate::board::Level;
use crate::generate::Seed;
use crate::generate::graded::Grade;
use crate::record::{PointerKind, Rules};

/// What the command line asks for.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// What to begin with: a file, a code, a race or the daily board.
    pub open: Option<Input>,
    pub level: Option<Level>,
    /// Asks for no-guess boards.
    pub grade: Option<Grade>,
    pub rules: Option<Rules>,
    pub plain: bool,
    pub train: Option<TrainingChoice>,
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
    pub(super) worker: Worker,
    clock: Box<dyn Fn() -> Now>,
    wakeup: Timer,
    pub(super) animations: Animations,
    speaker: RefCell<Option<Speaker>>,
    pub(super) fonts: Fonts,
    language_shown: Cell<Option<Language>>,
    pub(super) camera: Camera,
    pub(super) sizing: Sizing,
    pub(super) study_window: StudyWindow,
    pub(super) devices: InputDevices,

    standby: Standby,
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
        let Options { grade, rules, plain, language, .. } = options;
        let start = Start {
            settings: store.load_settings(),
            flags: Flags { no_guess: grade.is_some(), grade, rules, plain, language },
            saved_game: store.resume(),
            problems: store.take_errors(),
            level: options.level,
            seeds: Seed::random(),
            chosen_seed: options.seed.map(Seed::new),
        };
        let controller = Controller::new(start, clock());
        let app = Rc::new(Self {
            animations: Animations::new(&window),
            window,
            uses_system_picker: Cell::new(false),
            sizing: Sizing::default(),
            study_window: StudyWindow::default(),
            controller: RefCell::new(controller),
            worker: Worker::start(store, || _ = slint::invoke_from_event_loop(wake)),
            clock: Box::new(clock),
            wakeup: Timer::default(),
            speaker: RefCell::default(),
            fonts,
            language_shown: Cell::new(None),
            camera: Camera::default(),
            devices: InputDevices::default(),

            standby: Standby::default(),
        });
        RUNNING.set(Rc::downgrade(&app));
        intents::connect(&app);
        app.send(Command::Tick);

        if let Some(input) = options.open {
            // Read before the window shows, so that it opens at the size of that board.
            app.input(input);
            app.worker.wait_for_reads();
            app.take_commands();
        }
        if let Some(choice) = options.train {
            app.input(Input::Train(choice));
        } else if app.settings().animations {
            app.animations.flourish(app.camera.viewport());
        }
        Ok(app)
    }

    pub(super) fn running() -> Option<Rc<Self>> {
        RUNNING.with_borrow(Weak::upgrade)
    }

    /// The first frame is on screen: clocks may run, and what can wait may begin.
    pub fn appeared(self: &Rc<Self>) {
        self.set_on_screen(true);
        self.worker.store(StoreRequest::LoadHistory);
    }

    /// Until this is called the window is silent, whatever the settings say.
    pub fn sound_through(
        &self,
        open: impl Fn(Feed) -> Result<Box<dyn Outlet>, OutletError> + Send + Sync + 'static,
    ) {
        self.speaker.replace(Some(Speaker::new(self.settings().sound, open)));
    }

    pub fn set_on_screen(self: &Rc<Self>, on_screen: bool) {
        log::debug!("{} screen", if on_screen { "on" } else { "off" });
        self.devices.set_on_screen(on_screen, self.now_ms());
        self.send(Command::OnScreen(on_screen));
    }

    /// Saves the game in progress, and waits until everything is on disk.
    pub fn quit(self: &Rc<Self>) {
        self.remember_pending_size();
        self.send(Command::Quit);
        self.worker.wait_for_writes();
    }

    /// Waits for the worker and takes its replies, for a platform without an event loop.
    pub fn settle(self: &Rc<Self>) {
        self.worker.finish();
        while self.take_commands() {
            self.worker.finish();
        }
    }

    pub fn read<T>(&self, look: impl FnOnce(&Scene) -> T) -> T {
        look(&self.controller.borrow().scene())
    }

    pub(super) fn settings(&self) -> Ref<'_, Settings> {
        Ref::map(self.controller.borrow(), |controller| controller.profile().settings())
    }

    pub(super) fn now_ms(&self) -> u64 {
        (self.clock)().ms
    }

    pub fn send(self: &Rc<Self>, command: Command) {
        let due = self.controller.borrow().next_wakeup();
        if let Some(last_awake) = self.standby.slept_since((self.clock)(), due) {
            log::debug!("paused by standby");
            self.send_at(Command::Input(Input::TogglePause), last_awake);
        }
        self.send_at(command, (self.clock)());
    }

    fn send_at(self: &Rc<Self>, command: Command, now: Now) {
        let is_routine = matches!(command, Command::Input(Input::Pointer(PointerKind::Move, ..)));
        let effects = self.controller.borrow_mut().handle(command, now);
        let is_routine = is_routine && effects.is_empty();
        let (mut cues, mut picks) = (Vec::new(), Vec::new());
        for effect in effects {
            match effect {
                Effect::Compute(ticket, job) => self.worker.compute(ticket, job),
                Effect::File(ticket, file_request) => self.worker.run(ticket, file_request),
                Effect::Storage(task) => self.worker.store(task),
                Effect::Pick(ticket, purpose) => picks.push((ticket, purpose)),
                Effect::Cue(cue) => cues.push(cue),
                Effect::Quit => _ = slint::quit_event_loop(),
                Effect::Copy(ticket, text) => self.worker.copy(ticket, text),
            }
        }
        if !is_routine && let Some(speaker) = &mut *self.speaker.borrow_mut() {
            speaker.play(self.settings().sound, &cues);
        }
        if is_routine {
            self.show_board(cues)
        } else {
            self.show_all(cues)
        }
        let due = self.controller.borrow().next_wakeup();
        match due {
            Some(due) => {
                let (app, wait) = (Rc::downgrade(self), due.saturating_sub(self.now_ms()));
                self.wakeup.start(TimerMode::SingleShot, Duration::from_millis(wait), move || {
                    app.upgrade().inspect(|app| app.send(Command::Tick));
                });
            }
            None => self.wakeup.stop(),
        }
        for (ticket, purpose) in picks {
            picker::offer(self, ticket, purpose);
        }
    }

    pub(super) fn input(self: &Rc<Self>, input: Input) {
        let is_move = matches!(input, Input::Pointer(PointerKind::Move, ..));
        self.send(Command::Input(input));
        if !is_move {
            self.draw_now();
        }
    }

    pub(super) fn in_dialog(self: &Rc<Self>, command: DialogCommand) {
        self.send(Command::Dialog(command));
    }

    pub(super) fn change_settings(self: &Rc<Self>, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.settings().clone();
        change(&mut settings);
        self.send(Command::ChangeSettings(settings));
    }

    /// Slint would wait a whole refresh interval before drawing the answer to a press.
    fn draw_now(&self) {
        self.window.window().with_winit_window(|native| native.request_redraw());
    }

    fn take_commands(self: &Rc<Self>) -> bool {
        let commands = self.worker.commands();
        let any = !commands.is_empty();
        for command in commands {
            let is_advice = matches!(command, Command::Reply(_, Reply::Hint(_)));
            self.send(command);
            if is_advice {
                self.draw_now();
            }
        }
        any
    }

    /// Setting a property runs no callback, so the controller can stay borrowed meanwhile.
    /// Resizing and focusing can, and wait until it is released.
    fn show_all(self: &Rc<Self>, cues: Vec<Cue>) {
        self.show_language();
        let (dialog_before, training_before) = (self.dialog(), training::place(&self.window));
        let has_fitted = self.read(|scene| {
            let fits = !self.is_fit_due(scene);
            if fits {
                self.present(scene, &cues);
            }
            fits
        });
        if !has_fitted {
            self.fit_window_if_due();
            self.read(|scene| self.present(scene, &cues));
        }
        // Whenever there is a board to play, or another screen, the keyboard goes there.
        if training::place(&self.window) != training_before && self.dialog() == ui::DialogKind::None
        {
            self.window.invoke_focus_board();
        }
        self.make_room();
        if self.dialog() != dialog_before {
            log::debug!("dialog: {:?}", self.dialog());
            if self.dialog() == ui::DialogKind::None {
                self.window.invoke_focus_board();
            }
        }
    }

    fn present(&self, scene: &Scene, cues: &[Cue]) {
        self.present_board(scene, cues);
        menus::show(&self.window, scene);
        strip::show(&self.window, scene, &self.fonts);
        analysis::show(&self.window, scene);
        counters::show(&self.window, scene);
        dialogs::show(&self.window, scene, &self.fonts);
        training::show(&self.window, scene);
    }

    pub(super) fn dialog(&self) -> ui::DialogKind {
        self.window.global::<ui::App>().get_dialog()
    }

    fn show_language(self: &Rc<Self>) {
        let language = self.settings().language;
        if self.language_shown.replace(Some(language)) != Some(language) {
            let wants_chinese = language::means_chinese(language);
            language::apply(&self.window, wants_chinese, &self.fonts);
            if wants_chinese && self.fonts.chinese.is_none() {
                self.send(Command::Notify(Notice::NoChineseFont));
            }
        }
    }

    pub(super) fn show_board(&self, cues: Vec<Cue>) {
        self.read(|scene| self.present_board(scene, &cues));
    }

    fn present_board(&self, scene: &Scene, cues: &[Cue]) {
        let settings = scene.profile.settings();
        let viewport = self.aim_at(&scene.board, settings);
        board::show(&self.window, &scene.board, viewport);
        analysis::show_shapes(&self.window, scene, viewport);
        board::show_header(&self.window, scene);
        for cue in cues.iter().filter(|cue| settings.animations || **cue == Cue::Cut) {
            self.animations.play(cue.clone(), &scene.board, viewport);
        }
    }
}

fn wake() {
    if let Some(app) = App::running() {
        app.take_commands();
    }
}
