//! Which cells are on screen, and where. All lengths are whole physical pixels.

use crate::board::{Pos, Size};
use crate::record::Point;

/// The part of the window that is kept for the board.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Room {
    pub left: i32,
    pub top: i32,
    pub width: i32,
    pub height: i32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Viewport {
    pub left: i32,
    pub top: i32,
    pub cell: i32,
    pub rows: i32,
    pub columns: i32,
    pub first_row: i32,
    pub first_column: i32,
    pub all_rows: i32,
    pub all_columns: i32,
}

impl Viewport {
    /// Lays a board out in `room`, keeping the middle of this view in the middle where it can.
    pub fn arranged(self, size: Size, room: Room, cell: i32) -> Self {
        let (all_rows, all_columns) = (i32::from(size.rows()), i32::from(size.columns()));
        let rows = (room.height / cell).clamp(1, all_rows);
        let columns = (room.width / cell).clamp(1, all_columns);
        let same_board = (self.all_rows, self.all_columns) == (all_rows, all_columns);
        let kept = if same_board { self } else { Self { rows, columns, ..Self::default() } };
        Self {
            left: room.left + (room.width - columns * cell) / 2,
            top: room.top + (room.height - rows * cell) / 2,
            cell,
            rows,
            columns,
            all_rows,
            all_columns,
            ..kept
        }
        .scrolled_to(
            kept.first_row + kept.rows / 2 - rows / 2,
            kept.first_column + kept.columns / 2 - columns / 2,
        )
    }

    pub fn scrolled_to(self, row: i32, column: i32) -> Self {
        Self {
            first_row: row.clamp(0, self.all_rows - self.rows),
            first_column: column.clamp(0, self.all_columns - self.columns),
            ..self
        }
    }

    /// Scrolls so that this pixel of the window shows what it showed `before`.
    pub fn anchored_to(self, before: Self, [x, y]: [i32; 2]) -> Self {
        let shift = |was: i32, is: i32| {
            (was as f32 / before.cell as f32 - is as f32 / self.cell as f32).round() as i32
        };
        self.scrolled_to(
            before.first_row + shift(y - before.top, y - self.top),
            before.first_column + shift(x - before.left, x - self.left),
        )
    }

    /// Scrolls just enough to show `at` and `margin` cells around it, or centres it if it is hidden.
    pub fn following(self, at: Pos, margin: i32) -> Self {
        let first = |first: i32, shown: i32, wanted: u8| {
            let wanted = i32::from(wanted);
            let is_hidden = !(first..first + shown).contains(&wanted);
            let margin = if is_hidden { shown } else { margin }.min((shown - 1) / 2);
            first.clamp(wanted + margin + 1 - shown, wanted - margin)
        };
        self.scrolled_to(
            first(self.first_row, self.rows, at.row),
            first(self.first_column, self.columns, at.column),
        )
    }

    /// The visible cells, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Pos> {
        (self.first_row..self.first_row + self.rows).flat_map(move |row| {
            let columns = self.first_column..self.first_column + self.columns;
            columns.map(move |column| Pos::new(row as u8, column as u8))
        })
    }

    /// Row and column from the corner of the view, if `at` is visible.
    pub fn slot(self, at: Pos) -> Option<(i32, i32)> {
        let row = i32::from(at.row) - self.first_row;
        let column = i32::from(at.column) - self.first_column;
        ((0..self.rows).contains(&row) && (0..self.columns).contains(&column))
            .then_some((row, column))
    }

    /// The place on the board of a pixel counted from the corner of the view.
    /// Beyond the view is off the board, even where hidden cells lie.
    pub fn point(self, x: i32, y: i32) -> Point {
        let on_board = |pixel: i32, first: i32, shown: i32, all: i32| match pixel {
            ..0 => pixel,
            _ if pixel >= shown * self.cell => pixel + (all - shown) * self.cell,
            _ => pixel + first * self.cell,
        };
        Point::from_pixels(
            on_board(x, self.first_column, self.columns, self.all_columns),
            on_board(y, self.first_row, self.rows, self.all_rows),
            self.cell as u16,
        )
    }
}
