//! Decides the chords one by one, and keeps every state that may still turn out best.

use super::dominance::Pruner;
use super::frontier::Frontier;
use super::layer::{Layer, State};
use super::order::order;
use super::problem::Problem;
use crate::board::Pos;
use crate::solver::{Budget, MEMORY};

/// Pruning costs more than a step, so it waits until the states have grown by this factor.
const GROWTH: usize = 2;

/// The cheapest set of chords. `None` if the budget or the memory does not suffice.
pub fn cheapest(problem: &Problem, budget: &mut Budget) -> Option<Vec<Pos>> {
    let order = order(problem, budget)?;
    let mut frontier = Frontier::new(problem);
    let (mut layer, mut next) = (Layer::default(), Layer::default());
    layer.states.push(State::default());
    let mut pruner = Pruner::default();
    let mut origins: Vec<Vec<u32>> = Vec::with_capacity(order.len());
    let (mut origin_bytes, mut pruned_to) = (0, 1);
    for &node in &order {
        // The next layer may be twice as large, a vector may be half empty, and pruning copies.
        let has_room = origin_bytes + 10 * layer.bytes() < MEMORY;
        if !has_room || !budget.spend(8 + layer.states.len() as u64) {
            return None;
        }
        let step = frontier.pass(problem.chord(node))?;
        next.follow(&layer, &step, &frontier);
        std::mem::swap(&mut layer, &mut next);
        if layer.states.len() >= GROWTH * pruned_to {
            pruner.prune(&mut layer, &frontier, budget)?;
            pruned_to = layer.states.len();
        }
        origins.push(layer.states.iter().map(|state| state.origin).collect());
        origin_bytes += size_of::<u32>() * layer.states.len();
    }
    let mut index = (0..layer.states.len()).min_by_key(|&index| layer.states[index].clicks)?;
    let mut chosen = Vec::new();
    for (&node, origins) in order.iter().zip(&origins).rev() {
        chosen.extend((origins[index] % 2 == 1).then_some(problem.chord(node).at));
        index = origins[index] as usize / 2;
    }
    Some(chosen)
}
