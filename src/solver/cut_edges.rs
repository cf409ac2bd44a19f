//! Tells a part of a board, taken for a whole one, from a position that cannot be.

use super::{Budget, odds};
use crate::board::{Clues, Edges, Grid};

/// `open` and the fewest further edges that let the numbers fit. Where several choices do, it opens
/// them all, since an open edge only ever proves less. `None` if no edge helps.
pub fn cut_edges(numbers: &Grid<Option<u8>>, open: Edges, budget: &mut Budget) -> Option<Edges> {
    let with = |bits: u8| Edges {
        top: open.top || bits & 1 != 0,
        bottom: open.bottom || bits & 2 != 0,
        left: open.left || bits & 4 != 0,
        right: open.right || bits & 8 != 0,
    };
    let mut fits = |bits: &u8| {
        Clues::of_part(numbers, None, with(*bits)).is_ok_and(|part| odds(&part, budget).is_ok())
    };
    if !fits(&0b1111) {
        return None;
    }
    (1..=4).find_map(|count| {
        let choices = (1..16_u8).filter(|bits| bits.count_ones() == count);
        choices.filter(&mut fits).reduce(|all, bits| all | bits).map(with)
    })
}
