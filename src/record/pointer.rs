#![allow(missing_docs)]

use crate::board::{Pos, Size};
use crate::game::gesture::Button;

/// A place in sixteenths of a cell from the board's top-left corner. It may lie off the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Point {
    pub x: i16,
    pub y: i16,
}

impl Point {
    pub const PER_CELL: i16 = 16;
    pub const OFF_THE_BOARD: Self = Self { x: -1, y: -1 };

    pub fn centre_of(at: Pos) -> Self {
        let centre = |index: u8| i16::from(index) * Self::PER_CELL + Self::PER_CELL / 2;
        Self { x: centre(at.column), y: centre(at.row) }
    }

    /// Scales pixels of a board drawn with `cell_size` pixels a cell. The cell stays the same.
    pub fn from_pixels(x: i32, y: i32, cell_size: u16) -> Self {
        let scale = |pixels: i32| {
            (i64::from(pixels) * i64::from(Self::PER_CELL))
                .div_euclid(cell_size.max(1).into())
                .clamp(i16::MIN.into(), i16::MAX.into()) as i16
        };
        Self { x: scale(x), y: scale(y) }
    }

    pub fn cell(self, size: Size) -> Option<Pos> {
        let index = |offset: i16| offset.div_euclid(Self::PER_CELL).into();
        size.pos(index(self.y), index(self.x))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PointerKind {
    Move,
    Press(Button),
    Release(Button),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PointerEvent {
    /// On the game's clock; 0 for everything before the first opening.
    pub time_ms: u32,
    pub kind: PointerKind,
    pub at: Point,
}
