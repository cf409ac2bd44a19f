//! What `graded::deal` gives, and what it refuses.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use minesweeper::board::{Level, Pos};
use minesweeper::game::Layout;
use minesweeper::generate::graded::{self, Grade, GradeError, GradeRefusal};
use minesweeper::generate::{self, DealError, FirstClick, Seed, no_guess_budget};
use minesweeper::metrics;
use minesweeper::solver::Budget;

const RULE: FirstClick = FirstClick::Opening;
const START: Pos = Pos::new(3, 3);
const NEW_GRADES: [Grade; 3] = [Grade::Easy, Grade::Hard, Grade::Evil];

pub fn deal(level: &str, grade: Grade, start: Pos, seed: u64) -> Result<Layout, GradeError> {
    let (level, budget) = (level.parse().unwrap(), &mut no_guess_budget());
    graded::deal(level, grade, start, RULE, Seed::new(seed), budget, &mut |_| {})
}

fn expert(
    grade: Grade,
    budget: &mut Budget,
    progress: &mut dyn FnMut(f32),
) -> Result<Layout, GradeError> {
    graded::deal(Level::EXPERT, grade, START, RULE, Seed::new(1), budget, progress)
}

pub fn grade_of(layout: &Layout, start: Pos) -> Option<Grade> {
    graded::steps(layout, start, &mut no_guess_budget()).unwrap().grade()
}

fn has_its_grade(name: &str, grade: Grade, start: Pos) -> Layout {
    let layout = deal(name, grade, start, 1).unwrap();
    assert_eq!((layout.level(), layout.number(start)), (name.parse().unwrap(), Some(0)));
    assert_eq!(grade_of(&layout, start), Some(grade), "{name} from {start}");
    layout
}

#[test]
fn the_larger_levels_get_each_grade() {
    for grade in NEW_GRADES {
        has_its_grade("expert", grade, Pos::new(0, 9));
        has_its_grade("30x20/130", grade, Pos::new(19, 29));
    }
}

#[test]
fn a_peer_clears_a_board_of_each_grade() {
    for grade in NEW_GRADES {
        let layout = has_its_grade("intermediate", grade, START);
        let cell = |row, column| layout.number(Pos::new(row, column)).map_or(-1, i32::from);
        let row = |row| (0..16).map(|column| cell(row, column)).collect();
        let board: Vec<Vec<i32>> = (0..16).map(row).collect();
        assert!(ms_toollib::is_solvable(&board, START.row.into(), START.column.into()));
    }
}

#[test]
fn beginner_gets_each_grade() {
    for grade in NEW_GRADES {
        has_its_grade("beginner", grade, Pos::new(0, 0));
    }
}

#[test]
fn chains_built_in_a_part_of_a_large_board_hold_on_the_whole() {
    for name in ["40x30/250", "255x5/260", "70x50/1200"] {
        for grade in NEW_GRADES {
            has_its_grade(name, grade, START);
        }
    }
}

#[test]
fn normal_is_the_no_guess_board_of_the_same_seed() {
    for (name, rule) in
        [("expert", RULE), ("beginner", FirstClick::Safe), ("4x4/15", FirstClick::Safe)]
    {
        let (level, seed, budget) = (name.parse().unwrap(), Seed::new(9), &mut no_guess_budget());
        let graded = graded::deal(level, Grade::Normal, START, rule, seed, budget, &mut |_| {});
        let plain = generate::no_guess(level, START, rule, seed, budget, &mut |_| {});
        assert_eq!(graded.unwrap(), plain.unwrap());
    }
}

#[test]
fn small_boards_keep_the_3bv_of_random_ones() {
    let mean = |boards: Vec<Layout>| {
        boards.iter().map(|board| f64::from(metrics::bbbv(board))).sum::<f64>()
            / boards.len() as f64
    };
    let random = |seed| generate::random("8x8/10".parse().unwrap(), START, RULE, Seed::new(seed));
    let usual = mean((0..2000).map(random).collect());
    for (grade, count) in [(Grade::Easy, 300), (Grade::Hard, 25)] {
        let dealt =
            mean((0..count).map(|seed| deal("8x8/10", grade, START, seed).unwrap()).collect());
        assert!((dealt / usual - 1.0).abs() < 0.1, "{grade}: {dealt} against {usual}");
    }
}

#[test]
fn a_refusal_names_the_limit_that_is_missed() {
    for (name, grade, refusal) in [
        ("30x2/12", Grade::Easy, GradeRefusal::TooNarrow { least: 3 }),
        ("9x9/41", Grade::Easy, GradeRefusal::TooManyMines { most: 40 }),
        ("5x5/6", Grade::Hard, GradeRefusal::TooSmall { least: 36 }),
        ("9x9/1", Grade::Hard, GradeRefusal::TooFewMines { least: 6 }),
        ("30x16/47", Grade::Evil, GradeRefusal::TooFewMines { least: 48 }),
        ("30x16/173", Grade::Evil, GradeRefusal::TooManyMines { most: 172 }),
    ] {
        assert_eq!(grade.refusal(name.parse().unwrap()), Some(refusal));
        assert_eq!(deal(name, grade, Pos::new(0, 0), 1), Err(GradeError::Refused(refusal)));
    }
    has_its_grade("9x9/40", Grade::Easy, START);
    has_its_grade("30x16/172", Grade::Evil, START);
}

#[test]
fn a_start_without_a_board_is_an_error() {
    has_its_grade("3x3/1", Grade::Easy, Pos::new(0, 0));
    let centre = deal("3x3/1", Grade::Easy, Pos::new(1, 1), 1);
    assert!(matches!(centre, Err(GradeError::Impossible { .. })));
    for grade in Grade::ALL {
        let off = deal("beginner", grade, Pos::new(9, 0), 1);
        assert!(matches!(off, Err(GradeError::Deal(DealError::OffBoard { .. }))));
    }
}

#[test]
fn the_budget_ends_a_deal_but_never_changes_its_board() {
    for grade in NEW_GRADES {
        let mut ample = no_guess_budget();
        let board = expert(grade, &mut ample, &mut |_| {});
        let needed = no_guess_budget().steps_left() - ample.steps_left();
        assert_eq!(expert(grade, &mut Budget::new(needed + 1), &mut |_| {}), board);
        for steps in [0, needed / 3, needed - 1] {
            let short = expert(grade, &mut Budget::new(steps), &mut |_| {});
            assert_eq!(short, Err(GradeError::OutOfBudget { level: Level::EXPERT, grade }));
        }
    }
}

#[test]
fn progress_rises_and_cancelling_is_noticed() {
    for grade in NEW_GRADES {
        let (flag, mut heard) = (Arc::new(AtomicBool::new(false)), Vec::new());
        let budget = &mut no_guess_budget().cancelled_by(flag.clone());
        let dealt = expert(grade, budget, &mut |done| {
            heard.push(done);
            flag.store(done >= 0.25, Ordering::Relaxed);
        });
        assert!(matches!(dealt, Err(GradeError::OutOfBudget { .. })), "{grade}");
        assert!(heard.is_sorted() && heard.iter().all(|done| (0.0..=1.0).contains(done)));
    }
}
