//! The daily board keeps to its plan. tests/promises holds the boards themselves.

use jiff::ToSpan;
use jiff::civil::{Date, date};
use minesweeper::board::Level;
use minesweeper::generate::daily;
use minesweeper::generate::graded::Grade;
use minesweeper::generate::no_guess_budget;

use crate::boards::grade_of;

fn week() -> impl Iterator<Item = Date> {
    date(2027, 1, 4).series(1.day()).take(7)
}

#[test]
fn the_week_rises_from_easy_to_an_evil_expert() {
    let plans: Vec<_> = week().map(daily::plan).collect();
    assert_eq!((plans[0].1, plans[6]), (Grade::Easy, (Level::EXPERT, Grade::Evil)));
    assert!(plans.is_sorted_by(|a, b| a.0.mines() < b.0.mines() && a.1 <= b.1));
}

#[test]
fn any_date_has_a_board_of_its_plan_that_opens_at_the_start() {
    for day in week().chain([Date::MIN, date(0, 2, 29), Date::MAX]) {
        let board = daily::board(day, &mut no_guess_budget()).unwrap();
        assert_eq!((board.date, (board.layout.level(), board.grade)), (day, daily::plan(day)));
        assert_eq!(board.layout.number(board.start), Some(0));
        let met = grade_of(&board.layout, board.start).unwrap();
        assert!(met == board.grade || (met, board.grade) == (Grade::Easy, Grade::Normal), "{day}");
    }
}
