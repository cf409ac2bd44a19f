use std::collections::HashSet;

use minesweeper::app::training::{
    Attempt, Feedback, Miss, Puzzle, PuzzleSpec, PuzzleTask, usual_ratings,
};
use minesweeper::board::{Clues, Pos};
use minesweeper::deduce::Theme;
use minesweeper::game::{Action, Cell, Layout, Mark};
use minesweeper::generate::Seed;
use minesweeper::solver::{self, Budget};

use crate::oracle::{self, Listing, decided_by, set};

/// Every other one is asked for at a rating, all over the theme's range.
pub fn puzzle(theme: Theme, index: u16) -> Puzzle {
    let [low, high] = usual_ratings(theme);
    let near = (index % 2 == 1).then_some(low + (high - low) * (index % 11) / 10);
    Puzzle::deal(PuzzleSpec { theme, near, seed: Seed::new(7).nth(index.into()) })
}

pub fn drawn(puzzle: &Puzzle) -> String {
    let rows = crate::support::picture(Attempt::new(puzzle.clone()).board());
    format!("{}, {} mines\n{}", puzzle.theme(), puzzle.clues().mines(), rows.join("\n"))
}

pub fn fits(layout: &Layout, clues: &Clues) -> bool {
    layout.level().mines() == clues.mines()
        && clues.numbers().iter().all(|(at, &shown)| shown.is_none() || shown == layout.number(at))
}

pub fn check(puzzle: &Puzzle) {
    let (clues, flags, shown) = (puzzle.clues(), puzzle.flags(), drawn(puzzle));
    let (size, cells) = (clues.size(), puzzle.cells());
    assert!(size.rows() <= 10 && size.columns() <= 10, "{shown}");
    let asked = puzzle.to_open().len() + puzzle.to_flag().len();
    assert!(
        (1..=if puzzle.theme() == Theme::Efficiency { 22 } else { 16 }).contains(&asked),
        "{shown}"
    );
    let is_spread = |at| size.neighbours(at).all(|near| matches!(cells[near], Cell::Open(_)));
    assert!(cells.iter().all(|(at, &cell)| cell != Cell::Open(0) || is_spread(at)), "{shown}");

    let bare = Listing::new(&clues, &[]);
    let flagged = set(flags.iter().copied());
    assert_eq!(flagged & decided_by(&bare.rules()) & set(bare.with_risk(1.0)), flagged, "{shown}");

    let listing = Listing::new(&clues, &flags);
    let odds = solver::odds(&clues, &mut Budget::default()).unwrap();
    for (at, risk) in listing.risks() {
        assert!((odds.at(at).unwrap() - risk).abs() < 1e-9, "{at} in {shown}");
    }
    if let Some(rung) = puzzle.theme().rung() {
        assert_eq!(listing.lowest_rung(), rung, "{shown}");
    }
    match puzzle.task() {
        PuzzleTask::CoinToss | PuzzleTask::Safest => check_guess(puzzle, &listing, &shown),
        _ => {
            assert_eq!(puzzle.to_open(), listing.with_risk(0.0), "{shown}");
            assert_eq!(puzzle.to_flag(), listing.with_risk(1.0), "{shown}");
        }
    }
    match puzzle.task() {
        PuzzleTask::FindAll => check_pattern(puzzle, &listing, &shown),
        PuzzleTask::Clear => {
            assert_eq!(listing.risks().len(), puzzle.to_open().len() + puzzle.to_flag().len());
            // Trying every click takes too long beyond this. The search has tests of its own.
            if asked <= 12 {
                let fewest = oracle::fewest_clicks(Attempt::new(puzzle.clone()).board());
                assert_eq!(puzzle.clicks().len(), fewest, "{shown}");
            }
        }
        _ => {}
    }
    check_judge(puzzle, &shown);
}

fn check_guess(puzzle: &Puzzle, listing: &Listing, shown: &str) {
    let risks = listing.risks();
    for &(at, risk) in &risks {
        let is_asked = puzzle.task() == PuzzleTask::CoinToss && puzzle.to_open().contains(&at);
        assert!(!is_asked || (risk - 0.5).abs() < 1e-9, "{at} in {shown}");
        assert_eq!(listing.is_coin_toss(at), is_asked, "{at} in {shown}");
    }
    if puzzle.task() == PuzzleTask::Safest {
        let least = risks.iter().map(|&(_, risk)| risk).fold(1.0, f64::min);
        let close = risks.iter().filter(|&&(_, risk)| risk < least + 0.099).map(|&(at, _)| at);
        assert_eq!(close.collect::<Vec<_>>(), puzzle.to_open(), "{shown}");
        assert_eq!(listing.with_risk(least), puzzle.to_open(), "{shown}");
    }
}

/// The numbers of the first deduction read as the theme's name says, and decide its cells.
fn check_pattern(puzzle: &Puzzle, listing: &Listing, shown: &str) {
    let first = &puzzle.proofs()[0];
    let number = |&at: &Pos| puzzle.clues().numbers()[at].unwrap();
    let mut numbers: Vec<u8> = first.numbers.iter().map(number).collect();
    numbers.sort_unstable();
    let rules: Vec<_> = first.numbers.iter().map(|&at| listing.rule(at).unwrap()).collect();
    let shared = rules.iter().fold(!0, |shared, rule| shared & rule.0).count_ones();
    let touch = first.numbers.windows(2).all(|two| two[0].distance(two[1]) == 1);
    let reads_right = match puzzle.theme() {
        Theme::Single => numbers.len() == 1,
        Theme::OneOne => touch && numbers == [1, 1],
        Theme::OneTwo => touch && numbers == [1, 2],
        Theme::OneTwoOne => touch && numbers == [1, 1, 2],
        Theme::OneTwoTwoOne => touch && numbers == [1, 1, 2, 2],
        Theme::Reduction => {
            touch
                && rules.iter().map(|rule| rule.1).sum::<u32>() < numbers.iter().sum::<u8>().into()
        }
        Theme::Hole => touch && numbers == [1, 1] && shared != 3,
        Theme::Triangle => touch && numbers == [1, 1] && shared == 3,
        Theme::Corner => numbers == [1, 1, 3] || numbers == [2, 2, 2],
        Theme::Chain => numbers.len() >= 3,
        _ => return assert_eq!(first.theme, Theme::MineCount),
    };
    assert!(reads_right && first.theme == puzzle.theme(), "{first:?} in {shown}");
    let proven = set(first.safe.iter().chain(&first.mines).copied());
    assert!(proven != 0 && proven & decided_by(&rules) == proven, "{first:?} in {shown}");
}

/// Tries every click on every cell, and then the solution.
fn check_judge(puzzle: &Puzzle, shown: &str) {
    let (clues, fresh) = (puzzle.clues(), Attempt::new(puzzle.clone()));
    for at in clues.size().positions().filter(|&at| puzzle.cells()[at].can_open()) {
        let flag = Action::Mark(at, Mark::Flag);
        for (click, right) in [(Action::Open(at), puzzle.to_open()), (flag, puzzle.to_flag())] {
            let is_right = match fresh.clone().play(click) {
                Feedback::Right | Feedback::Solved | Feedback::Miss(Miss::Wasteful { .. }) => true,
                Feedback::Miss(Miss::Unproven { layout, .. }) => {
                    let layout = layout.expect(shown);
                    assert!(fits(&layout, &clues), "{at} in {shown}\n{layout}");
                    assert_eq!(layout.is_mine(at), click != flag, "{at} in {shown}\n{layout}");
                    false
                }
                Feedback::Miss(_) | Feedback::Ignored => false,
            };
            assert_eq!(is_right, right.contains(&at), "{click:?} in {shown}");
        }
    }
    let mut attempt = fresh;
    let mut rulings: Vec<Feedback> =
        puzzle.clicks().iter().map(|&click| attempt.play(click)).collect();
    assert_eq!(rulings.pop(), Some(Feedback::Solved), "{shown}");
    assert!(rulings.iter().all(|ruling| *ruling == Feedback::Right), "{shown}");
}

#[test]
fn a_few_puzzles_of_every_theme_are_exact() {
    for theme in Theme::ALL {
        (0..4).for_each(|index| check(&puzzle(theme, index)));
    }
}

fn check_thousands(themes: &[Theme]) {
    let distinct = |&theme: &Theme| {
        let puzzles = (0..2000).map(|index| puzzle(theme, index)).inspect(check);
        let count = puzzles.map(|puzzle| drawn(&puzzle)).collect::<HashSet<_>>().len();
        println!("{theme}: {count} distinct of 2000");
        count
    };
    assert!(themes.iter().map(distinct).min() >= Some(1900));
}

#[test]
#[ignore = "makes 16,000 puzzles; run it with --release"]
fn thousands_of_each_simple_pattern_are_exact_and_distinct() {
    check_thousands(&Theme::ALL[..8]);
}

#[test]
#[ignore = "makes 12,000 puzzles; run it with --release"]
fn thousands_of_each_harder_theme_are_exact_and_distinct() {
    check_thousands(&Theme::ALL[8..]);
}

#[test]
fn a_hard_ending_has_many_more_than_eight_cells() {
    for index in [9, 21] {
        let puzzle = puzzle(Theme::Efficiency, index);
        assert!(puzzle.to_open().len() + puzzle.to_flag().len() > 16, "{}", drawn(&puzzle));
        check(&puzzle);
    }
}

#[test]
fn a_pattern_faces_every_way() {
    let ways: HashSet<_> = (0..60)
        .map(|index| {
            let puzzle = puzzle(Theme::OneTwo, 2 * index);
            let first = &puzzle.proofs()[0];
            let two =
                *first.numbers.iter().max_by_key(|&&at| puzzle.clues().numbers()[at]).unwrap();
            let mine = first.mines[0];
            let is_level = first.numbers[0].row == first.numbers[1].row;
            (is_level, mine.row > two.row, mine.column > two.column)
        })
        .collect();
    assert_eq!(ways.len(), 8);
}

#[test]
fn a_puzzle_comes_near_the_rating_asked_for() {
    for near in [1050, 1200, 1350] {
        let gap = |seed| {
            let order =
                PuzzleSpec { theme: Theme::Reduction, near: Some(near), seed: Seed::new(seed) };
            Puzzle::deal(order).rating().unwrap().abs_diff(near)
        };
        assert!((0..10).map(gap).sum::<u16>() <= 10 * 40);
    }
}
