//! What a glyph can be, and the ways in which each symbol is commonly drawn.

use std::array;
use std::sync::LazyLock;

use super::glyph;
use super::patch::{SIDE, Samples};
use super::shape::Shape;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symbol {
    /// 0 to 9. No game shows a 9, but other puzzles do.
    Digit(u8),
    Flag,
    Question,
    Mine,
}

impl Symbol {
    const COUNT: usize = 13;

    pub fn all() -> impl Iterator<Item = Self> {
        (0..10).map(Self::Digit).chain([Self::Flag, Self::Question, Self::Mine])
    }

    /// The digit, if a cell can show it.
    pub fn number(self) -> Option<u8> {
        if let Self::Digit(number @ 0..=8) = self { Some(number) } else { None }
    }

    fn index(self) -> usize {
        match self {
            Self::Digit(digit) => digit.into(),
            Self::Flag => 10,
            Self::Question => 11,
            Self::Mine => 12,
        }
    }
}

/// How like each symbol a shape is, up to 1.
#[derive(Clone, Copy, Debug)]
pub struct Likeness([f32; Symbol::COUNT]);

impl Likeness {
    pub fn mean<'a>(all: impl Iterator<Item = &'a Self> + Clone) -> Self {
        Self(array::from_fn(|index| super::statistics::mean(all.clone().map(|one| one.0[index]))))
    }

    pub fn to(&self, symbol: Symbol) -> f32 {
        self.0[symbol.index()]
    }

    pub fn best(&self) -> (Symbol, f32) {
        super::statistics::best(Symbol::all(), |&symbol| self.to(symbol))
            .unwrap_or((Symbol::Question, 0.0))
    }
}

pub fn likeness(shape: &Shape) -> Likeness {
    static SHAPES: LazyLock<Vec<(Symbol, Shape)>> = LazyLock::new(|| {
        let drawn = DRAWINGS
            .iter()
            .flat_map(|&(symbol, strokes)| shapes(strokes).map(move |shape| (symbol, shape)));
        drawn.collect()
    });
    let mut best = [0.0; Symbol::COUNT];
    for (symbol, drawn) in SHAPES.iter() {
        best[symbol.index()] = shape.likeness(drawn).max(best[symbol.index()]);
    }
    Likeness(best)
}

/// Pen strokes, parted by commas. Each point is two digits: x from the left, y from the top.
const DRAWINGS: &[(Symbol, &str)] = &[
    (Symbol::Digit(0), "30 60 82 94 95 87 69 39 17 05 04 12 30"),
    (Symbol::Digit(0), "20 70 91 98 79 29 08 01 20"),
    (Symbol::Digit(1), "50 59"),
    (Symbol::Digit(1), "22 60 69"),
    (Symbol::Digit(1), "23 42 60 69"),
    (Symbol::Digit(1), "21 60 69"),
    (Symbol::Digit(1), "30 60 69"),
    (Symbol::Digit(1), "11 50 59, 19 99"),
    (Symbol::Digit(1), "13 50 59, 19 99"),
    (Symbol::Digit(1), "21 50 59, 29 89"),
    (Symbol::Digit(1), "10 50 59, 19 99"),
    (Symbol::Digit(1), "13 50 59, 23 42 49, 09 99"),
    (Symbol::Digit(2), "02 11 30 60 81 92 84 17 09 99"),
    (Symbol::Digit(2), "01 30 60 81 83 65 09 99"),
    (Symbol::Digit(2), "02 01 20 70 91 93 26 07 09 99"),
    (Symbol::Digit(2), "02 11 30 60 81 83 66 09 89 97"),
    (Symbol::Digit(2), "00 80 91 93 84 15 06 09 99"),
    (Symbol::Digit(3), "01 30 60 81 83 54 34, 54 85 97 88 69 39 08"),
    (Symbol::Digit(3), "02 11 30 60 81 83 54 44, 54 85 97 88 69 39 18 07"),
    (Symbol::Digit(3), "00 70 91 93 74 34, 74 96 98 79 09"),
    (Symbol::Digit(3), "00 90 44 74 96 97 88 69 39 08"),
    (Symbol::Digit(3), "00 90 99 09, 24 94"),
    (Symbol::Digit(3), "11 40 60 81 72 44 85 96 87 59 09"),
    (Symbol::Digit(4), "79 70 60 06 96"),
    (Symbol::Digit(4), "79 70 60 06 07 97"),
    (Symbol::Digit(4), "40 06 96, 73 79"),
    (Symbol::Digit(4), "20 04 94, 70 79"),
    (Symbol::Digit(4), "00 05 95, 90 99"),
    (Symbol::Digit(4), "79 70 06 96, 59 99"),
    (Symbol::Digit(5), "80 20 14 53 84 96 88 59 39 08"),
    (Symbol::Digit(5), "80 10 14 64 85 97 88 59 29 08"),
    (Symbol::Digit(5), "90 20 04 33 63 84 96 88 69 39 18 07"),
    (Symbol::Digit(5), "90 00 04 74 95 98 79 09"),
    (Symbol::Digit(5), "90 30 13 64 86 87 59 09"),
    (Symbol::Digit(6), "81 60 40 12 04 07 18 39 69 88 96 85 64 34 06"),
    (Symbol::Digit(6), "80 20 01 08 29 79 98 95 74 04"),
    (Symbol::Digit(6), "70 41 13 06 18 39 69 88 96 85 64 34 15"),
    (Symbol::Digit(6), "60 14 06 18 39 69 88 96 85 64 24"),
    (Symbol::Digit(7), "00 90 39"),
    (Symbol::Digit(7), "00 90 91 55 49"),
    (Symbol::Digit(7), "02 00 90 49"),
    (Symbol::Digit(7), "00 90 92 59"),
    (Symbol::Digit(8), "44 13 11 30 60 81 83 54 85 97 88 69 39 18 07 15 44"),
    (Symbol::Digit(8), "24 03 01 20 70 91 93 74 96 98 79 29 08 06 24 74"),
    (Symbol::Digit(8), "30 60 81 82 16 07 18 39 69 88 97 86 12 11 30"),
    (Symbol::Digit(9), "18 39 59 87 95 92 81 60 30 11 03 14 35 65 93"),
    (Symbol::Digit(9), "19 79 98 91 70 20 01 04 25 95"),
    (Symbol::Question, "02 11 30 60 81 92 83 45 46, 49 49"),
    (Symbol::Question, "01 30 60 81 83 45 46, 49 49"),
    (Symbol::Question, "03 12 30 60 82 93 85 47 49"),
    (Symbol::Flag, "09 00 93 05, 11 63 14, 12 43 13"),
    (Symbol::Flag, "19 10 92 15, 21 62 24, 22 43, 09 39"),
    (Symbol::Flag, "59 50 02 54, 41 22 43, 09 99, 28 78"),
    (Symbol::Flag, "69 60 02 65, 51 22 54, 42 43, 39 99"),
    (Symbol::Flag, "49 40 92 44, 51 72 53, 09 89, 28 68"),
    (Symbol::Flag, "09 00 50 61 91 96 66 55 05, 11 81 82 12 13 83 84 14 85"),
    (Symbol::Flag, "09 00 90 95 05, 11 81 82 12 13 83 84 14"),
    (Symbol::Flag, "99 90 03 95, 81 33 84, 82 53 83"),
    (Symbol::Mine, "30 60 93 96 69 39 06 03 30, 21 71 82 12 13 83 84 14 15 85 86 16 17 87 78 28"),
    (
        Symbol::Mine,
        "40 49, 50 59, 04 94, 05 95, 31 61 83 86 68 38 16 13 31, 22 77, 72 27, 33 63 66 36 33",
    ),
    (Symbol::Mine, "40 49, 50 59, 04 94, 05 95, 11 88, 81 18, 32 62 73 76 67 37 26 23 32 36 66 63"),
];

/// The strokes drawn with a fine, a medium and a broad pen.
fn shapes(strokes: &str) -> impl Iterator<Item = Shape> {
    let point = |text: &str| {
        let digit = |index: usize| f32::from(text.as_bytes()[index] - b'0');
        [6.5 + 1.2 * digit(0), 3.9 + 1.8 * digit(1)]
    };
    let mut distances = [[f32::MAX; SIDE]; SIDE];
    for stroke in strokes.split(',') {
        let points: Vec<_> = stroke.split_whitespace().map(point).collect();
        for ends in points.windows(2) {
            for (index, nearest) in distances.as_flattened_mut().iter_mut().enumerate() {
                let centre = [(index % SIDE) as f32 + 0.5, (index / SIDE) as f32 + 0.5];
                *nearest = nearest.min(distance_to_line(centre, ends[0], ends[1]));
            }
        }
    }
    [1.0, 1.7, 2.4].into_iter().filter_map(move |radius: f32| {
        let cover = |distance: f32| (0.5 + (radius - distance) / 1.5).clamp(0.0, 1.0);
        let covered: Samples<f32> = distances.map(|row| row.map(cover));
        Some(Shape::of(&covered, &glyph::bounds(&covered)?))
    })
}

fn distance_to_line([x, y]: [f32; 2], from: [f32; 2], to: [f32; 2]) -> f32 {
    let (x, y, right, down) = (x - from[0], y - from[1], to[0] - from[0], to[1] - from[1]);
    let along = ((x * right + y * down) / (right * right + down * down).max(1e-3)).clamp(0.0, 1.0);
    let (x, y) = (x - along * right, y - along * down);
    (x * x + y * y).sqrt()
}
