//! The outline of a glyph, whatever its size, width and colour.

use std::array;

use super::patch::{Bounds, SIDE, Samples};
use super::statistics::dot;

const COLUMNS: usize = 4;
const ROWS: usize = 5;
const DIRECTIONS: usize = 8;
/// The samples across and down one zone.
const ZONE: usize = 4;

/// How much of the outline faces each way in each zone of the glyph, as a unit vector.
#[derive(Clone, Debug)]
pub struct Shape(Box<[f32; ROWS * COLUMNS * DIRECTIONS]>);

impl Shape {
    pub fn of(covered: &Samples<f32>, bounds: &Bounds) -> Self {
        const WIDTH: usize = COLUMNS * ZONE;
        const HEIGHT: usize = ROWS * ZONE;
        let height = bounds[1].end - bounds[1].start;
        // A bare stroke must not be widened into a block.
        let width = (bounds[0].end - bounds[0].start).max(0.5 * height);
        let place = |axis: usize, length: f32, samples: usize, index: usize| {
            let from_centre = (index as f32 - 0.5 - samples as f32 / 2.0) / (samples - 2) as f32;
            bounds[axis].start.midpoint(bounds[axis].end) + length * from_centre
        };
        let scaled: [[f32; WIDTH + 2]; HEIGHT + 2] = array::from_fn(|y| {
            let y = place(1, height, HEIGHT, y);
            array::from_fn(|x| between(covered, place(0, width, WIDTH, x), y))
        });
        // One zone more on every side takes what spills over.
        let mut zones = [[[0.0; DIRECTIONS]; COLUMNS + 2]; ROWS + 2];
        for y in 0..HEIGHT {
            for x in 0..WIDTH {
                let right = scaled[y + 1][x + 2] - scaled[y + 1][x];
                let down = scaled[y + 2][x + 1] - scaled[y][x + 1];
                if right.abs() + down.abs() < 0.12 {
                    continue;
                }
                for (direction, amount) in directions(right, down) {
                    for (row, vertical) in nearest_zones(y) {
                        for (column, horizontal) in nearest_zones(x) {
                            zones[row][column][direction] += amount * vertical * horizontal;
                        }
                    }
                }
            }
        }
        let mut values: [f32; _] = array::from_fn(|index| {
            let zone = index / DIRECTIONS;
            zones[zone / COLUMNS + 1][zone % COLUMNS + 1][index % DIRECTIONS].sqrt()
        });
        let length = dot(&values, &values).sqrt().max(1e-3);
        for value in &mut values {
            *value /= length;
        }
        Self(Box::new(values))
    }

    /// 1 for the same shape, and less for another.
    pub fn likeness(&self, other: &Self) -> f32 {
        dot(&*self.0, &*other.0)
    }
}

/// Splits a slope between the nearest straight direction and the nearest diagonal one.
fn directions(right: f32, down: f32) -> [(usize, f32); 2] {
    let (leftwards, upwards) = (usize::from(right < 0.0), usize::from(down < 0.0));
    let straight = if right.abs() > down.abs() { leftwards } else { 2 + upwards };
    [
        (straight, (right.abs() - down.abs()).abs()),
        (4 + leftwards + 2 * upwards, right.abs().min(down.abs()) * std::f32::consts::SQRT_2),
    ]
}

fn nearest_zones(sample: usize) -> [(usize, f32); 2] {
    let shifted = sample + ZONE / 2;
    let further = ((shifted % ZONE) as f32 + 0.5) / ZONE as f32;
    [(shifted / ZONE, 1.0 - further), (shifted / ZONE + 1, further)]
}

/// The cover at a point between samples. Outside the patch there is none.
fn between(covered: &Samples<f32>, x: f32, y: f32) -> f32 {
    let split = |at: f32| {
        let shifted = at - 0.5 + SIDE as f32;
        ((shifted as usize).wrapping_sub(SIDE), shifted - shifted as usize as f32)
    };
    let ((left, right_share), (top, bottom_share)) = (split(x), split(y));
    let along = |y: usize| {
        let at = |x: usize| covered.get(y).and_then(|row| row.get(x)).copied().unwrap_or(0.0);
        at(left) * (1.0 - right_share) + at(left.wrapping_add(1)) * right_share
    };
    along(top) * (1.0 - bottom_share) + along(top.wrapping_add(1)) * bottom_share
}
