//! The loop of the window: a command to the controller, its effects to the worker, its view to Slint.

use std::cell::{Cell, RefCell};
use std::path::PathBuf;
use std::rc::{Rc, Weak};
use std::time::Duration;

use slint::winit_030::WinitWindowAccessor;
use slint::{ComponentHandle, PlatformError, Timer, TimerMode};

use super::effects::Stage;
use super::fonts::Fonts;
use super::ui::{self, MainWindow};
use super::viewport::Viewport;
use super::{board, dialogs, intents, language, layout, menus, strip};
use crate::board::{Level, Pos};
use crate::controller::{
    Animation, BoardView, Command, Controller, DialogCommand, Effect, Notice, Now, Play, Start,
    Storage,
};
use crate::generate::Seed;
use crate::record::{Point, PointerKind};
use crate::store::{Access, Language, Settings, Store, ZOOMS};
use crate::worker::Worker;

const ZOOM_STEP: i32 = 4;
/// Logical pixels of wheel travel for one step of zoom: one notch.
const WHEEL_NOTCH: f32 = 60.0;
/// A resize is stored once the window has kept its size for this long.
const RESIZE_SETTLES: Duration = Duration::from_millis(400);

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
    resize_settled: Timer,
    stage: Stage,
    fonts: Fonts,
    /// `--lang` holds for this run, until the player chooses a language.
    language_flag: Cell<Option<Language>>,
    language_shown: Cell<Option<Language>>,
    viewport: Cell<Viewport>,
    level_shown: Cell<Level>,
    /// The cursor, the first sign and the replay's pointer when the view last followed them.
    followed: Cell<[Option<Pos>; 3]>,
    /// Wheel travel that has not yet made a whole step, in logical pixels.
    wheel_travel: Cell<[f32; 2]>,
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
            resize_settled: Timer::default(),
            fonts,
            language_flag: Cell::new(options.language),
            language_shown: Cell::new(None),
            viewport: Cell::default(),
            followed: Cell::default(),
            wheel_travel: Cell::default(),
        });
        RUNNING.set(Rc::downgrade(&app));
        intents::connect(&app);
        app.fit_window();
        app.send(options.file.map_or(Command::Tick, |file| Command::Play(Play::OpenFile(file))));
        if app.read(|controller| controller.settings().animations) {
            app.stage.flourish(app.viewport.get());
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
        if self.resize_settled.running() {
            self.remember_size();
        }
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
        answers.into_iter().for_each(|answer| self.send(Command::Answer(answer)));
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
            strip::show_best(&self.window, controller);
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

    fn show_board(&self, animations: Vec<Animation>) {
        self.read(|controller| {
            let view = controller.board();
            let (size, zoom) = (view.level().size(), controller.settings().zoom);
            let arranged = self.viewport.get().arranged(size, layout::room(&self.window), zoom);
            let viewport = self.follow(&view, arranged);
            if self.viewport.replace(viewport) != viewport {
                self.stage.stop_on_cells();
            }
            board::show(&self.window, &view, viewport);
            board::show_header(&self.window, &view, controller.clock_ms());
            animations.into_iter().for_each(|it| self.stage.play(it, &view, viewport));
        });
    }

    /// Brings into view whatever has newly asked for attention, and otherwise leaves the view alone.
    fn follow(&self, view: &BoardView, viewport: Viewport) -> Viewport {
        let pointer = view.pointer.and_then(|at| at.cell(view.level().size()));
        let wanted = [view.cursor, view.signs.first().map(|sign| sign.0), pointer];
        let before = self.followed.replace(wanted);
        let moved = wanted.into_iter().zip(before).filter(|(now, before)| now != before);
        moved.filter_map(|(now, _)| now).fold(viewport, |viewport, at| viewport.following(at, 2))
    }

    pub(super) fn fit_window(&self) {
        let (size, zoom, remembered) = self.read(|controller| {
            let (size, settings) = (controller.board().level().size(), controller.settings());
            (size, settings.zoom, settings.window.filter(|_| settings.level.size() == size))
        });
        layout::fit(&self.window, size, zoom, remembered);
    }

    pub(super) fn resized(self: &Rc<Self>) {
        self.show_board(Vec::new());
        let app = Rc::downgrade(self);
        self.resize_settled.start(TimerMode::SingleShot, RESIZE_SETTLES, move || {
            app.upgrade().inspect(|app| app.remember_size());
        });
    }

    fn remember_size(self: &Rc<Self>) {
        let is_usual_board =
            self.read(|it| it.settings().level.size() == it.board().level().size());
        if is_usual_board && !self.window.window().is_maximized() {
            self.change_settings(|all| all.window = Some(layout::logical_size(&self.window)));
        }
    }

    pub(super) fn zoom(self: &Rc<Self>, steps: i32) {
        let cell = self.viewport.get().cell as f32 / self.window.window().scale_factor();
        let zoom = (cell.round() as i32 + steps * ZOOM_STEP)
            .clamp((*ZOOMS.start()).into(), (*ZOOMS.end()).into());
        self.change_settings(|all| (all.zoom, all.window) = (Some(zoom as u16), None));
        self.fit_window();
    }

    pub(super) fn wheel(self: &Rc<Self>, dx: f32, dy: f32, zooms: bool) {
        let viewport = self.viewport.get();
        let cell = viewport.cell as f32 / self.window.window().scale_factor();
        let step = if zooms { WHEEL_NOTCH } else { cell };
        let [x, y] = self.wheel_travel.get();
        let travel = [x + dx, y + dy];
        self.wheel_travel.set(travel.map(|travel| travel % step));
        match travel.map(|travel| (travel / step) as i32) {
            [0, 0] => {}
            [_, steps] if zooms => self.zoom(steps),
            [right, up] => self.scroll_to(viewport.first_row - up, viewport.first_column - right),
        }
    }

    /// The cell under a held button changes, so the press is given up.
    pub(super) fn scroll_to(self: &Rc<Self>, row: i32, column: i32) {
        let viewport = self.viewport.get().scrolled_to(row, column);
        if self.viewport.replace(viewport) != viewport {
            self.stage.stop();
            self.play(Play::PointerLost);
        }
    }

    /// The place on the board of logical pixels counted from the corner of the view.
    pub(super) fn point(&self, x: f32, y: f32) -> Point {
        // Logical pixels carry rounding errors, which must not push a cell's first pixel out of it.
        let pixel =
            |logical: f32| (logical * self.window.window().scale_factor() + 0.01).floor() as i32;
        self.viewport.get().point(pixel(x), pixel(y))
    }
}

fn wake() {
    if let Some(app) = RUNNING.with_borrow(Weak::upgrade) {
        app.take_answers();
    }
}
