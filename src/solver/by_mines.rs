//! Counts by number of mines, and how those of independent regions combine.

use std::borrow::Cow;
use std::ops::Range;

use rand::Rng;

use super::count::Count;
use super::{Budget, SolveError};

/// Multiplications that cost one step.
pub(super) const PRODUCTS_PER_STEP: usize = 8;

/// A count for each number of mines in a range.
#[derive(Clone, Debug)]
pub(super) struct CountsByMines {
    pub least: usize,
    pub counts: Vec<Count>,
}

impl CountsByMines {
    /// The one layout of no cells.
    pub fn unit() -> Self {
        Self { least: 0, counts: vec![Count::ONE] }
    }

    pub fn from_fn(mines: Range<usize>, count: impl FnMut(usize) -> Count) -> Self {
        Self { least: mines.start, counts: mines.map(count).collect() }
    }

    pub fn mines(&self) -> Range<usize> {
        self.least..self.least + self.counts.len()
    }

    pub fn at(&self, mines: usize) -> Count {
        self.counts.get(mines.wrapping_sub(self.least)).copied().unwrap_or_default()
    }

    /// The layouts of two independent parts together.
    pub fn times(&self, other: &Self) -> Self {
        let mut counts = vec![Count::ZERO; self.counts.len() + other.counts.len() - 1];
        for (shift, &factor) in self.counts.iter().enumerate() {
            counts[shift..].iter_mut().zip(&other.counts).for_each(|(sum, &c)| *sum += factor * c);
        }
        Self { least: self.least + other.least, counts }
    }
}

pub(super) fn dot(left: &[Count], right: &[Count]) -> Count {
    left.iter().zip(right).map(|(&a, &b)| a * b).sum()
}

/// The product of many tallies, kept as a tree so that each can be told what all the others weigh.
pub(super) struct Product<'a> {
    pub tally: Cow<'a, CountsByMines>,
    halves: Option<Box<[Product<'a>; 2]>>,
}

impl<'a> Product<'a> {
    pub fn new(factors: &[&'a CountsByMines], budget: &mut Budget) -> Result<Self, SolveError> {
        let (left, right) = match factors {
            [] => return Ok(Self { tally: Cow::Owned(CountsByMines::unit()), halves: None }),
            [only] => return Ok(Self { tally: Cow::Borrowed(only), halves: None }),
            _ => factors.split_at(factors.len() / 2),
        };
        let (left, right) = (Self::new(left, budget)?, Self::new(right, budget)?);
        // Pays for `distribute` as well.
        let products = 3 * left.tally.counts.len() * right.tally.counts.len();
        budget.charge(4 + products / PRODUCTS_PER_STEP)?;
        let tally = Cow::Owned(left.tally.times(&right.tally));
        Ok(Self { tally, halves: Some(Box::new([left, right])) })
    }

    /// Appends each factor's share of `mines`, as in a layout drawn uniformly. There must be one.
    pub fn share_out(&self, mines: usize, rng: &mut impl Rng, shares: &mut Vec<usize>) {
        let Some([left, right]) = self.halves.as_deref() else { return shares.push(mines) };
        let splits = left.tally.mines().take_while(|&share| share <= mines);
        let weighted =
            splits.map(|share| (share, left.tally.at(share) * right.tally.at(mines - share)));
        let share = Count::pick(weighted, rng).expect("a counted layout has two halves");
        left.share_out(share, rng, shares);
        right.share_out(mines - share, rng, shares);
    }

    /// `outside` holds, for each count of the product, the ways to fill the rest of the board.
    /// Appends the same for each factor in turn.
    pub fn distribute(&self, outside: Vec<Count>, factors: &mut Vec<Vec<Count>>) {
        let Some([left, right]) = self.halves.as_deref() else { return factors.push(outside) };
        for (half, other) in [(left, right), (right, left)] {
            let shifts = 0..half.tally.counts.len();
            let weights = shifts.map(|shift| dot(&other.tally.counts, &outside[shift..]));
            half.distribute(weights.collect(), factors);
        }
    }
}
