//! Rasterises the tiles of `ui/art/tiles.svg` for one look and pixel size.

mod blocky;
mod marks;

use std::collections::HashMap;

use resvg::{tiny_skia, usvg};
use slint::{Color, Image, Model, Rgb8Pixel, SharedPixelBuffer};

use crate::app::gui::ui::{CellModel, CellState, Look, MarkedCell, SignKind, Skin};

const SHEET: &str = include_str!("../../../../../ui/art/tiles.svg");
/// Resizing the window passes through many sizes; this bounds what is kept of them.
const MOST_BYTES: usize = 4 << 20;
/// The odds of a cell that stand for "under 1%", and for "over 99%".
pub const UNDER_ONE: i32 = -1;
pub const OVER_99: i32 = 101;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Drawing {
    Cell {
        state: u8,
        number: i32,
        pressed: bool,
        rescued: bool,
        odds: Option<i32>,
        sign: u8,
        tone: i32,
        area: Option<(i32, i32)>,
    },
    Glyph {
        id: &'static str,
        ink: u32,
    },
}

#[derive(Default)]
pub struct Painter {
    drawn: HashMap<(u8, i32, Drawing), Image>,
    bytes: usize,
}

impl Painter {
    pub fn cell(&mut self, theme: &Skin, pixels: i32, mark: &MarkedCell) -> Image {
        if mark.cell.ticked && mark.sign == SignKind::None {
            return self.cell(theme, pixels, &MarkedCell { sign: SignKind::Tick, ..mark.clone() });
        }
        let MarkedCell {
            cell: CellModel { state, number, pressed, rescued, shows_odds, odds, .. },
            sign,
            tone,
            ref area,
            ..
        } = *mark;
        let odds = (shows_odds || sign == SignKind::Frame).then_some(odds);
        let subject = Drawing::Cell {
            state: state as u8,
            number,
            pressed,
            rescued,
            odds,
            sign: sign as u8,
            tone,
            area: area.is_in.then_some((area.tone, area.joins)),
        };
        self.cached(theme, pixels, subject, || {
            opaque(&rasterise(pixels, &plate(theme, pixels, mark), &marks::marked(theme, mark)))
        })
    }

    /// One drawing of the sheet alone.
    pub fn glyph(&mut self, theme: &Skin, pixels: i32, id: &'static str, ink: Color) -> Image {
        self.cached(theme, pixels, Drawing::Glyph { id, ink: ink.as_argb_encoded() }, || {
            translucent(&rasterise(pixels, "", &inked(ink, &glyph(id))))
        })
    }

    fn cached(
        &mut self,
        theme: &Skin,
        pixels: i32,
        subject: Drawing,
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
fn plate(theme: &Skin, pixels: i32, mark: &MarkedCell) -> String {
    use CellState::*;
    let cell = &mark.cell;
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
    if mark.area.is_in && mark.sign != SignKind::Frame {
        return ground;
    }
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

fn face(theme: &Skin, cell: &CellModel) -> String {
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
            let number = colour.map(|ink| match theme.get_classic() {
                true => format!(
                    "<path d='{}' fill='{}' shape-rendering='crispEdges'/>",
                    blocky::path(cell.number as usize),
                    hex(ink)
                ),
                false => writing(&cell.number.to_string(), ink, 1.0, 2.9),
            });
            let number = number.unwrap_or_default();
            match cell.rescued {
                true => {
                    format!("<g transform='translate(-2.5 1.5)'>{number}</g>") + &glyph("lifebuoy")
                }
                false => number,
            }
        }
    }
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
