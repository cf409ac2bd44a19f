//! The commands `inspect`, `convert` and `code`, and notations as any command's file.

use std::path::{Path, PathBuf};
use std::{env, fs};

use serde_json::{Value, json};

use crate::codes::{CODE, HEX, LINK, PLAIN};
use crate::positions::{MINE, REAL, VIEW, board_file};
use crate::samples::Sample;
use crate::support::console::{Run, cli, feed};

fn run(folder: &Path, arguments: &[&str], input: &[u8]) -> Run {
    feed(cli().current_dir(folder).args(arguments), input)
}

#[test]
fn inspect_goes_by_content_and_past_a_bad_file() {
    let folder = tempfile::tempdir().unwrap();
    let rmv = Sample::default().rmv(1, &[]);
    fs::write(folder.path().join("cut.rmv"), &rmv[..60]).unwrap();
    fs::write(folder.path().join("misnamed.avf"), rmv).unwrap();

    let run = run(folder.path(), &["inspect", "--json", "cut.rmv", "misnamed.avf"], b"");
    assert_eq!(run.code, 1);
    assert!(run.err.starts_with("error: cut.rmv: the RMV replay is cut short"), "{}", run.err);
    let expected = json!({
        "file": "misnamed.avf", "format": "rmv", "rows": 4, "columns": 5, "mines": 3,
        "mine_cells": [[1, 1], [1, 3], [4, 4]], "bbbv": 4, "openings": 2, "islands": 2, "zini": 4,
        "player": "Ada", "won": true, "result": "won", "time_ms": 70_250, "bbbv_solved": 4,
        "left": 2, "right": 1, "double": 2, "effective_clicks": 5, "estimated_ms": 70_250,
        "correctness": 1.0, "throughput": 0.8, "rqp": 1251.328125, "stnb": null, "no_flags": false,
        "program": "Vienna Minesweeper", "date": "2023-11-14T22:13:20Z",
    });
    let mut objects = run.objects();
    // Four straight steps of a cell, and four diagonal ones.
    let path = objects[0].as_object_mut().unwrap().remove("path").unwrap().as_f64().unwrap();
    assert!((path - 16.0 * (4.0 + 4.0 * 2_f64.sqrt())).abs() < 1e-9, "{path}");
    assert_eq!(objects, [expected]);
}

#[test]
fn inspect_reports_each_board_of_standard_input() {
    let objects = run(Path::new("."), &["inspect", "-", "--json"], b"*..\n\n.*\n..\n").objects();
    let seen: Vec<_> =
        objects.iter().map(|it| json!([it["board"], it["bbbv"], it["won"]])).collect();
    assert_eq!(seen, [json!([1, 1, null]), json!([2, 3, null])]);
}

#[test]
fn inspect_draws_the_board_and_sends_no_control_code_to_the_terminal() {
    let sample = Sample { name: b"Ada\x1b[2J".to_vec(), ..Sample::default() };
    let run = run(Path::new("."), &["inspect", "-"], &sample.evf(3));
    for line in ["Player      Ada [2J", "Time        70.250 s", "Efficiency  80%", "* . * . ."] {
        assert!(run.out.contains(&format!("\n  {line}\n")), "{}", run.out);
    }
}

#[test]
fn convert_writes_by_extension_and_says_what_ranking_sites_take() {
    let folder = tempfile::tempdir().unwrap();
    let to_evf = run(folder.path(), &["convert", "-", "game.evf"], &Sample::default().avf(52));
    assert!(to_evf.code == 0 && to_evf.out.contains("ranking sites accept only"));
    assert_eq!(run(folder.path(), &["convert", "game.evf", "board.txt"], b"").code, 0);
    let board = fs::read_to_string(folder.path().join("board.txt")).unwrap();
    assert_eq!(board, "*.*..\n.....\n.....\n...*.\n");

    let refused = run(folder.path(), &["convert", "board.txt", "game.msreplay"], b"");
    assert!(refused.code == 1 && refused.err.starts_with("error: game.msreplay: a board"));
}

#[test]
fn convert_keeps_every_board_or_writes_nothing() {
    let (folder, three) = (tempfile::tempdir().unwrap(), b"*..\n...\n\n.*.\n\n..*\n");
    assert_eq!(run(folder.path(), &["convert", "-", "all.txt"], three).code, 0);
    let written = fs::read(folder.path().join("all.txt")).unwrap();
    let [read, given] = [&written[..], three].map(|it| minesweeper::formats::read_all(it).unwrap());
    assert_eq!((read.len(), read), (3, given));

    let refused = run(folder.path(), &["convert", "-", "one.mbf"], three);
    assert!(refused.code == 1 && refused.err.contains("there are 3: use .txt"));
    assert!(!folder.path().join("one.mbf").exists());
}

fn piped(arguments: &str, input: impl AsRef<[u8]>) -> Run {
    feed(cli().args(arguments.split(' ')), input.as_ref())
}

#[test]
fn code_prints_each_notation_and_keeps_the_start() {
    assert_eq!(piped("code -", PLAIN).out.trim_end(), CODE);
    assert_eq!(piped("code - --start 7,7", HEX).out.trim_end(), CODE);
    assert_eq!(piped("code - --start 7,8", PLAIN).out.trim_end(), CODE.replace("6,6,", "7,6,"));
    assert_eq!(piped("code - --as mbf", LINK).out.trim_end(), HEX);
    assert!(piped("code - --as pttacg", CODE).out.trim_end().ends_with(LINK));

    let file = Sample::default().evf(3);
    let first = crate::replay(&file).moves[0].action.cell();
    let inspected = piped("inspect - --json", piped("code -", file).out).objects().remove(0);
    assert_eq!((&inspected["format"], &inspected["start"]), (&json!("tatham"), &json!(first)));
}

#[test]
fn code_refuses_a_start_that_is_not_safe_and_goes_on() {
    let run = piped("code - --start 1,2", "*.\n\n.*\n\n*\n.\n");
    assert_eq!((run.code, run.out.lines().count()), (1, 1));
    assert!(run.err.contains("board 2: the start at row 1, column 2 is a mine"), "{}", run.err);
    assert!(run.err.contains("board 3: the start at row 1, column 2 is off"), "{}", run.err);
}

#[test]
fn grade_starts_where_the_file_does() {
    let graded = |arguments, file| piped(arguments, file).objects().remove(0);
    assert_eq!(graded("grade - --json", CODE), graded("grade - --json --start 7,7", HEX));
    assert_eq!(graded("grade - --json --start 1,1", CODE)["start"], json!([1, 1]));
    let run = piped("grade -", HEX);
    assert!(run.code == 2 && run.err.contains("give it with --start"), "{}", run.err);
}

#[test]
fn the_total_may_be_left_out_where_the_file_states_it() {
    for file in [MINE.to_owned(), board_file(&[REAL, VIEW])] {
        assert_eq!(
            piped("odds - --json", &file).objects()[0]["odds"][0],
            json!([1.0, 0.0, 0.0, 1.0])
        );
        assert_eq!(piped("hint - --json", &file).objects()[0]["kind"], "safe");
    }
    let odds = piped("odds - --json --mines 1", "2x1x2\nHH\n\n1x1x0\nH\n").objects();
    assert_eq!((&odds[0]["odds"], &odds[1]["line"]), (&json!([[0.5, 0.5]]), &json!(5)));
    let run = piped("odds -", "1.\n");
    assert!(run.code == 2 && run.err.contains("give it with --mines"), "{}", run.err);
}

#[test]
fn a_command_says_when_it_needs_the_other_kind_of_file() {
    for (command, file, words) in [
        ("odds -", CODE, "this is a board"),
        ("hint - --mines 3", LINK, "this is a board"),
        ("review -", HEX, "this is a board"),
        ("inspect -", MINE, "this is a position"),
        ("code -", MINE, "this is a position"),
        ("report -", MINE, "this is a position"),
    ] {
        let run = piped(command, file);
        assert!(run.code == 1 && run.err.contains(words), "{command}: {}", run.err);
    }
}

/// Each file must give its values as it is, and again after each conversion to a replay format.
#[test]
#[ignore = "needs MINESWEEPER_REPLAYS, a folder of real replays with their expected.jsonl"]
fn real_replays_give_their_expected_values() {
    let replays = env::var_os("MINESWEEPER_REPLAYS").expect("MINESWEEPER_REPLAYS names the folder");
    let replays = fs::canonicalize(PathBuf::from(replays)).unwrap();
    let folder = tempfile::tempdir().unwrap();
    let lines = fs::read_to_string(replays.join("expected.jsonl")).unwrap();
    assert!(!lines.trim().is_empty());

    let mut differences = Vec::new();
    for line in lines.lines() {
        let mut expected: serde_json::Map<String, Value> = serde_json::from_str(line).unwrap();
        let path = replays.join(expected["file"].as_str().unwrap());
        expected.retain(|key, _| !["file", "from", "checked_by"].contains(&key.as_str()));
        let files = [path.to_str().unwrap(), "copy.msreplay", "copy.evf"];
        for copy in &files[1..] {
            assert_eq!(run(folder.path(), &["convert", files[0], copy], b"").err, "");
        }
        let found =
            run(folder.path(), &[&["inspect", "--json"][..], &files].concat(), b"").objects();
        assert_eq!(found.len(), files.len(), "{}", files[0]);
        for (object, (key, value)) in
            found.iter().flat_map(|it| expected.iter().map(move |e| (it, e)))
        {
            if &object[key] != value {
                let (name, read) = (path.display(), &object["file"]);
                differences
                    .push(format!("{name} as {read}: {key} is {}, not {value}", object[key]));
            }
        }
        crate::writing::assert_plays_the_same(&crate::replay(fs::read(&path).unwrap()));
    }
    assert!(differences.is_empty(), "{}", differences.join("\n"));
}
