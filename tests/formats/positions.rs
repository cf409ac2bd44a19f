//! JSMinesweeper's `.mine`, Metasweeper's `.board`, and what is a board and what a position.

use minesweeper::board::Pos;
use minesweeper::formats::FormatErrorKind::{self, Cut, Damaged, Empty, Foreign};
use minesweeper::formats::share::{self, Shared};
use minesweeper::formats::{self, Position};

use crate::codes::{CODE, HEX};
use crate::samples::Sample;
use crate::support::{flag, layout_from, open, played, question, record_from};
use crate::{assert_refused, replay};

const MINES: [&str; 3] = ["*..*", "....", "...."];
pub const REAL: &str = "[real]\n*11*\n1111\n0000\n";
pub const VIEW: &str = "[view]\nFU?U\n1111\n0000\n";
pub const MINE: &str = "4x3x2\nFHHH\n1111\n0000\n";

pub fn board_file(grids: &[&str]) -> String {
    let header = "# MINESWEEPER-BOARD v0.1\n# Render: ascii\n\ncomment: rows: 9, [real]\n\
        rows: 3\ncolumns: 4\nmines: 2\ngame_mode: classic\n\n";
    header.to_owned() + &grids.join("\n")
}

pub fn in_emoji(file: &str) -> String {
    let (header, grids) = file.split_at(file.find("\n[").unwrap());
    let emoji = |c: char| match c {
        '0'..='8' => format!("{c}\u{fe0f}\u{20e3}"),
        _ => "UF?X@#*".find(c).and_then(|at| "⬜🚩❓💥💣❌💣".chars().nth(at)).unwrap_or(c).into(),
    };
    header.replace("ascii", "emoji") + &grids.chars().map(emoji).collect::<String>()
}

#[track_caller]
pub fn assert_is_the_position(text: &str, total: Option<usize>) {
    let expected = formats::positions(b"F...\n1111\n0000\n").unwrap().remove(0);
    match share::read(text.as_bytes()) {
        Ok(Shared::Position { position, mines }) => {
            assert_eq!((Position { line: 1, ..position }, mines), (expected, total), "{text}");
        }
        other => panic!("{text}: {other:?}"),
    }
}

#[track_caller]
pub fn assert_unshared(text: &str, kind: FormatErrorKind, words: &str) {
    let error = share::read(text.as_bytes()).unwrap_err();
    assert!(error.kind() == kind && error.to_string().contains(words), "{text}: {error}");
}

#[test]
fn a_copied_position_shows_only_what_the_player_sees() {
    let game = played(&MINES, &[open(2, 0), flag(0, 0), question(0, 1)]);
    let stray = [Pos::new(1, 1), Pos::new(7, 7)];
    let flags: Vec<Pos> = game.flags().chain(stray).collect();
    assert_eq!(share::position_text(&game.clues(), &flags), MINE);
    assert_is_the_position(MINE, Some(2));
}

#[test]
fn a_mine_text_is_found_in_whatever_a_chat_makes_of_it() {
    let bare = MINE.trim_end();
    for text in [
        format!("What now? {bare}."),
        format!("Not 30x16x99 but {MINE}"),
        format!("Expert is 30x16x99, and this is not:\n```text\n{MINE}```\nAny idea?"),
        format!("“{bare}”，怎么走？"),
        format!("{bare} help"),
        format!("https://example.org/?p={}&v=1", bare.replace('\n', "%0A")),
        format!("> {}", MINE.replace('\n', "\r\n> ")),
        MINE.to_lowercase().replace('x', "×"),
        MINE.replace('\n', " "),
        MINE.replace('\n', "\n\n"),
        "4x3x2\nF H H H\n1 1 1 1\n0 0 0 0\n".into(),
        "４ｘ３ｘ２\nＦ．．．\n１１１１\n００００".into(),
    ] {
        assert_is_the_position(&text, Some(2));
    }
}

#[test]
fn a_broken_mine_text_names_the_mistake() {
    assert_unshared("4x3x2\nFHHH\n", Cut, "2 of its 3 rows are missing");
    assert_unshared("4x3x2\nFHHH\n1111\nWhat now?", Cut, "1 of its 3 rows is missing");
    assert_unshared("4x3x2", Cut, "3 of its 3 rows are missing");
    for (from, to, words) in [
        ("1111", "111", "line 3: the position is damaged: a row has 3 cells, not 4"),
        ("0000", "00000", "a row has 5 cells, not 4"),
        ("0000", "0 0 0 0 0", "a row has 5 cells, not 4"),
        ("1111", "1191", "'9' in column 3 is no cell"),
        ("4x3", "4x2", "line 4: the position is damaged: it has more rows than the 2"),
        ("x2", "x20", "at most 11 mines"),
        ("4x3", "4x3000000", "1 to 255 rows"),
    ] {
        assert_unshared(&MINE.replace(from, to), Damaged, words);
    }
    assert_unshared("https://example.org/?board=9x9x10&analysis=Xy3", Foreign, "as a .mine file");
}

#[test]
fn a_board_file_is_a_position_only_while_its_game_goes_on() {
    let board = Shared::Board { layout: layout_from(&MINES), start: None };
    let view = |top: &str| VIEW.replace("FU?U", top);
    let (lost, won) = (view("X#U@"), view("F11U"));
    for render in [str::to_owned, in_emoji] {
        assert_is_the_position(&render(&board_file(&[REAL, VIEW])), Some(2));
        assert_is_the_position(&render(&board_file(&[VIEW])), Some(2));
        for grids in [
            &[REAL][..],
            &[REAL, "[view]\nFUUU\nUUUU\nUUUU\n"],
            &[REAL, &lost],
            &[REAL, &won],
            &[REAL, "[view]\n#UUX\n1111\n0000\n"],
            &[&lost],
            &[&won],
        ] {
            let file = render(&board_file(grids));
            assert_eq!(share::read(file.as_bytes()).as_ref(), Ok(&board), "{file}");
        }
    }
}

#[test]
fn each_need_takes_its_own_grid_of_a_board_file() {
    let file = format!("Look:\n```\n{}```\nrows: many", board_file(&[REAL, VIEW]));
    assert_eq!(formats::read(file.as_bytes()).unwrap().content.layout(), &layout_from(&MINES));
    let lost = board_file(&[REAL, &VIEW.replace("FU?U", "X#U@")]);
    for (file, flagged) in [(file, Pos::new(0, 0)), (lost, Pos::new(0, 1))] {
        let [found] = &share::positions(file.as_bytes()).unwrap()[..] else { panic!("{file}") };
        assert_eq!((&found.position.flags, found.mines), (&vec![flagged], Some(2)));
    }
}

#[test]
fn a_broken_board_file_names_the_mistake() {
    let file = board_file(&[REAL, VIEW]);
    for (from, to, words) in [
        ("columns: 4\n", "", "it has no \"columns\""),
        ("rows: 3", "rows: three", "line 5: the Metasweeper board is damaged: rows is not a count"),
        ("mines: 2", "mines: 3", "it has 2 mines, not 3"),
        ("*11*", "*21*", "line 11: the Metasweeper board is damaged: the 2 at row 1, column 2"),
        ("FU?U", "F2?U", "line 16: the Metasweeper board is damaged: the 2 at row 1, column 2"),
        ("FU?U", "FU?H", "'h' in column 4 is no cell"),
        ("rows: 3", "rows: 4000000000", "1 to 255 rows"),
    ] {
        assert_unshared(&file.replace(from, to), Damaged, words);
    }
    assert_unshared(&file.replacen("0000\n", "", 1), Cut, "1 of its 3 rows is missing");
    assert_unshared(file.strip_suffix("0000\n").unwrap(), Cut, "1 of its 3 rows is missing");
    assert_unshared(&board_file(&[]), Cut, "no [real] and no [view]");
}

#[test]
fn a_paste_may_be_anything_that_a_file_may() {
    let rawvf = Sample::default().rawvf();
    assert_eq!(share::read(&rawvf), Ok(Shared::Replay(replay(&rawvf).into())));
    let board = Shared::Board { layout: layout_from(&MINES), start: None };
    assert_eq!(share::read(MINES.join("\n").as_bytes()), Ok(board));
    for title in ["", "A corner of my 30x16x99\n", "From Tatham's 9x9n10\n"] {
        assert_is_the_position(&format!("{title}F.?.\n1111\n0000\n"), None);
    }
    assert_unshared("F.?.\n1x11\n", Damaged, "'x' is no cell of a position");
    assert_unshared("*...\n1x11\n", Damaged, "'x' is no cell of a board");
}

#[test]
fn rows_of_numbers_are_not_taken_for_hex() {
    // The first row is an MBF of 17x17 with one mine.
    for text in ["111100010000\n............\n", "111100010000\n1F1100010000\n"] {
        assert!(matches!(share::read(text.as_bytes()), Ok(Shared::Position { .. })), "{text}");
    }
}

#[test]
fn other_text_is_told_what_can_be_pasted() {
    for text in [
        "Dear Ada, see you at 10:30.",
        "https://example.org/game/4012345678?a=b",
        "commit 9fceb02d0ae598e95dc970b74767f19372d61af8",
        "Expert is 30x16: 99 mines",
        "Wins on 4x4: 2024",
        "你好",
    ] {
        assert_unshared(text, Foreign, "copy a whole code");
    }
    assert_unshared("", Empty, "copy a whole code");
    assert_unshared(" \n", Empty, "copy a whole code");
    let message = share::read(b"").unwrap_err();
    for example in [message.to_string(), message.in_chinese()] {
        assert!(matches!(share::read(example.as_bytes()), Ok(Shared::Board { .. })));
    }
}

#[test]
fn the_wrong_kind_of_input_is_called_by_its_name() {
    assert_refused(MINE, Foreign, "this is a position");
    assert_refused(board_file(&[VIEW]), Foreign, "this is a position");
    assert_refused("F...\n1111\n", Damaged, "this is a position");
    let boards = [CODE, HEX, "03 03 00 01 02 00", "*.\n..", &board_file(&[REAL])];
    for file in boards.map(Vec::from).into_iter().chain([Sample::default().evf(3)]) {
        let error = share::positions(&file).unwrap_err().to_string();
        assert!(error.starts_with("this is a board or a replay"), "{error}");
    }
}

#[test]
fn a_replays_start_is_the_first_click_that_opened_a_safe_cell() {
    let start = |actions: &[_]| record_from(&MINES, actions).first_opening();
    assert_eq!(start(&[flag(1, 1), open(1, 1), open(1, 2), open(2, 2)]), Some(Pos::new(1, 2)));
    assert_eq!(start(&[open(0, 0), open(2, 2)]), None);
    assert_eq!(start(&[flag(0, 0)]), None);
}

#[test]
fn a_copied_position_without_its_first_line_only_lacks_its_total() {
    let read = |text: &str| match share::read(text.as_bytes()).unwrap() {
        Shared::Position { position, mines } => (position.numbers, position.flags, mines),
        other => panic!("{other:?}"),
    };
    let (numbers, flags, _) = read("4x3x2\nHHHH\nHFHH\nH1HH");
    assert_eq!(read("HHHH\nHFHH\nH1HH"), (numbers, flags, None));
}
