//! Cells that hang together.

use crate::board::{Grid, Pos};

/// The `wanted` cells, joined where they touch and `are_alike`.
pub fn of(mut wanted: Grid<bool>, are_alike: impl Fn(Pos, Pos) -> bool) -> Vec<Vec<Pos>> {
    let size = wanted.size();
    let mut regions = Vec::new();
    for first in size.positions() {
        if !std::mem::take(&mut wanted[first]) {
            continue;
        }
        let (mut region, mut done) = (vec![first], 0);
        while let Some(&at) = region.get(done) {
            done += 1;
            for near in size.neighbours(at) {
                if wanted[near] && are_alike(at, near) {
                    wanted[near] = false;
                    region.push(near);
                }
            }
        }
        regions.push(region);
    }
    regions
}
