//! What a chosen few numbers allow when all others are ignored, which the solver cannot be asked.

use rustc_hash::FxHashMap;

use crate::board::Pos;
use crate::solver::{Budget, MEMORY};

/// The most bytes that a step of merging stands for, in the layouts before a cell and after it.
const BYTES_PER_STEP: usize = 3 * 128;

/// What a number says: so many mines lie in these cells.
pub(crate) struct Constraint {
    pub mines: u8,
    pub cells: Vec<Pos>,
}

/// The counts of mines that some layout holds. Larger ones than `MOST` are left out.
#[derive(Clone, Copy, Default)]
pub(crate) struct MineCounts(u128);

impl MineCounts {
    pub const MOST: usize = 127;

    pub fn least(self) -> Option<usize> {
        (self.0 != 0).then(|| self.0.trailing_zeros() as usize)
    }

    pub fn most(self) -> Option<usize> {
        self.0.checked_ilog2().map(|most| most as usize)
    }

    pub fn any_between(self, least: usize, most: usize) -> bool {
        (least..=most.min(Self::MOST)).any(|count| self.0 >> count & 1 == 1)
    }
}

/// Four bits for each number that has some of its cells decided, holding its mines so far.
type Partial = u128;

/// The counts of mines on the `counted` cells in the layouts that fit `numbers`, where `given` says
/// of some cells whether they are mines. `None` if that is too hard.
///
/// It decides cell after cell and merges the layouts that look the same to the unfinished numbers,
/// so numbers that are close on the board should be close in the list.
pub(crate) fn mine_counts(
    numbers: &[&Constraint],
    given: &[(Pos, bool)],
    counted: impl Fn(Pos) -> bool,
    budget: &mut Budget,
) -> Option<MineCounts> {
    if !budget.spend(8 * numbers.len() as u64) {
        return None;
    }
    let mut touching: FxHashMap<Pos, Vec<usize>> = FxHashMap::default();
    for (index, number) in numbers.iter().enumerate() {
        number.cells.iter().for_each(|&at| touching.entry(at).or_default().push(index));
    }
    let mut undecided: Vec<u8> = numbers.iter().map(|number| number.cells.len() as u8).collect();
    let mut shifts: Vec<Option<u32>> = vec![None; numbers.len()];
    let mut free_shifts: Vec<u32> = (0..Partial::BITS).step_by(4).collect();
    let mut layouts = FxHashMap::<Partial, MineCounts>::from_iter([(0, MineCounts(1))]);
    for &cell in numbers.iter().flat_map(|number| &number.cells) {
        let Some(indices) = touching.remove(&cell) else { continue };
        let mut checks = Vec::new();
        for index in indices {
            let shift = shifts[index].or_else(|| free_shifts.pop())?;
            shifts[index] = Some(shift);
            undecided[index] -= 1;
            checks.push((shift, numbers[index].mines, undecided[index]));
        }
        let steps = layouts.len();
        if !budget.spend(8 + 2 * steps as u64) || steps > MEMORY / BYTES_PER_STEP {
            return None;
        }
        let mut next = FxHashMap::<Partial, MineCounts>::default();
        for is_mine in
            [false, true].into_iter().filter(|&is_mine| !given.contains(&(cell, !is_mine)))
        {
            let added = usize::from(is_mine && counted(cell));
            for (&partial, counts) in &layouts {
                if let Some(partial) = extended(partial, is_mine, &checks) {
                    next.entry(partial).or_default().0 |= counts.0 << added;
                }
            }
        }
        layouts = next;
        free_shifts.extend(checks.iter().filter(|check| check.2 == 0).map(|check| check.0));
    }
    Some(layouts.remove(&0).unwrap_or_default())
}

/// `partial` with one more cell, if each number around it, given as its place in `partial`, the
/// mines it lacks and its cells still undecided, can still be met.
fn extended(mut partial: Partial, is_mine: bool, checks: &[(u32, u8, u8)]) -> Option<Partial> {
    for &(shift, lacks, undecided) in checks {
        let mines = (partial >> shift & 15) as u8 + u8::from(is_mine);
        if mines > lacks || mines + undecided < lacks {
            return None;
        }
        let kept = if undecided == 0 { 0 } else { mines };
        partial = partial & !(15 << shift) | Partial::from(kept) << shift;
    }
    Some(partial)
}
