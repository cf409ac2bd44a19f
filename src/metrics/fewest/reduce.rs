//! Drops the chords that some shortest path does without.

use arrayvec::ArrayVec;

use super::bits::most_unlinked;
use super::problem::{Chord, Node, Problem};

pub fn reduce(problem: Problem) -> Problem {
    let mut users = vec![0; problem.nodes];
    for &mine in problem.chords.iter().flat_map(|chord| &chord.mines) {
        users[mine as usize] += 1;
    }
    let count = problem.chords.len();
    let mut reduction = Reduction { problem, users, is_kept: vec![true; count] };
    let mut is_waiting = vec![true; count];
    let mut waiting: Vec<Node> = (0..count as Node).rev().collect();
    while let Some(node) = waiting.pop() {
        is_waiting[node as usize] = false;
        if reduction.is_needless(reduction.problem.chord(node)) {
            reduction.remove(node);
            for &near in &reduction.problem.chord(node).touches {
                if !std::mem::replace(&mut is_waiting[near as usize], true) {
                    waiting.push(near);
                }
            }
        }
    }
    let Reduction { problem: Problem { mut chords, .. }, is_kept, .. } = reduction;
    chords.retain(|chord| is_kept[chord.node as usize]);
    Problem::new(chords)
}

struct Reduction {
    problem: Problem,
    /// For each mine, the kept chords beside it.
    users: Vec<u8>,
    is_kept: Vec<bool>,
}

impl Reduction {
    fn remove(&mut self, node: Node) {
        self.is_kept[node as usize] = false;
        let chord = self.problem.chord(node).clone();
        for mine in chord.mines {
            self.users[mine as usize] -= 1;
        }
        for near in chord.touches {
            self.problem.chords[near as usize].touches.retain(|other| *other != node);
        }
    }

    fn is_needless(&self, chord: &Chord) -> bool {
        let own_mines = chord.mines.iter().filter(|&&mine| self.users[mine as usize] == 1).count();
        let mut rivals = chord.touches.iter().map(|&near| self.problem.chord(near));
        self.never_beats_plain_clicks(chord, own_mines)
            || rivals.any(|rival| self.is_as_good(rival, chord, own_mines))
    }

    /// A lone number beside it saves a click by being covered or by being linked, never both.
    fn never_beats_plain_clicks(&self, chord: &Chord, own_mines: usize) -> bool {
        let is_lone = usize::from(chord.covers.contains(&chord.node));
        let covered = chord.covers.len() - is_lone;
        let cost = 2 + own_mines;
        covered + is_lone <= cost
            && covered + self.most_parts(chord, |_| true, |near| !chord.covers.contains(&near.node))
                <= cost
    }

    /// Whether `rival` can always be played in place of `chord`.
    fn is_as_good(&self, rival: &Chord, chord: &Chord, own_mines: usize) -> bool {
        let lacking = |all: &[Node], has: &[Node]| all.iter().filter(|n| !has.contains(n)).count();
        let worse = lacking(&rival.mines, &chord.mines) + lacking(&chord.covers, &rival.covers);
        let is_lost = |near: &Chord| {
            near.node != rival.node && !near.is_linked(rival) && !chord.covers.contains(&near.node)
        };
        worse <= own_mines
            && worse + self.most_parts(chord, |hub| !rival.hubs.contains(&hub), is_lost)
                <= own_mines
    }

    /// How many separate parts `chord` can link through the hubs and the chords that count.
    fn most_parts(
        &self,
        chord: &Chord,
        hub_counts: impl Fn(Node) -> bool,
        chord_counts: impl Fn(&Chord) -> bool,
    ) -> usize {
        let beside = chord.touches.iter().map(|&near| self.problem.chord(near));
        let beside: ArrayVec<&Chord, 9> =
            beside.filter(|near| !near.shares_a_hub(chord) && chord_counts(near)).collect();
        let mut links = [0; 9];
        for (index, one) in beside.iter().enumerate() {
            for (earlier, other) in beside[..index].iter().enumerate() {
                links[earlier] |= u64::from(one.is_linked(other)) << index;
            }
        }
        let hubs = chord.hubs.iter().filter(|&&hub| hub_counts(hub)).count();
        hubs + most_unlinked((1 << beside.len()) - 1, &links) as usize
    }
}
