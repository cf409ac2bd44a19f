//! The coach's signs and the odds, drawn into a cell's tile.

use slint::{Color, Model};

use super::{OVER_99, UNDER_ONE, face, glyph, hex, inked, writing};
use crate::app::gui::ui::{CellModel, CellState, Look, MarkedCell, SignKind, Skin};

const DARK_INK: Color = Color::from_rgb_u8(0x1B, 0x1F, 0x27);
const WHITE: Color = Color::from_rgb_u8(0xFF, 0xFF, 0xFF);

/// What lies over the plate of a marked cell, in the sheet's 32 by 32 box.
pub fn marked(theme: &Skin, mark: &MarkedCell) -> String {
    let (tone, [ink, fill]) = (mark.tone, colours_of(theme, mark.tone));
    let is_flagged = mark.cell.state == CellState::Flag;
    let dashed =
        || card(theme, "#FFF", "stroke='#4A5160' stroke-width='2' stroke-dasharray='4 2.7'");
    match mark.sign {
        SignKind::None => with_odds(theme, &mark.cell),
        SignKind::Tick => card(theme, "#15913F", "") + &tick(WHITE, &mark.cell),
        SignKind::KnownTick => known_tick(theme, &mark.cell),
        SignKind::SupposedTick => {
            dashed() + &tick(Color::from_rgb_u8(0x5F, 0x66, 0x72), &mark.cell)
        }
        SignKind::Flag => {
            card(theme, "#FFD9D5", "stroke='#D92B2B' stroke-width='2'")
                + &inked(DARK_INK, &glyph("flag"))
        }
        SignKind::KnownFlag if is_flagged => face(theme, &mark.cell),
        SignKind::KnownFlag => pale_flag(theme.get_ink()),
        SignKind::SupposedFlag => dashed() + &pale_flag(DARK_INK),
        SignKind::Dot => own_flag(&mark.cell) + &glyph("dot"),
        SignKind::Outline => {
            let shape = glyph(&format!("outline{tone}"));
            let (line, tint) = (hex(ink.mix(&fill, 0.7)), hex(fill));
            let outline = format!(
                "<g fill='{}'>{shape}</g><g fill='{tint}' fill-opacity='.25' stroke='{line}' \
                 stroke-width='3'>{shape}</g>{}",
                hex(theme.get_open()),
                face(theme, &mark.cell),
            );
            if !mark.area.is_in {
                return outline;
            }
            area(theme, mark)
                + &format!("<g transform='translate(2.4 2.4) scale(.85)'>{outline}</g>")
        }
        // The verdict blames the flag, and its sentence has the risk.
        SignKind::Frame if mark.cell.state == CellState::WrongFlag => {
            let edge = format!("stroke='{}' stroke-width='3'", hex(edge_of(theme, ink, fill)));
            card(theme, &hex(fill), &edge) + &inked(DARK_INK, &glyph("flag")) + &glyph("struck")
        }
        SignKind::Frame => {
            let edge = format!("stroke='{}' stroke-width='3'", hex(edge_of(theme, ink, fill)));
            let risk = figure(mark.cell.odds, DARK_INK);
            card(theme, &hex(fill), &edge)
                + &format!("<g transform='translate(1.6 -2.4) scale(.9)'>{risk}</g>")
                + &inked(DARK_INK, &glyph("percent"))
        }
        SignKind::Area => {
            let question = inked(DARK_INK, &glyph("question"));
            area(theme, mark)
                + &own_flag(&mark.cell)
                + &format!(
                    "<g opacity='.72' transform='translate(2.4 2.4) scale(.85)'>{question}</g>"
                )
        }
    }
}

/// A tone's ink and its fill.
fn colours_of(theme: &Skin, tone: i32) -> [Color; 2] {
    [theme.get_tones(), theme.get_tone_fills()]
        .map(|colours| colours.row_data(tone as usize).unwrap_or_default())
}

/// The player's flag on a cell that the hint takes as undecided.
fn own_flag(cell: &CellModel) -> String {
    match cell.state {
        CellState::Flag => {
            format!("<g transform='scale(.5)'>{}</g>", inked(DARK_INK, &glyph("flag")))
        }
        _ => String::new(),
    }
}

/// A cell's own face, with its odds if it shows them. Certainty has the hints' own signs.
fn with_odds(theme: &Skin, cell: &CellModel) -> String {
    match cell.odds {
        _ if !cell.shows_odds => face(theme, cell),
        0 => known_tick(theme, cell),
        100 => pale_flag(theme.get_ink()),
        chance => {
            let fill = match chance {
                ..=12 => "#A5E3B5",
                13..=34 => "#DCE4F3",
                35..=64 => "#FFC4AB",
                _ => "#F98E85",
            };
            let label = card(theme, fill, "") + &figure(chance, DARK_INK);
            match cell.state {
                CellState::Closed => label,
                // Beside a flag or a question mark, the odds shrink into the corner.
                _ => face(theme, cell) + &in_the_corner(&label),
            }
        }
    }
}

/// On the dark theme a tone's ink is as light as its fill, and would not show around it.
fn edge_of(theme: &Skin, ink: Color, fill: Color) -> Color {
    if theme.get_look() == Look::Dark { fill.darker(0.7) } else { ink }
}

fn card(theme: &Skin, fill: &str, edge: &str) -> String {
    let (inset, radius) =
        (if edge.is_empty() { 1 } else { 2 }, if theme.get_classic() { 0 } else { 4 });
    let side = 32 - 2 * inset;
    format!(
        "<rect x='{inset}' y='{inset}' width='{side}' height='{side}' rx='{radius}' fill='{fill}' {edge}/>"
    )
}

/// A wrong flag is the news, and must stay in sight beside its tick.
fn tick(ink: Color, cell: &CellModel) -> String {
    let tick = inked(ink, &glyph("tick"));
    match cell.state {
        CellState::Flag | CellState::WrongFlag => {
            let flag = inked(DARK_INK, &glyph("flag")) + &glyph("struck");
            format!(
                "<g transform='scale(.68)'>{flag}</g><g transform='translate(9 9) scale(.8)'>{tick}</g>"
            )
        }
        _ => tick,
    }
}

fn known_tick(theme: &Skin, cell: &CellModel) -> String {
    card(theme, "#C4EFD0", "") + &tick(Color::from_rgb_u8(0x12, 0x80, 0x3A), cell)
}

fn pale_flag(pole: Color) -> String {
    format!("<g opacity='.58'>{}</g>", inked(pole, &glyph("flag")))
}

fn in_the_corner(drawing: &str) -> String {
    format!("<g transform='translate(13 13) scale(.6)'>{drawing}</g>")
}

fn figure(chance: i32, ink: Color) -> String {
    let text = match chance {
        UNDER_ONE => "<1".to_owned(),
        OVER_99 => ">99".to_owned(),
        percent => percent.to_string(),
    };
    writing(&text, ink, if text.len() > 2 { 0.62 } else { 0.78 }, 2.7)
}

/// The cells of an area run together. Each draws the shape of its whole 3x3 block, of which the
/// tile shows the middle: first the edges of all, then the fills of all over them.
fn area(theme: &Skin, mark: &MarkedCell) -> String {
    let [ink, fill] = colours_of(theme, mark.area.tone);
    let belongs = |x: i32, y: i32| {
        let place = (y + 1) * 3 + x + 1;
        place == 4 || mark.area.joins >> (place - i32::from(place > 4)) & 1 == 1
    };
    let blocks = [(0, 0), (-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (1, -1), (-1, 1), (1, 1)];
    let whole =
        blocks.into_iter().filter(|&(x, y)| belongs(x, 0) && belongs(0, y) && belongs(x, y));
    let shape = |inset: f32| -> String {
        let radius = if theme.get_classic() { 0.0 } else { 6.0 - inset };
        let rect = |(x, y): (i32, i32)| {
            let [left, top] = [x, y].map(|it| it.min(0) as f32 * 32.0 + inset);
            let [width, height] = [x, y].map(|it| (1 + it.abs()) as f32 * 32.0 - 2.0 * inset);
            format!("<rect x='{left}' y='{top}' width='{width}' height='{height}' rx='{radius}'/>")
        };
        whole.clone().map(rect).collect()
    };
    let (inside, texture) = (shape(3.0), glyph(&format!("texture{}", mark.area.tone)));
    let (edge, fill, outside) = (hex(edge_of(theme, ink, fill)), hex(fill), shape(1.0));
    format!(
        "<g fill='{edge}'>{outside}</g><g fill='{fill}'>{inside}</g><clipPath id='in'>{inside}</clipPath>\
         <g clip-path='url(#in)' fill='none' stroke='#000' stroke-opacity='.17'>{texture}</g>"
    )
}
