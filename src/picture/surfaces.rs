//! Tells closed cells from open ones. No colour means either: numbers show how an open cell
//! looks, and the cells that they need as mines show how a closed one does.

use std::collections::HashSet;
use std::rc::Rc;

use super::regions;
use super::statistics::{mean, quantile};
use super::tile::{Surface, Tile};
use crate::board::{Grid, Pos};

/// Surfaces nearer than this may differ only by light or by an outline.
const ALIKE: f32 = 12.0;

/// What a cell seems to be before the surfaces are known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guess {
    Blank,
    Number(u8),
    /// A flag or a mine.
    Marked,
    Unclear,
}

/// Examples of both surfaces, from the picture itself.
pub struct Surfaces<'a> {
    open: Vec<&'a Surface>,
    closed: Vec<&'a Surface>,
    /// How far apart the two usually are.
    pub gap: f32,
    pub evidence: Evidence,
}

/// What showed how a closed cell looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Evidence {
    /// Blank cells that cannot be empty.
    Rules,
    /// The cells under flags and mines.
    Marks,
    /// Nothing did, so the cells least like the numbers were taken.
    None,
}

impl<'a> Surfaces<'a> {
    pub fn learn(tiles: &'a Grid<Rc<Tile>>, guesses: &Grid<Guess>) -> Self {
        let surfaces_of = |cells: &[Pos]| -> Vec<&'a Surface> {
            // A spread of examples is enough, and keeps the work linear.
            let spread = cells.iter().step_by(cells.len() / 64 + 1);
            spread.map(|&at| &tiles[at].surface).collect()
        };
        let cells_with = |wanted: fn(Guess) -> bool| -> Vec<Pos> {
            guesses.iter().filter(|&(_, &guess)| wanted(guess)).map(|(at, _)| at).collect()
        };
        let mut open = surfaces_of(&cells_with(|guess| matches!(guess, Guess::Number(_))));
        let from = |examples: &[&Surface], one: &Surface, share| {
            quantile(
                &mut examples.iter().map(|other| one.distance(other)).collect::<Vec<_>>(),
                share,
            )
        };
        let mut closed = surfaces_of(&surely_closed(tiles, guesses));
        let mut evidence = Evidence::Rules;
        if closed.is_empty() {
            evidence = Evidence::Marks;
            closed = surfaces_of(&cells_with(|guess| guess == Guess::Marked));
        }
        let is_assumed = closed.is_empty();
        if is_assumed {
            evidence = Evidence::None;
            let mut shore = cells_with(|guess| guess == Guess::Blank);
            shore.retain(|&at| touches(guesses, at, |guess| guess != Guess::Blank));
            closed = surfaces_of(&shore);
        }
        // A misread glyph puts an example on the wrong side.
        let mut distances: Vec<_> = closed.iter().map(|one| from(&open, one, 0.55)).collect();
        let gap = quantile(&mut distances, if is_assumed { 0.93 } else { 0.8 });
        closed.retain(|one| from(&open, one, 0.55) >= 0.6 * gap);
        open.retain(|one| from(&closed, one, 0.3) >= 0.45 * gap);
        log::trace!("{} open and {} closed examples, {gap:.1} apart", open.len(), closed.len());
        Self { open, closed, gap, evidence }
    }

    /// From -1 for a surface just like an open cell's to 1 for one just like a closed cell's.
    pub fn closedness(&self, surface: &Surface) -> f32 {
        let (open, closed) = (nearest(&self.open, surface), nearest(&self.closed, surface));
        (open - closed) / (open + closed + 1.0)
    }

    /// Whether nothing shows that the examples of closed cells are closed.
    pub fn may_all_be_open(&self) -> bool {
        self.evidence == Evidence::None && self.gap < ALIKE
    }

    /// Whether the cell is like no example and like no neighbour, as when something covers it.
    pub fn is_odd(&self, tiles: &Grid<Rc<Tile>>, at: Pos) -> bool {
        let neighbours = tiles.size().neighbours(at).map(|near| &tiles[near].surface);
        let mut others = neighbours.chain(self.open.iter().chain(&self.closed).copied());
        others.all(|other| other.distance(&tiles[at].surface) > 45.0)
    }

    /// The closedness of each blank cell, judged with the blank cells like it that it touches:
    /// an empty cell opens all around it, so these are all closed or all open.
    pub fn of_blanks(&self, tiles: &Grid<Rc<Tile>>, guesses: &Grid<Guess>) -> Grid<f32> {
        let size = tiles.size();
        let own = Grid::from_fn(size, |at| match guesses[at] {
            Guess::Blank => self.closedness(&tiles[at].surface),
            _ => 0.0,
        });
        let mut judged = own.clone();
        let regions = blank_regions(tiles, guesses, 0.5 * self.gap);
        let needed = needed(&regions, guesses);
        let mut third_kind: Vec<Pos> = Vec::new();
        for region in &regions {
            // Beside the numbers, the examples are near enough to share the light.
            let is_shore = |at: &&Pos| touches(guesses, **at, |guess| guess != Guess::Blank);
            let has_shore = region.iter().any(|at| is_shore(&at));
            let look =
                mean(region.iter().filter(|at| !has_shore || is_shore(at)).map(|&at| own[at]));
            let is_needed = region.iter().any(|&at| needed[at]);
            let has_flag =
                region.iter().any(|&at| touches(guesses, at, |guess| guess == Guess::Marked));
            let verdict = look + 0.3 * f32::from(is_needed) + 0.15 * f32::from(has_flag);
            log::trace!("{} blanks from {}: closedness {verdict:.2}", region.len(), region[0]);
            for &at in region {
                judged[at] = verdict;
            }
            let is_unlike_closed =
                |&at: &Pos| nearest(&self.closed, &tiles[at].surface) > (0.25 * self.gap).max(20.0);
            if self.evidence == Evidence::Rules
                && !(is_needed || has_flag)
                && verdict > -0.3
                && region.iter().all(is_unlike_closed)
                && is_ringed_by_numbers(region, guesses)
            {
                third_kind.extend(region);
            }
        }
        // Some programs give empty cells a colour of their own. One or two may only be lit.
        for &at in &third_kind {
            judged[at] = if third_kind.len() > 2 { -0.6 } else { judged[at].clamp(-0.05, 0.05) };
        }
        // A lit or pressed cell looks like neither, and goes with the cells around it.
        for region in regions.iter().filter(|region| region.len() <= 2) {
            for &at in region {
                let around = size.neighbours(at).filter(|&near| guesses[near] == Guess::Blank);
                let around = mean(around.map(|near| judged[near]));
                if own[at].abs() < 0.6 {
                    judged[at] += around;
                }
            }
        }
        judged
    }
}

fn nearest(examples: &[&Surface], surface: &Surface) -> f32 {
    examples.iter().map(|example| example.distance(surface)).reduce(f32::min).unwrap_or(30.0)
}

fn touches(guesses: &Grid<Guess>, at: Pos, wanted: fn(Guess) -> bool) -> bool {
    guesses.size().neighbours(at).any(|near| wanted(guesses[near]))
}

/// Whether no other blank cell touches `region`.
fn is_ringed_by_numbers(region: &[Pos], guesses: &Grid<Guess>) -> bool {
    let own: HashSet<_> = region.iter().collect();
    let mut around = region.iter().flat_map(|&at| guesses.size().neighbours(at));
    around.all(|near| guesses[near] != Guess::Blank || own.contains(&near))
}

/// Blank cells that cannot be empty, if the glyphs are read right.
fn surely_closed(tiles: &Grid<Rc<Tile>>, guesses: &Grid<Guess>) -> Vec<Pos> {
    let needed = needed(&blank_regions(tiles, guesses, ALIKE), guesses);
    let is_closed = |&at: &Pos| needed[at] || touches(guesses, at, |guess| guess == Guess::Marked);
    guesses.size().positions().filter(|&at| guesses[at] == Guess::Blank).filter(is_closed).collect()
}

/// The blank cells, joined where they touch and are less than `apart` apart.
fn blank_regions(tiles: &Grid<Rc<Tile>>, guesses: &Grid<Guess>, apart: f32) -> Vec<Vec<Pos>> {
    let are_alike = |at: Pos, near: Pos| tiles[at].surface.distance(&tiles[near].surface) < apart;
    regions::of(guesses.map(|&guess| guess == Guess::Blank), are_alike)
}

/// The cells beside a number that would lack mines if their region were open.
fn needed(regions: &[Vec<Pos>], guesses: &Grid<Guess>) -> Grid<bool> {
    let size = guesses.size();
    let mut region_of = Grid::filled(size, None);
    for (index, region) in regions.iter().enumerate() {
        for &at in region {
            region_of[at] = Some(index);
        }
    }
    let mut needed = Grid::filled(size, false);
    // Beyond an edge there may be more mines.
    for (at, &guess) in guesses.iter().filter(|&(at, _)| size.neighbours(at).count() == 8) {
        let Guess::Number(number) = guess else { continue };
        let room = size.neighbours(at).filter(|&near| !matches!(guesses[near], Guess::Number(_)));
        for cell in room.clone().filter(|&near| region_of[near].is_some()) {
            let elsewhere = room.clone().filter(|&near| region_of[near] != region_of[cell]);
            needed[cell] |= elsewhere.count() < number.into();
        }
    }
    needed
}
