//! Where the coach's marks lie between and beside the cells. Lengths are in cells, from the top
//! left corner of the board.

mod joins;
mod labels;

pub use joins::{AreaJoins, joins};
pub use labels::{Label, LabelRoom, LabelText, labels};

use crate::board::Pos;

/// Across and down.
pub type BoardPoint = [f32; 2];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BoardRect {
    pub from: BoardPoint,
    pub to: BoardPoint,
}

impl BoardRect {
    pub fn of_cell(at: Pos) -> Self {
        let [x, y] = [at.column, at.row].map(f32::from);
        Self { from: [x, y], to: [x + 1.0, y + 1.0] }
    }

    /// The size of the part that both cover.
    pub fn overlap(self, other: Self) -> f32 {
        let along = |axis: usize| {
            (self.to[axis].min(other.to[axis]) - self.from[axis].max(other.from[axis])).max(0.0)
        };
        along(0) * along(1)
    }

    pub fn contains(self, other: Self) -> bool {
        (0..2).all(|axis| self.from[axis] <= other.from[axis] && other.to[axis] <= self.to[axis])
    }

    /// With each side moved outward by `by`.
    pub fn grown(self, by: f32) -> Self {
        Self { from: self.from.map(|it| it - by), to: self.to.map(|it| it + by) }
    }

    fn spanning(a: BoardPoint, b: BoardPoint) -> Self {
        Self { from: [a[0].min(b[0]), a[1].min(b[1])], to: [a[0].max(b[0]), a[1].max(b[1])] }
    }
}
