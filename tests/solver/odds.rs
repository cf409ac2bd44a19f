use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use minesweeper::board::{Clues, Grid, Level, Pos, Size};
use minesweeper::generate::{self, FirstClick, Seed};
use minesweeper::solver::{self, Budget, Odds, SolveError};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use crate::brute_force::{Oracle, small_position};
use crate::{clues_from, peer};

fn odds(clues: &Clues) -> Result<Odds, SolveError> {
    solver::odds(clues, &mut Budget::default())
}

#[track_caller]
fn assert_close(found: Option<f64>, expected: f64) {
    let found = found.unwrap();
    assert!((found - expected).abs() <= 1e-10 * expected, "{found} is not {expected}");
}

fn largest(number: impl FnMut(Pos) -> Option<u8>) -> Grid<Option<u8>> {
    Grid::from_fn(Size::new(255, 255).unwrap(), number)
}

#[test]
fn one_two_one_is_certain() {
    let odds = odds(&clues_from(&["...", "121"], 2)).unwrap();
    assert_eq!(odds.grid().values(), [Some(1.0), Some(0.0), Some(1.0), None, None, None]);
    assert_eq!(odds.at(Pos::new(0, 3)), None);
}

#[test]
fn odds_and_errors_equal_a_brute_force_count() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let (mut solved, mut contradictions, mut wrong_totals) = (0, 0, 0);
    for _ in 0..1500 {
        let mut numbers = small_position(&mut rng, 13).numbers().clone();
        if rng.random_ratio(1, 4) {
            let at = numbers.size().positions().nth(rng.random_range(0..numbers.size().cells()));
            numbers[at.unwrap()] = Some(rng.random_range(0..4));
        }
        let oracle = Oracle::new(&numbers);
        let totals = oracle.fitting.iter().map(|layout| layout.count_ones() as usize);
        let range = totals.clone().min().zip(totals.max());
        for mines in 0..=oracle.closed.len() + 1 {
            let (clues, layouts) = (Clues::new(numbers.clone(), mines), oracle.layouts(mines));
            match odds(&clues) {
                Ok(odds) => {
                    for &at in &oracle.closed {
                        let risk = oracle.risk(&layouts, at);
                        assert_close(odds.at(at), risk);
                        assert_eq!(odds.at(at) == Some(1.0), risk == 1.0, "{clues:?}");
                    }
                    assert!(!layouts.is_empty(), "{clues:?}");
                    solved += 1;
                }
                Err(SolveError::Contradiction(at)) => {
                    assert!(range.is_none() && numbers[at].is_some(), "{clues:?}");
                    contradictions += 1;
                }
                Err(SolveError::MineTotal { least, most, .. }) => {
                    assert!(layouts.is_empty() && range == Some((least, most)), "{clues:?}");
                    wrong_totals += 1;
                }
                Err(error) => panic!("{error} on {clues:?}"),
            }
        }
    }
    assert!(solved.min(contradictions).min(wrong_totals) > 1000);
}

#[test]
fn odds_equal_ms_toollibs_on_expert() {
    let games = (0..6).flat_map(|game| peer::expert_positions(Seed::new(2).nth(game)));
    let positions: Vec<Clues> = games.step_by(10).collect();
    assert!(positions.len() > 50);
    for clues in positions {
        let theirs = peer::odds(peer::board(&clues), clues.mines()).unwrap();
        assert!(peer::largest_difference(&odds(&clues).unwrap(), &theirs) < 1e-9, "{clues:?}");
    }
}

#[test]
fn errors_name_the_place_or_the_possible_totals() {
    let message = |rows, mines| odds(&clues_from(rows, mines)).unwrap_err().to_string();
    assert!(message(&["....", "...4"], 4).contains("the number at row 2, column 4"));
    assert!(message(&["...", ".9.", "..."], 8).contains("the number at row 2, column 2"));
    assert!(message(&[".1..."], 4).ends_with("total 4: the position holds 1 to 3 mines"));
    assert!(message(&[".1."], usize::MAX).ends_with("the position holds exactly 1"));
}

#[test]
fn the_largest_board_weighs_its_interior_exactly() {
    // Two 1s share three cells and have five each of their own: one mine serves both, or two do.
    let ones = [Pos::new(100, 100), Pos::new(100, 102)];
    let numbers = largest(|at| ones.contains(&at).then_some(1));
    let interior = 255.0 * 255.0 - 15.0;
    for mines in [2, 13_000, 32_000, 65_000] {
        let odds = odds(&Clues::new(numbers.clone(), mines)).unwrap();
        let mines = mines as f64;
        let (one, two) = (3.0, 25.0 * (mines - 1.0) / (interior - mines + 2.0));
        assert_close(odds.at(Pos::new(100, 101)), one / (one + two) / 3.0);
        assert_close(odds.at(Pos::new(100, 99)), two / (one + two) / 5.0);
        assert_close(odds.at(Pos::new(0, 0)), (mines - 1.0 - two / (one + two)) / interior);
    }
}

/// Opens the chosen safe cells of a random board that is too large for any oracle. Its odds must add
/// up to every number and to the total, and not depend on the end that the count starts from.
fn check_large(level: &str, mut is_open: impl FnMut(Pos) -> bool) {
    let level: Level = level.parse().unwrap();
    let size = level.size();
    let layout = generate::random(level, Pos::new(0, 0), FirstClick::Safe, Seed::new(3));
    let numbers = Grid::from_fn(size, |at| layout.number(at).filter(|_| is_open(at)));
    let turn = |at: Pos| Pos::new(size.rows() - 1 - at.row, size.columns() - 1 - at.column);
    let turned = Grid::from_fn(size, |at| numbers[turn(at)]);
    let turned = odds(&Clues::new(turned, level.mines())).unwrap();
    let odds = odds(&Clues::new(numbers.clone(), level.mines())).unwrap();

    assert_close(Some(odds.grid().values().iter().flatten().sum()), level.mines() as f64);
    for (at, &number) in numbers.iter() {
        if let Some(number) = number {
            let around = size.neighbours(at).filter_map(|near| odds.at(near));
            assert_close(Some(around.sum()), number.into());
        } else {
            assert_close(odds.at(at), turned.at(turn(at)).unwrap());
            assert_ne!(odds.at(at), Some(if layout.is_mine(at) { 0.0 } else { 1.0 }));
        }
    }
}

#[test]
fn thousands_of_regions_share_the_mine_total() {
    let mut rng = ChaCha8Rng::seed_from_u64(3);
    check_large("255x255/13000", |_| rng.random_ratio(1, 16));
}

#[test]
fn a_branching_frontier_is_counted() {
    let mut rng = ChaCha8Rng::seed_from_u64(3);
    check_large("50x50/500", |_| rng.random_ratio(3, 10));
}

#[test]
fn a_frontier_as_long_as_the_board_is_counted() {
    check_large("255x5/450", |at| at.row % 2 == 1 && at.column % 2 == 1);
}

#[test]
fn a_lattice_of_numbers_is_too_hard() {
    let numbers = largest(|at| (at.row % 2 == 1 && at.column % 2 == 1).then_some(3));
    let result = solver::odds(&Clues::new(numbers, 18_000), &mut Budget::new(500_000));
    assert_eq!(result, Err(SolveError::TooHard));
}

#[test]
fn a_spent_or_cancelled_budget_gives_no_answer() {
    let clues = clues_from(&["....", ".12.", "...."], 3);
    let cancelled = Budget::default().cancelled_by(Arc::new(AtomicBool::new(true)));
    for budget in [Budget::new(0), Budget::new(20), cancelled] {
        assert_eq!(solver::odds(&clues, &mut budget.clone()), Err(SolveError::TooHard));
        assert_eq!(solver::best_move(&clues, &mut budget.clone()), Err(SolveError::TooHard));
    }
}
