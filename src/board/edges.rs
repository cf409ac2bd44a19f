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
}
