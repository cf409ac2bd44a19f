//! `RENEW_PICTURES=1` writes the pictures in place of comparing them.

use std::path::Path;

use minesweeper::app::gui::ui;
use minesweeper::app::store::Language;
use resvg::tiny_skia::{IntSize, Pixmap};
use slint::ComponentHandle;

use crate::rig::Rig;
use crate::tour;

const IN_ENGLISH: [&str; 17] = [
    "first-launch",
    "menu",
    "odds",
    "hint-why",
    "loss",
    "proof",
    "replay",
    "details",
    "win",
    "classic-loss",
    "custom",
    "heroes",
    "board-options",
    "my-games",
    "settings",
    "training",
    "how-to-play",
];
const IN_CHINESE_AND_DARK: [&str; 8] =
    ["first-launch", "hint-why", "loss", "classic-menu", "custom", "heroes", "daily", "settings"];

/// Half the size, which keeps the files small and still shows a word that has moved.
fn picture(rig: &Rig) -> Pixmap {
    let full = rig.app.window.window().take_snapshot().unwrap();
    let (across, bytes) = (full.width() as usize, full.as_bytes());
    let size = IntSize::from_wh(full.width() / 2, full.height() / 2).unwrap();
    let mut half = Vec::new();
    for (y, x) in
        (0..size.height() as usize).flat_map(|y| (0..size.width() as usize).map(move |x| (y, x)))
    {
        let corners = [0, 1, across, across + 1].map(|step| 4 * (2 * y * across + 2 * x + step));
        let mean =
            |channel| corners.iter().map(|at| u16::from(bytes[at + channel])).sum::<u16>() / 4;
        half.extend([mean(0) as u8, mean(1) as u8, mean(2) as u8, 255]);
    }
    Pixmap::from_vec(half, size).unwrap()
}

/// Builds of a font differ a little in how they shade an edge.
fn are_alike(a: &Pixmap, b: &Pixmap) -> bool {
    a.width() == b.width()
        && a.height() == b.height()
        && a.data().iter().zip(b.data()).all(|(a, b)| a.abs_diff(*b) <= 40)
}

#[test]
#[ignore = "needs Debian's fonts-dejavu-core and fonts-noto-cjk; .ci/run runs it"]
fn the_screens_look_as_in_their_pictures() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/screens/pictures");
    let mut changed = Vec::new();
    for (language, tag, names) in
        [(Language::En, "en", &IN_ENGLISH[..]), (Language::Zh, "zh", &IN_CHINESE_AND_DARK)]
    {
        let mut seen = 0;
        for tour in [tour::game, tour::classic_look, tour::dialogs] {
            tour(language, &mut |name, rig| {
                if !names.contains(&name) {
                    return;
                }
                if language == Language::Zh && !name.starts_with("classic") {
                    tour::ask(rig, ui::Intent::ThemeDark);
                }
                let file = format!("{name}.{tag}.png");
                let (shown, kept) = (picture(rig), folder.join(&file));
                if std::env::var_os("RENEW_PICTURES").is_some() {
                    shown.save_png(kept).unwrap();
                } else if !Pixmap::load_png(kept).is_ok_and(|kept| are_alike(&kept, &shown)) {
                    let now = Path::new(env!("CARGO_TARGET_TMPDIR")).join(file);
                    shown.save_png(&now).unwrap();
                    changed.push(now);
                }
                seen += 1;
            });
        }
        assert_eq!(seen, names.len());
    }
    assert!(changed.is_empty(), "these differ; if they should, set RENEW_PICTURES=1: {changed:#?}");
}
