//! Names every cell: the glyphs by their groups, and the blank cells by their surfaces.

use std::rc::Rc;

use super::Shown;
use super::groups::{self, Digits, Group};
use super::statistics::{mean, share};
use super::surfaces::{Evidence, Guess, Surfaces};
use super::symbols::Symbol;
use super::tile::Tile;
use crate::board::Grid;

pub struct Named {
    pub cells: Grid<Shown>,
    pub doubtful: Grid<bool>,
    pub groups: Vec<Group>,
    /// Whether closed cells look different from open ones, which they do not in a table of digits.
    pub tells_closed: bool,
    /// Whether closed and empty cells may be the other way round.
    pub is_assumed: bool,
}

pub fn name(tiles: &Grid<Rc<Tile>>) -> Named {
    let mut groups = groups::of(tiles);
    let guesses = groups::first_guesses(&groups, tiles.size());
    let (surfaces, digits) = (Surfaces::learn(tiles, &guesses), Digits::among(&groups));
    for group in &mut groups {
        let closedness = group.cells.iter().map(|&at| surfaces.closedness(&tiles[at].surface));
        group.rank_names(mean(closedness), digits);
    }
    groups.retain(|group| !group.is_sheen(digits));

    let mut cells = Grid::filled(tiles.size(), Shown::Closed);
    let mut doubtful = Grid::filled(tiles.size(), false);
    let mut guesses = Grid::filled(tiles.size(), Guess::Blank);
    for group in &groups {
        let (shown, is_doubtful) = group.verdict(&groups);
        let guess = match shown {
            _ if is_doubtful => Guess::Unclear,
            Shown::Number(number) => Guess::Number(number),
            _ => Guess::Marked,
        };
        for &at in &group.cells {
            (cells[at], doubtful[at], guesses[at]) = (shown, is_doubtful, guess);
        }
    }
    if writes_zeros(&guesses) {
        return Named { cells, doubtful, groups, tells_closed: true, is_assumed: false };
    }
    // A flag that is being planted may lie beside its cell's middle.
    let blanks = guesses.iter().filter(|&(_, &guess)| guess == Guess::Blank);
    let is_red_rare = share(blanks.map(|(at, _)| tiles[at].has_red)) < 0.1;
    let is_stained = |at| is_red_rare && tiles[at].has_red;
    let surfaces = Surfaces::learn(tiles, &guesses);
    for (at, &closedness) in surfaces.of_blanks(tiles, &guesses).iter() {
        if guesses[at] == Guess::Blank {
            cells[at] = if closedness > 0.0 { Shown::Closed } else { Shown::Number(0) };
            doubtful[at] = closedness.abs() < 0.1
                || (closedness > 0.0 && surfaces.may_all_be_open())
                || is_stained(at)
                || surfaces.is_odd(tiles, at);
        }
    }
    name_faded_numbers(tiles, &mut cells, &mut doubtful);
    Named {
        cells,
        doubtful,
        groups,
        tells_closed: surfaces.gap > 6.0,
        is_assumed: surfaces.evidence == Evidence::None,
    }
}

/// No empty cell touches a closed one. If it has a faint glyph, that is a number which the program
/// has faded because its flags are set.
fn name_faded_numbers(tiles: &Grid<Rc<Tile>>, cells: &mut Grid<Shown>, doubtful: &mut Grid<bool>) {
    for (at, tile) in tiles.iter() {
        let around =
            |shown| tiles.size().neighbours(at).filter(|&near| cells[near] == shown).count();
        let flags = around(Shown::Flag) as u8;
        if cells[at] == Shown::Number(0)
            && flags > 0
            && let Some(glyph) = tile.glyph.as_ref().or(tile.smudge.as_ref())
            && glyph.is_centred()
        {
            doubtful[at] = glyph.likeness.best().0 != Symbol::Digit(flags);
            cells[at] = Shown::Number(flags);
        }
    }
}

/// Whether empty cells show a 0 and have opened their neighbours, so that blank ones are closed.
fn writes_zeros(guesses: &Grid<Guess>) -> bool {
    let zeros = guesses.iter().filter(|(_, guess)| **guess == Guess::Number(0));
    let is_surrounded =
        |at| guesses.size().neighbours(at).all(|near| guesses[near] != Guess::Blank);
    share(zeros.map(|(at, _)| is_surrounded(at))) > 0.7
}
