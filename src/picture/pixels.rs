//! A picture in memory.

use std::fmt;

use super::PictureError;

pub(super) const MAX_PIXELS: usize = 50_000_000;

/// Opaque pixels, row by row.
#[derive(Clone, PartialEq, Eq)]
pub struct Picture {
    width: usize,
    height: usize,
    pixels: Vec<[u8; 3]>,
}

/// A rectangle of pixels. `right` and `bottom` are the first ones outside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PixelBox {
    pub left: usize,
    pub top: usize,
    pub right: usize,
    pub bottom: usize,
}

impl PixelBox {
    pub fn width(self) -> usize {
        self.right - self.left
    }

    pub fn height(self) -> usize {
        self.bottom - self.top
    }

    pub(super) fn area(self) -> usize {
        self.width() * self.height()
    }

    /// The share of the smaller box that lies in the other.
    pub(super) fn overlap(self, other: Self) -> f32 {
        let width = self.right.min(other.right).saturating_sub(self.left.max(other.left));
        let height = self.bottom.min(other.bottom).saturating_sub(self.top.max(other.top));
        (width * height) as f32 / self.area().min(other.area()).max(1) as f32
    }
}

impl Picture {
    pub(crate) fn check_size(width: usize, height: usize) -> Result<(), PictureError> {
        match width.saturating_mul(height) {
            0 => Err(PictureError::Damaged),
            1..=MAX_PIXELS => Ok(()),
            _ => Err(PictureError::TooLarge { width, height }),
        }
    }

    /// Takes four bytes a pixel, as a clipboard gives them. What is transparent lies on white.
    pub fn from_rgba(width: usize, height: usize, rgba: &[u8]) -> Result<Self, PictureError> {
        Self::check_size(width, height)?;
        if rgba.len() != 4 * width * height {
            return Err(PictureError::Damaged);
        }
        let (rgba, _) = rgba.as_chunks::<4>();
        // Windows leaves the fourth byte of a screenshot at zero.
        let has_alpha = rgba.iter().any(|pixel| pixel[3] != 0);
        let on_white = |&[red, green, blue, alpha]: &[u8; 4]| {
            if alpha == u8::MAX || !has_alpha {
                return [red, green, blue];
            }
            [red, green, blue].map(|value| !((u16::from(!value) * u16::from(alpha) / 255) as u8))
        };
        Ok(Self { width, height, pixels: rgba.iter().map(on_white).collect() })
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn height(&self) -> usize {
        self.height
    }

    /// The red, green and blue bytes of a part, row by row. Panics if it reaches outside.
    pub fn piece(&self, part: PixelBox) -> Vec<u8> {
        let rows = (part.top..part.bottom).map(|y| &self.row(y)[part.left..part.right]);
        rows.flatten().flatten().copied().collect()
    }

    pub(super) fn row(&self, y: usize) -> &[[u8; 3]] {
        &self.pixels[y * self.width..][..self.width]
    }
}

impl fmt::Debug for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Picture({}x{})", self.width, self.height)
    }
}
