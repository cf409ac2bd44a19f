//! The fewest clicks that win a board whose mines are known.

mod bits;
mod dominance;
mod frontier;
mod layer;
mod order;
mod path;
mod problem;
mod reduce;
mod sweep;

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::zini::greedy_chords;
use crate::board::{Grid, Pos};
use crate::game::{Action, Game, Layout};
use crate::solver::Budget;
pub(super) use path::path;
pub(super) use problem::Problem;

/// The side of the squares in which a path that is not proved is made as short as can be.
const SQUARE: u8 = 12;

/// The shortest way to win that was found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FewestClicks {
    /// One action for each click: an opening, a chord, a flag, or the removal of a wrong flag.
    pub path: Vec<Action>,
    /// Whether it is proved that no way is shorter.
    pub exact: bool,
}

/// The fewest clicks that win `layout`, for a player who knows the mines and may flag and chord.
///
/// The default budget proves all but the rarest Expert boards. Where the budget or about 200 MB do not suffice, or
/// the search is cancelled, the path still wins and is no longer than [`zini`](super::zini)'s.
///
/// ```
/// use minesweeper::board::{Pos, Size};
/// use minesweeper::game::Layout;
/// use minesweeper::metrics;
/// use minesweeper::solver::Budget;
///
/// let layout = Layout::new(Size::new(3, 3)?, [Pos::new(1, 1)])?;
/// let fewest = metrics::fewest_clicks(&layout, &mut Budget::default());
/// assert_eq!((metrics::bbbv(&layout), fewest.path.len(), fewest.exact), (8, 5, true));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn fewest_clicks(layout: &Layout, budget: &mut Budget) -> FewestClicks {
    shortest(layout, &Game::new(layout.clone()), || greedy_chords(layout), budget)
}

/// The fewest clicks that win `game` from where it stands. Its open cells and right flags are
/// free, and each wrong flag costs a click. The path is empty once the game is over.
pub fn fewest_clicks_left(game: &Game, budget: &mut Budget) -> FewestClicks {
    match game.layout().filter(|_| !game.status().is_over()) {
        Some(layout) => shortest(layout, game, || Grid::filled(layout.size(), false), budget),
        None => FewestClicks { path: Vec::new(), exact: true },
    }
}

/// `known` gives chords to improve on, should the proof fail.
fn shortest(
    layout: &Layout,
    game: &Game,
    known: impl FnOnce() -> Grid<bool>,
    budget: &mut Budget,
) -> FewestClicks {
    let share = budget.steps_left() - budget.steps_left() / 3;
    let proved = budget.lend(share, |part| Search::default().best_chords(layout, game, part));
    let exact = proved.is_some();
    let chosen = proved.unwrap_or_else(|| {
        let mut chosen = known();
        improve(&Problem::of(layout, game), &mut chosen, budget);
        chosen
    });
    FewestClicks { path: path(layout, game, &chosen), exact }
}

/// Solves the positions of one game, each of which shares most of its parts with the one before.
#[derive(Default)]
pub(super) struct Search {
    solved: FxHashMap<Problem, Vec<Pos>>,
}

impl Search {
    /// The numbers that a shortest path chords. `None` beyond the budget.
    pub fn best_chords(
        &mut self,
        layout: &Layout,
        game: &Game,
        budget: &mut Budget,
    ) -> Option<Grid<bool>> {
        budget.spend(2 * layout.size().cells() as u64).then_some(())?;
        let mut chosen = Grid::filled(layout.size(), false);
        for at in self.solve(Problem::of(layout, game), budget)? {
            chosen[at] = true;
        }
        Some(chosen)
    }

    fn solve(&mut self, problem: Problem, budget: &mut Budget) -> Option<Vec<Pos>> {
        budget.spend(8 * problem.chords.len() as u64).then_some(())?;
        let mut parts = reduce::reduce(problem).parts();
        // If any part is too hard, it is the largest.
        parts.sort_by_key(|part| Reverse(part.chords.len()));
        let mut earlier = std::mem::take(&mut self.solved);
        let mut all = Vec::new();
        for part in parts {
            let chords = earlier.remove(&part).or_else(|| sweep::cheapest(&part, budget))?;
            all.extend(&chords);
            self.solved.insert(part, chords);
        }
        Some(all)
    }
}

/// Chooses the best of the `free` chords, and leaves the others as they are.
pub(super) fn choose_again(
    problem: &Problem,
    free: impl Fn(Pos) -> bool,
    chosen: &mut Grid<bool>,
    budget: &mut Budget,
) -> Option<()> {
    budget.spend(problem.chords.len() as u64 / 4).then_some(())?;
    let part = problem.within(free, chosen);
    let cells: Vec<Pos> = part.chords.iter().map(|chord| chord.at).collect();
    let best = Search::default().solve(part, budget)?;
    for at in cells {
        chosen[at] = best.contains(&at);
    }
    Some(())
}

/// Goes over the board square by square, several times with the squares shifted.
fn improve(problem: &Problem, chosen: &mut Grid<bool>, budget: &mut Budget) -> Option<()> {
    let size = chosen.size();
    for shift in [0, 6, 3, 9] {
        let square = |place: u8| (u16::from(place) + shift) / u16::from(SQUARE);
        for row in 0..=square(size.rows() - 1) {
            for column in 0..=square(size.columns() - 1) {
                let is_inside = |at: Pos| square(at.row) == row && square(at.column) == column;
                choose_again(problem, is_inside, chosen, budget)?;
            }
        }
    }
    Some(())
}
