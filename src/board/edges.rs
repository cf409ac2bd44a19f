use std::str::FromStr;

use super::{LevelError, Pos, Size};

/// Which edges of a position are open. Beyond an open edge the board may go on; the others are walls.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Edges {
    pub top: bool,
    pub bottom: bool,
    pub left: bool,
    pub right: bool,
}

impl Edges {
    pub const ALL: Self = Self { top: true, bottom: true, left: true, right: true };

    pub fn any(self) -> bool {
        self != Self::default()
    }

    /// The names of the open edges.
    pub fn names(self) -> Vec<&'static str> {
        [(self.top, "top"), (self.bottom, "bottom"), (self.left, "left"), (self.right, "right")]
            .into_iter()
            .filter_map(|(open, name)| open.then_some(name))
            .collect()
    }

    /// The size with one more row or column at each open edge.
    pub fn with_margin(self, shown: Size) -> Result<Size, LevelError> {
        let side = |cells: u8, before, after| {
            usize::from(cells) + usize::from(before) + usize::from(after)
        };
        Size::new(
            side(shown.rows(), self.top, self.bottom),
            side(shown.columns(), self.left, self.right),
        )
    }

    /// Where a cell lies once the margin is added. That must fit.
    pub fn shifted(self, at: Pos) -> Pos {
        Pos::new(at.row + u8::from(self.top), at.column + u8::from(self.left))
    }

    /// The reverse of [`Self::shifted`], where `size` includes the margin.
    pub fn to_shown(self, at: Pos, size: Size) -> Option<Pos> {
        let is_beyond = at.row >= size.rows() - u8::from(self.bottom)
            || at.column >= size.columns() - u8::from(self.right);
        let row = at.row.checked_sub(self.top.into())?;
        (!is_beyond).then_some(Pos::new(row, at.column.checked_sub(self.left.into())?))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is no edge: write all, none, or some of top,bottom,left,right")]
pub struct EdgesError(pub String);

impl FromStr for Edges {
    type Err = EdgesError;

    fn from_str(list: &str) -> Result<Self, EdgesError> {
        let mut edges = Self::default();
        for name in list.split(',').map(str::trim) {
            match name.to_ascii_lowercase().as_str() {
                "all" => edges = Self::ALL,
                "none" => {}
                "top" => edges.top = true,
                "bottom" => edges.bottom = true,
                "left" => edges.left = true,
                "right" => edges.right = true,
                _ => return Err(EdgesError(name.chars().take(20).collect())),
            }
        }
        Ok(edges)
    }
}
