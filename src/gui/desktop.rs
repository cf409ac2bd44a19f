//! The real window: the system's clock, and the events that Slint does not pass on.

use std::rc::Rc;
use std::time::{Duration, Instant};

use slint::winit_030::winit::event::WindowEvent;
use slint::winit_030::winit::window::Window;
use slint::winit_030::{EventResult, WinitWindowAccessor};
use slint::{ComponentHandle, Timer};

use super::failure::{Alert, Failure};
use super::frame_trace::FrameTrace;
use super::{App, Fonts, Options, preflight, ui};
use crate::controller::{Input, Now};

/// A window manager may report the lost focus before it marks the window as minimised.
const MINIMISE_CHECKS_MS: [u64; 3] = [0, 80, 600];

/// Plays until the window is closed. An error is a sentence for the player.
pub fn run(options: Options) -> Result<(), String> {
    let alert = Alert::new(&options);
    if cfg!(windows) {
        alert.explain_panics();
    }
    play(options, &alert).inspect_err(|failure| alert.show(failure)).map_err(|it| it.in_english())
}

fn play(options: Options, alert: &Alert) -> Result<(), Failure> {
    if let Some(missing) = preflight::missing() {
        return Err(Failure::Missing(missing));
    }
    let no_window = |error: slint::PlatformError| {
        log::debug!("{error}");
        Failure::NoWindow(error.to_string())
    };
    let fonts = preflight::expecting_fonts(alert, || {
        let backend = slint::BackendSelector::new().backend_name("winit".to_owned());
        #[cfg(target_os = "macos")]
        let backend = super::macos::attend(backend);
        backend.renderer_name("software".to_owned()).select().map_err(no_window)?;
        Fonts::find().ok_or(Failure::NoFont)
    })?;
    let launch = Instant::now();
    let clock =
        move || Now { ms: launch.elapsed().as_millis() as u64, wall: jiff::Timestamp::now() };
    let app = App::new(options, fonts, clock).map_err(no_window)?;
    slint::set_xdg_app_id("minesweeper").map_err(no_window)?;
    app.uses_system_picker.set(true);
    app.window.global::<ui::SystemMenu>().set_in_use(cfg!(target_os = "macos"));
    app.sound_through(super::sound::open);
    // Winit reports no dropped file under Wayland.
    let is_wayland = std::env::var_os("WAYLAND_DISPLAY").is_some_and(|name| !name.is_empty());
    app.window.global::<ui::Files>().set_takes_drops(!is_wayland);
    watch_window(&app);
    let played = app.window.run();
    // On macOS the event loop has done so.
    if !cfg!(target_os = "macos") {
        app.quit();
    }
    played.map_err(|error| Failure::WindowLost(error.to_string()))
}

fn watch_window(app: &Rc<App>) {
    let weak = Rc::downgrade(app);
    let mut has_appeared = false;
    let mut trace = FrameTrace::new();
    app.window.window().on_winit_window_event(move |_, event| {
        let Some(app) = weak.upgrade() else { return EventResult::Propagate };
        trace.iter_mut().for_each(|trace| trace.note(event));
        match event {
            WindowEvent::RedrawRequested if !has_appeared => {
                has_appeared = true;
                #[cfg(windows)]
                app.window.window().with_winit_window(super::windows::set_icons);
                // Only now are the screen and its scale factor known.
                app.fit_window();
                app.make_room();
                app.resized();
                after(0, &app, App::appeared);
            }
            // A window without the focus may get no event when it is minimised, but its clock
            // still asks for frames.
            WindowEvent::RedrawRequested if is_minimised_in_the_background(&app) => {
                after(0, &app, check_minimised);
            }
            WindowEvent::Focused(true) | WindowEvent::Occluded(false) if has_appeared => {
                app.set_on_screen(true);
            }
            WindowEvent::Occluded(true) => app.set_on_screen(false),
            WindowEvent::Focused(false) => {
                app.input(Input::FocusLost);
                MINIMISE_CHECKS_MS.into_iter().for_each(|ms| after(ms, &app, check_minimised));
            }
            WindowEvent::ScaleFactorChanged { .. } => after(0, &app, App::resized),
            WindowEvent::DroppedFile(path) => app.input(Input::OpenFile(path.clone())),
            _ => {}
        }
        EventResult::Propagate
    });
}

fn is_minimised_in_the_background(app: &App) -> bool {
    let ask = |native: &Window| !native.has_focus() && native.is_minimized() == Some(true);
    app.window.window().with_winit_window(ask) == Some(true)
}

/// Wayland does not tell, so there a window without the focus counts as minimised.
fn check_minimised(app: &Rc<App>) {
    let minimised = (app.window.window())
        .with_winit_window(|native| native.is_minimized().unwrap_or(!native.has_focus()));
    if minimised == Some(true) {
        app.set_on_screen(false);
    }
}

fn after(ms: u64, app: &Rc<App>, task: fn(&Rc<App>)) {
    let app = Rc::downgrade(app);
    Timer::single_shot(Duration::from_millis(ms), move || _ = app.upgrade().inspect(task));
}
