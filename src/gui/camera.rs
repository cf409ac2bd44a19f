//! What the window shows of the board: scrolling, zooming, following and resizing.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use slint::{ComponentHandle, Timer, TimerMode};

use super::viewport::Viewport;
use super::{App, layout};
use crate::board::Pos;
use crate::controller::{BoardView, Play};
use crate::record::Point;
use crate::store::ZOOMS;

const ZOOM_STEP: i32 = 4;
/// Logical pixels of wheel travel for one step of zoom: one notch.
const WHEEL_NOTCH: f32 = 60.0;
/// A resize is stored once the window has kept its size for this long.
const RESIZE_SETTLES: Duration = Duration::from_millis(400);

#[derive(Default)]
pub struct Camera {
    viewport: Cell<Viewport>,
    /// The cursor, the first sign and the replay's pointer when the view last followed them.
    followed: Cell<[Option<Pos>; 3]>,
    /// Wheel travel that has not yet made a whole step, in logical pixels.
    wheel_travel: Cell<[f32; 2]>,
    resize_settled: Timer,
}

impl Camera {
    pub fn viewport(&self) -> Viewport {
        self.viewport.get()
    }
}

impl App {
    pub(super) fn aim_at(&self, view: &BoardView, zoom: Option<u16>) -> Viewport {
        let room = layout::room(&self.window);
        let viewport =
            self.follow(view, self.camera.viewport().arranged(view.level().size(), room, zoom));
        if self.camera.viewport.replace(viewport) != viewport {
            self.stage.stop_on_cells();
        }
        viewport
    }

    /// Brings into view whatever has newly asked for attention, and otherwise leaves the view alone.
    fn follow(&self, view: &BoardView, viewport: Viewport) -> Viewport {
        let pointer = view.pointer.and_then(|at| at.cell(view.level().size()));
        let wanted = [view.cursor, view.signs.first().map(|sign| sign.0), pointer];
        let before = self.camera.followed.replace(wanted);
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
        self.camera.resize_settled.start(TimerMode::SingleShot, RESIZE_SETTLES, move || {
            app.upgrade().inspect(|app| app.remember_size());
        });
    }

    pub(super) fn remember_pending_size(self: &Rc<Self>) {
        if self.camera.resize_settled.running() {
            self.remember_size();
        }
    }

    fn remember_size(self: &Rc<Self>) {
        let is_usual_board =
            self.read(|it| it.settings().level.size() == it.board().level().size());
        if is_usual_board && !self.window.window().is_maximized() {
            self.change_settings(|all| all.window = Some(layout::logical_size(&self.window)));
        }
    }

    pub(super) fn zoom(self: &Rc<Self>, steps: i32) {
        let cell = self.camera.viewport().cell as f32 / self.window.window().scale_factor();
        let zoom = (cell.round() as i32 + steps * ZOOM_STEP)
            .clamp((*ZOOMS.start()).into(), (*ZOOMS.end()).into());
        self.change_settings(|all| (all.zoom, all.window) = (Some(zoom as u16), None));
        self.fit_window();
    }

    pub(super) fn wheel(self: &Rc<Self>, dx: f32, dy: f32, zooms: bool) {
        let viewport = self.camera.viewport();
        let cell = viewport.cell as f32 / self.window.window().scale_factor();
        let step = if zooms { WHEEL_NOTCH } else { cell };
        let [x, y] = self.camera.wheel_travel.get();
        let travel = [x + dx, y + dy];
        self.camera.wheel_travel.set(travel.map(|travel| travel % step));
        match travel.map(|travel| (travel / step) as i32) {
            [0, 0] => {}
            [_, steps] if zooms => self.zoom(steps),
            [right, up] => self.scroll_to(viewport.first_row - up, viewport.first_column - right),
        }
    }

    /// The cell under a held button changes, so the press is given up.
    pub(super) fn scroll_to(self: &Rc<Self>, row: i32, column: i32) {
        let viewport = self.camera.viewport().scrolled_to(row, column);
        if self.camera.viewport.replace(viewport) != viewport {
            self.stage.stop();
            self.play(Play::PointerLost);
        }
    }

    /// The place on the board of logical pixels counted from the corner of the view.
    pub(super) fn point(&self, x: f32, y: f32) -> Point {
        // Logical pixels carry rounding errors, which must not push a cell's first pixel out of it.
        let pixel =
            |logical: f32| (logical * self.window.window().scale_factor() + 0.01).floor() as i32;
        self.camera.viewport().point(pixel(x), pixel(y))
    }
}
