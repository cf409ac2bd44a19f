//! No-guess dealing beside ms_toollib and, where `sgt-mines` is installed, Tatham's Mines.
//! ms_toollib also counts the 3BV and checks every board of ours.

mod support;

use std::process::Command;
use std::time::Instant;

use minesweeper::board::{Level, Pos};
use minesweeper::game::Layout;
use minesweeper::generate::{self, FirstClick, Seed};
use support::Timings;

fn main() {
    for level in Level::STANDARD {
        let ours = deal(level, 10_000, true);
        if level == Level::EXPERT {
            ms_toollib(level, 300, ours);
            tatham(level, 300, ours);
        }
    }
    for (level, peer_boards) in [("30x16/130", 100), ("30x16/170", 30)] {
        let level = level.parse().unwrap();
        let ours = deal(level, 1000, true);
        tatham(level, peer_boards, ours);
    }
    for level in ["30x16/200", "30x16/240"] {
        deal(level.parse().unwrap(), 100, true);
    }
    for level in ["255x255/13400", "255x255/23000"] {
        deal(level.parse().unwrap(), 10, false);
    }
}

fn centre(level: Level) -> Pos {
    Pos::new(level.size().rows() / 2, level.size().columns() / 2)
}

fn peer_board(layout: &Layout) -> Vec<Vec<i32>> {
    let size = layout.size();
    let cell = |row, column| layout.number(Pos::new(row, column)).map_or(-1, i32::from);
    (0..size.rows())
        .map(|row| (0..size.columns()).map(|column| cell(row, column)).collect())
        .collect()
}

/// Returns the mean time in ms.
fn deal(level: Level, boards: u64, check: bool) -> f64 {
    let (start, rule) = (centre(level), FirstClick::Opening);
    let mut timings = Timings::default();
    let (mut bbbv, mut random_bbbv) = (0, 0);
    for index in 0..boards {
        let (seed, budget) = (Seed::new(2024).nth(index), &mut generate::no_guess_budget());
        let layout =
            timings.time(|| generate::no_guess(level, start, rule, seed, budget, &mut |_| {}));
        let board = peer_board(&layout.unwrap());
        let is_cleared = || ms_toollib::is_solvable(&board, start.row.into(), start.column.into());
        assert!(!check || is_cleared(), "board {index} of {level} needs a guess");
        bbbv += ms_toollib::cal_bbbv(&board);
        random_bbbv +=
            ms_toollib::cal_bbbv(&peer_board(&generate::random(level, start, rule, seed)));
    }
    let [bbbv, random_bbbv] = [bbbv, random_bbbv].map(|sum| sum as f64 / boards as f64);
    println!("{level}: {timings}{}", if check { ", all cleared by ms_toollib" } else { "" });
    println!("  mean 3BV {bbbv:.1}, of random boards {random_bbbv:.1}");
    timings.mean_ms()
}

fn ms_toollib(level: Level, boards: u32, our_ms: f64) {
    let (rows, columns) = (level.size().rows().into(), level.size().columns().into());
    let (row, column) = (centre(level).row.into(), centre(level).column.into());
    let mut timings = Timings::default();
    for _ in 0..boards {
        let deal =
            || ms_toollib::laymine_solvable(rows, columns, level.mines(), row, column, 1_000_000);
        assert!(timings.time(deal).1);
    }
    println!("  ms_toollib: {timings}, {:.0} times ours", timings.mean_ms() / our_ms);
}

fn tatham(level: Level, boards: u32, our_ms: f64) {
    let run = |boards: u32| {
        let began = Instant::now();
        let parameters = level.to_string().replace('/', "n");
        let arguments = ["--generate", &boards.to_string(), &parameters];
        let start = |program| Command::new(program).args(arguments).output().ok();
        let output = start("sgt-mines").or_else(|| start("/usr/games/sgt-mines"))?;
        output.status.success().then(|| began.elapsed().as_secs_f64() * 1e3)
    };
    // A run for one board tells how long the program takes to start.
    match run(1).zip(run(boards + 1)) {
        Some((one, more)) => {
            let mean_ms = (more - one) / f64::from(boards);
            println!(
                "  Tatham: mean {mean_ms:.2} ms ({boards} runs), {:.0} times ours",
                mean_ms / our_ms
            );
        }
        None => println!("  Tatham: sgt-mines did not run"),
    }
}
