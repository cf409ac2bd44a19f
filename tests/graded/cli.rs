//! `deal --grade`, `grade` and `daily`, as a script uses them.

use serde_json::json;

use crate::support::console::{Run, cli, feed};

fn run(line: &str, input: &str) -> Run {
    feed(cli().args(line.split(' ')), input.as_bytes())
}

#[test]
fn grade_finds_the_grade_that_was_dealt() {
    for grade in ["easy", "hard", "evil"] {
        let deal = format!("deal --level 12x12/32 --start 2,3 --grade {grade} --seed 1 --count 2");
        let boards = run("grade - --start 2,3 --json", &run(&deal, "").out).objects();
        assert_eq!(Vec::from_iter(boards.iter().map(|board| &board["grade"])), [grade, grade]);
    }
}

#[test]
fn grade_counts_every_rung_up_to_the_first_guess() {
    let steps = json!({"single": 0, "pair": 0, "chain": 0, "count": 0, "guess": 1});
    let object = json!({"level": "3x2/1", "start": [1, 1], "grade": null, "steps": steps});
    assert_eq!(run("grade - --start 1,1 --json", "..*\n...\n").objects(), [object]);
    assert!(run("grade - --start 1,1", "..*\n...\n").out.contains("needs a guess"));
}

#[test]
fn bad_input_is_named() {
    for (line, cause) in [
        ("grade - --start 1,3", "row 1, column 3 is a mine"),
        ("grade - --start 3,1", "off the 3x2/1 board"),
        ("deal --level 9x9/2 --start 1,1 --grade evil", "at least 10 mines"),
    ] {
        let (code, out, err) = run(line, "..*\n...\n").parts();
        assert!(code == 1 && out.is_empty() && err.contains(cause), "{line}: {err}");
    }
    let no_day = run("daily --date 2027-02-30", "");
    assert!(no_day.code == 2 && no_day.err.contains("2027-02-30"));
}

#[test]
fn the_daily_code_holds_the_board_and_its_start() {
    let day = run("daily --date 2027-01-08 --json", "").objects().remove(0);
    assert_eq!([&day["date"], &day["level"], &day["grade"]], ["2027-01-08", "20x16/62", "hard"]);
    let rows = day["board"].as_array().unwrap().iter().map(|row| row.as_str().unwrap());
    let drawn = run("inspect - --json", &Vec::from_iter(rows).join("\n")).objects().remove(0);
    let coded = run("inspect - --json", day["code"].as_str().unwrap()).objects().remove(0);
    assert_eq!((&coded["mine_cells"], &coded["start"]), (&drawn["mine_cells"], &day["start"]));
}
