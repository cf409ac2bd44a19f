//! What two numbers settle together. It breaks a wide frontier into pieces that can be counted.

use super::field::{Field, Spot, SpotState, WINDOW_STEPS, bits, window};
use super::{Budget, SolveError};

/// Settles all that pairs of numbers settle.
pub(super) fn settle(field: &mut Field, budget: &mut Budget) -> Result<(), SolveError> {
    settle_among(field, field.frontier(), budget)
}

/// The same for some whole regions of the frontier.
pub(super) fn settle_among(
    field: &mut Field,
    mut cells: Vec<Spot>,
    budget: &mut Budget,
) -> Result<(), SolveError> {
    loop {
        cells.retain(|&cell| field.square(cell).state == SpotState::Unknown);
        let unknown_before = field.unknown_cells();
        budget.charge(cells.len())?;
        for &cell in &cells {
            if field.square(cell).state == SpotState::Unknown
                && let Some((mines, safe)) = decided_near(field, cell)
            {
                for (set, mine) in [(mines, true), (safe, false)] {
                    for bit in bits(set) {
                        field.settle(
                            cell + bit / 7 * field.width() + bit % 7 - 3 * field.width() - 3,
                            mine,
                        );
                    }
                }
                field.propagate()?;
            }
        }
        if field.unknown_cells() == unknown_before {
            return Ok(());
        }
    }
}

/// If one number beside `cell` exceeds another by as many as it has cells of its own, those are
/// mines and the other's own cells are safe. Both sets are [`window`]s around `cell`.
fn decided_near(field: &Field, cell: Spot) -> Option<(u64, u64)> {
    let numbers = bits(field.square(cell).open).map(|bit| {
        let number = field.square(field.step(cell, bit));
        (number.need, window(number.unknown, WINDOW_STEPS[bit]))
    });
    let mut pairs = numbers.clone().flat_map(|high| numbers.clone().map(move |low| (high, low)));
    pairs.find_map(|((high, of_high), (low, of_low))| {
        let (mines, safe) = (of_high & !of_low, of_low & !of_high);
        (of_high != of_low && high - low == mines.count_ones() as i8).then_some((mines, safe))
    })
}
