//! Draws positions as various programs would. The digits share nothing with the reader's own.

// The benchmark and the controller's tests use a part of this module.
#![allow(dead_code)]

use std::io::Cursor;

use image::codecs::jpeg::JpegEncoder;
use image::{ImageFormat, Rgb, RgbImage};
use minesweeper::picture::{self, Picture, PictureError, Reading};

/// A game with ten mines, three of them flagged.
pub const POSITION: [&str; 9] = [
    "0001.....",
    "0012.....",
    "001F3....",
    "0012F3...",
    "000113...",
    "110001F..",
    ".10001121",
    "110000000",
    "000000000",
];

/// Five dots across and seven down, for 0 to 9.
const DIGITS: [[u8; 7]; 10] = [
    [14, 17, 17, 17, 17, 17, 14],
    [4, 12, 4, 4, 4, 4, 14],
    [14, 17, 1, 2, 4, 8, 31],
    [30, 1, 1, 14, 1, 1, 30],
    [2, 6, 10, 18, 31, 2, 2],
    [31, 16, 30, 1, 1, 17, 14],
    [6, 8, 16, 30, 17, 17, 14],
    [31, 1, 2, 4, 8, 8, 8],
    [14, 17, 17, 14, 17, 17, 14],
    [14, 17, 17, 15, 1, 2, 12],
];

const INKS: [[u8; 3]; 5] = [[0, 0, 0], [20, 40, 230], [0, 120, 0], [220, 0, 0], [0, 0, 110]];
const RED: [u8; 3] = [240, 0, 0];
pub const PAGE: [u8; 3] = [250, 250, 245];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Look {
    /// One grey, with a bevel on closed cells.
    Bevelled,
    /// Two chequered colours and no lines.
    Chequered,
    /// Dark tiles with gaps, and white digits.
    DarkTiles,
    /// Equal cells in a table, where an empty one shows a 0.
    Table,
}

impl Look {
    pub const ALL: [Self; 4] = [Self::Bevelled, Self::Chequered, Self::DarkTiles, Self::Table];

    /// The colour at `x` and `y`, each from 0 to 1, of a cell that shows `letter`. An `o` is a
    /// closed cell with an ornament, and an `@` one with a round mark.
    fn colour(self, letter: u8, is_odd: bool, x: f32, y: f32) -> [u8; 3] {
        let pen = if self == Self::DarkTiles { [245; 3] } else { [0; 3] };
        let is_closed = matches!(letter, b'.' | b'F' | b'o' | b'@');
        match letter {
            b'F' if (0.2..0.55).contains(&y) && x < 0.56 && x > 0.22 + 2.0 * (y - 0.37).abs() => {
                return RED;
            }
            b'F' if (0.2..0.8).contains(&y)
                && (x - 0.53).abs() < if y < 0.7 { 0.04 } else { 0.22 } =>
            {
                return pen;
            }
            b'o' if (x - 0.5).abs() + (y - 0.5).abs() < 0.25 => return [255; 3],
            b'*' | b'@' if (x - 0.5).hypot(y - 0.5) < 0.3 => return pen,
            b'0' if self != Self::Table => {}
            b'0'..=b'9' if is_inked(letter - b'0', x, y) => {
                let is_coloured = matches!(self, Self::Bevelled | Self::Chequered);
                return *INKS
                    .get(usize::from(letter - b'0'))
                    .filter(|_| is_coloured)
                    .unwrap_or(&pen);
            }
            _ => {}
        }
        let rim = x.min(y).min(1.0 - x).min(1.0 - y);
        match self {
            Self::Bevelled if is_closed && rim < 0.12 => [if x + y < 1.0 { 255 } else { 125 }; 3],
            Self::Bevelled | Self::Table if x.min(y) < 0.06 => [125; 3],
            Self::Bevelled | Self::Table => [195; 3],
            Self::Chequered => {
                let colour = if is_closed { [120, 190, 230] } else { [235, 215, 180] };
                colour.map(|value| value - 10 * u8::from(is_odd))
            }
            Self::DarkTiles if rim < 0.05 => [15; 3],
            Self::DarkTiles => {
                if is_closed {
                    [80, 90, 120]
                } else {
                    [45; 3]
                }
            }
        }
    }

    /// The cells alone, each `cell` pixels wide and high.
    pub fn draw(self, rows: &[impl AsRef<str>], cell: [f32; 2]) -> RgbImage {
        let width = rows[0].as_ref().len() as f32 * cell[0];
        RgbImage::from_fn(width as u32, (rows.len() as f32 * cell[1]) as u32, |x, y| {
            let mut sum = [0; 3];
            for (right, down) in [(0.25, 0.25), (0.75, 0.25), (0.25, 0.75), (0.75, 0.75)] {
                let (x, y) = ((x as f32 + right) / cell[0], (y as f32 + down) / cell[1]);
                let (column, row) = (x as usize, y as usize);
                let letter = rows[row].as_ref().as_bytes()[column];
                let colour = self.colour(letter, (row + column) % 2 == 1, x.fract(), y.fract());
                sum = [0, 1, 2].map(|channel| sum[channel] + u16::from(colour[channel]));
            }
            Rgb(sum.map(|sum| (sum / 4) as u8))
        })
    }
}

fn is_inked(digit: u8, x: f32, y: f32) -> bool {
    let dot = |x: f32, y: f32| {
        let (column, row) = ((x - 0.28) / 0.08, (y - 0.2) / 0.08);
        (0.0..5.0).contains(&column)
            && (0.0..7.0).contains(&row)
            && DIGITS[usize::from(digit)][row as usize] & (16 >> column as u8) != 0
    };
    dot(x, y) || dot(x - 0.04, y) || dot(x, y - 0.03) || dot(x - 0.04, y - 0.03)
}

pub fn fill(image: &mut RgbImage, [left, top, width, height]: [u32; 4], colour: [u8; 3]) {
    image::imageops::replace(
        image,
        &RgbImage::from_pixel(width, height, Rgb(colour)),
        left.into(),
        top.into(),
    );
}

/// `board` with its corner at `at`, on a page of `size`.
pub fn on_page(board: &RgbImage, at: [u32; 2], size: [u32; 2]) -> RgbImage {
    let mut page = RgbImage::from_pixel(size[0], size[1], Rgb(PAGE));
    image::imageops::replace(&mut page, board, at[0].into(), at[1].into());
    page
}

/// [`POSITION`] in cells of 20 pixels, with its corner at 20, 50.
pub fn window(look: Look) -> RgbImage {
    on_page(&look.draw(&POSITION, [20.0; 2]), [20, 50], [220, 250])
}

/// Red digits on black above the board of [`window`], with the unlit segments dim.
pub fn add_counter(image: &mut RgbImage, digits: [&str; 3]) {
    let segments = [
        ('a', [2, 0, 8, 3]),
        ('b', [9, 2, 3, 9]),
        ('c', [9, 12, 3, 9]),
        ('d', [2, 20, 8, 3]),
        ('e', [0, 12, 3, 9]),
        ('f', [0, 2, 3, 9]),
        ('g', [2, 10, 8, 3]),
    ];
    fill(image, [24, 10, 46, 27], [0; 3]);
    for (place, lit) in (0..).zip(digits) {
        for (name, [x, y, width, height]) in segments {
            let colour = if lit.contains(name) { RED } else { [100, 0, 0] };
            fill(image, [26 + 14 * place + x, 12 + y, width, height], colour);
        }
    }
}

pub fn png(image: &RgbImage) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    image.write_to(&mut file, ImageFormat::Png).unwrap();
    file.into_inner()
}

pub fn jpeg(image: &RgbImage, quality: u8) -> Vec<u8> {
    let mut file = Vec::new();
    image.write_with_encoder(JpegEncoder::new_with_quality(&mut file, quality)).unwrap();
    file
}

/// Reads pixels as they come from a clipboard.
pub fn read(image: &RgbImage) -> Result<Reading, PictureError> {
    let rgba: Vec<u8> =
        image.pixels().flat_map(|&Rgb([red, green, blue])| [red, green, blue, 255]).collect();
    picture::read(&Picture::from_rgba(image.width() as usize, image.height() as usize, &rgba)?)
}
