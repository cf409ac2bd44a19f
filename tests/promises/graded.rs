//! The boards of dates and of graded seeds. `graded_boards.txt` and the digest are never made anew:
//! a change that fails here has to give way, or keep the old dealer for these boards.

use jiff::ToSpan;
use jiff::civil::date;
use minesweeper::generate::daily;
use minesweeper::generate::no_guess_budget;

use crate::support::console::{cli, feed};

#[test]
fn dates_and_graded_seeds_keep_their_boards() {
    let entries: Vec<&str> = include_str!("graded_boards.txt").split("$ ").skip(1).collect();
    assert!(entries.len() > 10);
    for entry in entries {
        let mut lines = entry.lines();
        let command = lines.next().unwrap();
        let printed = feed(cli().args(command.split(' ')), b"").out;
        assert_eq!(Vec::from_iter(printed.lines()), Vec::from_iter(lines), "{command}");
    }
}

#[test]
fn dates_across_thirty_years_keep_their_digest() {
    // FNV-1a, because the standard library's hashers may change.
    let add = |digest: u64, byte: u8| (digest ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    let mut digest = 0xcbf2_9ce4_8422_2325;
    for day in date(2026, 12, 1).series(268.days()).take(42) {
        let board = daily::board(day, &mut no_guess_budget()).unwrap();
        let [row, column] = board.start.from_one();
        digest = format!("{row},{column}\n{}", board.layout).bytes().fold(digest, add);
    }
    assert_eq!(digest, 0x3c3d_d976_baea_7064);
}
