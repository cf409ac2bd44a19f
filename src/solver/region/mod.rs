//! Counts the layouts of one region: unknown cells that are linked through shared numbers.
//!
//! The groups are taken in one at a time. Partial layouts that leave the same needs merge into one
//! node, so the cost follows the region's width and not its length. Each path through the nodes
//! is a way to share out the mines among the groups.

mod walk;

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::by_mines::{CountsByMines, PRODUCTS_PER_STEP};
use super::count::Count;
use super::field::{Field, Spot};
use super::sweep::{CellGroup, Needs, Sweep, SweepStep};
use super::{Budget, SolveError};
pub(super) use walk::subsets;

/// A stage looks at its memory once in this many nodes.
const NODES_PER_CHECK: usize = 1 << 12;

/// Up to this many nodes, a search is faster than a hash table.
const FEW_NODES: usize = 24;

/// The ways to lay mines in a group, by its size and their number.
const WAYS: [[u32; 9]; 9] = {
    let mut ways = [[1, 0, 0, 0, 0, 0, 0, 0, 0]; 9];
    let mut index = 8;
    while index < 72 {
        let (size, mines) = (index / 8, index % 8 + 1);
        ways[size][mines] = ways[size - 1][mines - 1] + ways[size - 1][mines];
        index += 1;
    }
    ways
};

/// Partial layouts with `least` to `most` mines. Their counts begin at `first` in the region's.
#[derive(Clone, Copy)]
struct PartialLayouts {
    least: u16,
    most: u16,
    first: u32,
}

impl PartialLayouts {
    fn counts(self) -> Range<usize> {
        self.first as usize..self.index(self.most) + 1
    }

    fn index(self, mines: u16) -> usize {
        self.first as usize + usize::from(mines - self.least)
    }
}

#[derive(Clone, Copy)]
struct NodeEdge {
    from: u32,
    to: u32,
    mines: u8,
}

struct NodeLayer {
    group: CellGroup,
    edges: Range<usize>,
    /// The counts of the nodes that the edges leave.
    counts: Range<usize>,
}

pub(super) struct Region {
    layers: Vec<NodeLayer>,
    nodes: Vec<PartialLayouts>,
    edges: Vec<NodeEdge>,
    counts: Vec<Count>,
    /// The most counts in one layer.
    widest: usize,
    /// The region's layouts by number of mines.
    pub tally: CountsByMines,
}

/// The needs of the nodes before and after the stage at hand.
#[derive(Default)]
struct NodeNeeds {
    before: Vec<Needs>,
    after: Vec<Needs>,
    index: FxHashMap<Needs, usize>,
}

impl NodeNeeds {
    /// The place of `needs` among those after the stage, where it is added if it is new.
    #[inline]
    fn place(&mut self, needs: Needs) -> usize {
        let end = self.after.len();
        let place = if self.before.len() <= FEW_NODES {
            self.after.iter().position(|&known| known == needs).unwrap_or(end)
        } else {
            *self.index.entry(needs).or_insert(end)
        };
        if place == end {
            self.after.push(needs);
        }
        place
    }

    /// A hash table that grows is there twice, the new one at twice the size.
    fn bytes(&self) -> usize {
        (self.before.capacity() + self.after.capacity()) * size_of::<Needs>()
            + self.index.capacity() * size_of::<(Needs, usize)>() * 7 / 2
    }

    fn advance(&mut self) {
        std::mem::swap(&mut self.before, &mut self.after);
        self.after.clear();
        if !self.index.is_empty() {
            self.index = FxHashMap::default();
        }
    }
}

impl Region {
    /// Counts the region of `cell`, an unknown cell beside a number, in at most `room` bytes.
    pub fn count(
        field: &Field,
        sweep: &mut Sweep,
        cell: Spot,
        room: usize,
        budget: &mut Budget,
    ) -> Result<Self, SolveError> {
        let mut region = Self {
            layers: Vec::with_capacity(24),
            nodes: Vec::with_capacity(80),
            edges: Vec::with_capacity(80),
            counts: Vec::with_capacity(60),
            widest: 1,
            tally: CountsByMines { least: 0, counts: Vec::new() },
        };
        region.nodes.push(PartialLayouts { least: 0, most: 0, first: 0 });
        region.counts.push(Count::ONE);
        let mut front = NodeNeeds {
            before: Vec::with_capacity(16),
            after: Vec::with_capacity(16),
            ..NodeNeeds::default()
        };
        front.before.push(0);

        let mut next = Some(sweep.start(cell)?);
        while let Some(stage) = next {
            region.link(&stage, &mut front, room)?;
            if front.after.is_empty() {
                return Err(SolveError::Contradiction(field.pos(stage.group.number)));
            }
            region.carry_counts(&front, room, budget)?;
            front.advance();
            next = sweep.next(front.before.len())?;
        }
        // With every number filled, one node is left.
        let end = region.nodes[region.nodes.len() - 1];
        region.tally =
            CountsByMines { least: end.least.into(), counts: region.counts[end.counts()].to_vec() };
        Ok(region)
    }

    /// What it takes, with the two layers of counts that weighing it needs.
    pub fn bytes(&self) -> usize {
        size_of_val(&self.layers[..])
            + size_of_val(&self.nodes[..])
            + size_of_val(&self.edges[..])
            + (self.counts.len() + 2 * self.widest) * size_of::<Count>()
    }

    /// Adds the nodes and edges of one stage.
    fn link(
        &mut self,
        stage: &SweepStep,
        front: &mut NodeNeeds,
        room: usize,
    ) -> Result<(), SolveError> {
        let (first_new, first_edge) = (self.nodes.len(), self.edges.len());
        let first_old = first_new - front.before.len();
        for from in first_old..first_new {
            if from % NODES_PER_CHECK == NODES_PER_CHECK - 1 && self.bytes() + front.bytes() > room
            {
                return Err(SolveError::TooHard);
            }
            let needs = front.before[from - first_old] | stage.arriving;
            let source = self.nodes[from];
            let (fewest, most) = stage.bounds(needs);
            for mines in fewest..most + 1 {
                let to = first_new + front.place(needs - stage.touched * Needs::from(mines));
                let (least, most) =
                    (source.least + u16::from(mines), source.most + u16::from(mines));
                match self.nodes.get_mut(to) {
                    Some(node) => {
                        (node.least, node.most) = (node.least.min(least), node.most.max(most));
                    }
                    None => self.nodes.push(PartialLayouts { least, most, first: 0 }),
                }
                self.edges.push(NodeEdge { from: from as u32, to: to as u32, mines });
            }
        }
        self.layers.push(NodeLayer {
            group: stage.group,
            edges: first_edge..self.edges.len(),
            counts: self.nodes[first_old].first as usize..self.counts.len(),
        });
        Ok(())
    }

    /// Fills in the counts of the nodes that the latest stage added.
    fn carry_counts(
        &mut self,
        front: &NodeNeeds,
        room: usize,
        budget: &mut Budget,
    ) -> Result<(), SolveError> {
        let layer = &self.layers[self.layers.len() - 1];
        let (old_end, first_new) = (self.counts.len(), self.nodes.len() - front.after.len());
        let mut end = old_end;
        for node in &mut self.nodes[first_new..] {
            node.first = end as u32;
            end += usize::from(node.most - node.least) + 1;
        }
        self.widest = self.widest.max(end - old_end);
        if self.bytes() + front.bytes() + (end - old_end) * size_of::<Count>() > room {
            return Err(SolveError::TooHard);
        }
        budget.charge(2 + 2 * layer.edges.len() + 2 * (end - old_end))?;
        self.counts.resize(end, Count::ZERO);
        let (old, new) = self.counts.split_at_mut(old_end);
        for edge in &self.edges[layer.edges.clone()] {
            let (from, to) = (self.nodes[edge.from as usize], self.nodes[edge.to as usize]);
            let ways = Count::new(WAYS[usize::from(layer.group.size)][usize::from(edge.mines)]);
            let sums = &mut new[to.index(from.least + u16::from(edge.mines)) - old_end..];
            sums.iter_mut().zip(&old[from.counts()]).for_each(|(sum, &count)| *sum += count * ways);
        }
        Ok(())
    }

    pub fn groups(&self) -> impl Iterator<Item = CellGroup> {
        self.layers.iter().map(|layer| layer.group)
    }

    pub fn cells(&self, field: &Field) -> impl Iterator<Item = Spot> {
        self.groups().flat_map(|group| group.cells(field))
    }

    /// Appends each group with its risk. For each count in the region's tally, `outside` holds
    /// the ways to fill the rest of the board.
    pub fn weigh(
        &self,
        outside: Vec<Count>,
        risks: &mut Vec<(CellGroup, f64)>,
        budget: &mut Budget,
    ) -> Result<(), SolveError> {
        budget.charge(self.edges.len() + 4 * self.counts.len() / PRODUCTS_PER_STEP)?;
        // For each count of a layer's nodes, the ways to complete the whole board from there.
        let (mut after, mut before) = (outside, Vec::with_capacity(32));
        for NodeLayer { group, edges, counts } in self.layers.iter().rev() {
            before.clear();
            before.resize(counts.len(), Count::ZERO);
            let (mut mined, mut safe) = (Count::ZERO, Count::ZERO);
            for edge in &self.edges[edges.clone()] {
                let (from, to) = (self.nodes[edge.from as usize], self.nodes[edge.to as usize]);
                let ways = Count::new(WAYS[usize::from(group.size)][usize::from(edge.mines)]);
                let onward = &after[to.index(from.least + u16::from(edge.mines)) - counts.end..];
                let sums = &mut before[from.first as usize - counts.start..];
                let mut through = Count::ZERO;
                for ((&count, &onward), sum) in
                    self.counts[from.counts()].iter().zip(onward).zip(sums)
                {
                    let completions = onward * ways;
                    *sum += completions;
                    through += count * completions;
                }
                mined += through * Count::new(edge.mines.into());
                safe += through * Count::new((group.size - edge.mines).into());
            }
            risks.push((*group, mined.chance_against(safe)));
            std::mem::swap(&mut before, &mut after);
        }
        Ok(())
    }
}
