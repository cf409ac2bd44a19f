//! The report, the digest and the trend, on drawn boards.

mod bands;
mod cli;
mod digests;
mod games;
mod needless;
mod results;
#[path = "../support/mod.rs"]
mod support;

use minesweeper::app::report::Report;
use minesweeper::game::Action;
use minesweeper::record::{Move, Record};
use minesweeper::solver::Budget;
use support::{layout_from, open};

/// The first click, in the last row, shows 1-1-2-1-1. Three mines lie among the ten cells beyond.
const WALL: [&str; 5] = ["*.*.*", ".....", ".*.*.", ".....", "....."];

/// After the first click, each action comes so many milliseconds after the one before.
fn game_on(rows: &[&str], actions: &[(u32, Action)]) -> Record {
    let mut record = Record::new(layout_from(rows));
    for &(wait_ms, action) in [(0, open(rows.len() as u8 - 1, 0))].iter().chain(actions) {
        record.time_ms += wait_ms;
        record.moves.push(Move { time_ms: record.time_ms, action });
    }
    record
}

/// A win without a guess: the 1-2-1, seven singles, a pair and a single. Other gaps are 300 ms.
fn win_on_wall(first_gap_ms: u32) -> Record {
    let rest = [(2, 2), (2, 4), (1, 0), (1, 1), (1, 2), (1, 3), (1, 4), (0, 1), (0, 3)];
    let mut actions = vec![(first_gap_ms, open(2, 0))];
    actions.extend(rest.map(|(row, column)| (300, open(row, column))));
    game_on(&WALL, &actions)
}

fn report_on(record: &Record) -> Report {
    Report::new(record, &mut Budget::default())
}
