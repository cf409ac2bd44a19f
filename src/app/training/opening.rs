//! A small game just after its first click, from which play may lead to a puzzle.

use rand::RngExt;
use rand::rngs::ChaCha8Rng;
use rand::seq::{IndexedRandom, SliceRandom};

use super::diagram::{DiagramCell, turned};
use crate::board::{Grid, Pos, Size};
use crate::game::{Action, Game, Layout};

/// The most cells that are kept empty. Chance adds others.
const MOST_EMPTY_CELLS: u8 = 5;

/// What is settled about a cell before the other mines fall at random.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum PlannedCell {
    Free,
    Mine,
    Safe,
    Open,
    /// Open, with no mine around it.
    Empty,
}

/// Chance seldom deals a long pattern, so `pattern` is laid in somewhere, turned any way, with its
/// numbers open and an empty cell behind them. The cells that come back are its safe ones.
/// `None` if it did not fit.
pub(super) fn opened(
    size: Size,
    density: f64,
    pattern: Option<&Grid<DiagramCell>>,
    rng: &mut ChaCha8Rng,
) -> Option<(Game, Layout, Vec<Pos>)> {
    let mut plan = Grid::filled(size, PlannedCell::Free);
    if let Some(pattern) = pattern {
        plant(&mut plan, &turned(pattern, rng.random()), rng)?;
        dam(&mut plan, rng)?;
    }
    // The first click opens an area that takes in the pattern's numbers, and is of varied size.
    let mut reached = if pattern.is_some() { PlannedCell::Open } else { PlannedCell::Free };
    for _ in 0..rng.random_range(2..=MOST_EMPTY_CELLS) {
        let is_clear =
            |at| matches!(plan[at], PlannedCell::Free | PlannedCell::Open | PlannedCell::Empty);
        let starts: Vec<Pos> = (size.positions())
            .filter(|&at| plan[at] == reached && size.neighbours(at).all(is_clear))
            .collect();
        let &start = starts.choose(rng)?;
        for near in size.neighbours(start) {
            plan[near] = plan[near].max(PlannedCell::Open);
        }
        (plan[start], reached) = (PlannedCell::Empty, PlannedCell::Open);
    }

    let planned = |wanted| plan.iter().filter(move |(_, cell)| **cell == wanted).map(|(at, _)| at);
    let mut free: Vec<Pos> = planned(PlannedCell::Free).collect();
    let total = (density * size.cells() as f64).round() as usize;
    let (others, _) =
        free.partial_shuffle(rng, total.saturating_sub(planned(PlannedCell::Mine).count()));
    let layout =
        Layout::new(size, planned(PlannedCell::Mine).chain(others.iter().copied())).ok()?;
    let mut game = Game::new(layout.clone());
    planned(PlannedCell::Open)
        .chain(planned(PlannedCell::Empty))
        .for_each(|at| _ = game.apply(Action::Open(at)));
    Some((game, layout, planned(PlannedCell::Safe).collect()))
}

fn plant(
    plan: &mut Grid<PlannedCell>,
    pattern: &Grid<DiagramCell>,
    rng: &mut ChaCha8Rng,
) -> Option<()> {
    let size = plan.size();
    // A wall does as well as a safe cell, so the pattern may stick out by one.
    let mut offset = |room: u8, length: u8| {
        let spare = i64::from(room) - i64::from(length);
        rng.random_range(-1..=spare.max(-2) + 1)
    };
    let top = offset(size.rows(), pattern.size().rows());
    let left = offset(size.columns(), pattern.size().columns());
    let mut signs = Vec::new();
    for (at, &sign) in pattern.iter() {
        match size.pos(top + i64::from(at.row), left + i64::from(at.column)) {
            Some(at) => signs.push((at, sign)),
            None if matches!(sign, DiagramCell::Safe | DiagramCell::Unused) => {}
            None => return None,
        }
    }
    let numbers = || {
        signs.iter().filter_map(|&(at, sign)| match sign {
            DiagramCell::Number(number) => Some((at, usize::from(number))),
            _ => None,
        })
    };
    for (at, _) in numbers() {
        size.neighbours(at).chain([at]).for_each(|near| plan[near] = PlannedCell::Open);
    }
    // Every diagram has a way to fill its few undecided cells, so this ends soon.
    loop {
        for &(at, sign) in &signs {
            match sign {
                DiagramCell::Mine | DiagramCell::Flag => plan[at] = PlannedCell::Mine,
                DiagramCell::Undecided if rng.random() => plan[at] = PlannedCell::Mine,
                DiagramCell::Safe | DiagramCell::Safest | DiagramCell::Undecided => {
                    plan[at] = PlannedCell::Safe
                }
                DiagramCell::Number(_) | DiagramCell::Unused => {}
            }
        }
        let mines_around =
            |at| size.neighbours(at).filter(|&near| plan[near] == PlannedCell::Mine).count();
        if numbers().all(|(at, number)| mines_around(at) == number) {
            return Some(());
        }
    }
}

/// An open cell without a mine beside it would open the pattern's safe cells too.
fn dam(plan: &mut Grid<PlannedCell>, rng: &mut ChaCha8Rng) -> Option<()> {
    let size = plan.size();
    for at in size.positions() {
        let touches = |at, wanted| size.neighbours(at).any(|near| plan[near] == wanted);
        if plan[at] == PlannedCell::Open
            && touches(at, PlannedCell::Safe)
            && !touches(at, PlannedCell::Mine)
        {
            let free = size.neighbours(at).filter(|&near| plan[near] == PlannedCell::Free);
            let beside_safe: Vec<Pos> =
                free.filter(|&near| touches(near, PlannedCell::Safe)).collect();
            plan[*beside_safe.choose(rng)?] = PlannedCell::Mine;
        }
    }
    Some(())
}
