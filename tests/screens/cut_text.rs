use std::collections::BTreeMap;
use std::ops::ControlFlow;

use minesweeper::app::gui::{Options, ui};
use minesweeper::app::store::Language;
// The public API does not tell how much room a text needs.
use slint::private_unstable_api::re_exports::{
    AccessibleRole, AccessibleStringProperty, ComplexText, Flickable, ItemRc, LogicalRect,
    Orientation, SimpleText, StyledTextItem, TextWrap, TouchArea, WindowInner,
};
use slint::{ComponentHandle, LogicalSize};

use crate::rig::Rig;
use crate::tour::{self, Stop};

/// The least window, others on either side of each change of layout, and a large one.
const WINDOWS: [(f32, f32); 6] = [
    (400.0, 456.0),
    (400.0, 540.0),
    (544.0, 722.0),
    (726.0, 600.0),
    (932.0, 660.0),
    (1400.0, 900.0),
];
/// A line's box is taller than its letters.
const SPARE_HEIGHT: f32 = 4.0;

struct Shown {
    words: String,
    /// Where the letters are, if the item is no larger than they.
    ink: Option<LogicalRect>,
    fault: Option<&'static str>,
}

fn place(item: &ItemRc) -> LogicalRect {
    LogicalRect::new(item.map_to_window(item.geometry().origin), item.geometry().size)
}

/// A text's words, and whether they wrap.
fn text_of(item: &ItemRc) -> Option<(String, bool)> {
    if let Some(text) = item.downcast::<ComplexText>() {
        let text = text.as_pin_ref();
        Some((text.text().into(), text.wrap() != TextWrap::NoWrap))
    } else if let Some(text) = item.downcast::<SimpleText>() {
        Some((text.as_pin_ref().text().into(), false))
    } else {
        item.downcast::<StyledTextItem>()?;
        Some((item.accessible_string_property(AccessibleStringProperty::Label)?.into(), true))
    }
}

fn faults(rig: &Rig) -> Vec<String> {
    let window = WindowInner::from_pub(rig.app.window.window());
    let (adapter, root) = (window.window_adapter(), ItemRc::new_root(window.component()));
    let (whole, mut shown) = (place(&root), Vec::new());
    let (mut button, mut scrolled) = (None, Vec::new());
    root.visit_descendants(|item| {
        // A dialog or a menu covers what came before it.
        if item.downcast::<TouchArea>().is_some() && item.geometry().size == whole.size {
            shown.clear();
        }
        if item.downcast::<Flickable>().is_some() {
            item.visit_descendants(|inner| {
                scrolled.push((inner.clone(), place(item)));
                ControlFlow::<()>::Continue(())
            });
        }
        if item.is_accessible() && item.accessible_role() == AccessibleRole::Button {
            button = Some(item.clone());
        }
        if let Some((words, wraps)) =
            text_of(item).filter(|it| !it.0.is_empty() && item.is_visible())
        {
            let at = place(item);
            let needs = |way, within| {
                item.borrow().as_ref().layout_info(way, within, &adapter, item).preferred
            };
            let (width, height) =
                (needs(Orientation::Horizontal, -1.0), needs(Orientation::Vertical, at.width()));
            let label =
                |it: &ItemRc| it.accessible_string_property(AccessibleStringProperty::Label);
            let room = button
                .as_ref()
                .filter(|it| label(it).is_some_and(|it| it == words))
                .map_or(whole, place);
            let fault = if height > at.height() + SPARE_HEIGHT {
                Some("lacks a line")
            } else if !wraps && width > at.width() + 1.0 {
                Some("is cut short")
            } else {
                (at.min_x() < room.min_x() - 1.0 || at.max_x() > room.max_x() + 1.0)
                    .then_some("sticks out")
            };
            let is_snug = (wraps || at.width() <= width + 2.0) && at.height() <= height + 2.0;
            let ink = LogicalRect::new(at.origin, (at.width().min(width), at.height()).into());
            let view = scrolled.iter().find(|it| it.0 == *item).map_or(whole, |it| it.1);
            let ink = ink.inflate(-1.0, -SPARE_HEIGHT).intersection(&view).filter(|_| is_snug);
            shown.push(Shown { words, ink, fault });
        }
        ControlFlow::<()>::Continue(())
    });
    let mut faults = Vec::new();
    for (index, text) in shown.iter().enumerate() {
        faults.extend(text.fault.map(|fault| format!("{:?} {fault}", text.words)));
        for other in &shown[..index] {
            if text.ink.zip(other.ink).is_some_and(|(a, b)| a.intersects(&b)) {
                faults.push(format!("{:?} runs into {:?}", text.words, other.words));
            }
        }
    }
    faults
}

fn assert_whole(tour: fn(Language, Stop), windows: &[(f32, f32)]) {
    let mut found = BTreeMap::new();
    for language in [Language::En, Language::Zh] {
        tour(language, &mut |name, rig| {
            let window = rig.app.window.window();
            let own = window.size().to_logical(1.0);
            for (width, height) in windows.iter().copied().chain([(own.width, own.height)]) {
                window.set_size(LogicalSize::new(width, height));
                rig.wait(1);
                rig.wait(500);
                for fault in faults(rig) {
                    found.entry(fault).or_insert(format!("{name} at {width}x{height}"));
                }
            }
        });
    }
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn no_text_is_cut_in_a_game() {
    assert_whole(tour::game, &WINDOWS);
}

#[test]
fn no_text_is_cut_in_the_classic_look() {
    assert_whole(tour::classic_look, &[]);
}

#[test]
fn no_text_is_cut_in_an_analysis() {
    assert_whole(tour::analysis, &WINDOWS);
}

#[test]
fn no_text_is_cut_in_a_dialog() {
    assert_whole(tour::dialogs, &WINDOWS);
}

#[test]
fn no_text_is_cut_in_my_games() {
    assert_whole(tour::my_games, &WINDOWS);
}

#[test]
fn no_text_is_cut_in_a_lesson() {
    assert_whole(tour::lessons, &WINDOWS[1..4]);
}

#[test]
fn a_text_without_room_is_noticed() {
    let rig = tour::launch(Language::En, Options::default());
    tour::ask(&rig, ui::Intent::About);
    assert_eq!(faults(&rig), [""; 0]);
    rig.app.window.global::<ui::App>().set_version("9".repeat(99).into());
    assert_ne!(faults(&rig), [""; 0]);
}

#[test]
fn in_play_and_on_a_result_the_strip_is_one_row_of_two_buttons_between_the_boards_edges() {
    for language in [Language::En, Language::Zh] {
        let mut rows = 0;
        tour::game(language, &mut |name, rig| {
            if ["first-launch", "playing", "odds", "paused", "loss", "win"].contains(&name) {
                let role = |role| {
                    rig.find(|_| true)
                        .into_iter()
                        .filter(move |it| it.accessible_role() == Some(role))
                };
                let strip = role(AccessibleRole::Region).next().unwrap();
                let (corner, size) = (strip.absolute_position(), strip.size());
                let buttons =
                    role(AccessibleRole::Button).filter(|it| it.absolute_position().y > corner.y);
                assert!(size.height <= 56.0 && buttons.count() <= 2, "{name}: {size:?}");
                let board = rig.app.window.global::<ui::Board>();
                let edges =
                    (board.get_left() - 4, board.get_columns() * board.get_cell_pixels() + 8);
                assert_eq!((corner.x as i32, size.width as i32), edges, "{name}");
                rows += 1;
            }
        });
        assert_eq!(rows, 7);
    }
}
