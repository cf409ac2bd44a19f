//! Boards as pictures, and moves in few words. Rows and columns count from 0.

// Each test file uses its own part of this module.
#![allow(dead_code)]

pub mod console;

use minesweeper::board::{Pos, Size};
use minesweeper::game::{Action, Cell, Game, Layout, Mark};
use minesweeper::record::{Move, Record};

/// `*` is a mine.
pub fn layout_from(rows: &[&str]) -> Layout {
    let size = Size::new(rows.len(), rows[0].len()).unwrap();
    let cells = size.positions().zip(rows.iter().flat_map(|row| row.chars()));
    Layout::new(size, cells.filter(|&(_, cell)| cell == '*').map(|(at, _)| at)).unwrap()
}

/// The actions, played a second apart.
pub fn record_from(rows: &[&str], actions: &[Action]) -> Record {
    let mut record = Record::new(layout_from(rows));
    record.moves =
        (0..).zip(actions).map(|(i, &action)| Move { time_ms: i * 1000, action }).collect();
    record.time_ms = record.moves.last().map_or(0, |last| last.time_ms);
    record
}

pub fn played(rows: &[&str], actions: &[Action]) -> Game {
    record_from(rows, actions).game()
}

/// `.` closed, `F` flag, `?` question mark, `*` mine, `@` exploded mine, `X` wrong flag.
pub fn picture(game: &Game) -> Vec<String> {
    let symbol = |cell: &Cell| match *cell {
        Cell::Closed(Mark::Blank) => '.',
        Cell::Closed(Mark::Flag) => 'F',
        Cell::Closed(Mark::Question) => '?',
        Cell::Open(number) => char::from(b'0' + number),
        Cell::Mine => '*',
        Cell::Exploded => '@',
        Cell::WrongFlag => 'X',
    };
    game.cells().rows().map(|row| row.iter().map(symbol).collect()).collect()
}

pub fn open(row: u8, column: u8) -> Action {
    Action::Open(Pos::new(row, column))
}

pub fn chord(row: u8, column: u8) -> Action {
    Action::Chord(Pos::new(row, column))
}

pub fn flag(row: u8, column: u8) -> Action {
    Action::Mark(Pos::new(row, column), Mark::Flag)
}

pub fn question(row: u8, column: u8) -> Action {
    Action::Mark(Pos::new(row, column), Mark::Question)
}

pub fn clear(row: u8, column: u8) -> Action {
    Action::Mark(Pos::new(row, column), Mark::Blank)
}
