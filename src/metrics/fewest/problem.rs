//! The choice of chords, as a graph.
//!
//! A set of chords costs a click for each chord, for each mine beside one, for each linked part
//! of the chords and the hubs, and for each lone number that no chord covers. A hub is linked to
//! the chords on its border whatever is chosen: an opening, or all that is open already.

use arrayvec::ArrayVec;
use rustc_hash::FxHashMap;

use crate::board::{Grid, Pos};
use crate::game::{Cell, Game, Layout};
use crate::metrics::regions::Regions;

/// The number of a cell or a hub. A chord's own cell has the chord's index.
pub type Node = u32;
pub type Nodes = ArrayVec<Node, 9>;

/// A number that may be chorded.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Chord {
    pub at: Pos,
    pub node: Node,
    /// Those without a flag.
    pub mines: Nodes,
    /// The closed numbers that no opening uncovers, its own cell included.
    pub covers: Nodes,
    /// The chords beside it.
    pub touches: Nodes,
    pub hubs: Nodes,
}

impl Chord {
    /// The nodes whose state it reads or changes, apart from the chords that it touches.
    pub fn nodes(&self) -> impl Iterator<Item = Node> {
        let cell = (!self.covers.contains(&self.node)).then_some(self.node);
        self.mines.iter().chain(&self.covers).chain(&self.hubs).copied().chain(cell)
    }

    pub fn shares_a_hub(&self, other: &Chord) -> bool {
        self.hubs.iter().any(|hub| other.hubs.contains(hub))
    }

    pub fn is_linked(&self, other: &Chord) -> bool {
        self.touches.contains(&other.node) || self.shares_a_hub(other)
    }
}

#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Problem {
    pub chords: Vec<Chord>,
    pub nodes: usize,
}

impl Problem {
    /// What is left of `game`, once its wrong flags are gone.
    pub fn of(layout: &Layout, game: &Game) -> Self {
        let size = layout.size();
        let is_closed = |at: Pos| matches!(game.cells()[at], Cell::Closed(_));
        let zeros = Grid::from_fn(size, |at| is_closed(at) && layout.number(at) == Some(0));
        let openings = Regions::of(&zeros);
        let is_lone = Grid::from_fn(size, |at| {
            is_closed(at) && !zeros[at] && size.neighbours(at).all(|near| !zeros[near])
        });
        let node = |at: Pos| size.index(at) as Node;
        let open_hub = size.cells() as Node;

        let mut chords = Vec::new();
        for at in size.positions().filter(|&at| !layout.is_mine(at) && !zeros[at]) {
            if !size.neighbours(at).any(|near| is_closed(near) && !layout.is_mine(near)) {
                continue;
            }
            let mut chord = Chord { at, node: node(at), ..Chord::default() };
            chord.hubs.extend((!is_closed(at)).then_some(open_hub));
            chord.covers.extend(is_lone[at].then_some(node(at)));
            for near in size.neighbours(at) {
                if layout.is_mine(near) {
                    chord.mines.extend(game.cells()[near].can_open().then_some(node(near)));
                } else if let Some(opening) = openings.at(near) {
                    add(&mut chord.hubs, open_hub + 1 + opening as Node);
                } else {
                    chord.touches.push(node(near));
                    chord.covers.extend(is_lone[near].then_some(node(near)));
                }
            }
            chords.push(chord);
        }
        Self::new(chords)
    }

    /// Numbers the nodes afresh, and forgets the chords that are not listed.
    pub fn new(mut chords: Vec<Chord>) -> Self {
        let mut numbers = FxHashMap::default();
        numbers.reserve(2 * chords.len());
        numbers.extend(chords.iter().map(|chord| chord.node).zip(0..));
        let count = chords.len() as Node;
        for (chord, index) in chords.iter_mut().zip(0..) {
            chord.node = index;
            chord.touches.retain(|node| {
                *node = numbers.get(node).copied().unwrap_or(count);
                *node < count
            });
            for node in chord.mines.iter_mut().chain(&mut chord.covers).chain(&mut chord.hubs) {
                let next = numbers.len() as Node;
                *node = *numbers.entry(*node).or_insert(next);
            }
        }
        Self { chords, nodes: numbers.len() }
    }

    /// The problems that can be solved one by one. They may share one hub: parts that meet in a
    /// single node cannot change each other's links.
    pub fn parts(self) -> Vec<Problem> {
        let mut borders = vec![0_u32; self.nodes];
        for &hub in self.chords.iter().flat_map(|chord| &chord.hubs) {
            borders[hub as usize] += 1;
        }
        let hubs = (0..self.nodes as Node).filter(|&node| borders[node as usize] > 0);
        let shared = hubs.max_by_key(|&node| borders[node as usize]);
        let mut sets = Sets::new(self.nodes);
        for chord in &self.chords {
            let nodes = chord.nodes().filter(|&node| Some(node) != shared);
            for node in nodes.chain(self.touch_links(chord)) {
                sets.join(chord.node, node);
            }
        }
        let mut places = vec![None; self.nodes];
        let mut parts: Vec<Vec<Chord>> = Vec::new();
        for chord in self.chords {
            let place = *places[sets.find(chord.node) as usize].get_or_insert(parts.len());
            parts.resize_with(parts.len().max(place + 1), Vec::new);
            parts[place].push(chord);
        }
        parts.into_iter().map(Self::new).collect()
    }

    /// The choice among the `free` chords, when of the others just the `chosen` ones are played.
    /// Each linked part of those becomes a hub.
    pub fn within(&self, free: impl Fn(Pos) -> bool, chosen: &Grid<bool>) -> Self {
        let is_fixed = |chord: &Chord| chosen[chord.at] && !free(chord.at);
        let mut sets = Sets::new(self.nodes);
        let mut is_paid = vec![false; self.nodes];
        for chord in self.chords.iter().filter(|chord| is_fixed(chord)) {
            let touches = chord.touches.iter().filter(|&&near| is_fixed(self.chord(near)));
            for &node in touches.chain(&chord.hubs) {
                sets.join(chord.node, node);
            }
            for &node in chord.mines.iter().chain(&chord.covers) {
                is_paid[node as usize] = true;
            }
        }
        let chords = self.chords.iter().filter(|chord| free(chord.at)).map(|chord| {
            let mut hubs = Nodes::new();
            let fixed = chord.touches.iter().filter(|&&near| is_fixed(self.chord(near)));
            for &node in fixed.chain(&chord.hubs) {
                add(&mut hubs, sets.find(node));
            }
            let mut chord = Chord { hubs, ..chord.clone() };
            chord.mines.retain(|mine| !is_paid[*mine as usize]);
            chord.covers.retain(|number| !is_paid[*number as usize]);
            chord
        });
        Self::new(chords.collect())
    }

    /// The chords that `chord` is linked to by touch alone.
    pub fn touch_links(&self, chord: &Chord) -> impl Iterator<Item = Node> {
        chord.touches.iter().copied().filter(|&near| !chord.shares_a_hub(self.chord(near)))
    }

    pub fn chord(&self, node: Node) -> &Chord {
        &self.chords[node as usize]
    }
}

fn add(nodes: &mut Nodes, node: Node) {
    if !nodes.contains(&node) {
        nodes.push(node);
    }
}

/// Disjoint sets of nodes.
struct Sets(Vec<Node>);

impl Sets {
    fn new(nodes: usize) -> Self {
        Self((0..nodes as Node).collect())
    }

    fn find(&mut self, mut node: Node) -> Node {
        while self.0[node as usize] != node {
            let above = self.0[self.0[node as usize] as usize];
            self.0[node as usize] = above;
            node = above;
        }
        node
    }

    fn join(&mut self, one: Node, other: Node) {
        let (one, other) = (self.find(one), self.find(other));
        self.0[one.max(other) as usize] = one.min(other);
    }
}
