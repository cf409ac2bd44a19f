//! Sizes the window, and keeps it on its screen.

use std::cell::Cell;

use slint::winit_030::WinitWindowAccessor;
use slint::{ComponentHandle, PhysicalPosition, PhysicalSize};

use crate::app::gui::ui::MainWindow;

/// Logical pixels left free on the screen for the title bar and the desktop's panels.
pub const DESKTOP_MARGIN: [f32; 2] = [16.0, 84.0];
/// Assumed until the window knows its monitor.
const MODEST_SCREEN: [f32; 2] = [1280.0, 800.0];

/// In physical pixels, like all sizes here.
pub fn size(window: &MainWindow) -> [i32; 2] {
    let size = window.window().size();
    [size.width as i32, size.height as i32]
}

pub fn logical_size(window: &MainWindow) -> [u16; 2] {
    let size = window.window().size().to_logical(window.window().scale_factor());
    [size.width, size.height].map(|side| side.round() as u16)
}

pub fn fills_the_screen(window: &MainWindow) -> bool {
    window.window().is_maximized() || window.window().is_fullscreen()
}

/// The largest window that the screen has room for.
pub fn most(window: &MainWindow) -> [i32; 2] {
    let physical = |logical: f32| (logical * window.window().scale_factor()).round() as i32;
    let screen = monitor(window).map_or(MODEST_SCREEN.map(physical), |(_, size)| size);
    [0, 1].map(|axis| screen[axis] - physical(DESKTOP_MARGIN[axis]))
}

/// Where the player had put the window, and where it was pushed to stay on the screen.
pub type Push = Cell<Option<[PhysicalPosition; 2]>>;

pub fn resize(window: &MainWindow, sides: [i32; 2], push: &Push) {
    let (native, most) = (window.window(), most(window));
    if fills_the_screen(window) {
        return;
    }
    // Read first, since a window manager may push a window that grows by itself.
    let position = native.position();
    let wanted = PhysicalSize::new(sides[0] as u32, sides[1] as u32);
    if !native.has_winit_window() {
        // The real scale factor is not known yet.
        native.set_size(wanted.to_logical(native.scale_factor()));
    } else if native.size() != wanted {
        native.set_size(wanted);
    }
    if let Some((corner, _)) = monitor(window) {
        // A window that grows where it stands could reach beyond the screen.
        // A move of ours may still be under way along one axis. A drag changes both.
        let is_as_pushed =
            |[_, to]: &[PhysicalPosition; 2]| to.x == position.x || to.y == position.y;
        let home = push.get().filter(is_as_pushed).map_or(position, |[from, _]| from);
        let [x, y] = [(0, home.x), (1, home.y)]
            .map(|(axis, at)| at.min(corner[axis] + (most[axis] - sides[axis]).max(0)));
        let place = PhysicalPosition::new(x, y);
        push.set((place != home).then_some([home, place]));
        if place != position {
            native.set_position(place);
        }
    }
}

/// The corner and the size of the window's screen.
fn monitor(window: &MainWindow) -> Option<([i32; 2], [i32; 2])> {
    let find = |native: &slint::winit_030::winit::window::Window| {
        native.current_monitor().or_else(|| native.available_monitors().next())
    };
    let monitor = window.window().with_winit_window(find)??;
    let (corner, size) = (monitor.position(), monitor.size());
    (size.width > 1).then_some(([corner.x, corner.y], [size.width as i32, size.height as i32]))
}
