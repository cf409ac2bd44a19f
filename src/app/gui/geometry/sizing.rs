//! When the window changes its size: for another board, and for whatever was asked for.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use slint::{ComponentHandle, Timer, TimerMode};

use super::frame::Style;
use super::layout;
use crate::app::controller::{Dialog, Scene};
use crate::app::gui::{App, ui};
use crate::app::store::Settings;
use crate::board::Size;

/// A resize is stored once the window has kept its size for this long.
const RESIZE_SETTLES: Duration = Duration::from_millis(400);
/// A window manager refuses a size below the least that it has heard of, and hears a moment late.
const LEAST_SIZE_ARRIVES: Duration = Duration::from_millis(40);
const ROOM_FOR_A_DIALOG: [f32; 2] = [440.0, 560.0];
/// Enough for the chart and the list together, with all its columns.
const ROOM_FOR_MY_GAMES: [u16; 2] = [800, 620];

#[derive(Default)]
pub struct Sizing {
    /// What the window was last fitted to: the board, the plain view and the counters.
    fitted: Cell<Option<(Size, bool, bool)>>,
    /// The game's own size, while the window is larger for a strip, a menu or a dialog.
    grown_from: Cell<Option<[i32; 2]>>,
    grown_to: Cell<Option<[i32; 2]>>,
    /// The size of a fit that the window manager may not have carried out yet.
    just_asked: Cell<Option<[i32; 2]>>,
    /// The logical size that the player gave the window while it showed My games.
    room_for_my_games: Cell<Option<[u16; 2]>>,
    shows_replay: Cell<bool>,
    /// The chosen cell size would cut off the board that came after it, and waits for the next.
    zoom_waits: Cell<bool>,
    /// The logical size that the window was last given. Any other is the player's doing.
    given: Cell<[u16; 2]>,
    push: layout::Push,
    /// The window was maximised when its board changed.
    is_owed_a_fit: Cell<bool>,
    again: Timer,
    settled: Timer,
}

impl App {
    pub(crate) fn style(&self, settings: &Settings) -> Style {
        let Settings { plain, counters, zoom, .. } = *settings;
        let zoom = zoom.filter(|_| !self.sizing.zoom_waits.get());
        let system_menu = self.window.global::<ui::SystemMenu>().get_in_use();
        let scale = self.window.window().scale_factor();
        let mut style =
            Style { plain, counters, cramped_replay: false, system_menu, zoom, scale, study: None };
        if self.sizing.shows_replay.get() {
            let [width, height] = self.game_size();
            style.cramped_replay = layout::fills_the_screen(&self.window)
                || height + style.room_for_a_replay(width) > layout::most(&self.window)[1];
        }
        self.study_window.restyle(style, &self.window)
    }

    /// The part of the window that the game is laid out in.
    pub(crate) fn game_size(&self) -> [i32; 2] {
        self.sizing.grown_from.get().unwrap_or(layout::size(&self.window))
    }

    pub(crate) fn is_fit_due(&self, scene: &Scene) -> bool {
        self.sizing.shows_replay.get() != scene.shows_a_replay()
            || !self.study_window.suits(scene)
            || (!self.study_window.is_open() && self.sizing.fitted.get() != Some(fit_of(scene)))
    }

    pub(crate) fn fit_window_if_due(self: &Rc<Self>) {
        self.sizing.shows_replay.set(self.read(|scene| scene.shows_a_replay()));
        let wanted = self.read(fit_of);
        if self.fit_study_window(self.sizing.fitted.get() == Some(wanted)) {
            return;
        }
        let before = self.sizing.fitted.replace(Some(wanted));
        if before.is_some_and(|(size, ..)| size != wanted.0) {
            self.heed_zoom();
            let (style, most) = (self.style(&self.settings()), layout::most(&self.window));
            let unzoomed = Style { zoom: None, ..style };
            self.sizing
                .zoom_waits
                .set(!style.shows_all(wanted.0, most) && unzoomed.shows_all(wanted.0, most));
        }
        // The plain view grows for a replay's controls, and would leave a sliver of board above them.
        let style = self.style(&self.settings());
        let hides_a_replay = style.plain
            && self.sizing.shows_replay.get()
            && !style.shows_all(wanted.0, self.game_size());
        if before != Some(wanted) || hides_a_replay {
            self.fit_window();
        }
    }

    pub(crate) fn heed_zoom(&self) {
        self.sizing.zoom_waits.set(false);
    }

    /// Sizes the window for its board, or as it is remembered, but never beyond the screen.
    pub(crate) fn fit_window(self: &Rc<Self>) {
        if self.study_window.is_open() {
            // The game gets its fit when it is back.
            self.sizing.fitted.set(None);
            return self.grow_study_window(true);
        }
        let most = layout::most(&self.window);
        let (style, sides) = self.read(|scene| {
            let (size, settings) = (scene.board.level().size(), scene.profile.settings());
            let style = self.style(settings);
            let remembered =
                settings.window.filter(|_| settings.level.size() == size && !style.plain);
            let physical = |sides: [u16; 2]| sides.map(|side| style.physical(side.into()));
            (style, remembered.map_or_else(|| style.window(size, most), physical))
        });
        let least = self.set_least_size(style);
        let sides = [0, 1].map(|axis| sides[axis].min(most[axis]).max(style.physical(least[axis])));
        let is_resizable = style.plain && !layout::fills_the_screen(&self.window);
        self.sizing.grown_from.set(is_resizable.then_some(sides));
        self.sizing.just_asked.set(Some(sides));
        self.sizing.grown_to.set(None);
        self.resize(sides);
    }

    fn set_least_size(&self, style: Style) -> [f32; 2] {
        let (least, frame) = (style.least_window(), self.window.global::<ui::Frame>());
        frame.set_least_width(least[0]);
        frame.set_least_height(least[1]);
        least
    }

    /// Takes `sides`, and lays the board out for them without waiting for the window manager.
    pub(crate) fn take_size(self: &Rc<Self>, sides: [i32; 2]) {
        self.set_least_size(self.style(&self.settings()));
        self.sizing.grown_from.set((!layout::fills_the_screen(&self.window)).then_some(sides));
        self.sizing.grown_to.set(None);
        self.resize(sides);
    }

    /// Lets the window grow for whatever it has no room for, and go back afterwards.
    pub(crate) fn make_room(self: &Rc<Self>) {
        let just_asked = self.sizing.just_asked.take();
        self.window.set_fills_the_screen(layout::fills_the_screen(&self.window));
        if layout::fills_the_screen(&self.window) {
            return self.window.set_is_cramped(true);
        }
        if just_asked.is_some() && !self.window.global::<ui::Panels>().get_is_quiet() {
            self.sizing.grown_from.set(just_asked);
            self.show_board(Vec::new());
        }
        let style = self.read(|scene| self.style(scene.profile.settings()));
        let mut wanted = [self.window.get_wanted_width(), self.window.get_wanted_height()];
        if style.plain && self.dialog() != ui::DialogKind::None {
            wanted = [0, 1].map(|axis| wanted[axis].max(ROOM_FOR_A_DIALOG[axis]));
        }
        if self.read(lists_games) {
            let room = self.sizing.room_for_my_games.get().unwrap_or(ROOM_FOR_MY_GAMES);
            wanted = [0, 1].map(|axis| wanted[axis].max(room[axis].into()));
        }
        let (own, most) = (self.game_size(), layout::most(&self.window));
        let sides = [0, 1].map(|axis| own[axis].max(style.physical(wanted[axis]).min(most[axis])));
        self.window.set_is_cramped(style.physical(wanted[1]) > sides[1]);
        let grown = Some(sides).filter(|&sides| sides != own);
        if self.sizing.grown_to.replace(grown) != grown {
            self.sizing.grown_from.set(Some(own));
            self.resize(sides);
        }
    }

    fn resize(self: &Rc<Self>, sides: [i32; 2]) {
        layout::resize(&self.window, sides, &self.sizing.push);
        self.sizing.is_owed_a_fit.set(layout::fills_the_screen(&self.window));
        let scale = self.window.window().scale_factor();
        self.sizing.given.set(sides.map(|side| (side as f32 / scale).round() as u16));
        if self.sizing.grown_from.get().is_none() {
            return self.sizing.again.stop();
        }
        let app = Rc::downgrade(self);
        self.sizing.again.start(TimerMode::SingleShot, LEAST_SIZE_ARRIVES, move || {
            app.upgrade().inspect(|app| {
                layout::resize(&app.window, sides, &app.sizing.push);
                app.resized();
            });
        });
    }

    pub(crate) fn resized(self: &Rc<Self>) {
        if layout::fills_the_screen(&self.window) {
            self.sizing.grown_from.set(None);
            self.sizing.grown_to.set(None);
            self.make_room();
        } else if self.sizing.is_owed_a_fit.take() {
            self.fit_window();
        }
        self.show_board(Vec::new());
        let app = Rc::downgrade(self);
        self.sizing.settled.start(TimerMode::SingleShot, RESIZE_SETTLES, move || {
            app.upgrade().inspect(|app| app.remember_size());
        });
    }

    pub(crate) fn remember_pending_size(self: &Rc<Self>) {
        if self.sizing.settled.running() {
            self.remember_size();
        }
    }

    fn remember_size(self: &Rc<Self>) {
        let maximised = self.window.window().is_maximized();
        if self.settings().maximised != maximised {
            self.change_settings(|all| all.maximised = maximised);
        }
        let size = layout::size(&self.window);
        if let (Some(from), Some(to)) = (self.sizing.grown_from.get(), self.sizing.grown_to.get()) {
            if size == from {
                // A tiling window manager lets no window grow.
                self.window.set_is_cramped(true);
            } else if size != to {
                // The player has resized a window that had grown.
                let own = if self.read(lists_games) {
                    self.sizing.room_for_my_games.set(Some(layout::logical_size(&self.window)));
                    [0, 1].map(|axis| size[axis].min(from[axis]))
                } else {
                    [0, 1].map(|axis| size[axis] - to[axis] + from[axis])
                };
                self.sizing.grown_from.set(Some(own));
                self.sizing.grown_to.set(Some(size));
                self.show_board(Vec::new());
                self.make_room();
            }
            return;
        }
        if self.window.get_fills_the_screen() {
            self.make_room();
        }
        // The window is its own size again, so the board may follow what the player does to it.
        if self.sizing.grown_from.take().is_some() {
            self.show_board(Vec::new());
        }
        let is_usual = self.read(|scene| {
            let settings = scene.profile.settings();
            settings.level.size() == scene.board.level().size() && !settings.plain
        });
        let size = layout::logical_size(&self.window);
        if is_usual
            && !self.study_window.is_open()
            && !layout::fills_the_screen(&self.window)
            && self.sizing.given.replace(size) != size
        {
            self.change_settings(|all| all.window = Some(size));
        }
    }
}

fn fit_of(scene: &Scene) -> (Size, bool, bool) {
    let settings = scene.profile.settings();
    (scene.board.level().size(), settings.plain, settings.counters)
}

fn lists_games(scene: &Scene) -> bool {
    matches!(scene.dialog, Some(Dialog::MyGames(games)) if games.has_several_games())
}
