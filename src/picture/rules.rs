//! Holds a reading to the rules of the game, which choose among names and expose wrong ones.

use std::rc::Rc;

use super::marks::{self, Deduced};
use super::naming::Named;
use super::tile::Tile;
use super::{Shown, texture};
use crate::board::{Clues, Edges, Grid, Pos, Size};
use crate::solver::{self, Budget, SolveError};

/// More conflicts than this are not worth telling apart: the picture shows something else.
const MOST_CONFLICTS: usize = 12;
const STEPS: u64 = 200_000;

/// Why the solver refuses the numbers, if it does.
fn solve(cells: &Grid<Shown>, open: Edges, mines: Option<usize>) -> Option<SolveError> {
    let clues = Clues::of_part(&cells.map(|shown| shown.number()), mines, open).ok()?;
    match solver::odds(&clues, &mut Budget::new(STEPS)).err()? {
        SolveError::Contradiction(at) => clues.to_shown(at).map(SolveError::Contradiction),
        other => Some(other),
    }
}

/// A number that no layout of mines fits, together with those near it.
pub fn conflict(cells: &Grid<Shown>, open: Edges) -> Option<Pos> {
    if let Some(SolveError::Contradiction(at)) = solve(cells, open, None) { Some(at) } else { None }
}

/// Whether a board with walls can show `cells` and hold `mines`.
pub fn allows_total(cells: &Grid<Shown>, mines: usize) -> bool {
    matches!(solve(cells, Edges::default(), Some(mines)), None | Some(SolveError::TooHard))
}

/// What the numbers say of each cell that shows none. They prove nothing while they conflict.
fn deduced(cells: &Grid<Shown>, open: Edges) -> Grid<Option<Deduced>> {
    let size = cells.size();
    let clues = Clues::of_part(&cells.map(|shown| shown.number()), None, open).ok();
    let odds = clues.and_then(|clues| solver::odds(&clues, &mut Budget::new(STEPS)).ok());
    let place = |at| match odds.as_ref().and_then(|odds| odds.at(open.shifted(at))) {
        Some(0.0) => Deduced::Safe,
        Some(1.0) => Deduced::Mined,
        _ if size.neighbours(at).any(|near| cells[near].number().is_some()) => Deduced::Unproven,
        _ if touches(open, size, at) => Deduced::Unproven,
        _ => Deduced::Remote,
    };
    Grid::from_fn(size, |at| cells[at].number().is_none().then(|| place(at)))
}

/// The numbers that have too few closed neighbours, or too many that must be mines.
fn misfits(cells: &Grid<Shown>, open: Edges) -> usize {
    let size = cells.size();
    let closed = |at: Pos| size.neighbours(at).filter(|&near| cells[near].number().is_none());
    let numbers =
        || cells.iter().filter_map(|(at, shown)| Some((at, usize::from(shown.number()?))));
    let mut mines = Grid::filled(size, false);
    let mut misfits = 0;
    for (at, number) in numbers().filter(|&(at, _)| !touches(open, size, at)) {
        let room = closed(at).count();
        misfits += usize::from(room < number);
        for near in closed(at).filter(|_| room == number) {
            mines[near] = true;
        }
    }
    misfits
        + numbers()
            .filter(|&(at, number)| closed(at).filter(|&near| mines[near]).count() > number)
            .count()
}

pub fn touches(open: Edges, size: Size, at: Pos) -> bool {
    (open.top && at.row == 0)
        || (open.left && at.column == 0)
        || (open.bottom && at.row + 1 == size.rows())
        || (open.right && at.column + 1 == size.columns())
}

/// Renames groups where that mends the position, and marks the cells that may cause what is left.
/// Gives the number of conflicts left, or `None` if there are too many.
pub fn enforce(named: &mut Named, tiles: &Grid<Rc<Tile>>, open: Edges) -> Option<usize> {
    if named.is_assumed && conflict(&named.cells, open).is_some() {
        let swapped = named.cells.map(|&shown| match shown {
            Shown::Closed => Shown::Number(0),
            Shown::Number(0) => Shown::Closed,
            other => other,
        });
        if conflict(&swapped, open).is_none() {
            named.cells = swapped;
        }
    }
    rename(named, open);
    if misfits(&named.cells, open) > 3 * MOST_CONFLICTS {
        return None;
    }
    marks::settle(named, &deduced(&named.cells, open), open);
    let deduced = deduced(&named.cells, open);
    texture::check(named, tiles, &deduced);
    marks::doubt_the_unlikely(named, &deduced, open);
    let size = named.cells.size();
    for (at, &shown) in named.cells.iter() {
        // An empty cell opens all around it, so either of the two may be misread.
        let is_denied =
            |&near: &Pos| shown == Shown::Number(0) && named.cells[near] == Shown::Closed;
        for near in size.neighbours(at).filter(is_denied) {
            (named.doubtful[at], named.doubtful[near]) = (true, true);
        }
    }
    let mut rest = named.cells.clone();
    for conflicts in 0..=MOST_CONFLICTS {
        let Some(at) = conflict(&rest, open) else { return Some(conflicts) };
        let suspects = suspects(&rest, open, at);
        log::debug!("conflict at {at}, with {} suspects", suspects.len());
        // A cell that was doubtful already explains the conflict best.
        let known: Vec<_> = suspects.iter().copied().filter(|&at| named.doubtful[at]).collect();
        for at in if known.is_empty() { suspects } else { known } {
            named.doubtful[at] = true;
            rest[at] = Shown::Closed;
        }
    }
    None
}

fn rename(named: &mut Named, open: Edges) {
    /// The score that one mended number is worth.
    const MENDED: f32 = 0.04;
    let mut before = misfits(&named.cells, open);
    for group in named.groups.iter().take(40) {
        let best = group.names[0].1;
        for &(name, score) in group.names[1..].iter().take_while(|(_, score)| best - score < 0.08) {
            if before == 0 {
                return;
            }
            let mut renamed = named.cells.clone();
            for &at in &group.cells {
                renamed[at] = name;
            }
            let after = misfits(&renamed, open);
            // Any number can be mended by calling it closed.
            let is_evasion = name.number().is_none() && best - score > 0.02;
            if !is_evasion && MENDED * before.saturating_sub(after) as f32 > best - score {
                log::debug!("{} cells from {} are {name:?}", group.cells.len(), group.cells[0]);
                for &at in &group.cells {
                    named.doubtful[at] = before - after < 3;
                }
                (named.cells, before) = (renamed, after);
            }
        }
    }
}

/// The cells near a conflict that would end it if they showed something else.
fn suspects(cells: &Grid<Shown>, open: Edges, at: Pos) -> Vec<Pos> {
    const REACH: u8 = 4;
    let size = cells.size();
    let (top, left) = (at.row.saturating_sub(REACH), at.column.saturating_sub(REACH));
    let end = |at: u8, length: u8| at.saturating_add(REACH + 1).min(length);
    let (bottom, right) = (end(at.row, size.rows()), end(at.column, size.columns()));
    let Ok(part) = Size::new((bottom - top).into(), (right - left).into()) else { return vec![at] };
    let whole = |at: Pos| Pos::new(at.row + top, at.column + left);
    let near = Grid::from_fn(part, |at| cells[whole(at)]);
    let open = Edges {
        top: open.top || top > 0,
        bottom: open.bottom || bottom < size.rows(),
        left: open.left || left > 0,
        right: open.right || right < size.columns(),
    };
    let numbers = part.positions().filter(|&cell| near[cell].number().is_some());
    let mends = |&cell: &Pos| {
        let mut without = near.clone();
        without[cell] = Shown::Closed;
        conflict(&without, open).is_none()
    };
    let suspects: Vec<_> = numbers.clone().filter(mends).map(whole).collect();
    if suspects.is_empty() {
        numbers.map(whole).filter(|cell| cell.distance(at) <= 1).collect()
    } else {
        suspects
    }
}
