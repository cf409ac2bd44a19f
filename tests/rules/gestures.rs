//! Buttons in, gestures out.

use minesweeper::board::Pos;
use minesweeper::game::gesture::{Button, Gesture, Modifier, Mouse};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

const A: Pos = Pos::new(0, 0);
const B: Pos = Pos::new(1, 1);

/// From over `A`: capitals press Left, Right or Middle, small letters release them, `C` and `S` press
/// Left with Ctrl or Shift, `>` moves to `B`, `-` leaves the board and `!` loses the focus.
fn gestures(script: &str) -> Vec<Gesture> {
    let mut mouse = Mouse::default();
    mouse.move_to(Some(A));
    script.chars().filter_map(|event| feed(&mut mouse, event)).collect()
}

fn feed(mouse: &mut Mouse, event: char) -> Option<Gesture> {
    match event {
        'L' => return mouse.press(Button::Left, Modifier::None),
        'C' => return mouse.press(Button::Left, Modifier::Control),
        'S' => return mouse.press(Button::Left, Modifier::Shift),
        'R' => return mouse.press(Button::Right, Modifier::None),
        'M' => return mouse.press(Button::Middle, Modifier::None),
        'l' => return mouse.release(Button::Left),
        'r' => return mouse.release(Button::Right),
        'm' => return mouse.release(Button::Middle),
        '>' => mouse.move_to(Some(B)),
        '-' => mouse.move_to(None),
        '!' => mouse.cancel(),
        _ => panic!("no such event: {event}"),
    }
    None
}

#[test]
fn a_click_lands_where_it_is_released() {
    assert_eq!(gestures("L"), []);
    assert_eq!(gestures("Ll"), [Gesture::Click(A)]);
    assert_eq!(gestures("L>l"), [Gesture::Click(B)]);
    assert_eq!(gestures("L->l"), [Gesture::Click(B)]);
    assert_eq!(gestures("L-l"), []);
}

#[test]
fn a_mark_is_made_on_the_press_alone() {
    for script in ["R", "R>r", "C", "C>l"] {
        assert_eq!(gestures(script), [Gesture::Mark(A)], "{script}");
    }
}

#[test]
fn every_way_to_chord_gives_one_chord_at_the_first_release() {
    for script in ["LRl", "LRr", "LRlr", "LRrl", "Mm", "Sl", "LRr>l"] {
        assert_eq!(gestures(script), [Gesture::Chord(A)], "{script}");
    }
    for script in ["R>Llr", "R>Lrl"] {
        assert_eq!(gestures(script), [Gesture::Mark(A), Gesture::Chord(B)], "{script}");
    }
}

#[test]
fn a_held_button_chords_again_with_each_tap_of_the_other() {
    assert_eq!(gestures("LRr>Rrl"), [Gesture::Chord(A), Gesture::Chord(B)]);
}

#[test]
fn a_release_that_never_came_leaves_nothing_held() {
    assert_eq!(gestures("L!>l"), []);
    assert_eq!(gestures("M!>Ll"), [Gesture::Click(B)]);
    assert_eq!(gestures("LLl"), [Gesture::Click(A)]);
}

#[test]
fn a_release_does_what_was_shown_and_leaves_nothing_sunk() {
    let (mut rng, mut mouse) = (ChaCha8Rng::seed_from_u64(1), Mouse::default());
    for _ in 0..20_000 {
        let event = char::from(b"LCSRMlrm>>-!"[rng.random_range(0..12)]);
        let shown = mouse.pending();
        if let (true, Some(made)) = (event.is_lowercase(), feed(&mut mouse, event)) {
            assert_eq!((Some(made), mouse.pending()), (shown, None));
        }
        let mut let_go = mouse.clone();
        "lrm".chars().for_each(|release| _ = feed(&mut let_go, release));
        assert_eq!(let_go.pending(), None);
    }
}
