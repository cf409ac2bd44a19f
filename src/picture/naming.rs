//! Names the cells. A program draws equal cells alike, so glyphs are named in groups.

use std::rc::Rc;

use super::Shown;
use super::colour::Colour;
use super::glyph::Glyph;
use super::shape::Shape;
use super::statistics::{mean, median, share};
use super::surfaces::{Guess, Surfaces};
use super::symbols::{Likeness, Symbol};
use super::tile::Tile;
use crate::board::{Grid, Pos};

/// A glyph less like its symbol than this may be something else.
const CLEAR: f32 = 0.84;
/// Two names whose scores are closer than this are both possible.
const MARGIN: f32 = 0.02;

/// Cells with the same glyph.
pub struct Group {
    pub cells: Vec<Pos>,
    /// What they may show, each with a score, the best first.
    pub names: Vec<(Shown, f32)>,
    shape: Shape,
    likeness: Likeness,
    ink: Colour,
    second_ink: f32,
    contrast: f32,
    width: f32,
    height: f32,
    is_centred: bool,
    closedness: f32,
}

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
    let mut groups = groups(tiles);
    let mut guesses = Grid::filled(tiles.size(), Guess::Blank);
    for group in &groups {
        let guess = group.first_guess();
        for &at in &group.cells {
            guesses[at] = guess;
        }
    }
    let surfaces = Surfaces::learn(tiles, &guesses);
    let digits = groups.iter().filter(|group| matches!(group.first_guess(), Guess::Number(_)));
    let digits: Vec<&Glyph> =
        digits.flat_map(|group| &group.cells).filter_map(|&at| tiles[at].glyph.as_ref()).collect();
    let contrast = median(digits.iter().map(|glyph| glyph.contrast));
    let height = median(digits.iter().map(|glyph| glyph.size[1]));

    let mut cells = Grid::filled(tiles.size(), Shown::Closed);
    let mut doubtful = Grid::filled(tiles.size(), false);
    groups.retain_mut(|group| {
        let closedness =
            mean(group.cells.iter().map(|&at| surfaces.closedness(&tiles[at].surface)));
        let is_sheen = group.is_sheen(closedness, contrast, height);
        group.names = group.ranked_names(closedness, height);
        let (count, first) = (group.cells.len(), group.cells[0]);
        log::trace!("{count} from {first}: {:.2?}, sheen: {is_sheen}", &group.names[..2]);
        group.closedness = closedness;
        !is_sheen
    });
    let mut guesses = Grid::filled(tiles.size(), Guess::Blank);
    let is_lost =
        groups.iter().any(|group| group.names[0].0 == Shown::Mine && group.cells.len() > 1);
    for group in &groups {
        let (shown, is_doubtful) = if is_lost && group.is_unlike_a_flag() && group.is_centred {
            (Shown::Mine, true)
        } else if group.is_stray(&groups) {
            (Shown::Closed, true)
        } else {
            (group.names[0].0, group.is_doubtful(&groups))
        };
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
    let surfaces = Surfaces::learn(tiles, &guesses);
    for (at, &closedness) in surfaces.of_blanks(tiles, &guesses).iter() {
        if guesses[at] == Guess::Blank {
            cells[at] = if closedness > 0.0 { Shown::Closed } else { Shown::Number(0) };
            doubtful[at] = closedness.abs() < 0.1 || surfaces.is_odd(tiles, at);
        }
    }
    Named {
        cells,
        doubtful,
        groups,
        tells_closed: surfaces.gap > 6.0,
        is_assumed: surfaces.is_assumed,
    }
}

/// Whether empty cells show a 0 and have opened their neighbours, so that blank ones are closed.
fn writes_zeros(guesses: &Grid<Guess>) -> bool {
    let zeros = guesses.iter().filter(|(_, guess)| **guess == Guess::Number(0));
    let is_surrounded =
        |at| guesses.size().neighbours(at).all(|near| guesses[near] != Guess::Blank);
    share(zeros.map(|(at, _)| is_surrounded(at))) > 0.7
}

fn groups(tiles: &Grid<Rc<Tile>>) -> Vec<Group> {
    /// Bounds the work on a picture in which every glyph differs.
    const MOST_COMPARED: usize = 200;
    let mut groups: Vec<Vec<(Pos, &Glyph)>> = Vec::new();
    for (at, tile) in tiles.iter() {
        let Some(glyph) = &tile.glyph else { continue };
        let is_same = |group: &&mut Vec<(Pos, &Glyph)>| {
            let (first_at, first) = group[0];
            let colours = [&tiles[first_at], tile].map(|tile| tile.surface.colour);
            first.shape.likeness(&glyph.shape) > 0.955
                && first.ink.distance(glyph.ink) < 0.25 * first.contrast
                && colours[0].distance(colours[1]) < 25.0
        };
        match groups.iter_mut().take(MOST_COMPARED).find(is_same) {
            Some(group) => group.push((at, glyph)),
            None => groups.push(vec![(at, glyph)]),
        }
    }
    let summed_up = groups.iter().map(|members| {
        let glyphs = members.iter().map(|&(_, glyph)| glyph);
        Group {
            cells: members.iter().map(|&(at, _)| at).collect(),
            names: Vec::new(),
            shape: members[0].1.shape.clone(),
            width: mean(glyphs.clone().map(|glyph| glyph.size[0])),
            likeness: Likeness::mean(glyphs.clone().map(|glyph| &glyph.likeness)),
            ink: Colour::mean(glyphs.clone().map(|glyph| glyph.ink)),
            second_ink: mean(glyphs.clone().map(|glyph| glyph.second_ink)),
            contrast: mean(glyphs.clone().map(|glyph| glyph.contrast)),
            is_centred: glyphs.clone().any(Glyph::is_centred),
            closedness: 0.0,
            height: mean(glyphs.map(|glyph| glyph.size[1])),
        }
    });
    summed_up.collect()
}

/// Most programs write 1 in blue, 2 in green and 3 in red.
fn usual_number(Colour([_, blueness, redness]): Colour) -> Option<u8> {
    match (blueness, redness) {
        (20.0.., ..0.0) => Some(1),
        (..0.0, ..-12.0) => Some(2),
        (_, 25.0..) => Some(3),
        _ => None,
    }
}

impl Group {
    fn first_guess(&self) -> Guess {
        let (symbol, likeness) = self.likeness.best();
        match symbol.number() {
            Some(number) if likeness > CLEAR && self.second_ink < 0.2 => Guess::Number(number),
            _ if self.contrast < 50.0 => Guess::Blank,
            _ if self.cells.len() > 2 || (likeness > CLEAR && self.is_centred) => Guess::Marked,
            _ => Guess::Unclear,
        }
    }

    /// Whether it is called a flag only for want of a better name.
    fn is_unlike_a_flag(&self) -> bool {
        self.names[0].0 == Shown::Flag
            && self.likeness.to(Symbol::Flag) < CLEAR
            && self.ink.redness() < 10.0
            && self.second_ink < 0.2
    }

    /// Whether the glyph is no part of the game, like the mouse pointer.
    fn is_stray(&self, all: &[Self]) -> bool {
        if self.cells.len() > 2 || self.names[0].0 != Shown::Flag {
            return false;
        }
        let is_like_flag = self.likeness.to(Symbol::Flag) > 0.88 || self.ink.redness() > 15.0;
        let has_twin = all.iter().any(|other| {
            other.cells != self.cells
                && other.names[0].0 == Shown::Flag
                && other.shape.likeness(&self.shape) > 0.92
        });
        !(has_twin || (self.is_centred && is_like_flag))
    }

    /// Whether the glyph is only gloss or noise on a blank cell.
    fn is_sheen(&self, closedness: f32, digit_contrast: f32, digit_height: f32) -> bool {
        let is_faded_digit = matches!(self.first_guess(), Guess::Number(_))
            && closedness < 0.0
            && (self.height / digit_height - 1.0).abs() < 0.2;
        let is_faded_flag = self.likeness.best().0 == Symbol::Flag && self.ink.redness() > 20.0;
        !is_faded_digit && !is_faded_flag && self.contrast < (0.45 * digit_contrast).min(50.0)
    }

    fn ranked_names(&self, closedness: f32, digit_height: f32) -> Vec<(Shown, f32)> {
        let like = |symbol| self.likeness.to(symbol);
        let closed = 0.12 * closedness.clamp(-0.5, 1.0);
        let two_inks = 0.25 * (self.second_ink - 0.1).clamp(0.0, 0.3);
        let odd_height =
            0.3 * ((self.height / digit_height.max(0.1) - 1.0).abs() - 0.15).clamp(0.0, 0.3);
        let digit = |number| {
            // Few programs write a 0, and high numbers are rare.
            let rarity = [0.03, 0.0, 0.0, 0.0, 0.0, 0.005, 0.01, 0.015, 0.025][usize::from(number)];
            let habit = if usual_number(self.ink) == Some(number) { 0.015 } else { 0.0 };
            (
                Shown::Number(number),
                like(Symbol::Digit(number)) + habit - rarity - closed - two_inks - odd_height,
            )
        };
        let mut names: Vec<_> = (0..=8).map(digit).collect();
        // Flags come in more shapes than can be drawn beforehand.
        names.push((Shown::Flag, like(Symbol::Flag).max(0.8) + closed.max(0.0) + two_inks));
        names.push((Shown::Closed, like(Symbol::Question) - 0.02 + closed));
        // Mines are shown on either surface.
        let mine = like(Symbol::Mine) - 0.01
            + if like(Symbol::Mine) > 0.87
                && self.width > 0.75 * self.height
                && self.height > 0.9 * digit_height
            {
                closed.abs()
            } else {
                0.0
            };
        names.push((Shown::Mine, mine));
        names.sort_by(|a, b| b.1.total_cmp(&a.1));
        names
    }

    fn is_doubtful(&self, all: &[Self]) -> bool {
        let [(name, score), (_, second)] = [self.names[0], self.names[1]];
        // A larger group of this name that looks otherwise speaks against it.
        let mut larger = all
            .iter()
            .filter(|other| other.cells.len() > self.cells.len() && other.names[0].0 == name)
            .peekable();
        let is_deviant =
            larger.peek().is_some() && larger.all(|other| other.shape.likeness(&self.shape) < 0.89);
        if is_deviant && self.cells.len() <= 2 {
            return true;
        }
        let Shown::Number(number) = name else {
            let is_clear =
                self.likeness.best().1 > CLEAR || self.cells.len() > 2 || self.ink.redness() > 15.0;
            let is_on_open_cell = name != Shown::Mine
                && self.closedness < 0.1
                && self.cells.len() <= 2
                && self.likeness.to(Symbol::Flag) < 0.92;
            return self.is_unlike_a_flag()
                || is_on_open_cell
                || !is_clear
                || score - second < MARGIN;
        };
        // A larger group of this name and this ink vouches for it.
        let is_vouched_for = all.iter().any(|other| {
            other.cells.len() > self.cells.len()
                && other.names[0].0 == name
                && other.names[0].1 - other.names[1].1 > MARGIN
                && other.ink.unit().dot(self.ink.unit()) > 0.98
        });
        let margin = if is_vouched_for { MARGIN / 2.0 } else { MARGIN };
        self.likeness.to(Symbol::Digit(number)) < CLEAR || score - second < margin
    }
}
