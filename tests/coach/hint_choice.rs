//! Which hint is given, on drawn positions.

use minesweeper::board::{Clues, Grid, Pos, Size};
use minesweeper::coach::{self, Hint, HintKind, Reason};
use minesweeper::solver::{Budget, SolveError};

use crate::{at, position};

fn try_hint(rows: &[&str], mines: usize, near: Option<Pos>) -> Result<Hint, SolveError> {
    let (clues, flags) = position(rows, mines);
    coach::hint(&clues, &flags, near, &mut Budget::default())
}

fn hint(rows: &[&str], mines: usize) -> Hint {
    try_hint(rows, mines, None).unwrap()
}

fn pattern(hint: &Hint) -> (String, bool) {
    hint.pattern.map(|pattern| (pattern.to_string(), pattern.is_reduced())).unwrap_or_default()
}

#[test]
fn a_one_one_from_the_edge_frees_the_third_cell() {
    let hint = hint(&["11..", "....", "...."], 3);
    assert_eq!(hint.reason, Reason::Subset { inner: 1, outer: 1, shared: 1 });
    assert_eq!(pattern(&hint), ("1-1".into(), false));
    assert_eq!((hint.numbers, hint.shared), (vec![at(0, 0), at(0, 1)], vec![at(1, 0), at(1, 1)]));
    assert_eq!(hint.safe, [at(0, 2), at(1, 2)]);
}

#[test]
fn a_one_two_gives_a_mine_and_a_safe_cell() {
    let hint = hint(&[".13.", "....", "...."], 4);
    assert_eq!(hint.reason, Reason::Overlap { limit: 1, needy: 3, shared: 1 });
    assert_eq!((hint.safe, hint.mines), (vec![at(0, 0), at(1, 0)], vec![at(0, 3), at(1, 3)]));

    let hint = self::hint(&[".122.", "....."], 3);
    assert_eq!((pattern(&hint), hint.because.len()), (("1-2".into(), false), 2));
}

#[test]
fn named_lines_are_found_across_and_down() {
    for (rows, name, safe) in [
        (&["121", "..."][..], "1-2-1", vec![at(1, 1)]),
        (&[".1", ".2", ".1"], "1-2-1", vec![at(1, 0)]),
        (&["1221", "...."], "1-2-2-1", vec![at(1, 0), at(1, 3)]),
    ] {
        let hint = hint(rows, 2);
        assert_eq!((pattern(&hint), hint.safe), ((name.into(), false), safe));
    }
}

#[test]
fn a_pattern_is_reduced_by_proven_mines() {
    let hint = hint(&["111", "1F1", "232", "..."], 3);
    assert_eq!((pattern(&hint), hint.cell), (("1-2-1".into(), true), at(3, 1)));
    assert_eq!(hint.known_mines, [at(1, 1)]);
    assert_eq!(hint.because.len(), 4, "one more number proves the flag");
}

#[test]
fn a_player_who_never_flags_is_led_to_a_safe_cell() {
    let hint = hint(&["1.1.."], 2);
    assert_eq!((hint.cell, hint.reason), (at(0, 3), Reason::Satisfied { number: 1 }));
    assert_eq!((hint.known_mines, hint.because), (vec![at(0, 1)], vec![at(0, 0), at(0, 2)]));
}

#[test]
fn of_equally_easy_hints_the_nearest_is_given() {
    for (near, cell) in [(at(0, 0), at(0, 3)), (at(0, 9), at(0, 6))] {
        assert_eq!(try_hint(&["1.1....1.1"], 3, Some(near)).unwrap().cell, cell);
    }
}

#[test]
fn a_flagged_mine_is_easier_to_lean_on_than_one_not_yet_seen() {
    assert_eq!(try_hint(&["1.1....1F1"], 3, Some(at(0, 0))).unwrap().cell, at(0, 6));
}

#[test]
fn a_wrong_flag_comes_before_a_nearer_move() {
    let hint = try_hint(&["1F1....F0"], 2, Some(at(0, 0))).unwrap();
    assert_eq!((hint.cell, hint.wrong_flag, hint.reason), (at(0, 7), true, Reason::Empty));
}

#[test]
fn an_unproven_flag_is_not_leaned_on() {
    let hint = hint(&["1F", ".."], 1);
    assert_eq!(hint.kind, HintKind::Guess);
    assert!((hint.risk - 1.0 / 3.0).abs() < 1e-12);
}

#[test]
fn a_mine_is_named_until_it_has_a_flag_and_brings_the_guess_along() {
    let mine = hint(&["1...."], 2);
    assert_eq!((mine.kind, mine.cell), (HintKind::Mine, at(0, 1)));
    let guess = hint(&["1F..."], 2);
    assert_eq!(guess.kind, HintKind::Guess);
    assert_eq!(mine.guess.as_deref(), Some(&guess));
}

#[test]
fn a_mine_count_ending_is_no_guess() {
    let spent = hint(&["1...", "...."], 1);
    assert_eq!((spent.reason, spent.safe.len()), (Reason::CountSpent { left: 1 }, 4));
    let found = hint(&["1F.."], 1);
    assert_eq!((found.reason, found.because), (Reason::AllFound, vec![at(0, 0)]));
}

#[test]
fn positions_without_a_move_are_errors() {
    assert!(matches!(try_hint(&["0.1.", "3..."], 2, None), Err(SolveError::Contradiction(_))));
    assert!(matches!(try_hint(&["1.1.."], 4, None), Err(SolveError::MineTotal { .. })));
    assert_eq!(try_hint(&["1F"], 1, None), Err(SolveError::Finished));
}

#[test]
fn a_position_too_hard_to_count_still_gives_up_its_easy_moves() {
    let lattice = |at: Pos| (at.row % 2 == 1 && at.column % 2 == 1).then_some(2);
    let mut numbers = Grid::from_fn(Size::new(41, 41).unwrap(), lattice);
    let ask = |numbers: &Grid<Option<u8>>| {
        coach::hint(&Clues::new(numbers.clone(), 350), &[], None, &mut Budget::new(20_000))
    };
    assert_eq!(ask(&numbers), Err(SolveError::TooHard));
    numbers[at(1, 1)] = Some(0);
    assert_eq!(ask(&numbers).unwrap().reason, Reason::Empty);
}

#[test]
fn cells_off_the_board_are_ignored() {
    let (clues, _) = position(&["1.1.."], 2);
    let (far, budget) = (at(200, 200), &mut Budget::default());
    assert_eq!(coach::hint(&clues, &[far], Some(far), budget).unwrap().cell, at(0, 3));
    assert_eq!(coach::explain(&clues, &[], far, budget), Ok(None));
}
