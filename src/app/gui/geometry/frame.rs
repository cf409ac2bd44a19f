//! How a window is shared between the board and what surrounds it. The header and the strip follow
//! the size of the cells, so they grow with the window and never change during a game.

use super::viewport::Room;
use crate::board::Size;

/// Cell sizes, in logical pixels. A board that does not fit at the smallest scrolls at a larger one.
const SMALLEST_CELL: f32 = 16.0;
const SCROLLING_CELL: f32 = 20.0;
const LARGEST_CELL: f32 = 96.0;
/// From this width on the counters are one row.
const WIDE: f32 = 700.0;
/// Every dialog and menu fits in this, and it fits a 1080p screen at 200%.
pub const LEAST_WINDOW: [f32; 2] = [400.0, 456.0];
pub const LEAST_PLAIN_WINDOW: [f32; 2] = [156.0, 120.0];
/// Beyond this, dialogs grow with the window.
const ROOMY: [f32; 2] = [800.0, 660.0];
/// The cell size whose menu bar and strip are used in training and analysis.
const STUDY_CELL: f32 = 30.0;
const STRIP: f32 = 56.0;
/// Training always has something to say, so its strip has the room in a narrow window and a wide one.
const TRAINING_STRIP: [f32; 2] = [124.0, 64.0];
/// What a replay needs, likewise.
const REPLAY_STRIP: [f32; 2] = [160.0, 76.0];
/// From this window width on, the strip can have its buttons beside any sentence.
const WIDE_STRIP: f32 = 724.0;
const STATUS_LINE: f32 = 22.0;
const OVER_THE_STRIP: f32 = 6.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Style {
    pub plain: bool,
    pub counters: bool,
    /// A replay is shown in a window that cannot grow for its controls.
    pub cramped_replay: bool,
    /// The menus stand in the system's bar.
    pub system_menu: bool,
    /// The cell size that the player chose.
    pub zoom: Option<u16>,
    /// Physical pixels to a logical one.
    pub scale: f32,
    pub study: Option<StudyChrome>,
}

/// What training and analysis keep around a board. It does not follow the cells, so that
/// nothing but the board changes from puzzle to puzzle. In logical pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct StudyChrome {
    pub header: f32,
    pub under_the_board: f32,
    pub largest_cell: f32,
    pub tallest_board: f32,
}

/// In logical pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Chrome {
    pub menu: f32,
    pub header: f32,
    pub rim: f32,
    pub margin: f32,
    pub foot: f32,
    pub counters: f32,
    pub strip: f32,
    pub wide: bool,
}

impl Chrome {
    /// The strip with all that belongs to it.
    fn under_the_board(self) -> f32 {
        OVER_THE_STRIP + self.counters + self.strip + self.foot
    }
}

/// Lengths here are physical pixels.
impl Style {
    pub fn physical(self, logical: f32) -> i32 {
        (logical * self.scale).round() as i32
    }

    fn strip_form(self, window_width: i32) -> usize {
        usize::from(window_width >= self.physical(WIDE_STRIP))
    }

    /// How much taller a window must be for the controls of a replay.
    pub fn room_for_a_replay(self, window_width: i32) -> i32 {
        self.physical(REPLAY_STRIP[self.strip_form(window_width)] - STRIP)
    }

    pub fn least_window(self) -> [f32; 2] {
        if self.plain { LEAST_PLAIN_WINDOW } else { LEAST_WINDOW }
    }

    pub fn chrome(self, cell: i32, window_width: i32) -> Chrome {
        let (cell, wide) = (cell as f32 / self.scale, window_width >= self.physical(WIDE));
        let cell = if self.study.is_some() { STUDY_CELL } else { cell };
        let pick = |plain, usual| if self.plain { plain } else { usual };
        let header = pick(cell + 20.0, (cell * 1.2 + 16.0).min(104.0));
        Chrome {
            menu: f32::from(!self.system_menu) * pick(24.0, (cell + 8.0).clamp(28.0, 32.0)).round(),
            header: self.study.map_or(header, |chrome| chrome.header).round(),
            rim: pick(3.0, 4.0),
            margin: pick(3.0, 12.0),
            foot: pick(4.0, (cell / 3.0).clamp(6.0, 10.0)).round(),
            counters: f32::from(self.counters) * if wide { 34.0 } else { 64.0 },
            strip: match self.study {
                Some(_) => TRAINING_STRIP[self.strip_form(window_width)],
                None if self.cramped_replay => REPLAY_STRIP[self.strip_form(window_width)],
                None => STRIP,
            },
            wide,
        }
    }

    /// From 1 up: how much larger than in a small window words and controls should be.
    pub fn growth(self, window: [i32; 2]) -> f32 {
        let [across, down] = [0, 1].map(|axis| window[axis] as f32 / self.scale / ROOMY[axis]);
        ((across.min(down) * 10.0).floor() / 10.0).clamp(1.0, 1.5)
    }

    /// The part of a window that is left for cells of this size.
    pub fn room(self, cell: i32, [width, height]: [i32; 2]) -> Room {
        let chrome = self.chrome(cell, width);
        let under = if self.plain { STATUS_LINE } else { chrome.under_the_board() };
        let under = under + self.study.map_or(0.0, |chrome| chrome.under_the_board);
        let [left, top, below] = [chrome.margin, chrome.menu + chrome.header, under]
            .map(|it| self.physical(it + chrome.rim));
        let tallest = self.study.map_or(i32::MAX, |chrome| self.physical(chrome.tallest_board));
        Room { left, top, width: width - 2 * left, height: (height - top - below).min(tallest) }
    }

    /// The player's cell size, or else the largest at which the whole board fits.
    pub fn cell(self, size: Size, window: [i32; 2]) -> i32 {
        self.cell_up_to(self.study.map_or(LARGEST_CELL, |chrome| chrome.largest_cell), size, window)
    }

    /// Whether all of the board is in sight, with cells that have room for the coach's marks.
    pub fn shows_well(self, size: Size, window: [i32; 2]) -> bool {
        self.cell(size, window) > self.physical(SCROLLING_CELL)
    }

    /// The window that shows the board best within `most`.
    pub fn window(self, size: Size, most: [i32; 2]) -> [i32; 2] {
        let natural = if self.plain { SMALLEST_CELL } else { natural_cell(size) };
        let cell = self.cell_up_to(natural, size, most);
        let least = self.least_window().map(|side| self.physical(side));
        let within = |width: i32| {
            let room = self.room(cell, [width, most[1]]);
            let rows = i32::from(size.rows()).min(room.height / cell);
            (rows, [width, (most[1] - room.height + rows * cell).max(least[1])])
        };
        let room = self.room(cell, most);
        let columns = i32::from(size.columns()).min(room.width / cell);
        let width = (2 * room.left + columns * cell).max(least[0]);
        // On a low screen the counters' single row can be worth a window wider than the board.
        let (snug, widened) =
            (within(width), within(self.physical(WIDE).clamp(width, most[0].max(width))));
        if widened.0 > snug.0 { widened.1 } else { snug.1 }
    }

    pub fn shows_all(self, size: Size, window: [i32; 2]) -> bool {
        self.fits(self.cell(size, window), size, window)
    }

    fn fits(self, cell: i32, size: Size, window: [i32; 2]) -> bool {
        let room = self.room(cell, window);
        cell * i32::from(size.columns()) <= room.width
            && cell * i32::from(size.rows()) <= room.height
    }

    fn cell_up_to(self, largest: f32, size: Size, window: [i32; 2]) -> i32 {
        let fits = |&cell: &i32| self.fits(cell, size, window);
        let fitted = || (self.physical(SMALLEST_CELL)..=self.physical(largest)).rev().find(fits);
        let chosen = self.zoom.map(|zoom| self.physical(zoom.into()));
        chosen.or_else(fitted).unwrap_or(self.physical(SCROLLING_CELL.min(largest))).max(1)
    }
}

/// The cell size, in logical pixels, at which a board looks best if the screen allows.
fn natural_cell(size: Size) -> f32 {
    match size.rows().max(size.columns()) {
        ..=10 => 40.0,
        11..=20 => 32.0,
        21..=30 => 30.0,
        _ => 26.0,
    }
}
