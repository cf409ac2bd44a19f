//! The exact size and place of the cells.

use std::f32::consts::TAU;
use std::ops::Range;

use super::profiles::{LineProfile, LineProfiles};
use super::repeats::Repeat;
use super::statistics::{best, mean};

/// Evenly spaced borders along one axis, in pixels. Cell 0 begins at `origin`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Axis {
    pub origin: f32,
    pub period: f32,
}

/// Cells without end in every direction: the x axis, then the y axis.
pub type Lattice = [Axis; 2];

/// Some columns and some rows of a lattice.
pub type CellBlock = [Range<i32>; 2];

impl Axis {
    pub fn border(self, cell: i32) -> f32 {
        self.origin + self.period * cell as f32
    }

    /// The cells that lie between two pixels, all but for a sliver.
    pub fn cells_within(self, pixels: Range<usize>) -> Range<i32> {
        let cell = |pixel: usize| (pixel as f32 - self.origin) / self.period;
        (cell(pixels.start) - 0.2).ceil() as i32..(cell(pixels.end) + 0.2).floor() as i32
    }

    /// The pixels of `cells` that lie within `length`.
    pub fn pixels(self, cells: &Range<i32>, length: usize) -> Range<usize> {
        let pixel = |cell| (self.border(cell).round() as usize).min(length);
        pixel(cells.start)..pixel(cells.end)
    }

    pub fn shifted(self, cells: f32) -> Self {
        Self { origin: self.origin + cells * self.period, ..self }
    }
}

/// The lattices that may explain `repeat`, the likeliest first. Upright strokes of digits can
/// outweigh faint borders, so each axis is also offered half a cell further.
pub fn candidates(profiles: &LineProfiles, repeat: &Repeat) -> [Lattice; 4] {
    let (columns, rows) =
        (repeat.part.left..repeat.part.right, repeat.part.top..repeat.part.bottom);
    let x = fit_outwards(&profiles.x, &columns, &rows, repeat.periods[0]);
    let y = fit_outwards(&profiles.y, &rows, &columns, repeat.periods[1]);
    [[x[0], y[0]], [x[1], y[0]], [x[0], y[1]], [x[1], y[1]]]
}

/// Fits the lattice anew to the inner borders of `block` alone. Cells keep their indices.
pub fn refit(profiles: &LineProfiles, lattice: Lattice, block: &CellBlock) -> Lattice {
    let profiles = [&profiles.x, &profiles.y];
    [0, 1].map(|this| {
        let (axis, cells, other) = (lattice[this], &block[this], 1 - this);
        if cells.len() < 4 {
            return axis;
        }
        let inner =
            axis.shifted(0.5).pixels(&(cells.start..cells.end - 1), profiles[this].length());
        let across = lattice[other].pixels(&block[other], profiles[other].length());
        let lines = Lines::new(profiles[this], inner, &across);
        let period = lines.period_near(lines.period_near(axis.period, 0.05), 0.01);
        let middle = cells.start.midpoint(cells.end);
        let border = lines.border_near(axis.border(middle), 0.15, period);
        Axis { origin: border - period * middle as f32, period }
    })
}

/// The further the lines reach, the more exactly they give the period.
fn fit_outwards(
    profile: &LineProfile,
    along: &Range<usize>,
    across: &Range<usize>,
    rough_period: f32,
) -> [Axis; 2] {
    let near = Lines::new(profile, along.clone(), across);
    let mut period = near.period_near(rough_period, 0.025);
    for reach in [1, 3, 7, 15].map(|halves| halves * along.len() / 2) {
        let wider = along.start.saturating_sub(reach)..(along.end + reach).min(profile.length());
        period = Lines::new(profile, wider, across).period_near(period, 0.025);
    }
    let origin = near.border_near(along.start.midpoint(along.end) as f32, 0.5, period);
    let other = near.border_near(origin + period / 2.0, 0.15, period);
    [Axis { origin, period }, Axis { origin: other, period }]
}

/// The strength of lines along a stretch, around its mean.
struct Lines {
    start: usize,
    strengths: Vec<f32>,
}

impl Lines {
    fn new(profile: &LineProfile, along: Range<usize>, across: &Range<usize>) -> Self {
        let start = along.start;
        let strengths = profile.within(along, across);
        let mean = mean(strengths.iter().copied());
        Self { start, strengths: strengths.iter().map(|strength| strength - mean).collect() }
    }

    /// Tries periods in steps that move the far end by `step` of a cell.
    fn period_near(&self, period: f32, step: f32) -> f32 {
        let step = step * period * period / self.strengths.len().max(1) as f32;
        let periods = [0, 1, -1, 2, -2, 3, -3, 4, -4].map(|steps| period + step * steps as f32);
        let harmonics = (period / 3.0).min(6.0) as usize;
        let power = |&period: &f32| (1..=harmonics).map(|k| self.power(period / k as f32)).sum();
        best(periods, power).map_or(period, |(period, _)| period)
    }

    /// The power of one wavelength, by Goertzel's recurrence.
    fn power(&self, wavelength: f32) -> f32 {
        let factor = 2.0 * f64::from(TAU / wavelength).cos();
        let (mut last, mut before) = (0.0, 0.0);
        for &strength in &self.strengths {
            (last, before) = (f64::from(strength) + factor * last - before, last);
        }
        (last * last + before * before - factor * last * before) as f32
    }

    /// The place within `reach` cells of `guess` around which lines gather, period after period.
    fn border_near(&self, guess: f32, reach: f32, period: f32) -> f32 {
        let gathered = |&border: &f32| {
            let weighted = self.strengths.iter().enumerate().map(|(at, strength)| {
                let cells = ((self.start + at) as f32 - border) / period;
                let off = 4.0 * (cells - (cells + 1024.5) as i32 as f32 + 1024.0);
                strength * (1.0 - off * off).max(0.0)
            });
            weighted.sum()
        };
        let steps = (reach * 64.0) as i32;
        let borders = (-steps..=steps).map(|step| guess + period * step as f32 / 64.0);
        best(borders, gathered).map_or(guess, |(border, _)| border)
    }
}
