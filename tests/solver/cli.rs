//! The commands `odds` and `autoplay`.

use std::fs;

use serde_json::{Value, json};

use crate::support::console::{cli, feed};

/// The exit code, the output and the errors of a command that finds `text` in the file `board.txt`.
fn run(command: &str, text: &str) -> (i32, String, String) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("board.txt"), text).unwrap();
    feed(cli().current_dir(&folder).args(command.split(' ')), b"").parts()
}

fn autoplay(flags: &str) -> Value {
    let (code, out, err) = run(&format!("autoplay --json {flags}"), "");
    assert_eq!((code, err.as_str()), (0, ""));
    serde_json::from_str(&out).unwrap()
}

#[test]
fn a_flag_is_no_evidence() {
    let (code, out, _) = run("odds board.txt --mines 1 --json", "F1??\n");
    let expected = json!({"odds": [[0.5, null, 0.5, 0.0]], "line": 1});
    assert_eq!((code, serde_json::from_str(&out).unwrap()), (0, expected));
}

#[test]
fn the_table_calls_only_certain_cells_safe_or_mined() {
    let (_, out, _) = run("odds board.txt --mines 2", "1.1..1.\n");
    let rows = ["       1    2    3    4    5    6    7", "  1  [1] mine  [1] safe  50%  [1]  50%"];
    assert_eq!(out.lines().collect::<Vec<_>>(), rows);
    for (mines, text) in [(1, "<1%"), (254, ">99%")] {
        let (_, out, _) = run(&format!("odds board.txt --mines {mines}"), &".".repeat(255));
        assert_eq!(out.matches(text).count(), 255);
    }
}

#[test]
fn a_bad_position_is_named_and_does_not_stop_the_rest() {
    let (code, out, err) = run("odds board.txt --mines 1 --json", ".3\n..\n\n..\n.4\n\n.1\n");
    assert_eq!((code, out.as_str()), (1, "{\"odds\":[[1.0,null]],\"line\":7}\n"));
    assert!(err.contains("board.txt: position at line 1: impossible mine total 1"), "{err}");
    assert!(err.contains("line 4: contradictory") && err.contains("row 2, column 2"), "{err}");
}

#[test]
fn bad_text_and_a_spent_budget_are_errors() {
    for (flags, text, words) in
        [("", "..\n.x\n", "line 2"), ("", "..\n.\n", "line 2"), (" --steps 1", ".1.", "too hard")]
    {
        let (code, out, err) = run(&format!("odds board.txt --mines 1{flags}"), text);
        assert_eq!((code, out.as_str()), (1, ""));
        assert!(err.contains("board.txt") && err.contains(words), "{err}");
    }
}

#[test]
fn the_seed_fixes_the_wins_whatever_the_threads() {
    let flags = "--level 8x8/12 --games 40 --first-click safe --seed 5 --threads";
    let [one, three] = [1, 3].map(|threads| autoplay(&format!("{flags} {threads}")));
    assert_eq!((&one["games"], &one["wins"]), (&json!(40), &three["wins"]));
    assert!((10..40).contains(&one["wins"].as_u64().unwrap()));
}

#[test]
fn a_perfect_score_still_has_an_interval() {
    let report = autoplay("--level 1x1/0 --games 100");
    assert_eq!(report["wins"], 100);
    assert!((report["interval"][0].as_f64().unwrap() - 0.963).abs() < 0.0005);
}

#[test]
fn games_over_the_budget_are_reported_and_not_won() {
    let report = autoplay("--level expert --games 5 --seed 1 --steps 1");
    assert_eq!((&report["wins"], &report["too_hard"]), (&json!(0), &json!(5)));
}

#[test]
fn no_games_or_no_threads_are_bad_usage() {
    for flags in ["--games 0", "--games 1 --threads 0"] {
        assert_eq!(run(&format!("autoplay --level beginner {flags}"), "").0, 2);
    }
}
