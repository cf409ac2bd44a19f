//! Replay and board files, their commands, and the measures of a board.

mod ambiguity;
mod binary;
mod chinese;
mod cli;
mod clicks;
mod codes;
mod damage;
mod dialects;
mod disk;
mod grids;
mod measures;
mod metrics;
mod mouse;
mod names;
mod positions;
mod rules;
mod samples;
mod sound;
#[path = "../support/mod.rs"]
mod support;
mod text;
mod writing;

use minesweeper::board::{Level, Pos, Size};
use minesweeper::formats::{self, Content, FormatErrorKind};
use minesweeper::game::Layout;
use minesweeper::generate::{self, FirstClick, Seed};
use minesweeper::record::{Clicks, Record};
use rand::RngExt;
use rand::rngs::ChaCha8Rng;

#[track_caller]
fn replay(bytes: impl AsRef<[u8]>) -> Record {
    match formats::read(bytes.as_ref()).unwrap().content {
        Content::Replay(record) => record,
        Content::Board(_) => panic!("a board, not a replay"),
    }
}

#[track_caller]
fn assert_refused(bytes: impl AsRef<[u8]>, kind: FormatErrorKind, words: &str) {
    let error = formats::read(bytes.as_ref()).unwrap_err();
    assert!(error.kind() == kind && error.to_string().contains(words), "{error:?}");
}

fn clicks(left: u32, right: u32, double: u32) -> Clicks {
    Clicks { left, right, double }
}

/// Up to `side` cells a side, from no mine to a third of the cells.
fn random_layout(rng: &mut ChaCha8Rng, side: usize) -> Layout {
    let size = Size::new(rng.random_range(1..=side), rng.random_range(1..=side)).unwrap();
    let level = Level::new(size, rng.random_range(0..=size.cells() / 3)).unwrap();
    generate::random(level, Pos::new(0, 0), FirstClick::Safe, Seed::new(rng.random()))
}
