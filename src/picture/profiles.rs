//! Where a picture has straight lines, summed along each axis.

use std::ops::Range;

use super::Picture;

/// Pixels are averaged along a line in runs of this length, which keeps lines and loses noise.
const BAND: usize = 8;

/// The lines that cross one axis.
pub struct LineProfile {
    length: usize,
    /// For each band and each place on the axis, the strength of lines in all earlier bands.
    sums: Vec<f32>,
}

pub struct LineProfiles {
    /// Upright lines, by their x.
    pub x: LineProfile,
    /// Level lines, by their y.
    pub y: LineProfile,
}

impl LineProfiles {
    pub fn of(picture: &Picture) -> Self {
        let (width, height) = (picture.width(), picture.height());
        let (mut x, mut y) = (LineProfile::new(width, height), LineProfile::new(height, width));
        for band in 0..height / BAND {
            let mut sums = vec![[0; 3]; width];
            for row in band * BAND..(band + 1) * BAND {
                let values = picture.row(row).as_flattened();
                for (sum, &value) in sums.as_flattened_mut().iter_mut().zip(values) {
                    *sum += u16::from(value);
                }
            }
            for at in 1..width {
                x.add(band, at, sums[at - 1], sums[at]);
            }
        }
        let mut above = vec![[0; 3]; width / BAND];
        for at in 0..height {
            for (band, run) in picture.row(at).as_chunks::<BAND>().0.iter().enumerate() {
                let mut sum = [0; 3];
                for &[red, green, blue] in run {
                    sum = [sum[0] + red as u16, sum[1] + green as u16, sum[2] + blue as u16];
                }
                if at > 0 {
                    y.add(band, at, above[band], sum);
                }
                above[band] = sum;
            }
        }
        Self { x, y }
    }
}

impl LineProfile {
    fn new(length: usize, breadth: usize) -> Self {
        Self { length, sums: vec![0.0; length * (breadth / BAND + 1)] }
    }

    fn add(&mut self, band: usize, at: usize, before: [u16; 3], after: [u16; 3]) {
        let step = |channel: usize| before[channel].abs_diff(after[channel]);
        let step = f32::from(step(0).max(step(1)).max(step(2))) / BAND as f32;
        // A faint grid must count nearly as much as a black frame.
        let strength = step / (step + 10.0);
        let index = band * self.length + at;
        self.sums[index + self.length] = self.sums[index] + strength;
    }

    pub fn length(&self) -> usize {
        self.length
    }

    /// The mean strength, from 0 to 1, of lines at each place of `along` within `across`.
    pub fn within(&self, along: Range<usize>, across: &Range<usize>) -> Vec<f32> {
        let bands = self.sums.len() / self.length - 1;
        let [first, last] =
            [across.start, across.end].map(|at| ((at + BAND / 2) / BAND).min(bands));
        let sums = |band: usize| &self.sums[band * self.length..][along.clone()];
        let scale = 1.0 / (last - first).max(1) as f32;
        sums(last).iter().zip(sums(first)).map(|(last, first)| (last - first) * scale).collect()
    }
}
