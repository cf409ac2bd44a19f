//! The measures of a game, on drawn boards and beside ms_toollib.

use std::{env, fs};

use minesweeper::board::{Level, Pos};
use minesweeper::game::Action;
use minesweeper::generate::{self, FirstClick, Seed};
use minesweeper::metrics::{self, Measures, Timeline};
use minesweeper::record::{Move, Record};
use ms_toollib::videos::NewSomeVideo2;
use ms_toollib::{AvfVideo, BaseVideo, EvfVideo, MvfVideo, RmvVideo};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use crate::samples::{BOARD, Sample};
use crate::support::{chord, clear, flag, open, record_from};
use crate::{clicks, random_layout, replay};

#[test]
fn a_lost_game_has_its_measures() {
    // Three clicks are wasted: an open cell, a mine flagged again, and the fatal one.
    let moves = [open(3, 0), open(3, 0), flag(3, 3), flag(3, 3), open(0, 1), open(0, 0)];
    let measures = Measures::of(&record_from(&BOARD, &moves));
    assert_eq!((measures.time_ms, measures.bbbv_solved, measures.bbbv), (5000, 2, 4));
    assert_eq!((measures.clicks, measures.effective), (clicks(4, 2, 0), clicks(2, 1, 0)));
    assert_eq!((measures.estimated_ms(), measures.bbbv_per_second()), (Some(10_000), Some(0.4)));
    assert_eq!((measures.efficiency(), measures.correctness()), (Some(2.0 / 6.0), Some(0.5)));
    assert_eq!((measures.throughput(), measures.rqp()), (Some(2.0 / 3.0), Some(15.0)));
    assert_eq!((measures.stnb(), measures.path, measures.no_flags()), (None, None, false));
}

#[test]
fn nothing_is_divided_by_zero() {
    let measures = Measures::of(&record_from(&BOARD, &[]));
    let ratios =
        [Measures::bbbv_per_second, Measures::correctness, Measures::throughput, Measures::rqp];
    assert_eq!((ratios.map(|ratio| ratio(&measures)), measures.estimated_ms()), ([None; 4], None));
}

#[test]
fn stnb_weighs_the_level_and_the_completion() {
    let layout = generate::random(Level::EXPERT, Pos::new(0, 0), FirstClick::Safe, Seed::new(1));
    let mut measures = Measures::of(&Record::new(layout));
    (measures.bbbv, measures.bbbv_solved, measures.time_ms) = (160, 40, 10_000);
    // 435 x 0.5 x 40 / 10^1.7
    assert!((measures.stnb().unwrap() - 173.588).abs() < 0.001);
}

#[test]
fn the_path_is_the_way_over_the_board_so_far() {
    let events = [
        (0, "mv", 0, 4),
        (0, "lc", 3, 0),
        (0, "lr", 3, 0),
        (100, "mv", 0, 4),
        (200, "mv", -9, 4),
        (300, "mv", 0, 3),
    ];
    let timeline = Timeline::new(&replay(Sample::playing(&events).rawvf()));
    let ways = [0, 100, 200, 300].map(|time_ms| timeline.at(1, time_ms).path.unwrap());
    assert_eq!(ways, [0.0, 80.0, 80.0, 96.0]);
}

#[test]
fn the_path_over_large_cells_is_as_long_as_in_their_own_pixels() {
    let mut file =
        "SquareSize: 40\nBoard:\n0*0000\n000000\n000000\nEvents:\n0 lc (1 1)\n0 lr (1 1)\n"
            .to_owned();
    // A slow hand that wavers.
    let place = |step: i32| (1 + 2 * step, 1 + step * step % 3 + step / 2);
    let mut exact = 0.0;
    for step in 1..70 {
        let ((from_x, from_y), (x, y)) = (place(step - 1), place(step));
        file += &format!("{step} mv ({x} {y})\n");
        exact += f64::from(x - from_x).hypot(f64::from(y - from_y)) * 16.0 / 40.0;
    }
    let path = Measures::of(&replay(file)).path.unwrap();
    assert!((path - exact).abs() < 1.0, "{path} for {exact}");
}

#[test]
fn every_moment_of_a_timeline_is_the_game_played_that_far() {
    let mut rng = ChaCha8Rng::seed_from_u64(11);
    for _ in 0..150 {
        let mut record = Record::new(random_layout(&mut rng, 7));
        let size = record.layout.size();
        for time_ms in 0..25 {
            let at =
                Pos::new(rng.random_range(0..size.rows()), rng.random_range(0..size.columns()));
            let action = match rng.random_range(0..6) {
                0 => clear(at.row, at.column),
                1 => chord(at.row, at.column),
                2 => Action::WinByFlags,
                kind if kind == 3 || record.layout.is_mine(at) => flag(at.row, at.column),
                _ => Action::Open(at),
            };
            record.moves.push(Move { time_ms, action });
        }
        let timeline = Timeline::new(&record);
        while record.moves.pop().is_some() {
            let measures = timeline.at(record.moves.len(), 0);
            assert_eq!(measures.bbbv_solved, metrics::bbbv_solved(&record.layout, &record.game()));
            assert_eq!(measures.clicks, record.clicks());
            assert_eq!(measures.no_flags(), metrics::is_no_flag(&record));
        }
    }
}

/// Each measure that both define alike: its name, ours, theirs, and the share they may differ by.
fn beside_the_peer(
    ours: &Measures,
    theirs: &mut BaseVideo<Vec<Vec<i32>>>,
) -> Vec<(&'static str, f64, f64, f64)> {
    theirs.analyse();
    theirs.set_current_time(1e8);
    let count = |count: Result<usize, ()>| count.unwrap() as f64;
    let exact = [
        ("effective left", ours.effective.left.into(), count(theirs.get_lce())),
        ("effective right", ours.effective.right.into(), count(theirs.get_rce())),
        ("effective chords", ours.effective.double.into(), count(theirs.get_dce())),
        ("3BV/s", ours.bbbv_per_second().unwrap(), theirs.get_bbbv_s().unwrap()),
        ("efficiency", ours.efficiency().unwrap(), theirs.get_ioe().unwrap()),
        ("correctness", ours.correctness().unwrap(), theirs.get_corr().unwrap()),
        ("throughput", ours.throughput().unwrap(), theirs.get_thrp().unwrap()),
        ("STNB", ours.stnb().unwrap_or(0.0), theirs.get_stnb().unwrap()),
    ];
    let mut all = exact.map(|(name, ours, theirs)| (name, ours, theirs, 1e-9)).to_vec();
    // A record keeps whole milliseconds, and sixteenths of a cell.
    let estimate = ours.estimated_ms().unwrap() as f64;
    all.push(("estimated time", estimate, 1000.0 * theirs.get_etime().unwrap(), 0.5 / estimate));
    let rounding = if theirs.cell_pixel_size == 16 { 1e-9 } else { 0.005 };
    all.push(("path", ours.path.unwrap(), theirs.get_path(), rounding));
    all
}

#[test]
#[ignore = "needs MINESWEEPER_REPLAYS, a folder of real replays with their expected.jsonl"]
fn real_replays_measure_as_in_ms_toollib() {
    let folder = env::var("MINESWEEPER_REPLAYS").expect("MINESWEEPER_REPLAYS names the folder");
    let (mut compared, mut differences) = (0, Vec::new());
    for line in fs::read_to_string(format!("{folder}/expected.jsonl")).unwrap().lines() {
        let expected: serde_json::Value = serde_json::from_str(line).unwrap();
        let name = expected["file"].as_str().unwrap();
        if expected["checked_by"] != "ms_toollib" {
            continue;
        }
        let path = format!("{folder}/{name}");
        let bytes = fs::read(&path).unwrap();
        let ours = Measures::of(&replay(&bytes));
        macro_rules! parsed {
            ($video:ident) => {{
                let mut video = $video::new(bytes, name);
                video.parse().unwrap();
                video.data
            }};
        }
        let mut theirs = match name.rsplit('.').next().unwrap() {
            "avf" => parsed!(AvfVideo),
            "evf" => parsed!(EvfVideo),
            "mvf" => parsed!(MvfVideo),
            "rmv" => parsed!(RmvVideo),
            _ => continue,
        };
        compared += 1;
        for (measure, ours, theirs, tolerance) in beside_the_peer(&ours, &mut theirs) {
            if (ours - theirs).abs() > tolerance * theirs {
                differences.push(format!("{name}: {measure} is {ours}, not {theirs}"));
            }
        }
    }
    println!("{compared} replays compared");
    assert!(compared > 0 && differences.is_empty(), "{}", differences.join("\n"));
}
