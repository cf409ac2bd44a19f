//! What one cell looks like: its surface, and the glyph on it.

use std::array;

use super::Picture;
use super::colour::Colour;
use super::glyph::{self, Glyph};
use super::patch::{self, Bounds, SIDE, Samples};
use super::statistics::{mean, quantile};

/// The samples from each side inwards that hold bevels, gaps and grid lines.
const RIM: usize = 4;

/// A cell without its glyph.
#[derive(Clone, Debug)]
pub struct Surface {
    pub colour: Colour,
    /// How much brighter than `colour` the left, right, top and bottom rims are.
    rims: [[f32; RIM - 1]; 4],
    /// The contrast of the strongest line right through the middle, which no cell has.
    pub crossing: f32,
}

#[derive(Clone, Debug)]
pub struct Tile {
    pub surface: Surface,
    pub glyph: Option<Glyph>,
    /// A glyph too faint to go by, unless the rules want a number here.
    pub smudge: Option<Glyph>,
    /// Whether red lies on it, be that only beside its middle.
    pub has_red: bool,
    /// Whether a fine pattern, such as dither, covers it.
    pub is_grainy: bool,
    /// The mean colours of nine overlapping squares of its middle.
    blurred: [Colour; 9],
    /// The mean colours of each third of the left, right, top and bottom, from the outside in.
    sides: [[[Colour; RIM]; 3]; 4],
}

impl Surface {
    pub fn distance(&self, other: &Self) -> f32 {
        let pairs = self.rims.as_flattened().iter().zip(other.rims.as_flattened());
        let rims = pairs.map(|(a, b)| (a - b).abs()).sum::<f32>() / (4 * (RIM - 1)) as f32;
        self.colour.distance(other.colour) + rims
    }

    /// How much brighter the top and left rims are than the other two.
    pub fn relief(&self) -> f32 {
        let [left, right, top, bottom] = self.rims.map(|rim| rim.iter().sum::<f32>());
        (left - right).min(top - bottom) / (RIM - 1) as f32
    }
}

impl Tile {
    pub fn at(picture: &Picture, area: &Bounds) -> Self {
        let patch = patch::sample(picture, area);
        let colour = background(&patch);
        let inwards = |side: usize, depth: usize, along: usize| match side {
            0 => patch[along][depth],
            1 => patch[along][SIDE - 1 - depth],
            2 => patch[depth][along],
            _ => patch[SIDE - 1 - depth][along],
        };
        let rims = array::from_fn(|side| {
            let depths: [f32; RIM] = array::from_fn(|depth| {
                let mut line =
                    [4, 6, 9, 12, 14, 17, 19].map(|at| inwards(side, depth, at).brightness());
                quantile(&mut line, 0.5) - colour.brightness()
            });
            array::from_fn(|depth| depths[depth].midpoint(depths[depth + 1]))
        });
        let sides = array::from_fn(|side| {
            [5..9, 9..15, 15..19].map(|third| {
                array::from_fn(|depth| {
                    Colour::mean(third.clone().map(|at| inwards(side, depth, at)))
                })
            })
        });
        let contrast = patch.map(|row| row.map(|sample| sample.distance(colour)));
        let lines = glyph::whole_lines(&contrast);
        let crossing = glyph::crossing(&lines);
        let mut glyph = Glyph::find(picture, area, &patch, colour, &contrast, &lines);
        let smudge = glyph.take_if(|glyph| !glyph.is_distinct());
        let face = patch[RIM..SIDE - RIM].iter().flat_map(|row| &row[RIM..SIDE - RIM]);
        let has_red = face.filter(|sample| sample.is_red_on(colour)).count() >= 12;
        let blurred = array::from_fn(|square| {
            let (left, top) = (6 + 3 * (square % 3), 6 + 3 * (square / 3));
            Colour::mean(patch[top..top + 6].iter().flat_map(|row| &row[left..left + 6]).copied())
        });
        let (surface, is_grainy) = (Surface { colour, rims, crossing }, is_grainy(&patch));
        Self { surface, glyph, smudge, has_red, is_grainy, blurred, sides }
    }

    /// The most by which the middles differ once a fine pattern is blurred away.
    pub fn blurred_distance(&self, other: &Self) -> f32 {
        self.blurred.iter().zip(other.blurred).map(|(a, b)| a.distance(b)).fold(0.0, f32::max)
    }

    /// Whether a line runs right through it, so that it is no cell. A tall glyph is no such line.
    pub fn is_crossed(&self) -> bool {
        let is_tall_glyph = |glyph: &Glyph| glyph.is_centred() && glyph.likeness.best().1 > 0.85;
        self.surface.crossing > 12.0 && !self.glyph.as_ref().is_some_and(is_tall_glyph)
    }

    /// The contrast all along the border with the `next` cell along `axis`.
    pub fn seam(&self, next: &Self, axis: usize) -> f32 {
        let sides = [&self.sides[2 * axis + 1], &next.sides[2 * axis]];
        let mut most: f32 = 0.0;
        for (from, to) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
            for depth in 0..RIM {
                let steps =
                    [0, 1, 2].map(|third| sides[to][third][depth] - sides[from][third][RIM - 1]);
                let sum = steps[0] + steps[1] + steps[2];
                if sum.dot(sum) <= 9.0 * most * most {
                    continue;
                }
                let direction = sum.unit();
                let [a, b, c] = steps.map(|step| step.dot(direction));
                // Text beside a board has strokes too, but uneven ones.
                if a.min(b).min(c) > 0.4 * a.max(b).max(c) {
                    most = a.min(b).min(c).max(most);
                }
            }
        }
        most
    }
}

/// Whether nearly every part of the face has corners or slants. A glyph leaves some parts plain.
fn is_grainy(patch: &Samples<Colour>) -> bool {
    let step = |x: usize, y: usize| patch[y][x].brightness() - patch[y][x - 1].brightness();
    let is_rough = |part: &usize| {
        let (left, top) = (RIM + 4 * (part % 4), RIM + 4 * (part / 4));
        let samples = (top..top + 4).flat_map(|y| (left..left + 4).map(move |x| (x, y)));
        mean(samples.map(|(x, y)| (step(x, y) - step(x, y - 1)).abs())) > 8.0
    };
    (0..16).filter(is_rough).count() >= 14
}

/// The colour of a ring that lies inside the bevel and outside most of the glyph.
fn background(patch: &Samples<Colour>) -> Colour {
    let ring: [[Colour; 6]; 9] = array::from_fn(|step| {
        let (at, far) = (4 + 2 * step - step / 5, SIDE - 1);
        let (row, column) = (&patch[at], |y: usize| patch[y][at]);
        [row[3], row[4], row[far - 4], row[far - 3], column(3), column(far - 3)]
    });
    let places = [5, 8, 10, 13, 15, 18];
    let inner = places.map(|y| places.map(|x| patch[y][x]));
    let (ring, face) = (median_colour(&ring), median_colour(&inner));
    // The ring may lie on a wide bevel, which an even face gives away. A mine is darker than that.
    let spread =
        quantile(inner.map(|row| row.map(|at| at.distance(face))).as_flattened_mut(), 0.85);
    if (10.0 + 2.0 * spread..80.0).contains(&ring.distance(face)) { face } else { ring }
}

fn median_colour<const N: usize>(colours: &[[Colour; 6]; N]) -> Colour {
    Colour(array::from_fn(|channel| {
        quantile(colours.map(|part| part.map(|colour| colour.0[channel])).as_flattened_mut(), 0.5)
    }))
}
