//! Counts the layouts of a whole board: its regions, and the interior that touches no number.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::by_mines::{CountsByMines, Product, dot};
use super::count::Count;
use super::field::{Field, Spot, SpotState};
use super::region::Region;
use super::sweep::{CellGroup, Sweep};
use super::{Budget, MEMORY, SolveError, pairs};
use crate::board::Pos;

/// Cells that can be copied or scanned in one step.
const CELLS_PER_STEP: usize = 64;

/// What a cell is supposed to be.
#[derive(Clone, Copy, Debug)]
pub(super) enum Fact {
    Mine,
    Safe,
    Shows(u8),
}

type RegionList = Vec<Rc<Region>>;

/// A field whose regions are counted.
#[derive(Clone)]
pub(super) struct Survey {
    pub field: Field,
    pub regions: RegionList,
    /// How many unknown cells touch no number.
    pub interior: usize,
    /// The bytes that its regions leave, and those of the surveys that it was supposed from.
    room: usize,
}

/// The risk of every unknown cell of a survey.
pub(super) struct Risks {
    pub layouts: Count,
    pub groups: Vec<(CellGroup, f64)>,
    /// `None` without an interior.
    pub interior: Option<f64>,
}

impl Risks {
    /// What [`Self::by_spot`] holds, for a few spots: it takes no pass over the whole board.
    pub fn lookup<'a>(&self, field: &'a Field) -> impl Fn(Spot) -> f64 + use<'a> {
        let groups = self.groups.iter();
        let frontier: FxHashMap<Spot, f64> = groups
            .flat_map(|&(group, risk)| group.cells(field).map(move |it| (it, risk)))
            .collect();
        let interior = self.interior.unwrap_or_default();
        move |spot| match field.square(spot).state {
            SpotState::Border | SpotState::Open => f64::NAN,
            SpotState::Safe => 0.0,
            SpotState::Mine => 1.0,
            SpotState::Unknown => frontier.get(&spot).copied().unwrap_or(interior),
        }
    }

    /// A risk for each spot. It is NaN on open cells and on the border.
    pub fn by_spot(&self, field: &Field) -> Vec<f64> {
        let mut by_state = [f64::NAN; 5];
        by_state[SpotState::Unknown as usize] = self.interior.unwrap_or_default();
        by_state[SpotState::Safe as usize] = 0.0;
        by_state[SpotState::Mine as usize] = 1.0;
        let mut risks: Vec<f64> =
            (0..field.spots()).map(|spot| by_state[field.square(spot).state as usize]).collect();
        for &(group, risk) in &self.groups {
            group.cells(field).for_each(|cell| risks[cell] = risk);
        }
        risks
    }
}

impl Survey {
    pub fn new(mut field: Field, budget: &mut Budget) -> Result<Self, SolveError> {
        pairs::settle(&mut field, budget)?;
        let frontier = field.frontier();
        Self::complete(field, Vec::new(), frontier, MEMORY, budget)
    }

    /// Adds to `regions` those that the cells in `loose` belong to.
    fn complete(
        field: Field,
        mut regions: RegionList,
        loose: Vec<Spot>,
        mut room: usize,
        budget: &mut Budget,
    ) -> Result<Self, SolveError> {
        budget.charge(8 + regions.len() + field.spots() / CELLS_PER_STEP)?;
        let mut sweep = Sweep::new(&field);
        for cell in loose {
            if field.square(cell).state == SpotState::Unknown && !sweep.has_taken(cell) {
                let region = Region::count(&field, &mut sweep, cell, room, budget)?;
                room = room.saturating_sub(region.bytes());
                regions.push(Rc::new(region));
            }
        }
        let groups = regions.iter().flat_map(|region| region.groups());
        let frontier: usize = groups.map(|group| usize::from(group.size)).sum();
        Ok(Self { interior: field.unknown_cells() - frontier, field, regions, room })
    }

    /// The survey with more known about some closed cells. Only the regions that this changes are
    /// counted again.
    pub fn suppose(&self, facts: &[(Spot, Fact)], budget: &mut Budget) -> Result<Self, SolveError> {
        let (field, kept, loose) = self.with_facts(facts)?;
        Self::complete(field, kept, loose, self.room, budget)
    }

    /// The survey of a later position of the same game, which takes the place of this one.
    pub fn after_opening(
        &self,
        opened: &[(Pos, u8)],
        budget: &mut Budget,
    ) -> Result<Self, SolveError> {
        let shown = opened.iter().map(|&(at, number)| (self.field.spot(at), Fact::Shows(number)));
        let (mut field, kept, mut loose) = self.with_facts(&shown.collect::<Vec<_>>())?;
        loose.sort_unstable();
        loose.dedup();
        pairs::settle_among(&mut field, loose.clone(), budget)?;
        let room = MEMORY.saturating_sub(kept.iter().map(|region| region.bytes()).sum());
        Self::complete(field, kept, loose, room, budget)
    }

    /// The new field, the regions that stay as they are, and the cells of those that do not.
    fn with_facts(
        &self,
        facts: &[(Spot, Fact)],
    ) -> Result<(Field, RegionList, Vec<Spot>), SolveError> {
        let mut field = self.field.clone();
        let mut loose = Vec::with_capacity(64);
        for &(cell, fact) in facts {
            match fact {
                Fact::Mine => field.settle(cell, true),
                Fact::Safe => field.settle(cell, false),
                Fact::Shows(number) => field.open(cell, number),
            }
        }
        field.drop_opened();
        field.propagate()?;
        let changed = |cell| {
            let (old, new) = (self.field.square(cell), field.square(cell));
            (old.state, old.open) != (new.state, new.open)
        };
        let mut kept = Vec::with_capacity(self.regions.len() + 2);
        for region in &self.regions {
            if region.cells(&field).any(changed) {
                region.cells(&field).for_each(|cell| loose.push(cell));
            } else {
                kept.push(Rc::clone(region));
            }
        }
        for &(cell, _) in facts.iter().filter(|(_, fact)| matches!(fact, Fact::Shows(_))) {
            loose.extend(field.around(cell, field.square(cell).unknown));
        }
        Ok((field, kept, loose))
    }

    /// The mines in the interior when the regions hold `frontier` mines.
    pub fn interior_mines(&self, frontier: usize) -> Option<usize> {
        let left = self.field.mine_total().checked_sub(self.field.proven_mines() + frontier)?;
        (left <= self.interior).then_some(left)
    }

    /// The ways to fill the interior when the regions hold `frontier` mines.
    pub fn interior_ways(&self, frontier: usize) -> Count {
        self.interior_mines(frontier).map_or(Count::ZERO, |left| Count::choose(self.interior, left))
    }

    /// The regions together, the interior's ways for each of their counts, and all layouts.
    pub fn combine(
        &self,
        budget: &mut Budget,
    ) -> Result<(Product<'_>, Vec<Count>, Count), SolveError> {
        let tallies: Vec<&CountsByMines> =
            self.regions.iter().map(|region| &region.tally).collect();
        let product = Product::new(&tallies, budget)?;
        let mines = product.tally.mines();
        let outside =
            CountsByMines::from_fn(mines.clone(), |mines| self.interior_ways(mines)).counts;
        let layouts = dot(&product.tally.counts, &outside);
        if layouts.is_zero() {
            let proven = self.field.proven_mines();
            return Err(SolveError::MineTotal {
                mines: self.field.mine_total(),
                least: proven + mines.start,
                most: proven + mines.end - 1 + self.interior,
            });
        }
        Ok((product, outside, layouts))
    }

    /// The number of layouts, which is never zero.
    pub fn layouts(&self, budget: &mut Budget) -> Result<Count, SolveError> {
        self.combine(budget).map(|(.., layouts)| layouts)
    }

    pub fn risks(&self, budget: &mut Budget) -> Result<Risks, SolveError> {
        let (product, outside, layouts) = self.combine(budget)?;
        let (mut mined, mut safe) = (Count::ZERO, Count::ZERO);
        for (frontier, &ways) in product.tally.mines().zip(&outside) {
            if let Some(left) = self.interior_mines(frontier) {
                let layouts = product.tally.at(frontier) * ways;
                mined += layouts * Count::new(left as u32);
                safe += layouts * Count::new((self.interior - left) as u32);
            }
        }
        let interior = (self.interior > 0).then(|| mined.chance_against(safe));

        let mut outsides = Vec::with_capacity(self.regions.len());
        product.distribute(outside, &mut outsides);
        let mut groups = Vec::with_capacity(40);
        for (region, outside) in self.regions.iter().zip(outsides) {
            region.weigh(outside, &mut groups, budget)?;
        }
        Ok(Risks { layouts, groups, interior })
    }
}

/// Turns the failure of a supposition that no layout fits into `None`.
pub(super) fn if_possible<T>(result: Result<T, SolveError>) -> Result<Option<T>, SolveError> {
    match result {
        Err(SolveError::Contradiction(_) | SolveError::MineTotal { .. }) => Ok(None),
        other => other.map(Some),
    }
}
