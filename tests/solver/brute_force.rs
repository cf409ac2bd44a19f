//! An oracle that tries every layout and every line of play. It shares no code with the solver.

use std::collections::HashMap;

use minesweeper::board::{Clues, Grid, Pos, Size};
use rand::RngExt;
use rand::rngs::ChaCha8Rng;

/// A layout is a word with a bit for each closed cell.
pub struct Oracle {
    size: Size,
    pub closed: Vec<Pos>,
    /// The layouts that fit the numbers, whatever their mine total.
    pub fitting: Vec<u32>,
}

impl Oracle {
    pub fn new(numbers: &Grid<Option<u8>>) -> Self {
        let closed = numbers.iter().filter(|(_, n)| n.is_none()).map(|(at, _)| at).collect();
        let mut oracle = Self { size: numbers.size(), closed, fitting: Vec::new() };
        oracle.fitting = (0..1 << oracle.closed.len()).collect();
        for (at, number) in numbers.iter().filter_map(|(at, &number)| Some((at, number?))) {
            let around = oracle.around(at);
            oracle.fitting.retain(|layout| (layout & around).count_ones() == u32::from(number));
        }
        oracle
    }

    pub fn bit(&self, at: Pos) -> u32 {
        self.closed.iter().position(|&cell| cell == at).map_or(0, |index| 1 << index)
    }

    fn around(&self, at: Pos) -> u32 {
        self.size.neighbours(at).map(|near| self.bit(near)).sum()
    }

    pub fn layouts(&self, mines: usize) -> Vec<u32> {
        self.fitting.iter().copied().filter(|laid| laid.count_ones() as usize == mines).collect()
    }

    pub fn risk(&self, layouts: &[u32], at: Pos) -> f64 {
        let bit = self.bit(at);
        layouts.iter().filter(|&layout| layout & bit != 0).count() as f64 / layouts.len() as f64
    }

    /// For each closed cell, on how many of `layouts` perfect play wins after opening it.
    pub fn wins_by_cell(&self, layouts: &[u32]) -> Vec<usize> {
        let around: Vec<u32> = self.closed.iter().map(|&at| self.around(at)).collect();
        let mut known = HashMap::new();
        let mut wins = |cell| -> usize {
            split(layouts, &around, cell).iter().map(|part| wins(part, &around, &mut known)).sum()
        };
        (0..around.len()).map(&mut wins).collect()
    }
}

/// The layouts that survive opening `cell`, by the number that it shows.
fn split(layouts: &[u32], around: &[u32], cell: usize) -> [Vec<u32>; 9] {
    let mut parts: [Vec<u32>; 9] = Default::default();
    for &layout in layouts.iter().filter(|&layout| layout >> cell & 1 == 0) {
        parts[(layout & around[cell]).count_ones() as usize].push(layout);
    }
    parts
}

fn wins(layouts: &[u32], around: &[u32], known: &mut HashMap<Vec<u32>, usize>) -> usize {
    if layouts.len() <= 1 {
        return layouts.len();
    }
    if let Some(&wins) = known.get(layouts) {
        return wins;
    }
    let best = (0..around.len())
        .map(|cell| split(layouts, around, cell))
        .filter(|parts| parts.iter().all(|part| part.len() < layouts.len()))
        .map(|parts| parts.iter().map(|part| wins(part, around, known)).sum())
        .max()
        .expect("two layouts differ in some cell");
    known.insert(layouts.to_vec(), best);
    best
}

/// A random board of at most 6x6 with all but at most `closed` cells open.
pub fn small_position(rng: &mut ChaCha8Rng, closed: usize) -> Clues {
    let size = Size::new(rng.random_range(1..=6), rng.random_range(1..=6)).unwrap();
    let mut cells: Vec<Pos> = size.positions().collect();
    cells.sort_by_cached_key(|_| rng.random::<u32>());
    if rng.random() {
        // Closed cells in a heap, as in a real ending.
        let centre = cells[0];
        cells.sort_by_key(|at| at.distance(centre));
    }
    cells.truncate(rng.random_range(closed / 2..=closed));
    let density = rng.random_range(0.1..0.7);
    let mines: Vec<Pos> = cells.iter().copied().filter(|_| rng.random_bool(density)).collect();
    let number = |at| size.neighbours(at).filter(|near| mines.contains(near)).count() as u8;
    Clues::new(Grid::from_fn(size, |at| (!cells.contains(&at)).then(|| number(at))), mines.len())
}
