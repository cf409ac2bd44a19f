//! What all charts share: a line for the markup to stretch, and an axis with round steps.

use std::fmt::Write;

use slint::SharedString;

/// The side of the square that the markup stretches over a chart.
const SIDE: f64 = 1000.0;

/// A path through points whose coordinates go from 0 to 1, rightward and upward.
pub fn line(points: impl IntoIterator<Item = [f64; 2]>) -> SharedString {
    let mut path = String::new();
    for [x, y] in points {
        let verb = if path.is_empty() { 'M' } else { 'L' };
        _ = write!(path, "{verb}{:.1} {:.1}", x * SIDE, (1.0 - y) * SIDE);
    }
    path.into()
}

/// A line through evenly spaced values, or nothing if there are fewer than two.
pub fn even_line(values: &[f64], height: impl Fn(f64) -> f64) -> SharedString {
    let steps = values.len().saturating_sub(1) as f64;
    let points = values.iter().enumerate().map(|(index, &it)| [index as f64 / steps, height(it)]);
    line(points.filter(|_| steps > 0.0))
}

/// The least and the greatest.
pub fn range(values: &[f64]) -> (f64, f64) {
    values.iter().fold((f64::MAX, f64::MIN), |(least, most), &it| (it.min(least), it.max(most)))
}

/// From one round value to another, both counted in steps.
#[derive(Clone, Copy, Debug)]
pub struct ChartAxis {
    pub step: f64,
    low: f64,
    high: f64,
}

impl ChartAxis {
    /// The finest that covers `least` to `most` in at most `most_steps`.
    pub fn around(least: f64, most: f64, most_steps: u8) -> Self {
        let steps = (-2..=9).flat_map(|power| [1.0, 2.0, 5.0].map(|it| it * 10f64.powi(power)));
        let axis = |step: f64| {
            let low = (least / step).floor();
            Self { step, low, high: (most / step).ceil().max(low + 1.0) }
        };
        steps.map(axis).find(|it| it.steps() <= most_steps.into()).unwrap_or_else(|| axis(most))
    }

    pub fn steps(self) -> i32 {
        (self.high - self.low) as i32
    }

    /// From 0 at its low end to 1 at its high end.
    pub fn share(self, value: f64) -> f64 {
        (value / self.step - self.low) / (self.high - self.low)
    }

    /// From the low end.
    pub fn labels(self) -> impl Iterator<Item = SharedString> {
        let decimals = usize::from(self.step < 0.99) + usize::from(self.step < 0.099);
        (self.low as u64..=self.high as u64)
            .map(move |steps| slint::format!("{:.decimals$}", steps as f64 * self.step))
    }
}
