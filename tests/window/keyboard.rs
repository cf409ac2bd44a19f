use minesweeper::app::gui::parts::{COMMAND, Stroke};
use slint::winit_030::winit::keyboard::KeyCode::*;
use slint::winit_030::winit::keyboard::{KeyCode, ModifiersState};

const NONE: ModifiersState = ModifiersState::empty();

fn stroke(held: ModifiersState, place: KeyCode, bare: char) -> Stroke {
    Stroke { typed: Some(bare), bare: Some(bare), place, held }
}

#[test]
fn another_script_falls_back_on_the_place_of_the_key() {
    for (place, bare, meant) in [(KeyF, 'а', 'f'), (Comma, 'б', ','), (KeyH, 'η', 'h')] {
        for held in [NONE, COMMAND, ModifiersState::ALT] {
            assert_eq!(stroke(held, place, bare).stand_in(false), Some(meant));
        }
    }
}

#[test]
fn a_latin_layout_keeps_its_letters_where_it_has_them() {
    // French, Dvorak, Turkish F and bépo.
    for (place, bare) in [(KeyQ, 'a'), (KeyM, ','), (KeyQ, '\''), (KeyE, 'ğ'), (KeyZ, 'à')] {
        for held in [NONE, COMMAND, ModifiersState::ALT] {
            assert_eq!(stroke(held, place, bare).stand_in(false), None);
        }
    }
}

#[test]
fn the_french_top_row_is_digits_with_control_but_for_its_minus() {
    let row = [(Digit1, '&'), (Digit2, 'é'), (Digit0, 'à'), (Digit6, '-')];
    let meant = |held| row.map(|(place, bare)| stroke(held, place, bare).stand_in(false));
    assert_eq!(meant(COMMAND), [Some('1'), Some('2'), Some('0'), None]);
    assert_eq!(meant(NONE), [None; 4]);
}

#[test]
fn a_field_gets_what_is_typed_and_can_still_paste() {
    let meant = |held| stroke(held, KeyV, 'м').stand_in(true);
    assert_eq!([NONE, COMMAND | ModifiersState::ALT, COMMAND].map(meant), [None, None, Some('v')]);
}

#[test]
fn option_does_not_hide_the_letter_of_a_menu() {
    let with_option = Stroke { typed: Some('©'), ..stroke(ModifiersState::ALT, KeyG, 'g') };
    assert_eq!([false, true].map(|typing| with_option.stand_in(typing)), [Some('g'), None]);
}
