//! Mines that can still be moved. Every safe cell stays joined to the start through safe cells,
//! because no number could tell anything about one that mines wall in.

use rand::rngs::ChaCha8Rng;

use super::logic::{Site, Sites};
use super::random::{below, draw};
use crate::board::{Level, Pos, Size};
use crate::game::Layout;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Ground {
    Margin,
    Safe,
    Mine,
}

pub(super) struct Field {
    size: Size,
    sites: Sites,
    ground: Vec<Ground>,
    numbers: Vec<u8>,
}

impl Field {
    /// Random mines on the cells `allowed`, with the walled-in safe cells exchanged for others.
    pub fn new(level: Level, start: Pos, allowed: Vec<Pos>, rng: &mut ChaCha8Rng) -> Self {
        let (size, sites) = (level.size(), Sites::new(level.size()));
        let mut field = Self {
            size,
            sites,
            ground: vec![Ground::Margin; sites.count()],
            numbers: vec![0; sites.count()],
        };
        size.positions().for_each(|at| field.ground[sites.of(at)] = Ground::Safe);
        for at in draw(allowed, level.mines(), rng) {
            field.flip(sites.of(at));
        }
        field.join_to(sites.of(start), rng);
        field
    }

    pub fn is_mine(&self, site: Site) -> bool {
        self.ground[site] == Ground::Mine
    }

    pub fn number(&self, site: Site) -> u8 {
        self.numbers[site]
    }

    /// Lays a mine on a safe cell, or takes one away.
    pub fn flip(&mut self, site: Site) {
        let (ground, change) =
            if self.is_mine(site) { (Ground::Safe, -1) } else { (Ground::Mine, 1) };
        self.ground[site] = ground;
        for near in self.sites.around(site) {
            self.numbers[near] = self.numbers[near].wrapping_add_signed(change);
        }
    }

    /// Whether a look at its neighbours shows that flipping `site` walls no safe cell in.
    pub fn may_flip(&self, site: Site) -> bool {
        let safe = self.sites.around(site).map(|near| self.ground[near] == Ground::Safe);
        if self.is_mine(site) {
            return safe.contains(&true);
        }
        // Going round, each run of safe neighbours begins after a side that is not safe.
        let begins_run = |side: usize| !safe[side] && (safe[side + 1] || safe[(side + 2) % 8]);
        [0, 2, 4, 6].into_iter().filter(|&side| begins_run(side)).count() <= 1
    }

    pub fn layout(&self) -> Layout {
        let mines = self.size.positions().filter(|&at| self.is_mine(self.sites.of(at)));
        Layout::new(self.size, mines).expect("mines are only ever moved")
    }

    /// Moves mines from the edge of the start's area onto safe cells outside it, until none is left.
    fn join_to(&mut self, start: Site, rng: &mut ChaCha8Rng) {
        let mut seen = vec![false; self.ground.len()];
        let mut walls = Vec::new();
        seen[start] = true;
        self.spread(start, &mut seen, &mut walls);
        let is_outside = |field: &Self, seen: &[bool], site: Site| {
            field.ground[site] == Ground::Safe && !seen[site]
        };
        let mut outside: Vec<Site> =
            (0..seen.len()).filter(|&site| is_outside(self, &seen, site)).collect();
        while !outside.is_empty() {
            let site = outside.swap_remove(below(outside.len(), rng));
            if is_outside(self, &seen, site) {
                let wall = walls.swap_remove(below(walls.len(), rng));
                self.flip(site);
                self.flip(wall);
                self.spread(wall, &mut seen, &mut walls);
            }
        }
    }

    /// Sees every safe cell joined to `from`, and lists the mines that it meets.
    fn spread(&self, from: Site, seen: &mut [bool], walls: &mut Vec<Site>) {
        let mut pending = vec![from];
        while let Some(site) = pending.pop() {
            for near in self.sites.around(site) {
                match (std::mem::replace(&mut seen[near], true), self.ground[near]) {
                    (false, Ground::Safe) => pending.push(near),
                    (false, Ground::Mine) => walls.push(near),
                    _ => {}
                }
            }
        }
    }
}
