use std::collections::BTreeMap;

use minesweeper::app::gui::ui::{self, Appearance, CellModel, CellState, SignKind};
use slint::{Color, ComponentHandle, Image, Model};

use crate::rig::Rig;

const THEMES: [Appearance; 3] = [Appearance::Light, Appearance::Dark, Appearance::Classic];
const PIXELS: i32 = 20;

/// Relative luminance, as WCAG defines it.
fn luminance(colour: Color) -> f64 {
    let linear = |channel: u8| match f64::from(channel) / 255.0 {
        low @ ..=0.04045 => low / 12.92,
        high => ((high + 0.055) / 1.055).powf(2.4),
    };
    0.2126 * linear(colour.red()) + 0.7152 * linear(colour.green()) + 0.0722 * linear(colour.blue())
}

fn contrast(a: Color, b: Color) -> f64 {
    let (a, b) = (luminance(a) + 0.05, luminance(b) + 0.05);
    a.max(b) / a.min(b)
}

/// The grey of each pixel of `image` laid over `ground`.
fn greys(image: &Image, ground: &[f64]) -> Vec<f64> {
    let pixels = image.to_rgba8().unwrap();
    let over = |(pixel, ground): (&slint::Rgba8Pixel, &f64)| {
        let grey = 0.3 * f64::from(pixel.r) + 0.59 * f64::from(pixel.g) + 0.11 * f64::from(pixel.b);
        ground + (grey - ground) * f64::from(pixel.a) / 255.0
    };
    pixels.as_slice().iter().zip(ground.iter().cycle()).map(over).collect()
}

#[test]
fn digits_and_text_keep_their_contrast_in_every_theme() {
    let rig = Rig::new();
    let theme = rig.app.window.global::<ui::Skin>();
    for choice in THEMES {
        theme.set_choice(choice);
        let digits: Vec<_> =
            theme.get_numbers().iter().map(|ink| (ink, theme.get_open())).collect();
        let inks = [theme.get_text(), theme.get_muted(), theme.get_accent(), theme.get_danger()];
        let tones: Vec<_> = theme.get_tones().iter().collect();
        let words = inks.into_iter().chain(tones).map(|ink| (ink, theme.get_card()));
        for (ink, ground) in digits.into_iter().chain(words) {
            assert!(contrast(ink, ground) >= 4.5, "{choice:?}: {ink} on {ground}");
        }
    }
}

#[test]
fn every_cell_and_sign_can_be_told_apart_in_greyscale() {
    use CellState::*;
    let rig = Rig::new();
    let (theme, art) = (rig.app.window.global::<ui::Skin>(), rig.app.window.global::<ui::Art>());
    for choice in THEMES {
        theme.set_choice(choice);
        let look = theme.get_look();
        let cell = |state, number, pressed| {
            let model = CellModel { state, number, pressed, ..CellModel::default() };
            (format!("{model:?}"), greys(&art.invoke_cell(look, PIXELS, model), &[0.0]))
        };
        let (number, mark) = (
            CellModel { state: Open, number: 2, ..CellModel::default() },
            ui::MarkedCell::default(),
        );
        let plain = [
            SignKind::Tick,
            SignKind::KnownTick,
            SignKind::SupposedTick,
            SignKind::Frame,
            SignKind::Dot,
        ];
        let flags = [SignKind::Flag, SignKind::KnownFlag, SignKind::SupposedFlag];
        let signs =
            plain.into_iter().chain(flags).map(|sign| ui::MarkedCell { sign, ..mark.clone() });
        let toned = (0..4).flat_map(|tone| {
            let area = ui::AreaTile { is_in: true, tone, joins: 0 };
            let cell = number.clone();
            [
                ui::MarkedCell { sign: SignKind::Outline, tone, cell, ..mark.clone() },
                ui::MarkedCell { sign: SignKind::Area, area, ..mark.clone() },
            ]
        });
        let mut pictures = BTreeMap::from([cell(Closed, 0, true)]);
        pictures.extend(
            [Closed, Flag, Question, Mine, Exploded, WrongFlag].map(|it| cell(it, 0, false)),
        );
        pictures.extend((0..=8).map(|number| cell(Open, number, false)));
        pictures.extend(
            signs
                .chain(toned)
                .map(|it| (format!("{it:?}"), greys(&art.invoke_mark(look, PIXELS, it), &[0.0]))),
        );
        for (first, a) in &pictures {
            for (second, b) in pictures.iter().filter(|(second, _)| first < *second) {
                let unlike = a.iter().zip(b).filter(|(a, b)| (*a - *b).abs() > 20.0).count();
                assert!(unlike >= 12, "{choice:?}: {first} and {second} differ in {unlike} pixels");
            }
        }
    }
}
