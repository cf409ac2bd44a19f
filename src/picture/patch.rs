//! A rectangle of the picture, scaled to a fixed size.

use std::array;
use std::ops::Range;

use super::Picture;
use super::colour::Colour;

pub const SIDE: usize = 24;

/// One value for each sample of a patch, by row and column.
pub type Samples<T> = [[T; SIDE]; SIDE];

/// Pixels from the left, then from the top. They need not be whole.
pub type Bounds = [Range<f32>; 2];

/// Where `area` reaches outside the picture, the outermost pixels go on.
pub fn sample(picture: &Picture, area: &Bounds) -> Samples<Colour> {
    let columns = taps(&area[0], picture.width());
    let rows = taps(&area[1], picture.height());
    let (left, right) = (columns[0].pixels.start, columns[SIDE - 1].pixels.end);
    let mut line = vec![[0.0; 3]; right - left];
    rows.map(|tap| {
        line.fill([0.0; 3]);
        for y in tap.pixels.clone() {
            let (weight, values) = (tap.weight(y), picture.row(y)[left..right].as_flattened());
            for (sum, &value) in line.as_flattened_mut().iter_mut().zip(values) {
                *sum += weight * f32::from(value);
            }
        }
        array::from_fn(|column| {
            let (tap, mut sum) = (&columns[column], [0.0; 3]);
            for x in tap.pixels.clone() {
                let (weight, [red, green, blue]) = (tap.weight(x), line[x - left]);
                sum = [sum[0] + weight * red, sum[1] + weight * green, sum[2] + weight * blue];
            }
            Colour::from_rgb(sum)
        })
    })
}

/// The pixels under one sample.
struct Tap {
    pixels: Range<usize>,
    first: f32,
    inner: f32,
    last: f32,
}

impl Tap {
    fn weight(&self, pixel: usize) -> f32 {
        match pixel {
            _ if pixel == self.pixels.start => self.first,
            _ if pixel + 1 == self.pixels.end => self.last,
            _ => self.inner,
        }
    }
}

fn taps(span: &Range<f32>, length: usize) -> [Tap; SIDE] {
    let step = (span.end - span.start) / SIDE as f32;
    // A sample one pixel wide interpolates between two.
    let width = step.max(1.0).min(length as f32);
    array::from_fn(|index| {
        let middle = span.start + step * (index as f32 + 0.5);
        let start = (middle - width / 2.0).clamp(0.0, length as f32 - width);
        let end = start + width;
        let first = (start as usize).min(length - 1);
        let pixels = first..((end + 0.999) as usize).clamp(first + 1, length);
        Tap {
            first: ((first + 1) as f32 - start).min(width) / width,
            inner: 1.0 / width,
            last: (end - (pixels.end - 1) as f32) / width,
            pixels,
        }
    })
}
