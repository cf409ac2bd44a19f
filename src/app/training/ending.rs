//! Makes the end of a game for a Fewest clicks puzzle, by closing cells of a cleared board again.

use rand::RngExt;
use rand::rngs::ChaCha8Rng;
use rand::seq::{IndexedRandom, SliceRandom};

use super::posing::budget;
use crate::board::{Clues, Grid, Pos, Size};
use crate::deduce::{Ladder, Rung};
use crate::game::{Action, Game, Layout, Mark};

/// Fewer safe cells leave no room to save a click.
const LEAST_SAFE_CELLS: usize = 4;

/// A game with at most `cells` cells left to open or flag, all of which single numbers and pairs
/// prove. As for a player who flags little, the mines close to the safe cells have no flag.
pub(super) fn ending(
    size: Size,
    density: f64,
    cells: usize,
    rng: &mut ChaCha8Rng,
) -> Option<(Game, Layout)> {
    let mut all: Vec<Pos> = size.positions().collect();
    let (mines, _) = all.partial_shuffle(rng, (density * size.cells() as f64).round() as usize);
    let mut mines = mines.to_vec();
    let layout = Layout::new(size, mines.iter().copied()).ok()?;

    // A cell beside an open 0 would be open too.
    let is_zero = |at| layout.number(at) == Some(0);
    all.retain(|&at| !layout.is_mine(at) && !is_zero(at) && !size.neighbours(at).any(is_zero));
    let middle = *all.choose(rng)?;
    all.sort_by_cached_key(|at| 2 * at.distance(middle) + rng.random_range(0..4));
    let wanted = rng.random_range(cells / 2..=cells * 3 / 4);
    let mut numbers = Grid::from_fn(size, |at| layout.number(at));
    let mut safe = Vec::new();
    for &at in all.iter().take(2 * wanted) {
        numbers[at] = None;
        if safe.len() < wanted && pairs_prove_all(&numbers, mines.len()) {
            safe.push(at);
        } else {
            numbers[at] = layout.number(at);
        }
    }
    if safe.len() < LEAST_SAFE_CELLS {
        return None;
    }

    let mut game = Game::new(layout.clone());
    mines.sort_by_cached_key(|mine| safe.iter().map(|at| at.distance(*mine)).min());
    for &at in mines.iter().skip(cells - safe.len()) {
        game.apply(Action::Mark(at, Mark::Flag));
    }
    for at in size.positions().filter(|&at| numbers[at].is_some()) {
        game.apply(Action::Open(at));
    }
    Some((game, layout))
}

fn pairs_prove_all(numbers: &Grid<Option<u8>>, mines: usize) -> bool {
    let closed = numbers.values().iter().filter(|number| number.is_none()).count();
    let proven = Ladder::new(&Clues::new(numbers.clone(), mines)).climb(Rung::Pair, &mut budget());
    proven.is_ok_and(|proven| proven.safe.len() + proven.mines.len() == closed)
}
