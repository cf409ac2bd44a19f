use rand::rngs::ChaCha8Rng;

use super::dealer::Dealer;
use super::random::{FirstClick, Seed, draw, random};
use crate::board::{Level, Pos};
use crate::game::{Action, Game, Layout, Status};
use crate::solver::{self, Budget};

/// With at most this many cells to choose from, every layout can be tried.
pub(crate) const FEW_CELLS: usize = 16;

/// Why there is no no-guess board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DealError {
    /// The budget was spent or cancelled first.
    #[error("the budget ran out before a no-guess {0} board was found; try fewer mines")]
    OutOfBudget(Level),
    /// Every layout needs a guess.
    #[error("every {level} board that starts at {start} needs a guess")]
    Impossible {
        /// The level asked for.
        level: Level,
        /// The first click.
        start: Pos,
    },
    /// The first click is no cell of the board.
    #[error("the start at {start} is off the {level} board")]
    OffBoard {
        /// The level asked for.
        level: Level,
        /// The first click.
        start: Pos,
    },
}

/// About ten seconds of dealing.
pub fn no_guess_budget() -> Budget {
    Budget::new(300_000_000)
}

/// Lays the mines so that logic alone finishes the board after a first click on `start`.
///
/// A lone number rarely proves anything, so the start opens an area under either `rule` wherever
/// it can. `progress` hears now and then how much of the board is done, from 0 to 1.
///
/// ```
/// use minesweeper::board::{Level, Pos};
/// use minesweeper::generate::{FirstClick, Seed, no_guess, no_guess_budget};
///
/// let (start, budget) = (Pos::new(3, 3), &mut no_guess_budget());
/// let layout = no_guess(Level::EXPERT, start, FirstClick::Opening, Seed::new(7), budget, &mut |_| {})?;
/// assert_eq!(layout.number(start), Some(0));
/// # Ok::<(), minesweeper::generate::DealError>(())
/// ```
pub fn no_guess(
    level: Level,
    start: Pos,
    rule: FirstClick,
    seed: Seed,
    budget: &mut Budget,
    progress: &mut dyn FnMut(f32),
) -> Result<Layout, DealError> {
    let size = level.size();
    if !size.contains(start) {
        return Err(DealError::OffBoard { level, start });
    }
    if level.safe_cells() == 1 {
        return Ok(random(level, start, rule, seed));
    }
    let mut rng = seed.rng();
    let far: Vec<Pos> = size.positions().filter(|at| at.distance(start) > 1).collect();
    // No number tells apart two cells that span the board, so they need both a mine or neither.
    let has_odd_pair = (size.rows() == 2 || size.columns() == 2) && level.mines() % 2 == 1;
    if level.mines() <= far.len() && !has_odd_pair {
        if far.len() > FEW_CELLS {
            let dealer = Dealer::new(level, start, far, rng);
            return dealer.deal(budget, progress).ok_or(DealError::OutOfBudget(level));
        }
        if let Some(layout) = try_every_layout(level, start, &far, &mut rng, budget)? {
            return Ok(layout);
        }
    }
    // A first click that shows a number leads on only if that number is the mine total.
    if rule.on(level) == FirstClick::Safe {
        let near: Vec<Pos> = size.neighbours(start).collect();
        if let Some(layout) = try_every_layout(level, start, &near, &mut rng, budget)? {
            return Ok(layout);
        }
    }
    Err(DealError::Impossible { level, start })
}

/// The layouts that have all their mines on `cells`, in random order.
pub(crate) fn every_layout(
    level: Level,
    cells: &[Pos],
    rng: &mut ChaCha8Rng,
) -> impl Iterator<Item = Layout> {
    let subsets =
        (0..1_u32 << cells.len()).filter(|set| set.count_ones() as usize == level.mines());
    let subsets: Vec<u32> = subsets.collect();
    let count = subsets.len();
    draw(subsets, count, rng).into_iter().map(move |subset| {
        let mines = (0..cells.len()).filter(|i| subset >> i & 1 == 1).map(|i| cells[i]);
        Layout::new(level.size(), mines).expect("the cells are distinct")
    })
}

/// A random one of the no-guess layouts that have all their mines on `cells`.
fn try_every_layout(
    level: Level,
    start: Pos,
    cells: &[Pos],
    rng: &mut ChaCha8Rng,
    budget: &mut Budget,
) -> Result<Option<Layout>, DealError> {
    for layout in every_layout(level, cells, rng) {
        if needs_no_guess(&layout, start, budget).ok_or(DealError::OutOfBudget(level))? {
            return Ok(Some(layout));
        }
    }
    Ok(None)
}

/// `None` when the budget runs out.
fn needs_no_guess(layout: &Layout, start: Pos, budget: &mut Budget) -> Option<bool> {
    let mut game = Game::new(layout.clone());
    let mut safe = vec![start];
    while !safe.is_empty() {
        for at in safe {
            game.apply(Action::Open(at));
        }
        if game.status() == Status::Won {
            return Some(true);
        }
        let odds = solver::odds(&game.clues(), budget).ok()?;
        safe = layout.size().positions().filter(|&at| odds.at(at) == Some(0.0)).collect();
    }
    Some(false)
}
