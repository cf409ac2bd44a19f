//! Dither, hatching or an ornament on the closed cells is cut out as a glyph, and a flag on it
//! hardly changes that glyph's outline. A blurred view of each cell gives a second opinion.

use std::rc::Rc;

use super::Shown;
use super::marks::Deduced;
use super::naming::Named;
use super::statistics::{quantile, share};
use super::tile::Tile;
use crate::board::{Grid, Pos};

/// Blurred cells that are further apart than this do not show the same.
const UNLIKE: f32 = 16.0;
/// Fewer examples may all be the player's guesses.
const LEAST_EXAMPLES: usize = 3;
const MOST_EXAMPLES: usize = 32;

/// Where closed cells have a texture, doubts those whose blurred view denies their name.
pub fn check(named: &mut Named, tiles: &Grid<Rc<Tile>>, deduced: &Grid<Option<Deduced>>) {
    let covered: Vec<Pos> = tiles.size().positions().filter(|&at| deduced[at].is_some()).collect();
    let is_grainy = have_grain(&covered, named, tiles);
    if !is_grainy && !named.groups.iter().any(|group| group.is_ornament) {
        return;
    }
    // Few flags stand on these, so they show the texture alone.
    let is_bare = |at: &&Pos| matches!(deduced[**at], Some(Deduced::Safe | Deduced::Remote));
    let bare: Vec<&Tile> = covered.iter().filter(is_bare).map(|&at| &*tiles[at]).collect();
    if bare.len() < LEAST_EXAMPLES {
        for at in covered {
            named.doubtful[at] |= is_grainy;
        }
        return;
    }
    for at in covered {
        let examples = bare.iter().step_by(bare.len() / MOST_EXAMPLES + 1);
        let mut distances: Vec<_> =
            examples.map(|bare| bare.blurred_distance(&tiles[at])).collect();
        let is_marked = quantile(&mut distances, 0.25) > UNLIKE;
        let is_denied = is_marked == (named.cells[at] == Shown::Closed);
        if is_grainy && (is_marked || is_denied) {
            // Grain hides the shape, and so whether a mark is a flag at all.
            named.cells[at] = if is_marked { Shown::Flag } else { Shown::Closed };
            named.doubtful[at] = true;
        }
        named.doubtful[at] |= is_denied;
    }
}

/// A mine's spikes look like grain too, but they leave other cells plain.
fn have_grain(covered: &[Pos], named: &Named, tiles: &Grid<Rc<Tile>>) -> bool {
    let grainy = || covered.iter().map(|&at| (tiles[at].is_grainy, named.cells[at]));
    share(grainy().map(|(is_grainy, shown)| is_grainy && shown != Shown::Mine)) > 0.25
        || share(grainy().map(|(is_grainy, _)| is_grainy)) > 0.85
}
