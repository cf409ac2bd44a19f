use minesweeper::formats::{self, Content, Format};
use serde_json::json;

use crate::support::console::{Run, cli, feed};
use crate::win_on_wall;

fn report(args: &[&str]) -> Run {
    let replay = formats::write(Format::Msreplay, &Content::Replay(win_on_wall(5000))).unwrap();
    feed(cli().arg("report").args(args), &replay)
}

#[test]
fn json_has_the_moves_the_rungs_and_the_moments() {
    let line = &report(&["-", "--json"]).objects()[0];
    let first = json!({
        "index": 1, "time_ms": 5000, "cell": [3, 1], "rung": "pair", "gap_ms": 5000,
        "risk": 0.0, "needless": false,
    });
    assert_eq!(line["moves"][0], first);
    assert_eq!(line["rungs"]["single"], json!({ "moves": 8, "median_ms": 300 }));
    assert_eq!(line["rungs"]["chain"], json!({ "moves": 0, "median_ms": null }));
    assert_eq!(line["moments"][0]["theme"], "1-2-1");
}

#[test]
fn the_text_names_what_cost_most() {
    let out = report(&["-"]).out;
    assert!(out.contains("Won in 7.70 s on 5x5/5, 3BV 11 of 11."), "{out}");
    assert!(
        out.contains("1. At 5.00 s, row 3, column 1: 5.00 s to find a safe move (1-2-1)."),
        "{out}"
    );
}

#[test]
fn a_board_is_refused_and_the_other_files_are_still_reported() {
    let folder = tempfile::tempdir().unwrap();
    let board = folder.path().join("board.txt");
    std::fs::write(&board, "*..\n...\n").unwrap();
    let run = report(&[board.to_str().unwrap(), "-", "--json"]);
    assert_eq!((run.code, run.objects().len()), (1, 1));
    assert!(run.err.contains("board.txt: this is a board"), "{}", run.err);
}
