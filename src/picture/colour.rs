//! Colours as vectors, in which distance is what the eye and a JPEG both keep.

use std::ops::{Add, Mul, Sub};

/// Brightness from 0 to 255, then blueness and redness, which count for less.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Colour(pub [f32; 3]);

impl Colour {
    pub fn from_rgb([red, green, blue]: [f32; 3]) -> Self {
        let brightness = 0.3 * red + 0.59 * green + 0.11 * blue;
        Self([brightness, 0.45 * (blue - brightness), 0.55 * (red - brightness)])
    }

    pub fn mean(colours: impl Iterator<Item = Self>) -> Self {
        let (sum, count) =
            colours.fold((Self::default(), 0), |(sum, count), next| (sum + next, count + 1));
        sum * (1.0 / count.max(1) as f32)
    }

    pub fn brightness(self) -> f32 {
        self.0[0]
    }

    pub fn redness(self) -> f32 {
        self.0[2]
    }

    pub fn is_red_on(self, ground: Self) -> bool {
        self.redness() > 30.0 + ground.redness().max(0.0)
    }

    pub fn dot(self, other: Self) -> f32 {
        self.0[0] * other.0[0] + self.0[1] * other.0[1] + self.0[2] * other.0[2]
    }

    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    pub fn distance(self, other: Self) -> f32 {
        (self - other).length()
    }

    pub fn unit(self) -> Self {
        self * (1.0 / self.length().max(1e-3))
    }
}

impl Add for Colour {
    type Output = Self;

    fn add(self, Self([a, b, c]): Self) -> Self {
        Self([self.0[0] + a, self.0[1] + b, self.0[2] + c])
    }
}

impl Sub for Colour {
    type Output = Self;

    fn sub(self, Self([a, b, c]): Self) -> Self {
        Self([self.0[0] - a, self.0[1] - b, self.0[2] - c])
    }
}

impl Mul<f32> for Colour {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self([self.0[0] * factor, self.0[1] * factor, self.0[2] * factor])
    }
}
