//! Text grids as people type them and spreadsheets save them.

use minesweeper::formats::{self, FormatErrorKind::Damaged, FormatErrorKind::Foreign};

use crate::assert_refused;
use crate::support::layout_from;

#[track_caller]
pub fn assert_no_position(text: &str, words: &str) {
    let error = formats::positions(text.as_bytes()).unwrap_err().to_string();
    assert!(error.contains(words), "{error}");
}

#[test]
fn a_position_reads_the_same_under_a_title_and_between_separators() {
    let numbers = |text: &str| {
        let positions = formats::positions(text.as_bytes()).unwrap();
        positions.into_iter().map(|position| position.numbers).collect::<Vec<_>>()
    };
    for text in [
        "My position from Tuesday\n.,.,.\n1,2,1\n0,0,0\n",
        "sep=;\n.;.;.\n1;2;1\n0;0;0\n;;\n",
        "周二的局面\n\n．，．，．\n1，2，1\n0，0，0\n\n请帮我看看\n",
        "Game 7,,,\n,,,\n,\".\",\".\",\".\",\n,1,2,1,\n,0,0,0,\n",
        "| . | . | . |\n| 1 | 2 | 1 |\n| 0 | 0 | 0 |\n",
        ".,.,.\n1.0,2.0,1.0\n0.0,0.0,0.0\n",
        "残局\n\"...\",\n121,\n000,\n",
    ] {
        assert_eq!(numbers(text), numbers("...\n121\n000\n"), "{text}");
    }
}

#[test]
fn a_safe_cell_may_be_a_dot_a_zero_or_its_number() {
    for text in
        ["*2*\n121\n000\n", "*0*\n000\n000\n", "*2*\n121\n...\n", "My board\n*,.,*\n.,.,.\n.,.,."]
    {
        let opened = formats::read(text.as_bytes()).unwrap();
        assert_eq!(opened.content.layout(), &layout_from(&["*.*", "...", "..."]), "{text}");
    }
}

#[test]
fn digits_that_mean_something_else_make_no_board() {
    assert_refused("*2*\n131\n", Damaged, "line 2, column 2: the number 3 has 2 mines around it");
    assert_refused("010\n000\n", Damaged, "the number 1 has 0 mines around it: write * for a mine");
    assert_refused("...\n000\n", Damaged, "this is a position");
    assert_refused("03 03 00\n", Damaged, "write * for a mine");
}

#[test]
fn a_row_that_begins_with_a_hash_is_not_dropped_as_a_comment() {
    let words = |line| format!("line {line}: this looks like a row, but # begins a comment");
    assert_refused("#...\n....\n....\n", Damaged, &words(1));
    assert_refused("*...\n# . . #\n....\n", Damaged, &words(2));
    assert_refused("#.\n#.\n", Damaged, &words(1));
    assert_no_position("121\n000\n###\n", &words(3));
    let commented = formats::read(b"# top\n#....\n########\n*...\n").unwrap();
    assert_eq!(commented.content.layout(), &layout_from(&["*..."]));
}

#[test]
fn a_row_in_another_notation_is_no_title_and_the_message_says_what_to_write() {
    for text in ["3x3x2\nHHH\n121\n000\n", "HXH\n121\n000\n", "xo\nox\n", "A,B\n1,.\n", "Hello\n"] {
        assert_no_position(text, "write 0 to 8 for an open cell");
    }
    assert_refused("xo.\n...\n", Damaged, "write * for a mine");
    assert_refused("xoo\nooo\n", Foreign, "write * for a mine");
}

#[test]
fn a_field_holds_exactly_one_cell() {
    assert_no_position("1,,1\n1,2,1\n", "line 1, column 2: a cell is left empty");
    assert_no_position("1,2,\n,2,1\n", "line 2: a cell is left empty");
    assert_no_position("10,1\n1,1,1\n", "'10' is no cell");
}

#[test]
fn a_spreadsheets_empty_row_does_not_split_a_grid_unseen() {
    assert_no_position(".,.\n,\n,\n1,1\n", "line 2: this empty row may lie inside a grid");
    for two in [".,.\n,\nSecond,\n1,1\n", ".,.\n1,1\n\n1,1\n", ".,.,\n,,\n1,1,1\n"] {
        assert_eq!(formats::positions(two.as_bytes()).unwrap().len(), 2, "{two}");
    }
}

#[test]
fn excels_separator_line_is_passed_over_and_a_column_of_remarks_is_named() {
    assert_eq!(formats::read(b"sep=;\n*;.\n.;.\n"), formats::read(b"*.\n..\n"));
    assert_refused("*,.,.,checked\n.,.,*,not yet\n", Damaged, "line 1, column 4: 'checked'");
}
