//! `minesweeper-cli deal`, `hint` and `review`, run as a user would.

use serde_json::json;

use crate::support::console::{Run, cli, feed};

fn run(arguments: &str, input: &str) -> Run {
    feed(cli().args(arguments.split(' ')), input.as_bytes())
}

#[test]
fn deal_prints_bare_boards_that_the_seed_fixes() {
    for mode in ["", " --no-guess"] {
        let deal = |count| {
            run(&format!("deal --level 7x5/6 --start 1,7 --seed 3 --count {count}{mode}"), "")
        };
        let three = deal(3);
        let boards: Vec<&str> = three.out.split("\n\n").collect();
        assert_eq!((three.code, boards.len(), three.err.as_str()), (0, 3, ""));
        for board in &boards {
            assert_eq!((board.lines().count(), board.matches('*').count()), (5, 6));
            assert!(board.lines().take(2).all(|row| row.len() == 7 && row.ends_with("..")));
        }
        assert_ne!(boards[0], boards[1]);
        assert_eq!(deal(1).out.trim_end(), boards[0]);
    }
}

#[test]
fn deal_says_why_there_is_no_board() {
    for (arguments, code, cause) in [
        ("--level beginner --start 10,1", 1, "row 10, column 1 is off the 9x9/10 board"),
        ("--level 2x2/1 --start 1,1 --no-guess", 1, "needs a guess"),
        ("--level beginner --start 0,1", 2, "from 1 to 255"),
        ("--level 9x9/81 --start 1,1", 2, "at most 80 mines"),
    ] {
        let run = run(&format!("deal {arguments}"), "");
        assert_eq!((run.code, run.out.as_str()), (code, ""));
        assert!(run.err.contains(cause), "{}", run.err);
    }
}

#[test]
fn hint_counts_cells_from_one_and_goes_on_after_a_bad_position() {
    let run = run("hint - --mines 2 --json", "8.\n..\n\n121\n...\n");
    let [hint] = &run.objects()[..] else { panic!("{}", run.out) };
    assert_eq!(
        [&hint["kind"], &hint["cell"], &hint["risk"]],
        [&json!("safe"), &json!([2, 2]), &json!(0.0)]
    );
    assert_eq!(
        (&hint["because"], &hint["pattern"]),
        (&json!([[1, 1], [1, 2], [1, 3]]), &json!("1-2-1"))
    );
    assert!(hint["explanation"].as_str().unwrap().ends_with("so row 2, column 2 is safe."));
    assert_eq!(run.code, 1);
    assert!(run.err.contains("line 1") && run.err.contains("contradictory"), "{}", run.err);
}

#[test]
fn hint_draws_the_position_for_people() {
    let expected = "     1  2  3  4  5
  1  1  F (1)[.] .

Open row 1, column 4.
Row 1, column 2 is a proven mine. The 1 at row 1, column 3 needs no other mine, so row 1, column 4 is safe.
";
    assert_eq!(run("hint - --mines 2", "1F1..\n").out, expected);
}

/// Opens the top left, and then guesses in the last row although a 1-2-1 shows a safe cell.
const REPLAY: &str =
    "RawVF_Version: Rev5\nWidth: 3\nHeight: 4\nMines: 3\nBoard:\n000\n000\n*0*\n0*0
Events:\n0.00 lc 1 1 (8 8)\n0.00 lr 1 1 (8 8)\n1.40 lc 2 4 (24 56)\n1.50 lr 2 4 (24 56)\n";

#[test]
fn review_gives_the_verdict_and_the_risks() {
    let review = &run("review - --json", REPLAY).objects()[0];
    assert_eq!(review["verdict"], "needless_guess");
    assert_eq!(review["moves"][0], json!({ "time_ms": 0, "cell": [1, 1], "risk": 0.0 }));
    let last = &review["moves"][1];
    assert_eq!(
        [&last["time_ms"], &last["cell"], &last["safe_cell"]],
        [&json!(1500), &json!([4, 2]), &json!([3, 2])]
    );

    let text = run("review -", REPLAY).out;
    assert!(
        text.ends_with("1.50 s      4,2   33.3%  needless: row 3, column 2 was safe\n"),
        "{text}"
    );
}

#[test]
fn review_names_the_chord_and_the_flag_of_a_forced_guess() {
    let replay = json!({
        "format": "minesweeper-replay", "version": 1, "time_ms": 2000,
        "board": ["*...*", ".....", "...*.", ".*...", "*...*"],
        "moves": [[0, "open", 1, 2], [1000, "flag", 2, 2], [2000, "chord", 1, 2]],
    });
    let review = &run("review - --json", &replay.to_string()).objects()[0];
    assert_eq!(review["verdict"], "forced_guess");
    assert_eq!(
        review["explanation"],
        "Lost on a poor guess by the chord at row 1, column 2, which trusted the wrong flag at \
         row 2, column 2, with a risk of 80.0%. No cell could be proved safe: the least risk was \
         20.0%, at row 2, column 1."
    );
}

#[test]
fn review_refuses_a_board() {
    let run = run("review -", "*..\n...\n");
    assert_eq!(run.code, 1);
    assert!(run.err.contains("no moves to review"), "{}", run.err);
}
