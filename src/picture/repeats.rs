//! The places where lines repeat both across and down, as on a board.

use std::ops::Range;

use super::PixelBox;
use super::profiles::{LineProfile, LineProfiles};
use super::statistics::{best, dot};

/// Smaller cells have no legible digits.
const LEAST_PERIOD: usize = 10;
/// How much wider than high a cell may be, or higher than wide.
const MOST_STRETCH: f32 = 1.4;

/// A part of the picture that may show cells.
#[derive(Clone, Copy, Debug)]
pub struct Repeat {
    pub part: PixelBox,
    /// A cell's width and height, to the nearest pixel.
    pub periods: [f32; 2],
    pub strength: f32,
}

/// Looks through squares of every size, and gives the strongest repeats first.
pub fn find(profiles: &LineProfiles) -> Vec<Repeat> {
    let (width, height) = (profiles.x.length(), profiles.y.length());
    let mut repeats = Vec::new();
    for side in [96, 192, 384, 768, 1536] {
        let periods = (side / 10).max(LEAST_PERIOD)..side / 4 + 1;
        for rows in stretches(height, side) {
            for columns in stretches(width, side) {
                let across = peaks(&profiles.x, &columns, &rows, &periods);
                if across.is_empty() {
                    continue;
                }
                let down = peaks(&profiles.y, &rows, &columns, &periods);
                let pairs = across.iter().flat_map(|&x| down.iter().map(move |&y| (x, y)));
                let strength = |&((width, x), (height, y)): &((f32, f32), (f32, f32))| {
                    let stretch = (width / height).max(height / width);
                    if stretch > MOST_STRETCH { 0.0 } else { (x * y).sqrt() / stretch }
                };
                if let Some(((x, y), strength @ 0.12..)) = best(pairs, strength) {
                    let (left, right) = (columns.start, columns.end);
                    let part = PixelBox { left, top: rows.start, right, bottom: rows.end };
                    repeats.push(Repeat { part, periods: [x.0, y.0], strength });
                }
            }
        }
    }
    repeats.sort_by(|a, b| b.strength.total_cmp(&a.strength));
    repeats
}

/// Stretches of `side` pixels that overlap by half and cover `length`.
fn stretches(length: usize, side: usize) -> impl Iterator<Item = Range<usize>> {
    let spare = length.saturating_sub(side);
    let steps = spare.div_ceil(side / 2);
    let is_useful = length >= side / 4;
    (0..=steps).filter(move |_| is_useful).map(move |step| {
        let start = spare * step / steps.max(1);
        start..(start + side).min(length)
    })
}

/// The periods at which the lines repeat, each with a strength up to 1.
fn peaks(
    profile: &LineProfile,
    along: &Range<usize>,
    across: &Range<usize>,
    periods: &Range<usize>,
) -> Vec<(f32, f32)> {
    let lines = sharpened(&profile.within(along.clone(), across), periods.end / 3);
    let energy = dot(&lines, &lines) / lines.len() as f32;
    if energy < 1e-5 {
        return Vec::new();
    }
    let longest = (2 * periods.end + 2).min(lines.len() * 3 / 4);
    let likeness: Vec<f32> = (0..longest)
        .map(|shift| dot(&lines, &lines[shift..]) / (lines.len() - shift) as f32)
        .map(|product| product.min(energy) / (energy + 1e-4))
        .collect();
    let near = |shift: f32| {
        let at = |shift: f32| likeness.get(shift as usize).copied();
        Some(at(shift - 0.1)?.max(at(shift + 0.9)?))
    };
    let peak = |shift: usize| {
        let &[before, once, after] = likeness.get(shift - 1..shift + 2)? else { return None };
        if once < 0.15 || once <= before || once < after {
            return None;
        }
        let period = shift as f32 + 0.5 * (after - before) / (2.0 * once - before - after);
        let twice = near(2.0 * period).unwrap_or(once / 2.0);
        // What repeats every cell also repeats every two or three.
        let parts = [period / 2.0, period / 3.0].into_iter().filter(|&part| part > 6.0);
        let sooner = parts.filter_map(near).fold(0.0, f32::max);
        let strength = once.midpoint(twice.min(once)) - 0.8 * sooner * sooner / once;
        (strength > 0.05).then_some((period, strength))
    };
    periods.clone().filter_map(peak).collect()
}

/// Less the mean within `reach`, and a little blurred since a period need not be whole.
fn sharpened(lines: &[f32], reach: usize) -> Vec<f32> {
    let mut sums = vec![0.0; lines.len() + 1];
    for (at, line) in lines.iter().enumerate() {
        sums[at + 1] = sums[at] + line;
    }
    let around = |at: usize, reach: usize| {
        let (start, end) = (at.saturating_sub(reach), (at + reach + 1).min(lines.len()));
        (sums[end] - sums[start]) / (end - start) as f32
    };
    let blur = 1 + reach / 24;
    (0..lines.len())
        .map(|at| 0.25 * lines[at] + 0.75 * around(at, blur) - around(at, reach))
        .collect()
}
