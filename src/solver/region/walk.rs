//! Reads layouts off a counted region. Walking back along counts that are not zero meets no dead end.

use rand::Rng;
use rand::seq::IteratorRandom;

use super::{NodeEdge, Region, WAYS};
use crate::solver::count::Count;
use crate::solver::field::{Field, Spot};

impl Region {
    /// Every layout with `mines` mines, as a union of the bits that `bit_of` gives to the cells.
    pub fn layouts(&self, field: &Field, mines: usize, bit_of: impl Fn(Spot) -> u64) -> Vec<u64> {
        let mut partial = vec![(self.nodes.len() as u32 - 1, mines as u16, 0)];
        for layer in self.layers.iter().rev() {
            let cells = layer.group.cells(field).map(&bit_of).fold(0, |all, bit| all | bit);
            let mut earlier = Vec::new();
            for edge in &self.edges[layer.edges.clone()] {
                let choices = subsets(cells, edge.mines.into());
                for &(_, mines, laid) in partial.iter().filter(|(node, ..)| *node == edge.to) {
                    if !self.count_before(edge, mines).is_zero() {
                        let left = mines - u16::from(edge.mines);
                        earlier.extend(choices.iter().map(|more| (edge.from, left, laid | more)));
                    }
                }
            }
            partial = earlier;
        }
        partial.into_iter().map(|(.., laid)| laid).collect()
    }

    /// The mines of one layout, drawn uniformly from those with `mines` mines. There must be one.
    pub fn draw(&self, field: &Field, mines: usize, rng: &mut impl Rng) -> Vec<Spot> {
        let mut laid = Vec::with_capacity(mines);
        let (mut node, mut left) = (self.nodes.len() as u32 - 1, mines as u16);
        for layer in self.layers.iter().rev() {
            let ways = WAYS[usize::from(layer.group.size)];
            let arriving = self.edges[layer.edges.clone()].iter().filter(|edge| edge.to == node);
            let weighted = arriving.map(|edge| {
                (edge, self.count_before(edge, left) * Count::new(ways[usize::from(edge.mines)]))
            });
            let edge = Count::pick(weighted, rng).expect("a counted layout has a way back");
            laid.extend(layer.group.cells(field).sample(rng, edge.mines.into()));
            (node, left) = (edge.from, left - u16::from(edge.mines));
        }
        laid
    }

    /// The partial layouts that hold `mines` mines once they have taken `edge`.
    #[inline]
    fn count_before(&self, edge: &NodeEdge, mines: u16) -> Count {
        let (from, left) = (self.nodes[edge.from as usize], mines.wrapping_sub(edge.mines.into()));
        if (from.least..=from.most).contains(&left) {
            self.counts[from.index(left)]
        } else {
            Count::ZERO
        }
    }
}

/// Every way to keep `size` of the bits in `set`.
pub(in crate::solver) fn subsets(set: u64, size: usize) -> Vec<u64> {
    fn extend(set: u64, size: usize, kept: u64, found: &mut Vec<u64>) {
        if size == 0 {
            found.push(kept);
        } else if set.count_ones() as usize >= size {
            let rest = set & (set - 1);
            extend(rest, size - 1, kept | (set ^ rest), found);
            extend(rest, size, kept, found);
        }
    }
    let mut found = Vec::new();
    extend(set, size, 0, &mut found);
    found
}
