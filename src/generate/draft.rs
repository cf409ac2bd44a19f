//! Mines that can still be moved. Every safe cell stays joined to the start through safe cells,
//! because no number could tell anything about one that mines wall in.

use rand::rngs::ChaCha8Rng;

use super::random::{below, draw};
use crate::board::{Level, Pos, Size};
use crate::deduce::logic::{Site, Sites};
use crate::game::Layout;

/// The most safe cells looked at in search of a way round a new mine.
const DETOUR: usize = 32;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Ground {
    Margin,
    Safe,
    Mine,
}

#[derive(Clone)]
pub(crate) struct Draft {
    size: Size,
    sites: Sites,
    ground: Vec<Ground>,
    numbers: Vec<u8>,
}

impl Draft {
    /// Random mines on the cells `allowed`, with the walled-in safe cells exchanged for others.
    pub fn new(level: Level, start: Pos, allowed: Vec<Pos>, rng: &mut ChaCha8Rng) -> Self {
        let mut draft = Self::with_mines(level.size(), draw(allowed, level.mines(), rng));
        draft.join_to(draft.sites.of(start), rng);
        draft
    }

    /// Just these mines, whatever they wall in.
    pub fn with_mines(size: Size, mines: impl IntoIterator<Item = Pos>) -> Self {
        let sites = Sites::new(size);
        let mut draft = Self {
            size,
            sites,
            ground: vec![Ground::Margin; sites.count()],
            numbers: vec![0; sites.count()],
        };
        size.positions().for_each(|at| draft.ground[sites.of(at)] = Ground::Safe);
        for at in mines {
            draft.flip(sites.of(at));
        }
        draft
    }

    pub fn is_mine(&self, site: Site) -> bool {
        self.ground[site] == Ground::Mine
    }

    /// The margin is neither a mine nor safe.
    pub fn is_safe(&self, site: Site) -> bool {
        self.ground[site] == Ground::Safe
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

    /// Whether a short search shows that flipping `site` walls no safe cell in. The cells for which
    /// `is_open` holds must be joined to the start by one another.
    pub fn may_flip(&self, site: Site, is_open: impl Fn(Site) -> bool) -> bool {
        let ring = self.sites.around(site);
        let safe = ring.map(|near| self.ground[near] == Ground::Safe);
        if self.is_mine(site) {
            return safe.contains(&true);
        }
        // Going round, each run of safe neighbours begins after a side that is not safe.
        let runs = [0, 2, 4, 6].into_iter().filter(|&side| !safe[side]).filter_map(|side| {
            [side + 1, (side + 2) % 8].into_iter().find(|&step| safe[step]).map(|step| ring[step])
        });
        let Some(first) = runs.clone().next() else { return true };
        runs.clone().skip(1).all(|run| self.has_detour(run, site, |found| found == first))
            || runs.clone().all(|run| self.has_detour(run, site, &is_open))
    }

    /// Whether a few safe cells lead from `from` to a goal without passing `avoided`.
    fn has_detour(&self, from: Site, avoided: Site, is_goal: impl Fn(Site) -> bool) -> bool {
        let mut found = [from; DETOUR];
        let (mut next, mut count) = (0, 1);
        while next < count && !is_goal(found[next]) {
            for near in self.sites.around(found[next]) {
                let is_way = self.ground[near] == Ground::Safe && near != avoided;
                if is_way && count < DETOUR && !found[..count].contains(&near) {
                    found[count] = near;
                    count += 1;
                }
            }
            next += 1;
        }
        next < count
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
        let is_outside = |draft: &Self, seen: &[bool], site: Site| {
            draft.ground[site] == Ground::Safe && !seen[site]
        };
        let mut outside: Vec<Site> =
            (0..seen.len()).filter(|&site| is_outside(self, &seen, site)).collect();
        while !outside.is_empty() {
            let site = outside.swap_remove(below(outside.len(), rng));
            if is_outside(self, &seen, site) {
                let leads_out = |wall: Site| {
                    let is_new = |near: Site| !seen[near] && self.ground[near] != Ground::Margin;
                    self.sites.around(wall).into_iter().any(is_new)
                };
                let wall = loop {
                    let wall = walls.swap_remove(below(walls.len(), rng));
                    if leads_out(wall) {
                        break wall;
                    }
                };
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
