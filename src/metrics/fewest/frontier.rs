//! Gives each node a bit for as long as an undecided chord depends on it.

use super::bits::members;
use super::problem::{Chord, Node, Problem};

/// A state has a bit for each node of the frontier.
pub const WIDEST: usize = 64;

/// What deciding one chord does to a state, in bits.
#[derive(Debug, Default)]
pub struct Step {
    /// The chord's own cell.
    pub cell: u64,
    pub mines: u64,
    pub covers: u64,
    pub hubs: u64,
    /// The undecided chords that it touches.
    pub touches: u64,
    /// The hubs that no earlier chord borders.
    pub new_hubs: u64,
    /// The nodes that no later chord depends on.
    pub ended: u64,
    /// The lone numbers among those.
    pub ended_numbers: u64,
}

pub struct Frontier<'a> {
    problem: &'a Problem,
    /// For each node, its bit or 0.
    bits: Vec<u64>,
    users_left: Vec<u32>,
    is_decided: Vec<bool>,
    /// For each hub, the `ports` on its border.
    borders: Vec<u64>,
    used: u64,
    /// The undecided chords that have a bit. Through these a part can still grow.
    pub ports: u64,
    pub hubs: u64,
    pub numbers: u64,
    /// For each port or hub, those that are in the same part whenever both are chosen.
    pub links: [u64; WIDEST],
}

impl<'a> Frontier<'a> {
    pub fn new(problem: &'a Problem) -> Self {
        let mut users_left = vec![0; problem.nodes];
        for node in problem.chords.iter().flat_map(Chord::nodes) {
            users_left[node as usize] += 1;
        }
        Self {
            problem,
            bits: vec![0; problem.nodes],
            users_left,
            is_decided: vec![false; problem.chords.len()],
            borders: vec![0; problem.nodes],
            used: 0,
            ports: 0,
            hubs: 0,
            numbers: 0,
            links: [0; WIDEST],
        }
    }

    /// `ports` with the ports on the border of each hub among them.
    pub fn with_borders(&self, ports: u64) -> u64 {
        members(ports & self.hubs).fold(ports, |all, hub| all | self.links[hub])
    }

    /// Moves past `chord`. `None` if the bits might not suffice.
    pub fn pass(&mut self, chord: &Chord) -> Option<Step> {
        let nodes = chord.nodes().chain(chord.touches.iter().copied());
        let new = nodes.filter(|&node| self.bits[node as usize] == 0).count();
        if new > self.used.count_zeros() as usize {
            return None;
        }
        self.is_decided[chord.node as usize] = true;
        let mut step = Step { cell: self.bit(chord.node), ..Step::default() };
        self.ports &= !step.cell;
        step.mines = chord.mines.iter().fold(0, |all, &mine| all | self.bit(mine));
        step.covers = chord.covers.iter().fold(0, |all, &number| all | self.bit(number));
        self.numbers |= step.covers;
        for &hub in &chord.hubs {
            let bit = self.bit(hub);
            self.borders[hub as usize] &= !step.cell;
            if self.hubs & bit == 0 {
                self.link(bit, self.borders[hub as usize]);
                step.new_hubs |= bit;
            }
            step.hubs |= bit;
        }
        self.hubs |= step.hubs;
        for near in self.problem.touch_links(chord) {
            if !self.is_decided[near as usize] {
                step.touches |= self.port(self.problem.chord(near));
            }
        }
        for node in chord.nodes() {
            self.users_left[node as usize] -= 1;
            if self.users_left[node as usize] == 0 {
                step.ended |= std::mem::take(&mut self.bits[node as usize]);
            }
        }
        step.ended_numbers = step.ended & self.numbers;
        for bits in [&mut self.used, &mut self.hubs, &mut self.numbers] {
            *bits &= !step.ended;
        }
        for links in &mut self.links {
            *links &= self.ports | self.hubs;
        }
        Some(step)
    }

    fn bit(&mut self, node: Node) -> u64 {
        let bit = &mut self.bits[node as usize];
        if *bit == 0 {
            *bit = 1 << self.used.trailing_ones();
            self.used |= *bit;
        }
        *bit
    }

    fn port(&mut self, chord: &Chord) -> u64 {
        let bit = self.bit(chord.node);
        if self.ports & bit == 0 {
            let touched = chord.touches.iter().fold(0, |all, &near| all | self.bits[near as usize]);
            let mut linked = touched & self.ports;
            for &hub in &chord.hubs {
                linked |= self.borders[hub as usize] | self.bits[hub as usize];
                self.borders[hub as usize] |= bit;
            }
            self.link(bit, linked);
            self.ports |= bit;
        }
        bit
    }

    fn link(&mut self, bit: u64, others: u64) {
        self.links[bit.trailing_zeros() as usize] = others;
        for other in members(others) {
            self.links[other] |= bit;
        }
    }
}
