//! The events of the real window that Slint does not pass on.

use std::cell::RefCell;
use std::path::PathBuf;
use std::rc::Rc;
use std::time::Duration;

use slint::winit_030::winit::event::WindowEvent;
use slint::winit_030::winit::window::Window;
use slint::winit_030::{EventResult, WinitWindowAccessor};
use slint::{ComponentHandle, Timer};

use super::frame_trace::FrameTrace;
use crate::app::controller::Input;
use crate::app::gui::App;

/// A window manager may report the lost focus before it marks the window as minimised.
const MINIMISE_CHECKS_MS: [u64; 3] = [0, 80, 600];

pub fn watch(app: &Rc<App>, is_wayland: bool) {
    let weak = Rc::downgrade(app);
    let mut has_appeared = false;
    let dropped = Rc::default();
    let mut trace = FrameTrace::new();
    app.window.window().on_winit_window_event(move |_, event| {
        let Some(app) = weak.upgrade() else { return EventResult::Propagate };
        if let Some(trace) = &mut trace {
            trace.note(event);
        }
        match event {
            WindowEvent::RedrawRequested if !has_appeared => {
                has_appeared = true;
                #[cfg(windows)]
                app.window.window().with_winit_window(super::windows::set_icons);
                // Only now are the screen and its scale factor known.
                app.fit_window();
                app.make_room();
                app.resized();
                // Only now, so that the window manager knows which size to go back to.
                if app.settings().maximised {
                    after(0, &app, |app| app.window.window().set_maximized(true));
                }
                after(0, &app, App::appeared);
                if is_wayland {
                    check_title_bar(&app);
                }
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
                for ms in MINIMISE_CHECKS_MS {
                    after(ms, &app, check_minimised);
                }
            }
            WindowEvent::Resized(_) if is_wayland => after(0, &app, check_title_bar),
            WindowEvent::ScaleFactorChanged { .. } => after(0, &app, App::resized),
            WindowEvent::DroppedFile(path) => take_drop(&app, &dropped, path.clone()),
            _ => {}
        }
        app.filter_event(event)
    });
}

/// What is dropped together comes as an event for each file, with none to end them.
fn take_drop(app: &Rc<App>, dropped: &Rc<RefCell<Vec<PathBuf>>>, path: PathBuf) {
    dropped.borrow_mut().push(path);
    let dropped = dropped.clone();
    after(0, app, move |app| match dropped.take().as_slice() {
        [] => {}
        [path] => app.input(Input::OpenFile(path.clone())),
        paths => app.input(Input::Import(paths.to_vec())),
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

/// Where the compositor draws no title bar, as under GNOME, winit draws one in a single font.
fn check_title_bar(app: &Rc<App>) {
    let is_framed = |native: &Window| native.outer_size() != native.inner_size();
    if app.window.window().with_winit_window(is_framed) == Some(true) {
        app.window.set_has_latin_title(true);
    }
}

fn after(ms: u64, app: &Rc<App>, task: impl FnOnce(&Rc<App>) + 'static) {
    let app = Rc::downgrade(app);
    Timer::single_shot(Duration::from_millis(ms), move || _ = app.upgrade().inspect(task));
}
