//! The states of the sweep between two chords.

use super::bits::{members, most_unlinked};
use super::frontier::{Frontier, Step};

/// One way to have decided the chords so far.
#[derive(Clone, Copy, Debug, Default)]
pub struct State {
    /// The mines that are flagged and the lone numbers that are covered.
    pub done: u64,
    /// A part costs a click when it begins, which comes back when it joins another.
    pub clicks: i32,
    /// The index of the state before, doubled, and 1 if the chord was chosen.
    pub origin: u32,
    first_part: u32,
    parts: u32,
}

#[derive(Debug, Default)]
pub struct Layer {
    pub states: Vec<State>,
    /// For each unfinished part of each state, the ports and hubs that it is linked to.
    reaches: Vec<u64>,
}

impl Layer {
    pub fn parts(&self, state: &State) -> &[u64] {
        &self.reaches[state.first_part as usize..][..state.parts as usize]
    }

    /// Adds `state`, whose parts are the reaches from its `first_part` on.
    fn push(&mut self, state: State) {
        self.states.push(State { parts: self.reaches.len() as u32 - state.first_part, ..state });
    }

    /// Becomes the states of `before`, each with the chord of `step` and without it.
    pub fn follow(&mut self, before: &Layer, step: &Step, frontier: &Frontier) {
        self.states.clear();
        self.reaches.clear();
        let (live, kept) = (frontier.ports | frontier.hubs, !step.ended);
        let joins = step.cell | step.hubs;
        for (state, index) in before.states.iter().zip(0..) {
            let parts = before.parts(state);
            let (mut joined, mut reach) = (step.new_hubs.count_ones(), step.new_hubs);
            for &part in parts {
                let is_joined = part & joins != 0;
                joined += u32::from(is_joined);
                reach |= if is_joined { part } else { 0 };
            }
            let flags = step.mines & !state.done;
            let covered = step.covers & !state.done;
            let left_over = (step.ended_numbers & !state.done).count_ones() as i32;
            let price = 2 + flags.count_ones() as i32 - joined as i32;

            // What the chord costs for good, beside the most that it can save.
            let reach = reach & live;
            let new_ports = step.touches & !frontier.with_borders(reach);
            let saving =
                covered.count_ones() + most_unlinked(new_ports & !covered, &frontier.links);
            let may_pay = saving as i32 > price - (flags & kept).count_ones() as i32;
            if may_pay {
                let first_part = self.reaches.len() as u32;
                self.reaches.extend(parts.iter().filter(|&&part| part & joins == 0));
                self.reaches.extend(Some(reach | new_ports).filter(|&part| part != 0));
                self.push(State {
                    done: (state.done | step.mines | step.covers) & kept,
                    clicks: state.clicks + price,
                    origin: 2 * index + 1,
                    first_part,
                    parts: 0,
                });
            }
            let first_part = self.reaches.len() as u32;
            let new_hubs = members(step.new_hubs).map(|hub| 1 << hub);
            let parts = parts.iter().copied().chain(new_hubs).map(|part| part & live);
            self.reaches.extend(parts.filter(|&part| part != 0));
            self.push(State {
                done: state.done & kept,
                clicks: state.clicks + left_over,
                origin: 2 * index,
                first_part,
                parts: 0,
            });
        }
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.states[..]) + size_of_val(&self.reaches[..])
    }
}
