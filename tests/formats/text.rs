//! The text formats, however they were saved.

use minesweeper::board::Pos;
use minesweeper::formats::{self, Content, Format, FormatErrorKind};
use minesweeper::game::{Action, Status};
use minesweeper::record::{Point, Unranked};

use crate::samples::Sample;
use crate::support::{chord, clear, flag, layout_from, open, question};
use crate::{assert_refused, clicks, replay};

const VERSION_1: &str = include_str!("version-1.msreplay");

fn resaved(text: &str) -> Vec<Vec<u8>> {
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let marked = format!("\u{feff}{text}");
    let mut files: Vec<Vec<u8>> = vec![encoding_rs::GB18030.encode(text).0.into_owned()];
    files.extend([utf16(&marked, u16::to_le_bytes), utf16(&marked, u16::to_be_bytes)]);
    let ends = ["\r\n", "\r", "\r\r\n", " \t\n"].map(|end| text.replace('\n', end));
    let others = [
        marked,
        format!("\n \n{text}\n\n"),
        text.trim_end().into(),
        format!("```text\n{text}```\n"),
    ];
    let cases = [text.to_uppercase(), text.to_lowercase()];
    files.extend(ends.into_iter().chain(others).chain(cases).map(String::into_bytes));
    files
}

#[test]
fn text_formats_read_the_same_however_they_were_saved() {
    let rawvf = Sample { name: "无名侠".into(), ..Sample::default() }.rawvf();
    let rawvf = String::from_utf8(rawvf).unwrap();
    for text in [&rawvf, &rawvf.replace('\n', "\n\n"), VERSION_1, "# 雷\n*..\n..*\n\n.*\n"] {
        let expected = formats::read_all(text.as_bytes()).unwrap();
        for (index, file) in resaved(text).iter().enumerate() {
            assert_eq!(formats::read_all(file).as_ref(), Ok(&expected), "form {index} of {text}");
        }
    }
}

#[test]
fn utf16_without_a_byte_order_mark_is_refused_with_advice() {
    let rawvf = String::from_utf8(Sample::default().rawvf()).unwrap();
    for text in [&rawvf, VERSION_1, "*..\n...\n", "0*0\n000\n", "HHH\n121\n", crate::codes::CODE] {
        for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
            let file: Vec<u8> = text.encode_utf16().flat_map(bytes).collect();
            assert_refused(&file, FormatErrorKind::Foreign, "save it as UTF-8");
            assert!(formats::positions(&file).unwrap_err().to_string().contains("as UTF-8"));
        }
    }
}

#[test]
fn version_1_of_our_format_opens_for_ever() {
    let record = replay(VERSION_1);
    let actions: Vec<_> = record.moves.iter().map(|played| played.action).collect();
    let marks = [flag(0, 1), question(0, 1), clear(0, 1), flag(3, 3)];
    let ending = [chord(2, 2), flag(0, 0), flag(0, 2), Action::WinByFlags];
    assert_eq!(actions, [&[open(3, 0)][..], &marks, &ending].concat());
    assert_eq!(record.layout, layout_from(&crate::samples::BOARD));
    assert_eq!((record.game().status(), record.time_ms), (Status::Won, 4200));
    assert_eq!((record.player.as_str(), record.clicks()), ("无名侠", clicks(1, 6, 1)));
    assert_eq!((record.unranked, record.time_limit_s), (Some(Unranked::WinByFlags), Some(60)));
    assert_eq!(record.started_at.unwrap().as_second(), 1_700_000_000);
    assert_eq!(record.pointer[2].at, Point { x: -3, y: 20 });
}

#[test]
fn a_name_in_our_format_keeps_its_case_and_quotes() {
    let file = VERSION_1.replace("\"player\": \"无名侠\"", r#""Player" : "A \"Player\": B\\""#);
    assert_eq!(replay(file).player, r#"A "Player": B\"#);
}

#[test]
fn numbers_in_our_format_may_be_quoted_or_have_a_point() {
    let file = (VERSION_1.replace("\"version\": 1", "\"version\": \"1\""))
        .replace("4200,", "4200.0,")
        .replace(": 60,", ": \" 60\",")
        .replace("\"open\", 4, 1", "\"open\", \"4.0\", 1e0")
        .replace("-3, 20", "\"-3\", 20.0");
    assert_eq!(replay(file), replay(VERSION_1));
    for number in ["4200.5", "\"soon\"", "\"nan\"", "-1", "1e30"] {
        assert_refused(VERSION_1.replacen("4200", number, 1), FormatErrorKind::Damaged, "line 7");
    }
}

#[test]
fn our_format_survives_a_mail_programs_spaces() {
    assert_eq!(replay(VERSION_1.replace(' ', "\u{a0}\u{3000}")), replay(VERSION_1));
}

#[test]
fn our_format_may_have_comment_lines() {
    let file = format!("// 我的 best\n{}", VERSION_1.replace("  \"board", "  # small\n  \"board"));
    assert_eq!(replay(file), replay(VERSION_1));
}

#[test]
fn a_board_in_our_format_is_refused_at_row_256() {
    let with_rows = |rows: usize| {
        let board = vec!["\".\""; rows].join(",");
        format!(
            r#"{{"format":"minesweeper-replay","version":1,"time_ms":0,"moves":[],"board":[{board}]}}"#
        )
    };
    assert_eq!(replay(with_rows(255)).layout.size().rows(), 255);
    for rows in [256, 50_000] {
        assert_refused(with_rows(rows), FormatErrorKind::TooLarge, "row 256");
    }
}

#[test]
fn our_format_names_what_is_wrong() {
    let changed = |old, new| VERSION_1.replacen(old, new, 1);
    assert_refused(
        changed("\"version\": 1", "\"version\": 99"),
        FormatErrorKind::Newer,
        "version 99",
    );
    assert_refused(changed("\"open\", 4", "\"open\", 9"), FormatErrorKind::Damaged, "row 9");
    assert_refused(changed("\"open\"", "\"dig\""), FormatErrorKind::Damaged, "line 13");
    assert_refused("{\"name\": \"a package\"}", FormatErrorKind::Foreign, "unknown format");
}

#[test]
fn blank_lines_separate_boards_and_comments_do_not() {
    let opened = formats::read_all("* .\n# half\n.\t.\n\n\n．＊\n".as_bytes()).unwrap();
    let boards: Vec<_> =
        opened.iter().map(|it| (it.format, it.content.layout().to_string())).collect();
    assert_eq!(boards, [(Format::Text, "*.\n..\n".into()), (Format::Text, ".*\n".into())]);
}

#[test]
fn a_bad_board_is_refused_with_its_place() {
    assert_refused("*..\n.x.\n", FormatErrorKind::Damaged, "line 2, column 2: 'x'");
    assert_refused("F.\n..\n", FormatErrorKind::Damaged, "'F' is no cell of a board");
    assert_refused("\n*..\n..\n", FormatErrorKind::Damaged, "line 3: this row has 2 cells");
    assert_refused("**\n", FormatErrorKind::Damaged, "at most 1 mines");
    assert_refused(".".repeat(256), FormatErrorKind::TooLarge, "255 columns");
    assert_refused(".\n".repeat(256), FormatErrorKind::TooLarge, "line 256");
    assert_refused(" \n# nothing\n", FormatErrorKind::Empty, "no board");
}

#[test]
fn positions_have_numbers_flags_and_their_line() {
    let text = "# two\n1 F ?\n2 . 8\n\n0\n";
    for file in resaved(text) {
        let [first, second] = &formats::positions(&file).unwrap()[..] else { panic!("not two") };
        assert_eq!(first.numbers.values(), [Some(1), None, None, Some(2), None, Some(8)]);
        assert_eq!((&first.flags[..], second.line - first.line), (&[Pos::new(0, 1)][..], 3));
    }
    assert_eq!(formats::positions(text.as_bytes()).unwrap()[0].line, 2);
}

#[test]
fn a_bad_position_is_refused() {
    let refusal = |bytes: &[u8]| formats::positions(bytes).unwrap_err();
    assert!(refusal(b"1.\n.9").to_string().starts_with("line 2, column 2: '9' is no cell"));
    assert_eq!(refusal(b"").kind(), FormatErrorKind::Empty);
    assert_eq!(refusal(&Sample::default().evf(3)).kind(), FormatErrorKind::Foreign);
}

const RAWVF: &str = "Width: 3\nHeight: 1\nMines: 1\nBoard:\n0*0\n";

#[test]
fn rawvf_takes_every_kind_of_line() {
    let events = "-1.50 rc (20 0)\n-1.40 rr (20 0)\n-1.00 mt\n-0.50 rc (20 0)\n-0.40 rr (20 0)\n\
        -0.10 lc (-5 900)\n0.00 start\n0.00 lr (0 0)\nnumber1 1 1\n0.50 sx 3\n\
        1,00 lc (40 0) (l)\n1.25 lr 3 1 (40 0)\n1.25 won\nwon\n";
    let record = replay(format!("{RAWVF}{events}"));
    let moves: Vec<_> = record.moves.iter().map(|it| (it.time_ms, it.action)).collect();
    assert_eq!(moves, [(0, flag(0, 1)), (0, question(0, 1)), (0, open(0, 0)), (1250, open(0, 2))]);
}

#[test]
fn control_characters_in_a_name_leave_every_format_readable() {
    // JSON writes DEL as it is.
    let sample = Sample { name: b"A\x7fda".to_vec(), ..Sample::default() };
    for (format, file) in sample.all_files() {
        assert_eq!(formats::read(&file).unwrap().format, format);
    }
    let sample = Sample { name: b"A\x03da".to_vec(), ..sample };
    assert_eq!(replay(sample.rawvf()).player, "A da");
}

#[test]
fn rawvf_without_events_is_a_board() {
    let opened = formats::read(RAWVF.as_bytes()).unwrap();
    assert_eq!(opened.content, Content::Board(layout_from(&[".*."])));
}

#[test]
fn a_bad_rawvf_is_refused_with_its_line() {
    use FormatErrorKind::{Cut, Damaged, TooLarge};
    let changed = |old, new| RAWVF.replace(old, new);
    assert_refused(changed("Width: 3", "Width: three"), Damaged, "line 1: Width");
    assert_refused(changed("Height: 1", "Height: 70000"), TooLarge, "line 2");
    assert_refused(changed("Mines: 1", "Mines: 2"), Damaged, "1 mines, not 2");
    assert_refused(changed("Board", "SquareSize: 0\nBoard"), Damaged, "line 4: SquareSize");
    assert_refused(changed("0*0", "0*00"), Damaged, "line 5: row 1");
    assert_refused(changed("Height: 1", "Height: 2"), Cut, "row 2");
    assert_refused(format!("{RAWVF}0.00 lc (0"), Cut, "line 6");
    assert_refused(format!("{RAWVF}0.00 lc (0 0)\npressed 1"), Cut, "line 7");
    for event in ["0.00 lc", "nan lc (0 0)", "1e99 lc (0 0)", "lc (0 0)", "0.00 zz (0 0)"] {
        assert_refused(format!("{RAWVF}{event}\n"), Damaged, "line 6");
    }
}
