//! Cutting the digit, flag or mine out of a cell.

use std::array;
use std::ops::Range;

use super::Picture;
use super::colour::Colour;
use super::patch::{self, Bounds, SIDE, Samples};
use super::shape::Shape;
use super::statistics::share;
use super::symbols::{self, Likeness};

/// Fainter marks are noise.
const LEAST_CONTRAST: f32 = 9.0;
const FAINT: f32 = 32.0;
/// The samples that a glyph reaches into, wherever it is drawn.
const MIDDLE: Range<usize> = 7..SIDE - 7;

#[derive(Clone, Debug)]
pub struct Glyph {
    pub shape: Shape,
    pub likeness: Likeness,
    /// The colour of the ink less that of the cell.
    pub ink: Colour,
    /// The share of the ink that has another colour, as a flag's pole has.
    pub second_ink: f32,
    /// Whether a part of it is red, as most flags are.
    pub has_red: bool,
    /// Its width and height, in cells.
    pub size: [f32; 2],
    /// How far its centre is right of and below the cell's, in cells.
    pub offset: [f32; 2],
    /// How far its strongest ink is from the cell's colour.
    pub contrast: f32,
    /// It runs right through the cell, as the gap between two cells does half a cell aside.
    is_stripe: bool,
}

/// For each column and then each row, the contrast that it has nearly from end to end.
pub fn whole_lines(contrast: &Samples<f32>) -> [[f32; SIDE]; 2] {
    let whole = |at: &dyn Fn(usize) -> f32| {
        let ends = at(1).max(at(2)).min(at(SIDE - 2).max(at(SIDE - 3)));
        [3, 5, 8, 11, 13, 16, 18, 20].into_iter().map(at).fold(ends, f32::min)
    };
    [array::from_fn(|x| whole(&|y| contrast[y][x])), array::from_fn(|y| whole(&|x| contrast[y][x]))]
}

/// The contrast of the strongest of those lines that runs through the middle.
pub fn crossing(lines: &[[f32; SIDE]; 2]) -> f32 {
    let steps = lines.iter().flat_map(|lines| lines[6..SIDE - 6].windows(3));
    steps.map(|step| (step[0] - step[2]).abs()).fold(0.0, f32::max)
}

impl Glyph {
    pub fn find(
        picture: &Picture,
        area: &Bounds,
        patch: &Samples<Colour>,
        background: Colour,
        contrast: &Samples<f32>,
        lines: &[[f32; SIDE]; 2],
    ) -> Option<Self> {
        // Lines near the rim belong to the cell, even where the glyph touches them.
        let rim = |axis: usize, at: usize| if MIDDLE.contains(&at) { 0.0 } else { lines[axis][at] };
        let own: Samples<f32> =
            array::from_fn(|y| array::from_fn(|x| contrast[y][x] - rim(0, x).max(rim(1, y))));
        let peak = middle().map(|(x, y)| own[y][x]).fold(0.0, f32::max);
        if peak < LEAST_CONTRAST || sharpness(patch) < LEAST_CONTRAST.max(0.35 * peak) {
            return None;
        }
        let strong = |least: f32| {
            let strong = middle().filter(move |&(x, y)| own[y][x] >= least * peak);
            strong.map(|(x, y)| patch[y][x] - background)
        };
        let ink = Colour::mean(strong(0.75));
        let (direction, strength) = (ink.unit(), ink.length().max(peak / 2.0));
        let second_ink = share(strong(0.5).map(|colour| colour.unit().dot(direction) < 0.8));
        // A JPEG keeps the brightness of a fine stroke, and smears its hue.
        let weights = Colour([ink.0[0], 0.4 * ink.0[1], 0.4 * ink.0[2]]);
        let weights = weights * (1.0 / weights.dot(direction).max(1e-3));
        let cover = |colour: Colour| {
            let colour = colour - background;
            let along = colour.dot(weights);
            let aside = (colour - direction * colour.dot(direction)).length();
            // A flag needs both of its inks, and a digit is better without its outline.
            let cover = if second_ink > 0.2 { colour.length() } else { along - 0.2 * aside };
            (cover / strength).clamp(0.0, 1.0)
        };
        let mut covered: Samples<f32> = array::from_fn(|y| {
            array::from_fn(|x| cover(patch[y][x]).min(own[y][x].max(0.0) / strength))
        });
        let mut bounds = isolate(&mut covered)?;
        let size = [0, 1].map(|axis| (bounds[axis].end - bounds[axis].start) / SIDE as f32);
        let centre = [0, 1].map(|axis| bounds[axis].start.midpoint(bounds[axis].end) / SIDE as f32);
        if size[1] < 0.2 {
            return None;
        }
        // A small glyph in a large cell has more detail than the patch kept.
        let zoom = 1.3 * size[0].max(size[1]);
        if zoom < 0.7 && area[1].end - area[1].start > 1.2 * SIDE as f32 {
            let closer = [0, 1].map(|axis| {
                let (start, length) = (area[axis].start, area[axis].end - area[axis].start);
                let at = |cells: f32| start + length * (centre[axis] + cells);
                at(-zoom / 2.0)..at(zoom / 2.0)
            });
            covered = patch::sample(picture, &closer).map(|row| row.map(cover));
            bounds = isolate(&mut covered)?;
        }
        let shape = Shape::of(&covered, &bounds);
        let (likeness, offset) = (symbols::likeness(&shape), centre.map(|centre| centre - 0.5));
        let is_stripe = crossing(lines) > 0.4 * peak;
        let has_red = middle().filter(|&(x, y)| patch[y][x].is_red_on(background)).count() >= 4;
        Some(Self {
            shape,
            likeness,
            ink,
            second_ink,
            has_red,
            size,
            offset,
            contrast: peak,
            is_stripe,
        })
    }

    /// Only its shape tells a faded number from a blemish.
    pub fn is_distinct(&self) -> bool {
        self.contrast > FAINT || (self.is_clear_digit() && self.likeness.best().1 > 0.91)
    }

    /// Whether it could be nothing but a number.
    pub fn is_clear_digit(&self) -> bool {
        let (symbol, likeness) = self.likeness.best();
        symbol.number().is_some()
            && likeness > 0.85
            && (self.second_ink < 0.2 || !self.has_red)
            && self.is_centred()
    }

    pub fn is_centred(&self) -> bool {
        !self.is_stripe
            && (0..2).all(|axis| self.offset[axis].abs() < 0.17 && self.size[axis] < 0.9)
    }

    pub fn is_placed_like(&self, other: &Self) -> bool {
        (0..2).all(|axis| (self.offset[axis] - other.offset[axis]).abs() < 0.1)
            && (self.size[1] - other.size[1]).abs() < 0.1
    }
}

/// The most by which a sample stands out from those on both sides of it. Gloss is smooth.
fn sharpness(patch: &Samples<Colour>) -> f32 {
    let bend = |before: Colour, at: Colour, after: Colour| at.distance((before + after) * 0.5);
    let at = |(x, y): (usize, usize)| {
        let across = bend(patch[y][x - 3], patch[y][x], patch[y][x + 3]);
        across.max(bend(patch[y - 3][x], patch[y][x], patch[y + 3][x]))
    };
    middle().map(at).fold(0.0, f32::max)
}

fn middle() -> impl Iterator<Item = (usize, usize)> {
    MIDDLE.flat_map(|y| MIDDLE.map(move |x| (x, y)))
}

/// Erases all ink that is not joined to ink in the middle, and gives the bounds of the rest.
fn isolate(covered: &mut Samples<f32>) -> Option<Bounds> {
    const INKED: f32 = 0.33;
    let mut kept = [[false; SIDE]; SIDE];
    let mut open: Vec<_> = middle().filter(|&(x, y)| covered[y][x] > 0.55).collect();
    let mut seen = kept;
    for &(x, y) in &open {
        seen[y][x] = true;
    }
    while let Some((x, y)) = open.pop() {
        for y in (y - 1).max(1)..(y + 2).min(SIDE - 1) {
            for x in (x - 1).max(1)..(x + 2).min(SIDE - 1) {
                kept[y][x] = true;
                if !seen[y][x] && covered[y][x] > INKED {
                    seen[y][x] = true;
                    open.push((x, y));
                }
            }
        }
    }
    for (cover, &kept) in covered.as_flattened_mut().iter_mut().zip(kept.as_flattened()) {
        *cover *= f32::from(kept);
    }
    bounds(covered)
}

/// Where the ink begins and ends on each axis, to a fraction of a sample.
pub fn bounds(covered: &Samples<f32>) -> Option<Bounds> {
    const INKED: f32 = 0.38;
    let span = |most: [f32; SIDE]| {
        let first = most.iter().position(|&cover| cover > INKED)?;
        let last = most.iter().rposition(|&cover| cover > INKED)?;
        let beyond = |inner: usize, outer: usize| {
            (most[inner] - INKED) / (most[inner] - most.get(outer).unwrap_or(&0.0))
        };
        let start = first as f32 + 0.5 - beyond(first, first.wrapping_sub(1));
        Some(start..last as f32 + 0.5 + beyond(last, last + 1))
    };
    let columns = array::from_fn(|x| covered.iter().map(|row| row[x]).fold(0.0, f32::max));
    Some([span(columns)?, span(covered.map(|row| row.into_iter().fold(0.0, f32::max)))?])
}
