//! Keeps a graded board looking like a random one. Left alone, easy boards would have a low 3BV,
//! and boards with chains a high one, bare edges and a wall of mines around the start.

use std::ops::RangeInclusive;

use rand::rngs::ChaCha8Rng;

use super::plot::Plot;
use crate::board::Pos;
use crate::generate::draft::Draft;
use crate::generate::draw;
use crate::generate::logic::{Site, Sites};

/// The random layouts whose mean is aimed at. A single one may be out of every grade's reach.
const SAMPLES: usize = 8;

/// Three counts that a layout of a plot should share with random ones: the numbers that no
/// opening shows, which are most of the 3BV, and the mines in each of two zones.
pub(super) struct Look {
    sites: Sites,
    cells: Vec<Site>,
    /// The free cells on the edge, and those beside a given cell.
    zones: [Vec<Site>; 2],
    wanted: [RangeInclusive<usize>; 3],
}

impl Look {
    /// A zone may be off by `leeway` mines, and a little more where it holds many.
    pub fn random(plot: &Plot, leeway: usize, rng: &mut ChaCha8Rng) -> Self {
        let (size, sites) = (plot.layout.size(), Sites::new(plot.layout.size()));
        let free: Vec<Pos> = plot.free().collect();
        let zone = |holds: &dyn Fn(Pos) -> bool| {
            free.iter().filter(|&&at| holds(at)).map(|&at| sites.of(at)).collect()
        };
        let zones = [
            zone(&|at| size.neighbours(at).count() < 8),
            zone(&|at| size.neighbours(at).any(|near| plot.is_given[near])),
        ];
        let cells = size.positions().map(|at| sites.of(at)).collect();
        let look = Self { sites, cells, zones, wanted: [0..=0, 0..=0, 0..=0] };

        let fixed = || plot.layout.mines().filter(|&at| plot.is_given[at]);
        let moving = plot.layout.level().mines() - fixed().count();
        let mut sums = [0; 3];
        for _ in 0..SAMPLES {
            let sample = Draft::with_mines(size, fixed().chain(draw(free.clone(), moving, rng)));
            sums.iter_mut().zip(look.counts(&sample)).for_each(|(sum, count)| *sum += count);
        }
        let [lonely, edge, hem] = sums.map(|sum| (sum + SAMPLES / 2) / SAMPLES);
        let around = |mean: usize, less, more| mean.saturating_sub(less)..=mean + more;
        let [edge, hem] =
            [edge, hem].map(|mean| around(mean, leeway + mean / 12, leeway + mean / 12));
        // Chains press the 3BV against its upper limit, so that one is the tighter.
        Self { wanted: [around(lonely, 1 + lonely / 32, lonely / 32), edge, hem], ..look }
    }

    /// By how much the counts of `draft` miss, together.
    pub fn distance(&self, draft: &Draft) -> usize {
        let counts = self.counts(draft).into_iter().zip(&self.wanted);
        counts.map(|(count, range)| count.abs_diff(count.clamp(*range.start(), *range.end()))).sum()
    }

    fn counts(&self, draft: &Draft) -> [usize; 3] {
        let safe = || self.cells.iter().copied().filter(|&site| !draft.is_mine(site));
        let mut is_shown = vec![false; self.sites.count()];
        for zero in safe().filter(|&site| draft.number(site) == 0) {
            is_shown[zero] = true;
            self.sites.around(zero).into_iter().for_each(|near| is_shown[near] = true);
        }
        let mines = |zone: &[Site]| zone.iter().filter(|&&site| draft.is_mine(site)).count();
        [
            safe().filter(|&site| !is_shown[site]).count(),
            mines(&self.zones[0]),
            mines(&self.zones[1]),
        ]
    }
}
