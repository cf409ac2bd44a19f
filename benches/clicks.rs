//! The exact fewest clicks beside greedy ZiNi, ours and ms_toollib's, which only estimate them.
//! `MINESWEEPER_WINS` may name a folder of real replays whose losses are timed as well.

mod support;

use minesweeper::board::{Level, Pos};
use minesweeper::formats::{self, Content};
use minesweeper::generate::{self, FirstClick, Seed};
use minesweeper::metrics::{self, ClickReview};
use minesweeper::solver::Budget;
use support::Timings;

fn main() {
    let levels =
        [("intermediate", 1000), ("expert", 10_000), ("30x24/180", 20), ("255x255/13400", 1)];
    for (level, boards) in levels {
        time_boards(level.parse().unwrap(), boards);
    }
    if let Some(folder) = std::env::var_os("MINESWEEPER_WINS") {
        let mut reviews = Timings::default();
        for entry in std::fs::read_dir(folder).unwrap() {
            if let Ok(Content::Replay(record)) =
                formats::open(&entry.unwrap().path()).map(|opened| opened.content)
                && record.layout.level() == Level::EXPERT
            {
                reviews.time(|| ClickReview::new(&record, &mut Budget::new(ClickReview::STEPS)));
            }
        }
        println!("losses and places of real Expert games: {reviews}");
    }
}

fn time_boards(level: Level, boards: u64) {
    let [mut exact, mut greedy, mut peer] = [(); 3].map(|()| Timings::default());
    let (mut proved, mut clicks, mut zini) = (0, 0, 0);
    for index in 0..boards {
        let layout =
            generate::random(level, Pos::new(0, 0), FirstClick::Safe, Seed::new(19).nth(index));
        let fewest = exact.time(|| metrics::fewest_clicks(&layout, &mut Budget::default()));
        proved += u32::from(fewest.exact);
        clicks += fewest.path.len();
        zini += greedy.time(|| metrics::zini(&layout));
        if Level::STANDARD.contains(&level) {
            let cells: Vec<i32> = level
                .size()
                .positions()
                .map(|at| layout.number(at).map_or(-1, i32::from))
                .collect();
            let rows: Vec<_> =
                cells.chunks(level.size().columns().into()).map(<[i32]>::to_vec).collect();
            peer.time(|| ms_toollib::cal_zini(&rows));
        }
    }
    let [clicks, zini] = [clicks as f64, f64::from(zini)].map(|sum| sum / boards as f64);
    println!("{level}: {proved} of {boards} proved, {clicks:.1} clicks where ZiNi takes {zini:.1}");
    println!("  fewest: {exact}\n  ZiNi: {greedy}\n  ms_toollib's ZiNi: {peer}");
}
