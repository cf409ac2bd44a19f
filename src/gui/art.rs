//! Rasterises the tiles of `ui/art/tiles.svg` for one look and pixel size.

use std::collections::HashMap;

use resvg::{tiny_skia, usvg};
use slint::{Color, Image, Model, Rgb8Pixel, SharedPixelBuffer};

use super::ui::{CellModel, CellState, Look, SignKind, Theme};

const SHEET: &str = include_str!("../../ui/art/tiles.svg");
/// Resizing the window passes through many sizes; this bounds what is kept of them.
const MOST_BYTES: usize = 4 << 20;
/// The odds of a cell that stand for "under 1%", and for "over 99%".
pub const UNDER_ONE: i32 = -1;
pub const OVER_99: i32 = 101;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Subject {
    Cell { state: u8, number: i32, pressed: bool, odds: Option<i32> },
    Sign(u8),
    Flag { pole: u32 },
}

#[derive(Default)]
pub struct Studio {
    drawn: HashMap<(u8, i32, Subject), Image>,
    bytes: usize,
}

impl Studio {
    pub fn cell(&mut self, theme: &Theme, pixels: i32, cell: &CellModel) -> Image {
        let CellModel { state, number, pressed, .. } = *cell;
        let chance = cell.shows_odds.then_some(cell.odds);
        let subject = Subject::Cell { state: state as u8, number, pressed, odds: chance };
        self.cached(theme, pixels, subject, || {
            // Beside a flag or a question mark, the odds shrink into the corner.
            let place =
                if state == CellState::Closed { "scale(1)" } else { "translate(13 13) scale(.6)" };
            let label = chance.map(|chance| odds(theme, chance)).unwrap_or_default();
            let drawing = format!("{}<g transform='{place}'>{label}</g>", face(theme, cell));
            opaque(&rasterise(pixels, &plate(theme, pixels, cell), &drawing))
        })
    }

    pub fn sign(&mut self, theme: &Theme, pixels: i32, kind: SignKind) -> Image {
        self.cached(theme, pixels, Subject::Sign(kind as u8), || {
            let id = match kind {
                SignKind::Ring => "ring",
                SignKind::DashedRing => "dashed-ring",
                SignKind::Dot => "dot",
                SignKind::Tick => "tick",
                SignKind::TickOnFlag => "small-tick",
                SignKind::Cross => "cross",
                SignKind::Diamond => "diamond",
                SignKind::Target => "target",
            };
            translucent(&rasterise(pixels, "", &inked(theme.get_amber(), &glyph(id))))
        })
    }

    pub fn flag(&mut self, theme: &Theme, pixels: i32, pole: Color) -> Image {
        self.cached(theme, pixels, Subject::Flag { pole: pole.as_argb_encoded() }, || {
            translucent(&rasterise(pixels, "", &inked(pole, &glyph("flag"))))
        })
    }

    fn cached(
        &mut self,
        theme: &Theme,
        pixels: i32,
        subject: Subject,
        draw: impl FnOnce() -> Image,
    ) -> Image {
        if self.bytes > MOST_BYTES {
            *self = Self::default();
        }
        let entry = self.drawn.entry((theme.get_look() as u8, pixels, subject));
        let image = entry.or_insert_with(|| {
            self.bytes += 4 * (pixels * pixels) as usize;
            draw()
        });
        image.clone()
    }
}

/// The cell's background, in pixels, so that its edges are crisp at every size.
fn plate(theme: &Theme, pixels: i32, cell: &CellModel) -> String {
    use CellState::*;
    let raised = !cell.pressed && matches!(cell.state, Closed | Flag | Question | WrongFlag);
    let fill = hex(match cell.state {
        _ if cell.pressed => theme.get_sunk(),
        _ if raised => theme.get_closed(),
        Exploded => Color::from_rgb_u8(0xE5, 0x39, 0x35),
        _ => theme.get_open(),
    });
    let (light, shade) = (hex(theme.get_closed_light()), hex(theme.get_closed_shade()));
    let rect = |x: i32, y: i32, width: i32, height: i32, radius: f32, fill: &str| {
        format!(
            "<rect x='{x}' y='{y}' width='{width}' height='{height}' rx='{radius}' fill='{fill}'/>"
        )
    };
    let ground = rect(0, 0, pixels, pixels, 0.0, &hex(theme.get_grid()));
    if theme.get_look() == Look::Classic {
        let bevel = (pixels + 4) / 9;
        let (inner, line) = (pixels - 2 * bevel, (pixels / 24).max(1) + i32::from(cell.pressed));
        return if raised {
            rect(0, 0, pixels, pixels, 0.0, &shade)
                + &format!("<path d='M0 0H{pixels}L0 {pixels}Z' fill='{light}'/>")
                + &rect(bevel, bevel, inner, inner, 0.0, &fill)
        } else {
            ground + &rect(line, line, pixels - line, pixels - line, 0.0, &fill)
        };
    }
    let gap = (pixels + 8) / 19;
    let (edge, side, lip) = (gap / 2, pixels - gap, (pixels + 6) / 18);
    let radius = pixels as f32 * 0.12;
    ground
        + &if raised {
            rect(edge, edge, side, side, radius, &shade)
                + &rect(edge, edge, side, side - lip, radius, &light)
                + &rect(edge, edge + 1, side, side - lip - 1, radius, &fill)
        } else if cell.pressed {
            rect(edge, edge, side, side, radius, &shade)
                + &rect(edge, edge + lip, side, side - lip, radius, &fill)
        } else {
            rect(edge, edge, side, side, radius * 0.7, &fill)
        }
}

fn face(theme: &Theme, cell: &CellModel) -> String {
    let ink = theme.get_ink();
    match cell.state {
        CellState::Closed => String::new(),
        CellState::Flag => inked(ink, &glyph("flag")),
        CellState::Question => inked(ink, &glyph("question")),
        CellState::Mine => inked(theme.get_mine(), &glyph("mine")),
        CellState::Exploded => {
            let mine = format!("<g transform='translate(4 4) scale(.75)'>{}</g>", glyph("mine"));
            glyph("blast") + &inked(Color::from_rgb_u8(0x1B, 0x20, 0x30), &mine)
        }
        CellState::WrongFlag => inked(ink, &glyph("flag")) + &glyph("struck"),
        CellState::Open => {
            let index = usize::try_from(cell.number - 1).ok();
            let colour = index.and_then(|index| theme.get_numbers().row_data(index));
            let weight = if theme.get_classic() { 3.6 } else { 2.9 };
            colour
                .map(|ink| writing(&cell.number.to_string(), ink, 1.0, weight))
                .unwrap_or_default()
        }
    }
}

/// A label that runs from green through amber to red. Certainty is white on a solid colour.
fn odds(theme: &Theme, chance: i32) -> String {
    let rgb = |value: u32| Color::from_argb_encoded(0xFF00_0000 | value);
    let dark = theme.get_look() == Look::Dark;
    let [low, middle, high] =
        if dark { [0x2B5545, 0x66552B, 0x7D3A3A] } else { [0xDDF5E2, 0xFFEFB8, 0xFFB9B0] }.map(rgb);
    let share = chance.clamp(0, 100) as f32 / 100.0;
    let (fill, ink) = match chance {
        0 => (rgb(0x12803A), rgb(0xFFFFFF)),
        100 => (rgb(0xB3141B), rgb(0xFFFFFF)),
        ..35 => (middle.mix(&low, share / 0.35), theme.get_ink()),
        _ => (high.mix(&middle, (share - 0.35) / 0.65), theme.get_ink()),
    };
    let text = match chance {
        UNDER_ONE => "<1".to_owned(),
        OVER_99 => ">99".to_owned(),
        percent => percent.to_string(),
    };
    let scale = if text.len() > 2 { 0.6 } else { 0.72 };
    format!("<rect x='3' y='5.5' width='26' height='20' rx='5' fill='{}'/>", hex(fill))
        + &format!("<g transform='translate(0 -.5)'>{}</g>", writing(&text, ink, scale, 2.5))
}

/// Digits and comparison signs, centred in the tile.
fn writing(text: &str, ink: Color, scale: f32, weight: f32) -> String {
    const ADVANCE: f32 = 12.6;
    let start = -ADVANCE * (text.len() - 1) as f32 / 2.0 - 16.0;
    let letters: String = (0u8..)
        .zip(text.chars())
        .map(|(index, letter)| {
            let id = match letter {
                '<' => "under".to_owned(),
                '>' => "over".to_owned(),
                digit => format!("d{digit}"),
            };
            format!("<use href='#{id}' x='{}' y='-16'/>", start + ADVANCE * f32::from(index))
        })
        .collect();
    format!(
        "<g transform='translate(16 16) scale({scale})' fill='none' stroke='{}' \
         stroke-width='{weight}' stroke-linecap='round' stroke-linejoin='round'>{letters}</g>",
        hex(ink)
    )
}

fn glyph(id: &str) -> String {
    format!("<use href='#{id}'/>")
}

fn inked(ink: Color, drawing: &str) -> String {
    format!("<g color='{}'>{drawing}</g>", hex(ink))
}

fn hex(colour: Color) -> String {
    format!("#{:06X}", colour.as_argb_encoded() & 0xFF_FFFF)
}

/// Draws `plate`, which is in pixels, under `drawing`, which is in the sheet's 32 by 32 box.
fn rasterise(pixels: i32, plate: &str, drawing: &str) -> tiny_skia::Pixmap {
    let side = pixels.max(1) as u32;
    let content =
        format!("{plate}<g transform='scale({})'>{drawing}</g></svg>", side as f32 / 32.0);
    let svg = SHEET
        .replacen("viewBox=\"0 0 32 32\"", &format!("viewBox=\"0 0 {side} {side}\""), 1)
        .replacen("</svg>", &content, 1);
    let tree = usvg::Tree::from_str(&svg, &usvg::Options::default()).expect("the sheet is valid");
    let mut pixmap = tiny_skia::Pixmap::new(side, side).expect("the side is not zero");
    resvg::render(&tree, tiny_skia::Transform::identity(), &mut pixmap.as_mut());
    pixmap
}

/// Without an alpha channel the renderer copies a tile instead of blending it.
fn opaque(pixmap: &tiny_skia::Pixmap) -> Image {
    let mut buffer = SharedPixelBuffer::<Rgb8Pixel>::new(pixmap.width(), pixmap.height());
    for (target, source) in buffer.make_mut_slice().iter_mut().zip(pixmap.pixels()) {
        *target = Rgb8Pixel::new(source.red(), source.green(), source.blue());
    }
    Image::from_rgb8(buffer)
}

fn translucent(pixmap: &tiny_skia::Pixmap) -> Image {
    let (width, height) = (pixmap.width(), pixmap.height());
    Image::from_rgba8_premultiplied(SharedPixelBuffer::clone_from_slice(
        pixmap.data(),
        width,
        height,
    ))
}
