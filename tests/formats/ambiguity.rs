//! A text that could mean two things is refused with the cause, and nothing in a text is dropped.

use minesweeper::formats::FormatErrorKind::{Cut, Damaged, Foreign, Unwritable};
use minesweeper::formats::share::{self, Shared};
use minesweeper::formats::{self, Format};

use crate::assert_refused;
use crate::codes::{CODE, HEX, LINK};
use crate::grids::assert_no_position;
use crate::positions::{MINE, REAL, VIEW, assert_unshared, board_file};
use crate::support::layout_from;

#[test]
fn a_spreadsheets_error_value_never_costs_its_row() {
    let grid = [[".", ".", ".", "."], ["1", "2", "1", "."], ["0", "0", "1", "F"]];
    for value in ["#DIV/0!", "#N/A", "#REF!", "#NAME?", "#####", "#NV", "Err:502", "TRUE", "NaN"] {
        for separator in [",", ";", "\t", " ", "\",\""] {
            for (row, column) in (0..3).flat_map(|row| (0..4).map(move |column| (row, column))) {
                let mut grid = grid;
                grid[row][column] = value;
                let text = grid.map(|row| row.join(separator)).join("\n");
                assert_no_position(&text, &format!("line {}", row + 1));
            }
        }
    }
    assert_no_position("#REF!,#REF!\n1,1\n", "line 1, column 1: '#REF!' is no cell");
    assert_no_position("#REF!\n1\n.\n", "line 1: this looks like a row");
}

#[test]
fn a_mistyped_first_row_is_no_title() {
    assert_refused("..abcd*...\n..........\n", Damaged, "line 1: this may be a title");
    for title in ["Game 7", "# Board 2", "Mines,10", "Level 2 of 5", "# 1,2"] {
        assert!(formats::read(format!("{title}\n*...\n....\n").as_bytes()).is_ok(), "{title}");
    }
}

#[test]
fn rows_that_may_be_one_grid_or_several_are_refused() {
    for gap in ["\n\n", "\r\n\r\n", "\n\n\n", "\n>\n> "] {
        assert_refused(["*.*", "...", "..*"].join(gap), Damaged, "blank lines between all rows");
        assert_refused(["*2*", "121", "000"].join(gap), Damaged, "blank lines between all rows");
        assert_no_position(&["...", "121", "000"].join(gap), "blank lines between all rows");
    }
    assert_refused("*.*.. ..... ...*.", Damaged, "may be one row or several");
    assert_no_position("... 121 000", "may be one row or several");
    assert_eq!(formats::read_all(b"*..\n\n# Board 2\n..*\n").unwrap().len(), 2);
    assert_eq!(formats::read(b"* . .").unwrap().content.layout(), &layout_from(&["*.."]));
}

#[test]
fn a_ten_between_blanks_is_not_two_cells() {
    assert_no_position("10 10\n11 10\n", "line 1, column 1: '10' is no cell");
}

#[test]
fn dots_or_digits_alone_are_nothing_to_paste() {
    for text in ["...", "0", "。。。", "....\n....", "000\n000"] {
        assert_unshared(text, Foreign, "no mine and no number");
    }
    for text in ["?", "???", "2024", "F", "12\n34"] {
        assert_unshared(text, Foreign, "no board or position");
    }
}

#[test]
fn dots_in_a_message_do_not_hide_what_follows() {
    let opened = formats::read(format!("...\n\n{CODE}\n").as_bytes()).unwrap();
    assert_eq!((opened.format, opened.content.layout().level().mines()), (Format::Tatham, 10));
    let pasted = share::read_pasted(b"...\n\n*.\n..\n").unwrap();
    assert_eq!(pasted.shared, Shared::Board { layout: layout_from(&["*.", ".."]), start: None });
    assert_eq!(pasted.count, 1);
}

#[test]
fn everything_in_a_text_is_counted_whatever_its_notation() {
    let (other, file) = ("03 02 00 01 02 00", board_file(&[REAL, VIEW]));
    for (text, count) in [
        (".,.,.\n1,2,1\n\n0,0,1\n0,0,1\n".to_owned(), 2),
        (format!("{other}\nor {CODE}\nor\n{MINE}"), 3),
        (format!("{CODE}\n{LINK}\n"), 1),
        (format!("{HEX}\n{other}\n"), 2),
        (format!("{file}\n{}\n{file}", board_file(&[REAL])), 3),
    ] {
        assert_eq!(share::read_pasted(text.as_bytes()).unwrap().count, count, "{text}");
    }
    let all = formats::read_all(format!("{other}\nor {CODE}").as_bytes()).unwrap();
    assert_eq!(all.iter().map(|it| it.format).collect::<Vec<_>>(), [Format::Mbf, Format::Tatham]);
}

#[test]
fn a_cut_board_file_is_not_read_as_a_smaller_text_board() {
    let file = board_file(&[REAL]);
    assert_eq!(formats::read(file.as_bytes()).unwrap().format, Format::Metasweeper);
    assert_refused(file.strip_suffix("0000\n").unwrap(), Cut, "1 of its 3 rows is missing");
}

#[test]
fn a_seed_is_never_blamed_on_hex() {
    for step in 0..300_u64 {
        let seed = 100_000_000_000_000 + step * 2_999_999_876_543;
        assert_refused(format!("mines.html#9x9n10%23{seed}"), Foreign, "a random seed");
    }
}

#[test]
fn a_stray_symbol_is_named_and_not_those_around_it() {
    let words = "line 1, column 3: '*' is a mine, which a position does not show";
    assert_unshared("??*?\n1221\n", Damaged, words);
    assert_refused("??*?\n1221\n", Damaged, words);
    assert_no_position("??*?\n1221\n", words);
    assert_unshared("*.?*\n..*.\n", Damaged, "column 3: '?' is no cell of a board");
}

#[test]
fn a_link_is_refused_for_a_board_that_its_site_would_misread() {
    let link = |columns: usize| share::pttacg_link(&layout_from(&[&".".repeat(columns)]));
    assert!(link(100).unwrap().contains("b=100001"));
    assert_eq!(link(101).unwrap_err().kind(), Unwritable);
}
