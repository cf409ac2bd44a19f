//! Keeps a graded board looking like a random one. Left alone, easy boards would have a low 3BV,
//! and boards with chains a high one, bare edges and a wall of mines around the start.

use std::ops::RangeInclusive;

use rand::rngs::ChaCha8Rng;

use super::cutout::Cutout;
use crate::board::Pos;
use crate::deduce::logic::{Site, Sites};
use crate::generate::draft::Draft;
use crate::generate::draw;

const FEWEST_SAMPLES: usize = 4;
const MOST_SAMPLES: usize = 24;
/// After every so many dead ends, a zone may be off by one more mine.
const DEAD_ENDS_PER_MINE: usize = 64;
/// After this many dead ends, divided by the square of the board's cells, the 3BV may be one higher.
/// On a small board that is next to never, as each click is a large share of it.
const DEAD_ENDS_PER_CLICK: u64 = 4_000_000;

/// A draft that keeps three counts as its mines move: the numbers that no opening shows, which are
/// most of the 3BV, the mines on the edge, and the mines beside a given cell.
#[derive(Clone)]
pub(super) struct CountedDraft {
    pub draft: Draft,
    sites: Sites,
    /// For each cell, the zeros among it and its neighbours.
    zeros: Vec<u8>,
    /// For each cell, whether it is on the edge, and whether beside a given cell.
    zones: Vec<[bool; 2]>,
    counts: [usize; 3],
}

impl CountedDraft {
    pub fn new(cutout: &Cutout) -> Self {
        let mut tallied = Self::without_free_mines(cutout);
        for at in cutout.layout.mines().filter(|&at| !cutout.is_given[at]) {
            tallied.flip(tallied.sites.of(at));
        }
        tallied
    }

    fn without_free_mines(cutout: &Cutout) -> Self {
        let (size, sites) = (cutout.layout.size(), Sites::new(cutout.layout.size()));
        let (mut zeros, mut zones) = (vec![0; sites.count()], vec![[false; 2]; sites.count()]);
        for at in size.positions() {
            let (site, near) = (sites.of(at), size.neighbours(at));
            zeros[site] = 1 + near.clone().count() as u8;
            zones[site] = [zeros[site] < 9, { near }.any(|near| cutout.is_given[near])];
        }
        let draft = Draft::with_mines(size, []);
        let mut tallied = Self { draft, sites, zeros, zones, counts: [0; 3] };
        for at in cutout.layout.mines().filter(|&at| cutout.is_given[at]) {
            tallied.zones[sites.of(at)] = [false; 2];
            tallied.flip(sites.of(at));
        }
        tallied
    }

    /// Lays a mine on a safe cell, or takes one away.
    pub fn flip(&mut self, site: Site) {
        let lays = !self.draft.is_mine(site);
        let change = if lays { 1 } else { -1 };
        if lays {
            self.count_zeros_around(site, -1);
        }
        self.draft.flip(site);
        // No zero touches the cell at this moment, so it counts whenever it is safe.
        let [edge, hem] = self.zones[site].map(isize::from);
        let changes = [-change, change * edge, change * hem];
        for (count, change) in self.counts.iter_mut().zip(changes) {
            *count = count.wrapping_add_signed(change);
        }
        if !lays {
            self.count_zeros_around(site, 1);
        }
    }

    /// Counts in or out the zeros that a mine on `site` would spoil.
    fn count_zeros_around(&mut self, site: Site, change: i8) {
        let sites = self.sites;
        let block = |site| sites.around(site).into_iter().chain([site]);
        let is_zero = |&site: &Site| self.draft.is_safe(site) && self.draft.number(site) == 0;
        for near in block(site).filter(is_zero).flat_map(block) {
            if self.draft.is_safe(near) {
                self.counts[0] -= usize::from(self.zeros[near] == 0);
                self.zeros[near] = self.zeros[near].wrapping_add_signed(change);
                self.counts[0] += usize::from(self.zeros[near] == 0);
            }
        }
    }
}

/// The ranges in which the counts of a [`CountedDraft`] pass for random.
pub(super) struct NaturalRanges([RangeInclusive<usize>; 3]);

impl NaturalRanges {
    /// Aims at the mean of a few random layouts of `cutout`, and asks for less after many dead ends.
    pub fn random(cutout: &Cutout, dead_ends: usize, rng: &mut ChaCha8Rng) -> Self {
        // Few samples give varied boards. Where most searches fail, they would let luck pick the aim.
        let samples = (FEWEST_SAMPLES + dead_ends).min(MOST_SAMPLES);
        let (bare, free) =
            (CountedDraft::without_free_mines(cutout), Vec::<Pos>::from_iter(cutout.free()));
        let mines = free.iter().filter(|&&at| cutout.layout.is_mine(at)).count();
        let mut sums = [samples / 2; 3];
        for _ in 0..samples {
            let mut sample = bare.clone();
            draw(free.clone(), mines, rng)
                .into_iter()
                .for_each(|at| sample.flip(bare.sites.of(at)));
            sums.iter_mut().zip(sample.counts).for_each(|(sum, count)| *sum += count);
        }
        let [lonely, edge, hem] = sums.map(|sum| sum / samples);
        let around = |mean: usize, less, more| mean.saturating_sub(less)..=mean + more;
        let leeway = |mean| 1 + mean / 12 + dead_ends / DEAD_ENDS_PER_MINE;
        let [edge, hem] = [edge, hem].map(|mean| around(mean, leeway(mean), leeway(mean)));
        // Chains press the 3BV against its upper limit, so that one is the tighter.
        let extra = dead_ends as u64 * (cutout.board_cells as u64).pow(2) / DEAD_ENDS_PER_CLICK;
        let more = lonely / 32 + extra.min(free.len() as u64) as usize;
        // They also add an opening or so, which the count leaves out.
        let lonely = lonely.saturating_sub(usize::from(dead_ends > 0));
        Self([around(lonely, 1 + lonely / 32, more), edge, hem])
    }

    /// By how much the counts miss, together.
    pub fn distance(&self, tallied: &CountedDraft) -> usize {
        let counts = tallied.counts.into_iter().zip(&self.0);
        counts.map(|(count, range)| count.abs_diff(count.clamp(*range.start(), *range.end()))).sum()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Level;
    use crate::generate::{FirstClick, Seed, below, random};
    use crate::metrics;

    #[test]
    fn the_counts_follow_the_mines() {
        let (start, size, rng) = (Pos::new(1, 2), Level::BEGINNER.size(), &mut Seed::new(1).rng());
        let cutout =
            Cutout::whole(random(Level::BEGINNER, start, FirstClick::Opening, Seed::new(2)), start);
        let (mut tallied, free) = (CountedDraft::new(&cutout), Vec::from_iter(cutout.free()));
        for _ in 0..200 {
            tallied.flip(tallied.sites.of(free[below(free.len(), rng)]));
            let layout = tallied.draft.layout();
            let lonely = (metrics::bbbv(&layout) - metrics::openings(&layout)) as usize;
            let edge = layout.mines().filter(|&at| size.neighbours(at).count() < 8).count();
            let hem = layout.mines().filter(|at| at.distance(start) == 2).count();
            assert_eq!(tallied.counts, [lonely, edge, hem]);
        }
    }
}
