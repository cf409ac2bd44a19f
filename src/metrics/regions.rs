use crate::board::{Grid, Pos};
use crate::game::Layout;

/// The numbers without a zero beside them, which no opening uncovers.
pub fn isolated_cells(layout: &Layout) -> Grid<bool> {
    let size = layout.size();
    let mut isolated = Grid::from_fn(size, |at| layout.number(at).is_some_and(|mines| mines > 0));
    for zero in size.positions().filter(|&at| layout.number(at) == Some(0)) {
        size.neighbours(zero).for_each(|near| isolated[near] = false);
    }
    isolated
}

/// Groups of cells that touch by a side or a corner, numbered from 0.
#[derive(Debug)]
pub struct Regions {
    labels: Grid<Option<u16>>,
    count: u16,
}

impl Regions {
    pub fn openings(layout: &Layout) -> Self {
        Self::of(&Grid::from_fn(layout.size(), |at| layout.number(at) == Some(0)))
    }

    pub fn of(members: &Grid<bool>) -> Self {
        let size = members.size();
        let mut labels = Grid::filled(size, None);
        let mut count = 0;
        let mut edge = Vec::new();
        for first in size.positions() {
            if !members[first] || labels[first].is_some() {
                continue;
            }
            labels[first] = Some(count);
            edge.push(first);
            while let Some(at) = edge.pop() {
                for near in size.neighbours(at) {
                    if members[near] && labels[near].replace(count).is_none() {
                        edge.push(near);
                    }
                }
            }
            count += 1;
        }
        Self { labels, count }
    }

    pub fn count(&self) -> usize {
        self.count.into()
    }

    /// The group that `at` belongs to.
    pub fn at(&self, at: Pos) -> Option<usize> {
        self.labels[at].map(usize::from)
    }
}
