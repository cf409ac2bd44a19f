//! `release_1_boards.txt` is what release 1 printed. It is never made anew: if an upgrade of `rand`
//! or a change to the dealer fails here, that change has to give way.

use minesweeper::board::{Level, Pos};
use minesweeper::generate::{FirstClick, Seed, no_guess, no_guess_budget, random};

use crate::support::console::{cli, feed};

/// Each command with its output.
fn transcript() -> Vec<(Vec<&'static str>, Vec<&'static str>)> {
    let entries = include_str!("release_1_boards.txt").split("$ ").skip(1).map(|entry| {
        let mut lines = entry.lines();
        (lines.next().unwrap().split(' ').collect(), lines.collect())
    });
    let entries: Vec<_> = entries.collect();
    assert!(entries.len() > 15);
    entries
}

#[test]
fn the_command_line_deals_the_boards_of_release_1() {
    for (command, boards) in transcript() {
        let printed = feed(cli().args(&command), b"").out;
        assert_eq!(printed.lines().collect::<Vec<_>>(), boards, "{command:?}");
    }
}

#[test]
fn the_library_deals_the_boards_of_release_1() {
    for (command, boards) in transcript() {
        let value = |flag| command[command.iter().position(|&word| word == flag).unwrap() + 1];
        let level: Level = value("--level").parse().unwrap();
        let (row, column) = value("--start").split_once(',').unwrap();
        let start = Pos::new(row.parse::<u8>().unwrap() - 1, column.parse::<u8>().unwrap() - 1);
        let rule =
            if value("--first-click") == "safe" { FirstClick::Safe } else { FirstClick::Opening };
        for (index, board) in (0..).zip(boards.split(|line| line.is_empty())) {
            let seed = Seed::new(value("--seed").parse().unwrap()).nth(index);
            let layout = if command.contains(&"--no-guess") {
                no_guess(level, start, rule, seed, &mut no_guess_budget(), &mut |_| {}).unwrap()
            } else {
                random(level, start, rule, seed)
            };
            assert_eq!(layout.to_string().lines().collect::<Vec<_>>(), board, "{command:?}");
        }
    }
}
