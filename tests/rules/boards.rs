//! Each rule on a drawn board.

use minesweeper::board::{Pos, Size};
use minesweeper::game::{Action, Game, Layout, LayoutError, Mark, Status};

use crate::support::*;

const CORNERS: [&str; 3] = ["*...", "....", "...*"];
const WALL: [&str; 3] = ["...*.", "...*.", "...*."];

#[test]
fn a_number_opens_alone() {
    let game = played(&CORNERS, &[open(1, 1)]);
    assert_eq!(picture(&game), ["....", ".1..", "...."]);
    assert_eq!(game.status(), Status::Playing);
}

#[test]
fn a_zero_spreads_across_corners() {
    let game = played(&["...*.", ".....", ".....", "*....", "....."], &[open(0, 0)]);
    assert_eq!(picture(&game), ["001..", "00111", "11000", ".1000", ".1000"]);
}

#[test]
fn a_spread_clears_question_marks_and_stops_at_flags() {
    let game = played(&["......*."], &[question(0, 1), flag(0, 3), open(0, 0)]);
    assert_eq!(picture(&game), ["000F...."]);
}

#[test]
fn the_largest_board_opens_in_one_click() {
    let mut game = Game::new(Layout::new(Size::new(255, 255).unwrap(), [Pos::new(0, 0)]).unwrap());
    game.apply(open(254, 254));
    assert_eq!((game.status(), game.just_opened().len()), (Status::Won, 255 * 255 - 1));
}

#[test]
fn marks_cycle_with_and_without_question_marks() {
    let marks = [Mark::Blank, Mark::Flag, Mark::Question];
    assert_eq!(marks.map(|mark| mark.next(true)), [Mark::Flag, Mark::Question, Mark::Blank]);
    assert_eq!(marks.map(|mark| mark.next(false)), [Mark::Flag, Mark::Blank, Mark::Blank]);
}

#[test]
fn a_flag_protects_a_cell_and_a_question_mark_does_not() {
    let game = played(&CORNERS, &[flag(0, 0), question(0, 1), open(0, 0), open(0, 1)]);
    assert_eq!(picture(&game), ["F1..", "....", "...."]);
}

#[test]
fn a_chord_needs_exactly_as_many_flags_as_its_number() {
    for marks in [&[][..], &[question(0, 0)], &[flag(0, 0), flag(0, 1)]] {
        let mut game = played(&CORNERS, &[&[open(1, 1)], marks].concat());
        assert!(!game.apply(chord(1, 1)), "{marks:?}");
    }
    let game = played(&WALL, &[open(0, 2), flag(0, 3), flag(1, 3), question(1, 2), chord(0, 2)]);
    assert_eq!(picture(&game), ["002F.", "003F.", "002.."]);
}

#[test]
fn a_chord_beside_a_wrong_flag_loses() {
    let game = played(&["*..", "...", "..."], &[open(0, 1), flag(1, 0), chord(0, 1)]);
    assert_eq!(game.status(), Status::Lost);
    assert_eq!(picture(&game), ["@10", "X10", "000"]);
}

#[test]
fn a_loss_shows_the_mines_keeps_right_flags_and_crosses_wrong_ones() {
    let game = played(&WALL, &[open(0, 0), flag(0, 3), flag(0, 4), question(2, 3), open(1, 3)]);
    assert_eq!(picture(&game), ["002FX", "003@.", "002*."]);
}

#[test]
fn a_win_flags_the_remaining_mines() {
    let game = played(&WALL, &[question(0, 3), open(0, 0), open(0, 4), open(1, 4), open(2, 4)]);
    assert_eq!(picture(&game), ["002F2", "003F3", "002F2"]);
    assert_eq!((game.status(), game.mines_left()), (Status::Won, 0));
}

#[test]
fn a_win_by_flags_needs_exactly_the_mines() {
    let mut game = played(&WALL, &[open(0, 0), flag(0, 3), flag(1, 3), flag(0, 4)]);
    for (mark, wins) in [(question(2, 4), false), (flag(2, 3), false), (clear(0, 4), true)] {
        game.apply(mark);
        assert_eq!(game.apply(Action::WinByFlags), wins);
    }
    assert_eq!(game.status(), Status::Won);
}

#[test]
fn time_runs_out_only_in_a_game_that_has_begun() {
    assert_eq!(played(&WALL, &[Action::TimeOut]).status(), Status::Ready);
    let game = played(&WALL, &[open(0, 0), Action::TimeOut]);
    assert_eq!(picture(&game), ["002*.", "003*.", "002*."]);
    assert_eq!(game.status(), Status::Lost);
}

#[test]
fn a_layout_names_what_is_wrong_with_it() {
    let (size, at, off) = (Size::new(1, 2).unwrap(), Pos::new(0, 0), Pos::new(1, 0));
    assert_eq!(Layout::new(size, [off]), Err(LayoutError::OffBoard(off)));
    assert_eq!(Layout::new(size, [at, at]), Err(LayoutError::Repeated(at)));
    assert!(matches!(Layout::new(size, size.positions()), Err(LayoutError::Level(_))));
}
