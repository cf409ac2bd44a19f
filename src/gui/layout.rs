//! Fits the window to the board, and the board to the window.

use slint::winit_030::WinitWindowAccessor;
use slint::{ComponentHandle, PhysicalPosition, PhysicalSize};

use super::ui::{self, MainWindow};
use super::viewport::{Room, wanted_room};
use crate::board::Size;

/// Logical pixels left free on the screen for the title bar and the desktop's panels.
const DESKTOP_MARGIN: [f32; 2] = [16.0, 84.0];
/// Assumed until the window knows its monitor.
const MODEST_SCREEN: [f32; 2] = [1280.0, 800.0];

/// The physical pixels beside, above and below the board's room.
fn margins(window: &MainWindow) -> [i32; 3] {
    let (frame, scale) = (window.global::<ui::Frame>(), window.window().scale_factor());
    [frame.get_beside_board(), frame.get_above_board(), frame.get_below_board()]
        .map(|logical| (logical * scale).round() as i32)
}

pub fn room(window: &MainWindow) -> Room {
    let ([beside, above, below], size) = (margins(window), window.window().size());
    Room {
        left: beside,
        top: above,
        width: size.width as i32 - 2 * beside,
        height: size.height as i32 - above - below,
        scale: window.window().scale_factor(),
    }
}

pub fn logical_size(window: &MainWindow) -> [u16; 2] {
    let size = window.window().size().to_logical(window.window().scale_factor());
    [size.width, size.height].map(|side| side.round() as u16)
}

/// Sizes the window for a board, or as `remembered`, but never beyond the screen.
pub fn fit(window: &MainWindow, size: Size, zoom: Option<u16>, remembered: Option<[u16; 2]>) {
    let (native, frame) = (window.window(), window.global::<ui::Frame>());
    if native.is_maximized() || native.is_fullscreen() {
        return;
    }
    let scale = native.scale_factor();
    let physical = |logical: f32| (logical * scale).round() as i32;
    let monitor = monitor(window);
    let screen = monitor.map_or(MODEST_SCREEN.map(physical), |(_, size)| size);
    let most = [0, 1].map(|axis| screen[axis] - physical(DESKTOP_MARGIN[axis]));
    let least = [frame.get_least_width(), frame.get_least_height()].map(physical);
    let [beside, above, below] = margins(window);
    let around = [2 * beside, above + below];
    let room = wanted_room(size, zoom, [0, 1].map(|axis| most[axis] - around[axis]), scale);
    let sides = [0, 1].map(|axis| {
        let wanted = remembered.map_or(room[axis] + around[axis], |it| physical(it[axis].into()));
        wanted.min(most[axis]).max(least[axis])
    });
    let wanted = PhysicalSize::new(sides[0] as u32, sides[1] as u32);
    if !native.has_winit_window() {
        // The real scale factor is not known yet.
        native.set_size(wanted.to_logical(scale));
    } else if native.size() != wanted {
        native.set_size(wanted);
    }
    if let Some((corner, _)) = monitor {
        // A window that grows where it stands could reach beyond the screen.
        let position = native.position();
        let [x, y] = [(0, position.x), (1, position.y)]
            .map(|(axis, at)| at.min(corner[axis] + (most[axis] - sides[axis]).max(0)));
        if (x, y) != (position.x, position.y) {
            native.set_position(PhysicalPosition::new(x, y));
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
