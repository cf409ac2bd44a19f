//! The classic counter of mines left: red digits of seven segments, above the board's left.

use std::ops::Range;

use super::statistics::{mean, quantile};
use super::{Picture, PixelBox};

/// The lit segments of each digit: top, upper left, upper right, middle, lower left, lower right
/// and bottom.
const DIGITS: [u8; 10] = [
    0b111_0111, 0b001_0010, 0b101_1101, 0b101_1011, 0b011_1010, 0b110_1011, 0b110_1111, 0b101_0010,
    0b111_1111, 0b111_1011,
];

/// The middle of each segment, across and down a digit.
const SEGMENTS: [[f32; 2]; 7] =
    [[0.5, 0.06], [0.12, 0.27], [0.88, 0.27], [0.5, 0.5], [0.12, 0.73], [0.88, 0.73], [0.5, 0.94]];

/// `cell` is a cell's height in pixels.
pub fn read(picture: &Picture, board: PixelBox, cell: usize) -> Option<usize> {
    let columns =
        board.left.saturating_sub(cell / 2)..board.left + (board.width() / 2).min(6 * cell);
    let rows = board.top.saturating_sub(4 * cell)..board.top;
    let glow = |x: usize, y: usize| {
        let [red, green, blue] = picture.row(y)[x].map(f32::from);
        if red > 2.0 * green.max(blue) { red } else { 0.0 }
    };
    let rows = last_run(rows, cell / 4, |y| columns.clone().any(|x| glow(x, y) > 90.0))?;
    let all = rows.clone().flat_map(|y| columns.clone().map(move |x| glow(x, y)));
    let lit = quantile(&mut all.filter(|&glow| glow > 90.0).collect::<Vec<_>>(), 0.9);
    let is_lit = |x: usize, y: usize| glow(x, y) > 0.72 * lit;
    let rows = last_run(rows, cell / 4, |y| columns.clone().any(|x| is_lit(x, y)))?;
    let mut lit_columns = columns.clone().filter(|&x| rows.clone().any(|y| is_lit(x, y)));
    let (first, right) = (lit_columns.next()? as f32, (lit_columns.next_back()? + 1) as f32);
    let height = rows.len() as f32;
    if height < 12.0 {
        return None;
    }
    // Every digit reaches its right side, but a 1 does not reach its left.
    let layouts = [3, 4].into_iter().flat_map(|places| {
        [(0.85, 0.0), (0.85, 0.7), (0.97, 0.0), (0.72, 0.0)]
            .map(|(fill, missing)| (places, fill, missing))
    });
    let mut readings = layouts.filter_map(|(places, fill, missing)| {
        let pitch = (right - first) / (places as f32 - 1.0 + fill - missing);
        let width = fill * pitch;
        if !(0.45..0.8).contains(&(pitch / height)) {
            return None;
        }
        (0..places).try_fold(0, |number, place| {
            let left = right - width - pitch * (places - 1 - place) as f32;
            let mut segments = 0;
            for [across, down] in SEGMENTS {
                let (x, y) = (left + across * width, rows.start as f32 + down * height);
                let level = brightest_line(picture, [x, y], across == 0.5, height, &glow)? / lit;
                if (0.6..0.72).contains(&level) {
                    return None;
                }
                segments = segments << 1 | u8::from(level > 0.7);
            }
            Some(10 * number + DIGITS.iter().position(|&digit| digit == segments)?)
        })
    });
    let number = readings.next()?;
    readings.all(|other| other == number).then_some(number)
}

/// The mean glow along the segment at `centre`, where it is brightest.
fn brightest_line(
    picture: &Picture,
    centre: [f32; 2],
    is_level: bool,
    height: f32,
    glow: &impl Fn(usize, usize) -> f32,
) -> Option<f32> {
    let line = |aside: f32| {
        mean([-0.06, -0.02, 0.02, 0.06].into_iter().map(|along| {
            let [x, y] = if is_level { [along, aside] } else { [aside, along] };
            let (x, y) = ((centre[0] + x * height) as usize, (centre[1] + y * height) as usize);
            glow(x.min(picture.width() - 1), y.min(picture.height() - 1))
        }))
    };
    [-0.03, 0.0, 0.03].into_iter().map(line).reduce(f32::max)
}

/// The last stretch of `range` in which `holds` never fails for more than `gap` in a row.
fn last_run(
    range: Range<usize>,
    gap: usize,
    holds: impl Fn(usize) -> bool,
) -> Option<Range<usize>> {
    let mut places = range.rev().filter(|&at| holds(at));
    let last = places.next()?;
    let mut first = last;
    for at in places {
        if first - at > gap + 1 {
            break;
        }
        first = at;
    }
    Some(first..last + 1)
}
