//! With few layouts left, searches the whole game for the move that wins on most of them.

use rustc_hash::FxHashMap;

use super::by_mines::CountsByMines;
use super::count::Count;
use super::field::{Field, Spot, bits};
use super::region::{Region, subsets};
use super::survey::Survey;
use super::{Budget, SolveError};

/// The unknown cells of a search, in reading order. Each has a bit of a word.
struct SearchCells(Vec<Spot>);

impl SearchCells {
    fn new(cells: impl Iterator<Item = Spot>) -> Option<Self> {
        let mut cells: Vec<Spot> = cells.take(65).collect();
        cells.sort_unstable();
        (cells.len() <= 64).then_some(Self(cells))
    }

    fn bit(&self, spot: Spot) -> u64 {
        self.0.binary_search(&spot).map_or(0, |index| 1 << index)
    }

    fn set(&self, spots: impl Iterator<Item = Spot>) -> u64 {
        spots.fold(0, |set, spot| set | self.bit(spot))
    }
}

/// Solves the whole board, which must have few layouts. `None` if it has too many unknown cells.
pub(super) fn solve_board(survey: &Survey, budget: &mut Budget) -> Option<Spot> {
    let field = &survey.field;
    let cells = SearchCells::new(field.unknown())?;
    // `later[i]` tallies the regions from `i` on, to drop a partial layout that leads nowhere.
    let mut later = vec![CountsByMines::unit()];
    for region in survey.regions.iter().rev() {
        later.insert(0, region.tally.times(&later[0]));
    }
    let mut partial = vec![0u64];
    for (region, rest) in survey.regions.iter().zip(&later[1..]) {
        let can_finish: Vec<bool> = (0..=2 * cells.0.len())
            .map(|laid| {
                let fits = |more| survey.interior_mines(laid + more).is_some();
                rest.mines().any(|more| !rest.at(more).is_zero() && fits(more))
            })
            .collect();
        let mut longer = Vec::new();
        for mines in region.tally.mines() {
            let mut own = None;
            for laid in partial.iter().filter(|laid| can_finish[laid.count_ones() as usize + mines])
            {
                let own =
                    own.get_or_insert_with(|| region.layouts(field, mines, |cell| cells.bit(cell)));
                longer.extend(own.iter().map(|more| laid | more));
            }
        }
        partial = longer;
    }
    let interior = cells.set(field.unknown().filter(|&cell| field.square(cell).open == 0));
    let mut layouts = Vec::new();
    for laid in partial {
        let left = survey.interior_mines(laid.count_ones() as usize)?;
        layouts.extend(subsets(interior, left).into_iter().map(|more| laid | more));
    }
    solve(field, &cells, &layouts, budget)
}

/// Whether the region is small, holds a fixed number of mines and touches no other unknown cell.
pub(super) fn is_enclosed(field: &Field, region: &Region) -> bool {
    let around = |&cell: &Spot| field.around(cell, field.square(cell).unknown);
    region.tally.counts.len() == 1
        && SearchCells::new(region.cells(field))
            .is_some_and(|cells| cells.0.iter().flat_map(around).all(|near| cells.bit(near) != 0))
}

/// Solves a region with at most `limit` layouts, if nothing outside can ever tell about it.
pub(super) fn solve_enclosed(
    field: &Field,
    region: &Region,
    limit: f64,
    budget: &mut Budget,
) -> Option<Spot> {
    if !is_enclosed(field, region) || region.tally.counts[0].over(Count::ONE) > limit {
        return None;
    }
    let cells = SearchCells::new(region.cells(field))?;
    solve(field, &cells, &region.layouts(field, region.tally.least, |cell| cells.bit(cell)), budget)
}

fn solve(field: &Field, cells: &SearchCells, layouts: &[u64], budget: &mut Budget) -> Option<Spot> {
    let around: Vec<u64> =
        cells.0.iter().map(|&cell| cells.set(field.around(cell, u8::MAX))).collect();
    let mut search = EndgameSearch {
        layouts: layouts.iter().map(|&mines| BitLayout::new(mines, &around)).collect(),
        stack: (0..layouts.len() as u32).collect(),
        known: FxHashMap::default(),
        budget,
    };
    let all = LayoutRange { start: 0, len: layouts.len() };
    let view = search.view(all);
    let (_, cell) = search.best_guess(all, view.telling, 0).ok()?;
    // If no cell tells anything, one layout is won, and any cell that is safe in it will do.
    let cell = cell.or_else(|| {
        (0..around.len())
            .min_by_key(|&cell| layouts.iter().filter(|&&mines| mines >> cell & 1 == 1).count())
    })?;
    Some(cells.0[cell])
}

#[derive(Clone, Copy)]
struct BitLayout {
    mines: u64,
    /// For each binary digit, the safe cells whose number has it.
    digits: [u64; 4],
    /// Sums of these identify sets of layouts.
    hash: u64,
}

impl BitLayout {
    fn new(mines: u64, around: &[u64]) -> Self {
        let mut digits = [0; 4];
        for cell in bits(mines) {
            let mut carry = around[cell] & !mines;
            for digit in &mut digits {
                (*digit, carry) = (*digit ^ carry, *digit & carry);
            }
        }
        let mix = |x: u64| (x ^ x >> 31).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        Self { mines, digits, hash: mix(mix(mix(!mines))) }
    }

    /// The cell's number, or [`MINE`].
    #[inline]
    fn shows(&self, cell: usize) -> usize {
        let [ones, twos, fours, eights] = self.digits;
        let number = (ones >> cell & 1)
            | (twos >> cell & 1) << 1
            | (fours >> cell & 1) << 2
            | (eights >> cell & 1) << 3;
        number as usize + MINE * (self.mines >> cell & 1) as usize
    }
}

const MINE: usize = 9;

/// Layouts that the player cannot yet tell apart: a stretch of the search's stack.
#[derive(Clone, Copy, Default)]
struct LayoutRange {
    start: usize,
    len: usize,
}

struct RangeSummary {
    /// The cells that can show more than one number. Opening any other gains nothing.
    telling: u64,
    risky: u64,
    hash: u64,
}

#[derive(Clone, Copy)]
struct Solved {
    wins: usize,
    /// Otherwise `wins` is an upper bound.
    exact: bool,
}

/// Its methods count the layouts won. A count that does not exceed `floor` is only an upper bound.
struct EndgameSearch<'a> {
    layouts: Vec<BitLayout>,
    stack: Vec<u32>,
    known: FxHashMap<u64, Solved>,
    budget: &'a mut Budget,
}

impl EndgameSearch<'_> {
    fn members(&self, part: LayoutRange) -> impl Iterator<Item = &BitLayout> {
        self.stack[part.start..][..part.len].iter().map(|&index| &self.layouts[index as usize])
    }

    fn view(&self, part: LayoutRange) -> RangeSummary {
        let (mut set, mut clear, mut risky, mut hash) = ([0; 4], [0; 4], 0, 0u64);
        for layout in self.members(part) {
            for (digit, &cells) in layout.digits.iter().enumerate() {
                set[digit] |= cells;
                clear[digit] |= !(cells | layout.mines);
            }
            risky |= layout.mines;
            hash = hash.wrapping_add(layout.hash);
        }
        let telling = set.iter().zip(clear).fold(0, |cells, (set, clear)| cells | set & clear);
        RangeSummary { telling, risky, hash }
    }

    fn wins(&mut self, part: LayoutRange, floor: usize) -> Result<usize, SolveError> {
        if part.len <= floor.max(1) {
            return Ok(part.len);
        }
        self.budget.charge(2 + part.len / 4)?;
        let RangeSummary { telling, risky, hash } = self.view(part);
        let safe = telling & !risky;
        if telling == 0 || part.len == 2 {
            return Ok(if safe == 0 { 1 } else { 2 });
        }
        if let Some(known) = self.known.get(&hash).filter(|k| k.exact || k.wins <= floor) {
            return Ok(known.wins);
        }
        let wins = match bits(safe).next() {
            Some(cell) => self.wins_after(part, cell, floor)?,
            None => self.best_guess(part, telling, floor)?.0,
        };
        self.known.insert(hash, Solved { wins, exact: wins > floor });
        Ok(wins)
    }

    fn best_guess(
        &mut self,
        part: LayoutRange,
        telling: u64,
        floor: usize,
    ) -> Result<(usize, Option<usize>), SolveError> {
        self.budget.charge(4 + part.len / 2)?;
        // For each cell: on how many layouts it is a mine, and which cells are mines on all those.
        let (mut mined, mut riskier) = ([0u32; 64], [u64::MAX; 64]);
        for layout in self.members(part) {
            for cell in bits(layout.mines & telling) {
                mined[cell] += 1;
                riskier[cell] &= layout.mines;
            }
        }
        let (mut best, mut best_cell, mut untried) = (0, None, telling);
        while let Some(cell) = bits(untried).min_by_key(|&cell| mined[cell]) {
            // Whoever survives one of those cells would have survived this one first.
            untried &= !riskier[cell];
            let survivors = part.len - mined[cell] as usize;
            if survivors <= best.max(floor) {
                return Ok((best.max(survivors), best_cell));
            }
            let wins = self.wins_after(part, cell, best.max(floor))?;
            if wins > best {
                (best, best_cell) = (wins, Some(cell));
            }
        }
        Ok((best, best_cell))
    }

    fn wins_after(
        &mut self,
        part: LayoutRange,
        cell: usize,
        floor: usize,
    ) -> Result<usize, SolveError> {
        self.budget.charge(2 + part.len / 4)?;
        let mut sizes = [0; MINE + 1];
        self.members(part).for_each(|layout| sizes[layout.shows(cell)] += 1);
        let top = self.stack.len();
        let mut parts = [LayoutRange::default(); MINE + 1];
        let mut end = top;
        for (part, size) in parts.iter_mut().zip(sizes) {
            part.start = end;
            end += size;
        }
        self.stack.resize(end, 0);
        for place in part.start..part.start + part.len {
            let index = self.stack[place];
            let shown = &mut parts[self.layouts[index as usize].shows(cell)];
            self.stack[shown.start + shown.len] = index;
            shown.len += 1;
        }

        // Every survivor counts as a win until its part has been searched.
        let mut wins = part.len - sizes[MINE];
        for &shown in parts[..MINE].iter().filter(|shown| shown.len > 1) {
            let others = wins - shown.len;
            wins = others + self.wins(shown, floor.saturating_sub(others))?;
            if wins <= floor {
                break;
            }
        }
        self.stack.truncate(top);
        Ok(wins)
    }
}
