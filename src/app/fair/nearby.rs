//! What the numbers near a move prove. The work does not grow with the board.

use crate::board::{Clues, Grid, Pos, Size};
use crate::game::{Cell, Game};
use crate::solver::{Budget, Certainties};

/// Numbers at most this far from the move are read.
const REACH: u8 = 5;

/// Closed cells near `centre` that are certain, each with whether it is a mine. It may miss any.
pub(super) fn certain(game: &Game, centre: Pos, budget: &mut Budget) -> Vec<(Pos, bool)> {
    let board = game.level().size();
    // One cell more, for the neighbours of the furthest numbers.
    let span = |middle: u8, length: u8| {
        let first = middle.saturating_sub(REACH + 1);
        (first, usize::from(middle.saturating_add(REACH + 2).min(length) - first))
    };
    let (top, rows) = span(centre.row, board.rows());
    let (left, columns) = span(centre.column, board.columns());
    let cutout = Size::new(rows, columns).expect("the move is on the board");
    let on_board = |at: Pos| Pos::new(top + at.row, left + at.column);

    // An open cell on the rim sees beyond the cutout, so all that it tells is that it is safe.
    let mut safe_rim = Vec::new();
    let numbers = Grid::from_fn(cutout, |at| match game.cells()[on_board(at)] {
        Cell::Open(number) if on_board(at).distance(centre) <= REACH => Some(number),
        Cell::Open(_) => {
            safe_rim.push((at, false));
            None
        }
        _ => None,
    });
    let clues = Clues::new(numbers, game.level().mines());
    let found = Certainties::new(&clues, safe_rim, budget).and_then(|all| all.by_numbers(budget));
    found.into_iter().flatten().map(|(at, is_mine)| (on_board(at), is_mine)).collect()
}
