//! A program draws equal cells alike, so glyphs are named in groups.

use std::rc::Rc;

use super::Shown;
use super::colour::Colour;
use super::glyph::Glyph;
use super::shape::Shape;
use super::statistics::{mean, median, share};
use super::surfaces::Guess;
use super::symbols::{Likeness, Symbol};
use super::tile::Tile;
use crate::board::{Grid, Pos, Size};

/// A glyph less like its symbol than this may be something else.
const CLEAR: f32 = 0.84;
/// Two names whose scores are closer than this are both possible.
const MARGIN: f32 = 0.02;
/// Bounds the work on a picture in which every glyph differs.
const MOST_COMPARED: usize = 200;

/// Cells with the same glyph.
pub struct Group {
    pub cells: Vec<Pos>,
    /// What they may show, each with a score, the best first.
    pub names: Vec<(Shown, f32)>,
    shape: Shape,
    likeness: Likeness,
    ink: Colour,
    ground: Colour,
    second_ink: f32,
    contrast: f32,
    width: f32,
    height: f32,
    is_centred: bool,
    has_red: bool,
    /// How like a closed cell's their surface is, from -1 to 1.
    pub closedness: f32,
    /// Whether the glyph is the picture on every closed cell.
    pub is_ornament: bool,
}

/// What the digits of a picture are usually like.
#[derive(Clone, Copy)]
pub struct Digits {
    contrast: f32,
    height: f32,
}

impl Digits {
    pub fn among(groups: &[Group]) -> Self {
        let digits = groups.iter().filter(|group| matches!(group.first_guess(), Guess::Number(_)));
        let usual = |measure: fn(&Group) -> f32| {
            median(
                digits
                    .clone()
                    .flat_map(|group| std::iter::repeat_n(measure(group), group.cells.len())),
            )
        };
        Self {
            contrast: usual(|group| group.contrast),
            height: usual(|group| group.height).max(0.1),
        }
    }
}

/// The largest group comes first.
pub fn of(tiles: &Grid<Rc<Tile>>) -> Vec<Group> {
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
            ground: tiles[members[0].0].surface.colour,
            second_ink: mean(glyphs.clone().map(|glyph| glyph.second_ink)),
            contrast: mean(glyphs.clone().map(|glyph| glyph.contrast)),
            is_centred: glyphs.clone().any(Glyph::is_centred),
            has_red: share(glyphs.clone().map(|glyph| glyph.has_red)) >= 0.5,
            closedness: 0.0,
            is_ornament: false,
            height: mean(glyphs.map(|glyph| glyph.size[1])),
        }
    });
    let mut groups: Vec<Group> = summed_up.collect();
    groups.sort_by_key(|group| std::cmp::Reverse(group.cells.len()));
    // Where digits have an outline, a second ink makes no flag.
    let digits =
        groups.iter().filter(|group| group.likeness.best().0.number().is_some() && !group.has_red);
    let outline =
        median(digits.flat_map(|group| std::iter::repeat_n(group.second_ink, group.cells.len())));
    for group in &mut groups {
        group.second_ink -= outline;
    }
    find_ornaments(&mut groups, tiles.size());
    groups
}

/// Each cell as its glyph alone suggests.
pub fn first_guesses(groups: &[Group], size: Size) -> Grid<Guess> {
    let mut guesses = Grid::filled(size, Guess::Blank);
    for group in groups {
        let guess = group.first_guess();
        for &at in &group.cells {
            guesses[at] = guess;
        }
    }
    guesses
}

/// Light and scaling part an ornament's cells into several groups, of which some are small.
fn find_ornaments(groups: &mut [Group], size: Size) {
    let guesses = first_guesses(groups, size);
    let ornaments = groups.iter().filter(|group| group.covers_closed_cells(&guesses));
    let ornaments: Vec<_> = ornaments.map(|group| (group.shape.clone(), group.ink)).collect();
    for group in groups {
        group.is_ornament = ornaments.iter().any(|(shape, ink)| {
            shape.likeness(&group.shape) > 0.93 && ink.distance(group.ink) < 0.5 * ink.length()
        });
    }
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
    pub fn first_guess(&self) -> Guess {
        let (symbol, likeness) = self.likeness.best();
        match symbol.number() {
            _ if self.is_ornament => Guess::Marked,
            Some(number) if likeness > CLEAR && self.second_ink < 0.2 => Guess::Number(number),
            _ if self.contrast < 50.0 => Guess::Blank,
            _ if self.cells.len() > 2 || (likeness > CLEAR && self.is_centred) => Guess::Marked,
            _ => Guess::Unclear,
        }
    }

    /// What the cells show, and whether that is doubtful.
    pub fn verdict(&self, all: &[Self]) -> (Shown, bool) {
        let all = &all[..all.len().min(MOST_COMPARED)];
        let is_lost =
            || all.iter().any(|group| group.names[0].0 == Shown::Mine && group.cells.len() > 1);
        if self.is_unlike_a_flag() && self.is_centred && is_lost() {
            (Shown::Mine, true)
        } else if self.is_stray(all) {
            (Shown::Closed, true)
        } else {
            (self.names[0].0, self.is_doubtful(all))
        }
    }

    /// Whether it is a number in a hand that the reader knows well.
    pub fn is_legible(&self) -> bool {
        self.names[0]
            .0
            .number()
            .is_some_and(|number| self.likeness.to(Symbol::Digit(number)) > 0.88)
    }

    pub fn is_like_a_flag(&self) -> bool {
        self.likeness.to(Symbol::Flag) > 0.88 || self.has_red
    }

    pub fn is_more_like_a_mine(&self) -> bool {
        !self.is_like_a_flag() && self.likeness.to(Symbol::Mine) > CLEAR
    }

    /// Whether it is called a flag only for want of a better name.
    fn is_unlike_a_flag(&self) -> bool {
        self.names[0].0 == Shown::Flag
            && self.likeness.to(Symbol::Flag) < CLEAR
            && !self.has_red
            && self.second_ink < 0.2
    }

    /// Whether the glyph is no part of the game, like the mouse pointer.
    fn is_stray(&self, all: &[Self]) -> bool {
        if self.cells.len() > 2 || self.names[0].0 != Shown::Flag {
            return false;
        }
        let is_like_flag = self.likeness.to(Symbol::Flag) > 0.88;
        let has_twin = all.iter().any(|other| {
            other.cells != self.cells
                && other.names[0].0 == Shown::Flag
                && other.shape.likeness(&self.shape) > 0.92
        });
        !(has_twin || self.has_red || (self.is_centred && is_like_flag))
    }

    /// Whether the glyph is only gloss or noise on a blank cell.
    pub fn is_sheen(&self, digits: Digits) -> bool {
        let is_faded_digit = matches!(self.first_guess(), Guess::Number(_))
            && self.closedness < 0.0
            && (self.height / digits.height - 1.0).abs() < 0.2;
        let is_faded_flag = self.ink.redness() > 15.0;
        !is_faded_digit && !is_faded_flag && self.contrast < (0.45 * digits.contrast).min(50.0)
    }

    /// Scores each name by its likeness, and by how the surface, the ink and the size suit it.
    pub fn rank_names(&mut self, closedness: f32, digits: Digits) {
        let like = |symbol| self.likeness.to(symbol);
        let closed = 0.12 * closedness.clamp(-0.5, 1.0);
        let two_inks = 0.25 * (self.second_ink - 0.1).clamp(0.0, 0.3);
        let odd_height = 0.3 * ((self.height / digits.height - 1.0).abs() - 0.15).clamp(0.0, 0.3);
        let digit = |number| {
            // Few programs write a 0, and high numbers are rare.
            let rarity = [0.03, 0.0, 0.0, 0.0, 0.0, 0.005, 0.01, 0.015, 0.025][usize::from(number)];
            let habit = if usual_number(self.ink) == Some(number) { 0.015 } else { 0.0 };
            let against = rarity + closed + two_inks + odd_height;
            (Shown::Number(number), like(Symbol::Digit(number)) + habit - against)
        };
        let mut names: Vec<_> = (0..=8).map(digit).collect();
        // Flags come in more shapes than can be drawn beforehand.
        // A plain one on its base is much like a 1.
        let is_plain = !self.has_red && self.second_ink < 0.2 && closedness < 0.3;
        let flag = (like(Symbol::Flag) - 0.03 * f32::from(is_plain)).max(0.8);
        names.push((Shown::Flag, flag + closed.max(0.0) + two_inks));
        let ornament = if self.is_ornament { 2.0 } else { 0.0 };
        names.push((Shown::Closed, like(Symbol::Question) - 0.02 + closed + ornament));
        // Mines are shown on either surface, but red on a closed cell is a flag.
        let is_round = like(Symbol::Mine) > 0.87
            && self.width > 0.75 * self.height
            && self.height > 0.9 * digits.height;
        let is_red_on_closed = self.ink.redness() > 15.0 && closedness > 0.0;
        let mine = if is_round && !is_red_on_closed { closed.abs() } else { 0.0 };
        names.push((Shown::Mine, like(Symbol::Mine) - 0.01 + mine));
        names.sort_by(|a, b| b.1.total_cmp(&a.1));
        log::trace!("{} from {}: {:.2?}", self.cells.len(), self.cells[0], &names[..2]);
        (self.names, self.closedness) = (names, closedness);
    }

    /// No flags or mines lie so thick, and no 0 stands where the numbers need mines.
    fn covers_closed_cells(&self, guesses: &Grid<Guess>) -> bool {
        let around = |at: Pos| guesses.size().neighbours(at);
        let is_amid_its_like = |&at: &Pos| around(at).all(|near| guesses[near] == guesses[at]);
        let is_starved = |at: Pos| {
            matches!(guesses[at], Guess::Number(1..))
                && around(at).filter(|&near| matches!(guesses[near], Guess::Number(_))).count() == 8
        };
        let is_no_zero =
            |&at: &Pos| around(at).any(|near| guesses[near] == Guess::Marked || is_starved(near));
        let is_common = |holds: &dyn Fn(&Pos) -> bool| share(self.cells.iter().map(holds)) > 0.15;
        self.cells.len() > 8
            && match self.first_guess() {
                Guess::Marked | Guess::Number(6..) => is_common(&is_amid_its_like),
                Guess::Number(0) => is_common(&is_no_zero),
                _ => false,
            }
    }

    fn is_doubtful(&self, all: &[Self]) -> bool {
        let [(name, score), (_, second)] = [self.names[0], self.names[1]];
        // A larger group of this name that looks otherwise speaks against it.
        let mut larger = all
            .iter()
            .filter(|other| other.cells.len() > self.cells.len() && other.names[0].0 == name)
            .peekable();
        let is_deviant = larger.peek().is_some()
            && larger.all(|other| {
                other.shape.likeness(&self.shape) < 0.89
                    || (name == Shown::Flag && other.closedness - self.closedness > 0.8)
            });
        // A program draws a number in one way, so two that look unlike are two numbers.
        let has_rival = |other: &Self| {
            let is_unlike = other.ground.distance(self.ground) > 100.0
                || (other.shape.likeness(&self.shape) < 0.9
                    && other.ink.unit().dot(self.ink.unit()) < 0.8);
            is_unlike && other.names[0].0 == name && other.cells.len() >= self.cells.len()
        };
        if (is_deviant && self.cells.len() <= 2)
            || (name.number().is_some() && all.iter().any(has_rival))
        {
            return true;
        }
        let Shown::Number(number) = name else {
            let is_clear = self.likeness.best().1 > CLEAR || self.cells.len() > 2 || self.has_red;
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
