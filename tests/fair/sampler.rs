//! New layouts are uniform among those that brute force lists.

use std::collections::BTreeMap;

use minesweeper::app::fair::Ruling;
use minesweeper::game::Action;
use minesweeper::record::Rules;
use rand::rngs::ChaCha8Rng;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

use crate::brute_force::{self, Cells};
use crate::support::{chord, flag, open};
use crate::table::Table;

const DRAWS_PER_LAYOUT: usize = 20;

/// A move for which the mines are laid again, and all the layouts that may come of it.
struct Case {
    table: Table,
    action: Action,
    fitting: Vec<Cells>,
}

impl Case {
    /// `None` if the mines stay.
    fn new(table: Table, action: Action) -> Option<Self> {
        let must_hit = match table.ruling(action, 0) {
            Ruling::Stands => return None,
            Ruling::Rescued(_) => false,
            Ruling::Punished(_) => true,
        };
        let clues = table.game.clues();
        let targets = brute_force::set(&clues, table.game.targets(action));
        let mut fitting = brute_force::all_layouts(&clues);
        fitting.retain(|mines| (mines & targets != 0) == must_hit);
        Some(Self { table, action, fitting })
    }
}

fn case(rows: &[&str], moves: &[Action]) -> Case {
    let (&action, setup) = moves.split_last().unwrap();
    Case::new(Table::drawn(Rules::Strict, rows, setup), action).unwrap()
}

/// Scattered numbers, whose regions can share out the same mines in ways of unequal weight.
fn tangled_cases() -> impl Iterator<Item = Case> {
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    let attempts = std::iter::repeat_with(move || {
        let mut table = Table::dealt(Rules::Strict, "5x4/6", &mut rng);
        let layout = table.record.layout.clone();
        for at in layout.size().positions().filter(|&at| !layout.is_mine(at)).sample(&mut rng, 4) {
            table.game.apply(Action::Open(at));
        }
        Case::new(table, Action::Open(layout.size().positions().choose(&mut rng)?))
    });
    attempts.flatten().filter(|case| (30..80).contains(&case.fitting.len())).take(10)
}

fn cases() -> Vec<Case> {
    let one_and_two = [".*.....", ".......", "...**.."];
    let three_regions = ["..*..*...*..*..*.*..."];
    let corners = [open(0, 0), open(0, 2)];
    vec![
        // One region whose count of mines varies, and an interior that takes the rest.
        case(&[".*...", "....*", "*...."], &[&corners[..], &[open(0, 1)]].concat()),
        case(&[".*...", "....*", "*...."], &[&corners[..], &[open(2, 0)]].concat()),
        // Groups of several cells that hold several mines.
        case(&["**..", "....", ".*.*"], &[open(1, 1), open(1, 2), open(0, 0)]),
        // Three regions of one mine or two, with a guess in the interior and in a region.
        case(&three_regions, &[1, 3, 6, 8, 11, 13, 15].map(|column| open(0, column))),
        case(&three_regions, &[1, 3, 6, 8, 11, 13, 2].map(|column| open(0, column))),
        // Punishments: of a click, and of a chord that may hit any of several cells.
        case(&one_and_two, &[open(1, 1), open(1, 4), open(0, 0)]),
        case(&["**...", ".....", "....."], &[open(1, 1), flag(0, 0), flag(0, 1), chord(1, 1)]),
    ]
}

/// By how many standard deviations the chi-square of the draws exceeds that of a uniform sampler.
fn excess(case: &Case, mut draw: impl FnMut(u64) -> Cells) -> f64 {
    let mut counts: BTreeMap<Cells, f64> = case.fitting.iter().map(|&mines| (mines, 0.0)).collect();
    for index in 0..DRAWS_PER_LAYOUT * case.fitting.len() {
        *counts.get_mut(&draw(index as u64)).expect("the layout fits") += 1.0;
    }
    let expected = DRAWS_PER_LAYOUT as f64;
    let chi_square: f64 = counts.values().map(|count| (count - expected).powi(2) / expected).sum();
    // Wilson and Hilferty: the cube root of a chi-square is close to normal.
    let freedom = (counts.len() - 1) as f64;
    let variance = 2.0 / (9.0 * freedom);
    ((chi_square / freedom).cbrt() - (1.0 - variance)) / variance.sqrt()
}

/// A uniform sampler gets this far from the mean about once in 2,000 cases.
const LIMIT: f64 = 3.5;

#[test]
fn every_layout_that_fits_the_outcome_is_as_likely_as_any_other() {
    for case in cases().into_iter().chain(tangled_cases()) {
        let clues = case.table.game.clues();
        let excess = excess(&case, |seed| match case.table.ruling(case.action, seed) {
            Ruling::Rescued(layout) | Ruling::Punished(layout) => {
                brute_force::set(&clues, layout.mines())
            }
            Ruling::Stands => panic!("nothing was drawn for {:?}", case.table),
        });
        assert!(excess.abs() < LIMIT, "{excess} for\n{}", case.table.record.layout);
    }
}

#[test]
fn a_sampler_that_tosses_a_coin_for_each_cell_fails_that_test() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for case in cases() {
        let excess = excess(&case, |_| {
            let mut left = case.fitting.clone();
            for cell in (0..case.table.game.level().size().cells()).map(|index| 1 << index) {
                let wanted = if rng.random() { cell } else { 0 };
                if left.iter().any(|mines| mines & cell == wanted) {
                    left.retain(|mines| mines & cell == wanted);
                }
            }
            left[0]
        });
        assert!(excess > LIMIT, "{excess} for\n{}", case.table.record.layout);
    }
}

#[test]
fn the_seed_fixes_the_layout() {
    let Case { table, action, .. } = &cases()[0];
    assert_eq!(table.ruling(*action, 3), table.ruling(*action, 3));
    assert_ne!(table.ruling(*action, 3), table.ruling(*action, 4));
}
