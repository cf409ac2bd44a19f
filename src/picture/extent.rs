//! Which cells of a lattice are the board, and whether it ends there.

use std::collections::HashMap;
use std::ops::Range;
use std::rc::Rc;

use super::glyph::Glyph;
use super::lattice::{CellBlock, Lattice};
use super::statistics::{best, mean, quantile, share};
use super::tile::{Surface, Tile};
use super::{Picture, PixelBox};
use crate::board::{Edges, Pos, Size};

/// Leaves room for a ring of cells around the largest board that the solver takes.
const MOST_CELLS: usize = 253;
/// What is two cells wide and longer than this is a toolbar.
const LONGEST_STRIP: usize = 12;
const MOST_EMPTY_LINES: usize = 4;
/// The least contrast that parts two cells.
const SEAM: f32 = 3.5;
/// Surfaces nearer than this are of one kind.
const ALIKE: f32 = 22.0;

/// The tiles of a lattice, each measured when it is first needed.
pub struct Tiles<'a> {
    picture: &'a Picture,
    pub lattice: Lattice,
    known: HashMap<[i32; 2], Rc<Tile>>,
}

/// One of the four sides of a block.
#[derive(Clone, Copy)]
pub struct Side {
    /// The axis that leads out through it.
    axis: usize,
    is_far: bool,
}

impl Side {
    pub const ALL: [Self; 4] = [
        Self { axis: 0, is_far: false },
        Self { axis: 1, is_far: false },
        Self { axis: 0, is_far: true },
        Self { axis: 1, is_far: true },
    ];

    /// The row or column `steps` beyond the block's last one.
    fn line(self, block: &CellBlock, steps: i32) -> CellBlock {
        let (mut line, cells) = (block.clone(), &block[self.axis]);
        let at = if self.is_far { cells.end - 1 + steps } else { cells.start - steps };
        line[self.axis] = at..at + 1;
        line
    }

    fn seam(self, inner: &Tile, outer: &Tile) -> f32 {
        if self.is_far { inner.seam(outer, self.axis) } else { outer.seam(inner, self.axis) }
    }

    /// How many lines lie between a cell and this side of its grid.
    pub fn depth(self, at: Pos, size: Size) -> u8 {
        let (at, length) = [(at.column, size.columns()), (at.row, size.rows())][self.axis];
        if self.is_far { length - 1 - at } else { at }
    }

    pub fn moved(self, block: &CellBlock, steps: i32) -> CellBlock {
        let (mut moved, Range { start, end }) = (block.clone(), block[self.axis].clone());
        moved[self.axis] = if self.is_far { start..end + steps } else { start - steps..end };
        moved
    }
}

impl<'a> Tiles<'a> {
    pub fn new(picture: &'a Picture, lattice: Lattice) -> Self {
        Self { picture, lattice, known: HashMap::new() }
    }

    pub fn measured(&self) -> usize {
        self.known.len()
    }

    /// The tiles of `block`, in reading order.
    pub fn of(&mut self, block: &CellBlock) -> Vec<Rc<Tile>> {
        let (picture, lattice) = (self.picture, self.lattice);
        let cells = block[1].clone().flat_map(|y| block[0].clone().map(move |x| [x, y]));
        let tile = |cell: [i32; 2]| {
            let span = |axis: usize| {
                lattice[axis].border(cell[axis])..lattice[axis].border(cell[axis] + 1)
            };
            let measure = || Rc::new(Tile::at(picture, &[span(0), span(1)]));
            self.known.entry(cell).or_insert_with(measure).clone()
        };
        cells.map(tile).collect()
    }

    pub fn pixel_box(&self, block: &CellBlock) -> PixelBox {
        let x = self.lattice[0].pixels(&block[0], self.picture.width());
        let y = self.lattice[1].pixels(&block[1], self.picture.height());
        PixelBox { left: x.start, top: y.start, right: x.end, bottom: y.end }
    }

    /// Whether the outer line has the grain of textured cells, which a page has not.
    pub fn ends_in_grain(&mut self, block: &CellBlock, side: Side) -> bool {
        share(self.of(&side.line(block, 0)).iter().map(|tile| tile.is_grainy)) > 0.5
    }

    fn lengths(&self) -> [usize; 2] {
        [self.picture.width(), self.picture.height()]
    }

    /// The two by two cells within `part` that look most like cells, and how well all there do.
    pub fn start_in(&mut self, part: PixelBox) -> Option<(CellBlock, f32)> {
        let pixels = [part.left..part.right, part.top..part.bottom];
        let [columns, rows] = [0, 1].map(|axis| {
            let cells = self.lattice[axis].cells_within(pixels[axis].clone());
            let spare = (cells.len() as i32 - 5).max(0);
            cells.start + spare / 2..cells.end - (spare + 1) / 2
        });
        let merit = |tile: &Rc<Tile>| match &tile.glyph {
            Some(glyph) if glyph.is_clear_digit() => 2.0,
            Some(glyph) => 0.7 * f32::from(glyph.is_centred() && !tile.is_crossed()),
            None => (1.0 - tile.surface.crossing / (SEAM * 3.0)).max(0.0),
        };
        let overall = mean(self.of(&[columns.clone(), rows.clone()]).iter().map(merit));
        let corners = (rows.start..rows.end - 1)
            .flat_map(|y| (columns.start..columns.end - 1).map(move |x| [x..x + 2, y..y + 2]));
        let (start, _) = best(corners, |block| {
            let tiles = self.of(block);
            let pairs = [(0, 1, 0), (2, 3, 0), (0, 2, 1), (1, 3, 1)];
            let seams = pairs.map(|(a, b, axis)| tiles[a].seam(&tiles[b], axis) > SEAM);
            mean(tiles.iter().map(merit)) + 2.0 * share(seams.into_iter())
        })?;
        let is_whole = self.of(&start).iter().filter(|tile| tile.is_crossed()).count() < 2;
        is_whole.then_some((start, overall))
    }

    /// Adds rows and columns to `start` for as long as they look like its own.
    pub fn grow(&mut self, start: CellBlock) -> CellBlock {
        let (mut block, mut kinds) = (start, Kinds::default());
        kinds.learn(&self.of(&block));
        // No game has so many different glyphs.
        while kinds.glyphs.len() < Kinds::MOST {
            let before = block.clone();
            for side in Side::ALL {
                let most = if block[1 - side.axis].len() > 2 { MOST_CELLS } else { LONGEST_STRIP };
                if block[side.axis].len() < most && self.goes_on(&block, side, &kinds) {
                    kinds.learn(&self.of(&side.line(&block, 1)));
                    block = side.moved(&block, 1);
                }
            }
            if block == before {
                let beyond = |side| self.beyond_empty_lines(&block, side, &kinds);
                let Some(larger) = Side::ALL.into_iter().find_map(beyond) else { break };
                block = larger;
            }
        }
        // A line that was taken while it was short is judged again at its full length.
        for side in Side::ALL {
            while block[side.axis].len() > 2 {
                let (rest, mut kinds) = (side.moved(&block, -1), Kinds::default());
                kinds.learn(&self.of(&rest));
                if self.goes_on(&rest, side, &kinds) {
                    break;
                }
                block = rest;
            }
        }
        block
    }

    /// Empty cells may look like the page. Then only the numbers beyond them show that they are cells.
    fn beyond_empty_lines(
        &mut self,
        block: &CellBlock,
        side: Side,
        kinds: &Kinds,
    ) -> Option<CellBlock> {
        let is_empty = |tile: &Rc<Tile>| {
            let is_alike = |open: &Surface| open.colour.distance(tile.surface.colour) < 6.0;
            tile.glyph.is_none() && !tile.is_crossed() && kinds.under_digits.iter().any(is_alike)
        };
        let is_known_digit = |tile: &Rc<Tile>| {
            tile.glyph.as_ref().is_some_and(|it| it.is_clear_digit() && kinds.has_glyph(it))
        };
        for steps in 1..=MOST_EMPTY_LINES.min(MOST_CELLS.saturating_sub(block[side.axis].len() + 1))
        {
            if !self.of(&side.line(block, steps as i32)).iter().all(is_empty) {
                return None;
            }
            let wider = side.moved(block, steps as i32);
            let next = self.of(&side.line(&wider, 1));
            if next.iter().filter(|tile| is_known_digit(tile)).count() >= 2
                && self.goes_on(&wider, side, kinds)
            {
                return Some(side.moved(&wider, 1));
            }
        }
        None
    }

    fn goes_on(&mut self, block: &CellBlock, side: Side, kinds: &Kinds) -> bool {
        let line = side.line(block, 1);
        let visible = self.lattice[side.axis].cells_within(0..self.lengths()[side.axis]);
        if !visible.contains(&line[side.axis].start) {
            return false;
        }
        let (tiles, inner) = (self.of(&line), self.of(&side.line(block, 0)));
        let seams = parted(&tiles, &inner, 1 - side.axis);
        let is_digit =
            |tile: &Tile| tile.glyph.as_ref().is_some_and(|glyph| glyph.is_clear_digit());
        let fits = |(index, tile): (usize, &Rc<Tile>)| {
            let is_known = kinds.has(&tile.surface);
            let neighbour = if index == 0 { 1 } else { index - 1 };
            let is_parted = seams[index.min(neighbour)];
            let has_twin =
                is_parted && tiles[neighbour].surface.distance(&tile.surface) < 0.6 * ALIKE;
            match &tile.glyph {
                Some(glyph) if kinds.has_glyph(glyph) => is_known || is_parted,
                Some(glyph) if is_digit(tile) => is_parted || is_known && kinds.suits(glyph),
                Some(glyph) => {
                    !tile.is_crossed()
                        && is_parted
                        && glyph.is_centred()
                        && (is_known || glyph.likeness.best().1 > 0.85)
                }
                None => !tile.is_crossed() && (is_known || has_twin),
            }
        };
        let (fitting, parted) =
            (share(tiles.iter().enumerate().map(fits)), share(seams.iter().copied()));
        let is_familiar =
            |tile: &Rc<Tile>| tile.glyph.as_ref().is_some_and(|glyph| kinds.has_glyph(glyph));
        let familiar = share(tiles.iter().map(is_familiar));
        log::trace!("{line:?}: fitting {fitting:.2}, parted {parted:.2}, familiar {familiar:.2}");
        if (parted > 0.45 && fitting + parted > 1.35) || (fitting > 0.85 && familiar > 0.04) {
            return true;
        }
        // Seams may show on one axis only.
        let is_copy = |(tile, inner): (&Rc<Tile>, &Rc<Tile>)| {
            !tile.is_crossed()
                && tile.surface.distance(&inner.surface) < 5.0
                && side.seam(inner, tile) > 3.0 * SEAM
        };
        share(tiles.iter().zip(&inner).map(is_copy)) > 0.7
            || (parted <= 0.45 && kinds.merge(side, &inner, &tiles))
    }

    /// An edge is a wall only where the picture shows something else than cells beyond it.
    pub fn open_edges(&mut self, block: &CellBlock) -> Edges {
        let [left, top, right, bottom] = Side::ALL.map(|side| !self.shows_border(block, side));
        Edges { top, bottom, left, right }
    }

    fn shows_border(&mut self, block: &CellBlock, side: Side) -> bool {
        let (axis, cells) = (self.lattice[side.axis], &block[side.axis]);
        let edge = axis.border(if side.is_far { cells.end } else { cells.start });
        let room = if side.is_far { self.lengths()[side.axis] as f32 - edge } else { edge };
        if room < (0.25 * axis.period).max(4.0) || cells.len() >= MOST_CELLS {
            return false;
        }
        // The seams of cut cells go on into the strip beyond the edge.
        let depth = room.min(0.5 * axis.period);
        let mut strip = Tiles::new(self.picture, self.lattice);
        strip.lattice[side.axis].period = depth;
        strip.lattice[side.axis].origin =
            if side.is_far { edge + 0.2 * depth } else { edge - 1.2 * depth };
        let mut line = block.clone();
        line[side.axis] = 0..1;
        let beyond = strip.of(&line);
        let inner = self.of(&side.line(block, 0));
        let along = 1 - side.axis;
        let same_colour =
            inner.iter().zip(&beyond).map(|(inner, beyond)| side.seam(inner, beyond) < SEAM);
        share(parted(&beyond, &inner, along).into_iter()) < 0.3 && share(same_colour) < 0.5
    }
}

/// Whether each tile of `line` is parted from the next, as those of the board's last line are.
fn parted(line: &[Rc<Tile>], last: &[Rc<Tile>], axis: usize) -> Vec<bool> {
    let seam = |pair: &[Rc<Tile>]| pair[0].seam(&pair[1], axis);
    // A JPEG echoes strong seams faintly beyond the board.
    let usual = quantile(&mut last.windows(2).map(seam).collect::<Vec<_>>(), 0.25);
    line.windows(2).map(|pair| seam(pair) > (0.3 * usual).clamp(SEAM, 10.0)).collect()
}

/// The kinds of cell seen on the board so far.
#[derive(Default)]
struct Kinds {
    surfaces: Vec<Surface>,
    under_digits: Vec<Surface>,
    glyphs: Vec<Glyph>,
}

impl Kinds {
    /// Bounds the work on a picture in which every cell differs.
    const MOST: usize = 200;

    fn learn(&mut self, tiles: &[Rc<Tile>]) {
        let add = |known: &mut Vec<Surface>, surface: &Surface| {
            if known.len() < Self::MOST && known.iter().all(|old| old.distance(surface) > 4.0) {
                known.push(surface.clone());
            }
        };
        for tile in tiles.iter().filter(|tile| !tile.is_crossed()) {
            add(&mut self.surfaces, &tile.surface);
            if let Some(glyph) = tile.glyph.as_ref().filter(|glyph| glyph.is_centred()) {
                if glyph.is_clear_digit() {
                    add(&mut self.under_digits, &tile.surface);
                }
                if self.glyphs.len() < Self::MOST && !self.has_glyph(glyph) {
                    self.glyphs.push(glyph.clone());
                }
            }
        }
    }

    fn has(&self, surface: &Surface) -> bool {
        self.surfaces.iter().any(|known| known.distance(surface) < ALIKE)
    }

    fn has_glyph(&self, glyph: &Glyph) -> bool {
        self.glyphs
            .iter()
            .any(|known| known.is_placed_like(glyph) && known.shape.likeness(&glyph.shape) > 0.93)
    }

    /// Whether a new digit has the size and place of the others.
    fn suits(&self, glyph: &Glyph) -> bool {
        self.glyphs.is_empty() || self.glyphs.iter().any(|known| known.is_placed_like(glyph))
    }

    /// Whether `line` has closed cells that merge with those of `last` into one shape.
    fn merge(&self, side: Side, last: &[Rc<Tile>], line: &[Rc<Tile>]) -> bool {
        let is_closed =
            |tile: &Rc<Tile>| !tile.is_crossed() && self.is_closed_colour(&tile.surface);
        let is_joined = |(inner, outer): (&Rc<Tile>, &Rc<Tile>)| {
            self.is_closed_colour(&inner.surface) && side.seam(inner, outer) < 2.0 * SEAM
        };
        let closed_pairs = last
            .windows(2)
            .filter(|pair| pair.iter().all(|tile| is_closed(tile) && tile.glyph.is_none()));
        let parted = closed_pairs.map(|pair| pair[0].seam(&pair[1], 1 - side.axis) > 2.0 * SEAM);
        share(line.iter().map(is_closed)) > 0.8
            && share(parted) <= 0.6
            && last.iter().zip(line).any(is_joined)
    }

    /// Whether the board has this colour, but under no number.
    fn is_closed_colour(&self, surface: &Surface) -> bool {
        let within = |all: &[Surface], most| {
            all.iter().any(|one| one.colour.distance(surface.colour) < most)
        };
        !self.under_digits.is_empty()
            && within(&self.surfaces, 6.0)
            && !within(&self.under_digits, ALIKE)
    }
}
