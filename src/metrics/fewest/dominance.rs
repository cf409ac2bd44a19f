//! Drops a state whose extra clicks are at least all that it could still save over another.

use super::bits::{members, most_unlinked};
use super::frontier::{Frontier, WIDEST};
use super::layer::{Layer, State};
use crate::solver::Budget;

/// Up to 64 kept states with the same clicks, held bit by bit so that all are compared at once.
struct Block {
    clicks: i32,
    first: usize,
    /// A bit for each state.
    states: u64,
    /// For each node, the states that have it done or within reach.
    having: [u64; WIDEST],
}

impl Block {
    /// The states that lack at most `spare` of `nodes`.
    fn lacking_at_most(&self, spare: i32, nodes: &[u8]) -> u64 {
        let having = nodes.iter().map(|&node| self.having[usize::from(node) % WIDEST]);
        match spare {
            0 => having.fold(self.states, |all, has| all & has),
            1 => self.count::<2>(having),
            2 => self.count::<3>(having),
            3 => self.count::<4>(having),
            4 => self.count::<5>(having),
            5 => self.count::<6>(having),
            _ => self.states,
        }
    }

    /// The states that are missing from fewer than `N` sets.
    fn count<const N: usize>(&self, sets: impl Iterator<Item = u64>) -> u64 {
        let mut at_most = [self.states; N];
        for has in sets {
            for lacking in (1..N).rev() {
                at_most[lacking] = at_most[lacking] & has | at_most[lacking - 1];
            }
            at_most[0] &= has;
        }
        at_most[N - 1]
    }
}

#[derive(Default)]
pub struct Pruner {
    blocks: Vec<Block>,
    kept: Vec<State>,
    queue: Vec<u64>,
}

impl Pruner {
    /// `None` when the budget runs out.
    pub fn prune(
        &mut self,
        layer: &mut Layer,
        frontier: &Frontier,
        budget: &mut Budget,
    ) -> Option<()> {
        self.blocks.clear();
        self.kept.clear();
        self.queue.clear();
        // A state can only be dropped for one that comes before it.
        let least = layer.states.iter().map(|state| state.clicks).min()?;
        self.queue.extend(layer.states.iter().zip(0..).map(|(state, index): (_, u64)| {
            let reach = layer.parts(state).iter().fold(0, |all, part| all | part);
            let lacking = (state.done | reach).count_zeros();
            ((state.clicks - least) as u64) << 40 | u64::from(lacking) << 32 | index
        }));
        self.queue.sort_unstable();
        for place in 0..self.queue.len() {
            let state = layer.states[self.queue[place] as u32 as usize];
            let reach = layer.parts(&state).iter().fold(0, |all, part| all | part);
            let mut steps = 2 + self.blocks.len() as u64 / 4;
            if !self.is_dominated(&state, reach, layer, frontier, &mut steps) {
                self.keep(state, state.done | frontier.with_borders(reach));
            }
            budget.spend(steps).then_some(())?;
        }
        std::mem::swap(&mut layer.states, &mut self.kept);
        Some(())
    }

    fn is_dominated(
        &self,
        state: &State,
        reach: u64,
        layer: &Layer,
        frontier: &Frontier,
        steps: &mut u64,
    ) -> bool {
        // Each of these that a rival lacks is a click that `state` may save.
        let (mut assets, mut ports) = (state.done, reach & frontier.ports & !frontier.numbers);
        while let Some(port) = members(ports).next() {
            assets |= 1 << port;
            ports &= !(1 << port | frontier.links[port]);
        }
        let (mut nodes, mut count) = ([0; WIDEST], 0);
        for node in members(assets) {
            nodes[count] = node as u8;
            count += 1;
        }
        // Its likeliest rivals differ little from it, in clicks too.
        self.blocks.iter().rev().any(|block| {
            let extra = state.clicks - block.clicks;
            members(block.lacking_at_most(extra, &nodes[..count])).any(|index| {
                *steps += 1;
                let rival = &self.kept[block.first + index];
                let ahead = state.done & !rival.done;
                let spare = extra - ahead.count_ones() as i32;
                links_save_at_most(spare, layer.parts(state), layer.parts(rival), ahead, frontier)
            })
        })
    }

    fn keep(&mut self, state: State, has: u64) {
        let has_room = |block: &Block| block.clicks == state.clicks && block.states != u64::MAX;
        if !self.blocks.last().is_some_and(has_room) {
            let (clicks, first) = (state.clicks, self.kept.len());
            self.blocks.push(Block { clicks, first, states: 0, having: [0; WIDEST] });
        }
        let last = self.blocks.len() - 1;
        let block = &mut self.blocks[last];
        let bit = 1 << (self.kept.len() - block.first);
        block.states |= bit;
        for node in members(has) {
            block.having[node] |= bit;
        }
        self.kept.push(state);
    }
}

/// Whether `parts` can save at most `spare` clicks more than `rivals` by joining later chords.
/// Each part is set against one rival, and saves a click for each separate thing that only it
/// reaches. The `counted` numbers are left out: one that is chorded needs no cover.
fn links_save_at_most(
    mut spare: i32,
    parts: &[u64],
    rivals: &[u64],
    counted: u64,
    frontier: &Frontier,
) -> bool {
    let mut used = 0_u128;
    for &part in parts {
        let part = part & !counted;
        let (mut saving, mut partner) = (most_unlinked(part, &frontier.links), 0);
        for (index, &rival) in rivals.iter().enumerate() {
            let rival = frontier.with_borders(rival);
            if rival & part != 0 {
                // Two parts can both be joined where their one rival is joined once.
                let is_used = (used >> index & 1) as u32;
                let beyond = is_used + most_unlinked(part & !rival, &frontier.links);
                if beyond < saving {
                    (saving, partner) = (beyond, 1 << index);
                }
            }
        }
        used |= partner;
        spare -= saving as i32;
        if spare < 0 {
            return false;
        }
    }
    spare >= 0
}
