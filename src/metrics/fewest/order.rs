//! The order in which the sweep takes the chords. Its work grows exponentially with the frontier:
//! the nodes that both a decided and an undecided chord depend on.

use std::ops::Range;

use arrayvec::ArrayVec;
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use super::problem::{Chord, Node, Problem};
use crate::solver::Budget;

/// What a node adds to the frontier's weight. A fit to the states on Expert boards shows that a
/// mine adds far fewer than a number, a chord or a hub.
const MINE: i32 = 1;
const OTHER: i32 = 2;
/// The factor by which the work grows with each unit of weight.
const GROWTH: f32 = 1.15;
/// A first sweep with a heavier frontier is not worth improving.
const HEAVIEST: i32 = 140;
/// What a unit of weight counts for, beside the pull of a direction for each cell of distance.
const WEIGHT: i32 = 36;
const PULL: i32 = 48;
/// Ordering a chord anew costs about as much as this much work in the sweep...
const WORK_PER_TRY: f32 = 6.0;
/// ...and after this many tries for each chord there is little left to gain.
const MOST_TRIES: usize = 200;

/// A sweep along the board, whose costliest stretches are tried again in other directions for as
/// long as that is cheap beside the work to come. `None` if the frontier is far too wide.
pub fn order(problem: &Problem, budget: &mut Budget) -> Option<Vec<Node>> {
    let (graph, count) = (Graph::new(problem), problem.chords.len());
    let span = |along: fn(&Chord) -> u8| {
        let places = problem.chords.iter().map(along);
        places.clone().max().unwrap_or(0) - places.min().unwrap_or(0)
    };
    let is_wide = span(|chord| chord.at.column) >= span(|chord| chord.at.row);
    let pull = if is_wide { [PULL, PULL / 12] } else { [PULL / 12, PULL] };
    let unordered: Vec<Turn> =
        (0..count as Node).map(|chord| Turn { chord, ..Turn::default() }).collect();
    let mut turns = graph.walk(&unordered, 0..count, pull, budget)?;

    let work = |turns: &[Turn]| turns.iter().map(|turn| turn.work).sum::<f32>();
    let mut rng = ChaCha8Rng::seed_from_u64(0);
    let mut tries = 0;
    while tries as f32 * WORK_PER_TRY < work(&turns) && tries < MOST_TRIES * count {
        let mut before = work(&turns) * rng.random::<f32>();
        let middle = turns.iter().position(|turn| {
            before -= turn.work;
            before < 0.0
        });
        let (middle, reach) = (middle.unwrap_or(0), 16 << rng.random_range(0..4));
        let [back, ahead] = [(); 2].map(|()| reach / 4 + rng.random_range(0..reach));
        let stretch = middle.saturating_sub(back)..count.min(middle + ahead);
        let pull = [(); 2].map(|()| rng.random_range(-PULL..=PULL));
        tries += stretch.len() + count / 16;
        budget.spend(count as u64 / 4).then_some(())?;
        if let Some(other) = graph.walk(&turns, stretch.clone(), pull, budget)
            && work(&other) < work(&turns[stretch.clone()])
        {
            turns[stretch].copy_from_slice(&other);
        }
    }
    Some(turns.iter().map(|turn| turn.chord).collect())
}

/// A chord in an order.
#[derive(Clone, Copy, Default)]
struct Turn {
    chord: Node,
    /// Of the frontier, once the chord is decided.
    weight: i32,
    work: f32,
}

struct Graph<'a> {
    problem: &'a Problem,
    /// For each chord, the nodes that it depends on.
    uses: Vec<ArrayVec<Node, 28>>,
    /// For each node, the chords that depend on it.
    users: Vec<Vec<Node>>,
    weights: Vec<i32>,
    /// The cells that matter only for links, and so only until their own chord is decided.
    is_link_only: Vec<bool>,
    /// For each weight of the frontier.
    works: Vec<f32>,
}

impl<'a> Graph<'a> {
    fn new(problem: &'a Problem) -> Self {
        let mut users = vec![Vec::new(); problem.nodes];
        let mut weights = vec![OTHER; problem.nodes];
        let mut is_link_only = vec![false; problem.nodes];
        let mut uses = Vec::with_capacity(problem.chords.len());
        for chord in &problem.chords {
            is_link_only[chord.node as usize] = !chord.covers.contains(&chord.node);
            for &mine in &chord.mines {
                weights[mine as usize] = MINE;
            }
            let links = problem.touch_links(chord).filter(|near| !chord.covers.contains(near));
            let nodes: ArrayVec<Node, 28> = chord.nodes().chain(links).collect();
            for &node in &nodes {
                users[node as usize].push(chord.node);
            }
            uses.push(nodes);
        }
        let works = std::iter::successors(Some(1.0), |work| Some(work * GROWTH));
        let works = works.take(HEAVIEST as usize).collect();
        Self { problem, uses, users, weights, is_link_only, works }
    }

    fn nodes(&self, chord: Node) -> impl Iterator<Item = usize> {
        self.uses[chord as usize].iter().map(|&node| node as usize)
    }

    /// How many chords still depend on `node` after `chord`, if `left` did before.
    fn left_after(&self, chord: Node, node: usize, left: usize) -> usize {
        if self.is_link_only[node] && node == chord as usize { 0 } else { left.saturating_sub(1) }
    }

    /// Orders a stretch of `turns` anew. It always takes the chord with the least sum of its place
    /// in the direction of the pull and of what it adds to the frontier.
    fn walk(
        &self,
        turns: &[Turn],
        stretch: Range<usize>,
        [right, down]: [i32; 2],
        budget: &mut Budget,
    ) -> Option<Vec<Turn>> {
        let mut left: Vec<usize> = self.users.iter().map(Vec::len).collect();
        for &Turn { chord, .. } in &turns[..stretch.start] {
            for node in self.nodes(chord) {
                left[node] = self.left_after(chord, node, left[node]);
            }
        }
        let added = |chord: Node, node: usize, left: usize| {
            let was_live = left > 0 && left < self.users[node].len();
            let is_live = self.left_after(chord, node, left) > 0;
            self.weights[node] * (i32::from(is_live) - i32::from(was_live))
        };
        let mut waiting: Vec<Node> = turns[stretch.clone()].iter().map(|turn| turn.chord).collect();
        let mut scores = vec![0; self.uses.len()];
        for &chord in &waiting {
            let added: i32 = self.nodes(chord).map(|node| added(chord, node, left[node])).sum();
            let at = self.problem.chord(chord).at;
            scores[chord as usize] =
                WEIGHT * added + right * i32::from(at.column) + down * i32::from(at.row);
        }

        let mut weight = turns[..stretch.start].last().map_or(0, |turn| turn.weight);
        let mut walked = Vec::with_capacity(waiting.len());
        while let Some(next) = (0..waiting.len()).min_by_key(|&i| scores[waiting[i] as usize]) {
            let chord = waiting.swap_remove(next);
            for node in self.nodes(chord) {
                weight += added(chord, node, left[node]);
                let is_new = left[node] == self.users[node].len();
                left[node] = self.left_after(chord, node, left[node]);
                let is_last = left[node] == 1 && !self.is_link_only[node];
                if is_new || is_last {
                    let gain = self.weights[node] * (i32::from(is_new) + i32::from(is_last));
                    for &user in &self.users[node] {
                        scores[user as usize] -= WEIGHT * gain;
                    }
                }
            }
            walked.push(Turn { chord, weight, work: *self.works.get(weight as usize)? });
            budget.spend(2 + waiting.len() as u64 / 32).then_some(())?;
        }
        Some(walked)
    }
}
