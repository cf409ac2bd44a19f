//! What the window shows of the board: scrolling, zooming and following.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use slint::{ComponentHandle, Timer, TimerMode};

use super::frame::Style;
use super::layout;
use super::viewport::Viewport;
use crate::app::controller::{BoardView, Input};
use crate::app::gui::{App, ui};
use crate::app::store::Settings;
use crate::board::Pos;
use crate::record::Point;

/// Cell sizes, in logical pixels.
const ZOOM_STEPS: [u16; 11] = [16, 20, 24, 28, 32, 40, 48, 56, 64, 80, 96];
const ZOOM_IS_SHOWN: Duration = Duration::from_millis(900);
/// Logical pixels of wheel travel for one step of zoom: one notch.
const WHEEL_NOTCH: f32 = 60.0;

/// Where the camera stood.
#[derive(Clone, Copy)]
pub struct CameraPosition(Viewport, [Option<Pos>; 3]);

#[derive(Default)]
pub struct Camera {
    viewport: Cell<Viewport>,
    /// The cursor, the first sign and the replay's pointer when the view last followed them.
    followed: Cell<[Option<Pos>; 3]>,
    /// Wheel travel that has not yet made a whole step, in logical pixels.
    wheel_travel: Cell<[f32; 2]>,
    /// The logarithm of the pinch that has not yet made a whole step.
    pinched: Cell<f32>,
    zoom_shown: Timer,
}

impl Camera {
    pub fn viewport(&self) -> Viewport {
        self.viewport.get()
    }

    pub fn position(&self) -> CameraPosition {
        CameraPosition(self.viewport.get(), self.followed.get())
    }

    pub fn return_to(&self, CameraPosition(viewport, followed): CameraPosition) {
        self.viewport.set(viewport);
        self.followed.set(followed);
    }

    pub fn begin_gesture(&self) {
        self.wheel_travel.take();
        self.pinched.take();
    }
}

impl App {
    /// Lays the window out around `view`.
    pub(crate) fn aim_at(&self, view: &BoardView, settings: &Settings) -> Viewport {
        let (style, size, game) = (self.style(settings), view.level().size(), self.game_size());
        let cell = style.cell(size, game);
        let [width, height] = layout::size(&self.window);
        let (chrome, frame) = (style.chrome(cell, width), self.window.global::<ui::Frame>());
        frame.set_chrome(ui::Chrome {
            menu: chrome.menu,
            header: chrome.header,
            rim: chrome.rim,
            margin: chrome.margin,
            foot: chrome.foot,
            counters: chrome.counters,
            strip: chrome.strip,
            wide: chrome.wide,
        });
        frame.set_plain(settings.plain);
        frame.set_game_width(game[0] as f32 / style.scale);
        frame.set_game_height(game[1] as f32 / style.scale);
        frame.set_scale(style.growth([width, height]));
        let room = style.room(cell, game);
        frame.set_room_foot((room.top + room.height) as f32 / style.scale);
        let arranged = self.camera.viewport().arranged(size, room, cell);
        let viewport = self.follow(view, arranged);
        if self.camera.viewport.replace(viewport) != viewport {
            log::debug!("board at {},{} with cells of {cell}", viewport.left, viewport.top);
            self.animations.stop_on_cells();
        }
        viewport
    }

    /// Brings into view whatever has newly asked for attention, and otherwise leaves the view alone.
    fn follow(&self, view: &BoardView, viewport: Viewport) -> Viewport {
        let pointer = view.trail.last().and_then(|at| at.cell(view.level().size()));
        let wanted = [view.cursor, view.marks.focus(), pointer];
        let before = self.camera.followed.replace(wanted);
        let moved = wanted.into_iter().zip(before).filter(|(now, before)| now != before);
        moved.filter_map(|(now, _)| now).fold(viewport, |viewport, at| viewport.following(at, 2))
    }

    pub(crate) fn zoom(self: &Rc<Self>, steps: i32) {
        if self.study_window.is_open() {
            return;
        }
        let cell = self.camera.viewport().cell as f32 / self.scale_factor();
        let step = |cell: u16| match steps {
            1.. => ZOOM_STEPS.into_iter().find(|&size| size > cell).unwrap_or(cell),
            _ => ZOOM_STEPS.into_iter().rfind(|&size| size < cell).unwrap_or(cell),
        };
        let zoom = (0..steps.abs()).fold(cell.round() as u16, |cell, _| step(cell));
        self.zoom_to(zoom);
        self.show_zoom(zoom);
    }

    pub(crate) fn zoom_to(self: &Rc<Self>, zoom: u16) {
        self.heed_zoom();
        self.change_settings(|all| (all.zoom, all.window) = (Some(zoom), None));
        self.fit_window();
        self.make_room();
    }

    /// Zooms within the window, which must not change under the fingers. What lies between them
    /// stays there, and pinching in ends where the whole board fits.
    pub(crate) fn pinch(self: &Rc<Self>, ratio: f32, around: [f32; 2]) {
        if self.study_window.is_open() {
            return;
        }
        let (before, game) = (self.camera.viewport(), self.game_size());
        let (style, size) = self.read(|scene| {
            (
                Style { zoom: None, ..self.style(scene.profile.settings()) },
                scene.board.level().size(),
            )
        });
        let fitted = style.shows_all(size, game).then(|| (style.cell(size, game), None));
        let steps = ZOOM_STEPS.map(|step| (style.physical(step.into()), Some(step)));
        let larger = steps.into_iter().filter(|step| fitted.is_none_or(|fit| step.0 > fit.0));
        let sizes: Vec<_> = fitted.into_iter().chain(larger).collect();

        let pinched = self.camera.pinched.get() + ratio.ln();
        let wanted = (before.cell as f32 * pinched.exp()).round() as i32;
        let reached = match wanted > before.cell {
            true => sizes.iter().rfind(|size| (before.cell + 1..=wanted).contains(&size.0)),
            false => sizes.iter().find(|size| (wanted..before.cell).contains(&size.0)),
        };
        let Some(&(cell, zoom)) = reached else { return self.camera.pinched.set(pinched) };
        self.camera.pinched.set(pinched - (cell as f32 / before.cell as f32).ln());
        self.heed_zoom();
        self.change_settings(|all| all.zoom = zoom);
        let pixel = around.map(|logical| style.physical(logical));
        let anchored = self.camera.viewport().anchored_to(before, pixel);
        self.scroll_to(anchored.first_row, anchored.first_column);
        self.show_zoom((cell as f32 / style.scale).round() as u16);
    }

    fn show_zoom(&self, zoom: u16) {
        self.window.global::<ui::Frame>().set_zoom_shown(zoom.into());
        let window = self.window.as_weak();
        self.camera.zoom_shown.start(TimerMode::SingleShot, ZOOM_IS_SHOWN, move || {
            window.upgrade().inspect(|window| window.global::<ui::Frame>().set_zoom_shown(0));
        });
    }

    pub(crate) fn wheel(self: &Rc<Self>, dx: f32, dy: f32, zooms: bool) {
        let viewport = self.camera.viewport();
        let cell = viewport.cell as f32 / self.scale_factor();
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
    pub(crate) fn scroll_to(self: &Rc<Self>, row: i32, column: i32) {
        let viewport = self.camera.viewport().scrolled_to(row, column);
        if self.camera.viewport.replace(viewport) != viewport {
            self.animations.stop();
            self.input(Input::PointerLost);
        }
    }

    pub(crate) fn scale_factor(&self) -> f32 {
        self.window.window().scale_factor()
    }

    /// With a pixel to spare, so that no rounding leaves a part of the board out.
    pub(crate) fn is_over_the_board(&self, at: [f32; 2]) -> bool {
        let (view, [x, y]) = (self.camera.viewport(), at.map(|it| it * self.scale_factor()));
        let within = |pixel, start: i32, cells: i32| {
            (start as f32 - 1.0..(start + cells * view.cell + 1) as f32).contains(&pixel)
        };
        within(x, view.left, view.columns) && within(y, view.top, view.rows)
    }

    pub(crate) fn point_in_window(&self, [x, y]: [f32; 2]) -> Point {
        let (view, scale) = (self.camera.viewport(), self.scale_factor());
        self.point(x - view.left as f32 / scale, y - view.top as f32 / scale)
    }

    /// The place on the board of logical pixels counted from the corner of the view.
    pub(crate) fn point(&self, x: f32, y: f32) -> Point {
        // Logical pixels carry rounding errors, which must not push a cell's first pixel out of it.
        let pixel = |logical: f32| (logical * self.scale_factor() + 0.01).floor() as i32;
        self.camera.viewport().point(pixel(x), pixel(y))
    }
}
