use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use minesweeper::board::{Level, Pos, Size};
use minesweeper::game::Layout;
use minesweeper::generate::{DealError, FirstClick, Seed, no_guess, no_guess_budget, random};
use minesweeper::metrics::bbbv;
use minesweeper::solver::Budget;

use crate::at;
use crate::brute_force::needs_no_guess;

fn deal(level: Level, start: Pos, rule: FirstClick, seed: u64) -> Result<Layout, DealError> {
    no_guess(level, start, rule, Seed::new(seed), &mut no_guess_budget(), &mut |_| {})
}

fn level(text: &str) -> Level {
    text.parse().unwrap()
}

fn peer_clears(layout: &Layout, start: Pos) -> bool {
    let numbers = layout.size().positions().map(|at| layout.number(at).map_or(-1, i32::from));
    let numbers: Vec<i32> = numbers.collect();
    let board = numbers.chunks(layout.size().columns().into()).map(<[i32]>::to_vec).collect();
    ms_toollib::is_solvable(&board, start.row.into(), start.column.into())
}

#[test]
fn an_independent_solver_clears_the_boards_from_any_start() {
    for (text, boards) in
        [("9x9/10", 81), ("16x16/40", 20), ("30x16/99", 10), ("30x16/170", 4), ("9x9/35", 20)]
    {
        let level = level(text);
        for (seed, start) in (0..boards).zip(level.size().positions().cycle().step_by(47)) {
            let layout = deal(level, start, FirstClick::Opening, seed).unwrap();
            assert_eq!((layout.level(), layout.number(start)), (level, Some(0)));
            assert!(peer_clears(&layout, start), "from {start}:\n{layout}");
        }
    }
}

#[test]
fn narrow_and_crowded_boards_need_no_guess_either() {
    for text in ["24x1/5", "2x12/6", "8x3/6", "5x5/10", "5x5/15", "6x4/14"] {
        for seed in 0..8 {
            let layout = deal(level(text), at(0, 0), FirstClick::Safe, seed).unwrap();
            assert_eq!(layout.level(), level(text));
            assert!(needs_no_guess(&layout, at(0, 0)), "{layout}");
        }
    }
}

#[test]
fn a_tiny_board_is_refused_exactly_when_every_layout_needs_a_guess() {
    for (rows, columns) in [(1, 1), (1, 5), (2, 2), (2, 4), (3, 3)] {
        let size = Size::new(rows, columns).unwrap();
        let layouts = (0..(1 << size.cells()) - 1).map(|mines: u32| {
            let cells = (0..).zip(size.positions()).filter(|(bit, _)| mines >> bit & 1 == 1);
            Layout::new(size, cells.map(|(_, at)| at)).unwrap()
        });
        for start in size.positions() {
            let fair: Vec<Layout> =
                layouts.clone().filter(|layout| needs_no_guess(layout, start)).collect();
            for level in (0..size.cells()).map(|mines| Level::new(size, mines).unwrap()) {
                match deal(level, start, FirstClick::Safe, 0) {
                    Ok(layout) => assert!(layout.level() == level && fair.contains(&layout)),
                    Err(error) => {
                        assert_eq!(error, DealError::Impossible { level, start });
                        assert!(fair.iter().all(|layout| layout.level() != level), "{error}");
                    }
                }
            }
        }
    }
}

#[test]
fn large_levels_without_a_fair_board_are_refused_at_once() {
    for (level, start) in [(level("30x2/11"), at(0, 5)), (level("255x255/65020"), at(9, 9))] {
        assert_eq!(
            deal(level, start, FirstClick::Safe, 0),
            Err(DealError::Impossible { level, start })
        );
    }
    let (level, start) = (Level::BEGINNER, at(9, 0));
    assert_eq!(deal(level, start, FirstClick::Safe, 0), Err(DealError::OffBoard { level, start }));
}

#[test]
fn boards_take_about_as_many_clicks_as_random_ones() {
    let (level, start, rule) = (Level::EXPERT, at(8, 15), FirstClick::Opening);
    let fair: u32 = (0..150).map(|seed| bbbv(&deal(level, start, rule, seed).unwrap())).sum();
    let plain: u32 = (0..150).map(|seed| bbbv(&random(level, start, rule, Seed::new(seed)))).sum();
    assert!(fair.abs_diff(plain) * 20 < plain, "{fair} against {plain}");
}

#[test]
fn dense_and_long_boards_are_dealt_without_packing_the_mines_together() {
    let (start, rule) = (at(1, 15), FirstClick::Opening);
    for level in ["30x16/170", "30x16/300", "50x50/1000", "255x3/160"].map(level) {
        let deal =
            |seed| no_guess(level, start, rule, seed, &mut Budget::new(2_000_000), &mut |_| {});
        let seeds = (0..4).map(Seed::new);
        let fair: u32 = seeds.clone().map(|seed| bbbv(&deal(seed).unwrap())).sum();
        let plain: u32 = seeds.map(|seed| bbbv(&random(level, start, rule, seed))).sum();
        assert!(fair * 5 > plain * 4, "{level}: {fair} against {plain}");
    }
}

#[test]
fn a_seed_fixes_the_board() {
    let deal = |seed| deal(Level::EXPERT, at(3, 3), FirstClick::Opening, seed);
    assert_eq!(deal(1), deal(1));
    assert_ne!(deal(1), deal(2));
}

#[test]
fn the_largest_board_is_dealt_with_rising_progress() {
    let (level, mut reports) = (level("255x255/13400"), Vec::new());
    let (budget, progress) = (&mut no_guess_budget(), &mut |done| reports.push(done));
    let layout = no_guess(level, at(254, 254), FirstClick::Opening, Seed::new(0), budget, progress);
    assert_eq!(layout.unwrap().level(), level);
    assert!(reports.is_sorted() && reports.iter().all(|done| (0.0..=1.0).contains(done)));
    assert!(reports.last() > Some(&0.9));
}

#[test]
fn a_spent_or_cancelled_budget_gives_no_board() {
    let (level, start, rule) = (level("30x16/170"), at(3, 3), FirstClick::Opening);
    let spent = no_guess(level, start, rule, Seed::new(0), &mut Budget::new(100), &mut |_| {});
    assert_eq!(spent, Err(DealError::OutOfBudget(level)));

    let flag = Arc::new(AtomicBool::new(false));
    let budget = &mut no_guess_budget().cancelled_by(flag.clone());
    let cancel = &mut |_| flag.store(true, Ordering::Relaxed);
    assert_eq!(no_guess(level, start, rule, Seed::new(0), budget, cancel), spent);
}
