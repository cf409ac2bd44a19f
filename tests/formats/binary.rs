//! What each replay format holds.

use minesweeper::board::{Level, Pos, Size};
use minesweeper::formats::{self, Content, Format};
use minesweeper::game::{Layout, Status};
use minesweeper::generate::{self, FirstClick, Seed};
use minesweeper::record::{Point, stored};

use crate::samples::{BOARD, GAME, Sample};
use crate::support::{chord, clear, flag, layout_from, open, question};
use crate::{clicks, replay};

#[test]
fn every_format_gives_the_same_game() {
    let expected = [
        (0, open(3, 0)),
        (500, flag(3, 3)),
        (1300, chord(2, 2)),
        (2000, chord(2, 3)),
        (70_250, open(0, 1)),
    ];
    for (format, file) in Sample::default().replays() {
        assert_eq!(formats::read(&file).unwrap().format, format);
        let record = replay(&file);
        let moves: Vec<_> = record.moves.iter().map(|it| (it.time_ms, it.action)).collect();
        assert_eq!(moves, expected, "{format}");
        assert_eq!(record.layout, layout_from(&BOARD), "{format}");
        assert_eq!((record.game().status(), record.time_ms), (Status::Won, 70_250), "{format}");
        assert_eq!((record.player.as_str(), record.clicks()), ("Ada", clicks(2, 1, 2)), "{format}");
        let passes_by = Point::centre_of(Pos::new(1, 2));
        assert!(record.pointer.iter().any(|it| (it.time_ms, it.at) == (1500, passes_by)));
        assert_eq!(stored::from_json(&stored::to_json(&record)), Ok(record), "{format}");
    }
}

#[test]
fn names_read_in_utf8_gb18030_and_windows_1252() {
    let chinese = ["无名侠", "王喆", "黃", "張三", "Tom张", "王tom", "玥", "𠮷田", "郭 (Guo)"];
    let western =
        ["José", "Müller", "Jürgen Größe", "Conceição", "Šimon", "O’Brien", "Þórður", "ÅSA"];
    let spellings = (chinese.map(|name| (name, encoding_rs::GB18030)).into_iter())
        .chain(western.map(|name| (name, encoding_rs::WINDOWS_1252)))
        .chain(["无名侠", "Müller", "Кира: 1", ""].map(|name| (name, encoding_rs::UTF_8)));
    for (name, encoding) in spellings {
        let sample = Sample { name: encoding.encode(name).0.into_owned(), ..Sample::default() };
        for (format, file) in sample.replays() {
            assert_eq!(replay(file).player, name, "{format} in {}", encoding.name());
        }
    }
}

#[test]
fn question_marks_follow_the_setting_of_the_file() {
    // The cell is free to open only after a third right click.
    let mut sample = Sample::default();
    let marks = [(3000, "rc", 0, 1), (3000, "rr", 0, 1)].repeat(3);
    sample.events.splice(11..11, marks);
    sample.question_marks = true;
    for (format, file) in sample.replays() {
        // EVF has the setting only from version 3.
        if format == Format::Evf && file[0] < 3 {
            continue;
        }
        let actions: Vec<_> = replay(file).moves[4..].iter().map(|it| it.action).collect();
        assert_eq!(actions, [flag(0, 1), question(0, 1), clear(0, 1), open(0, 1)], "{format}");
    }
    sample.question_marks = false;
    assert_eq!(replay(sample.avf(52)).game().status(), Status::Playing);
}

#[test]
fn an_unfinished_game_lasts_until_its_last_event() {
    for (format, file) in Sample::playing(&GAME[..9]).replays() {
        let record = replay(file);
        // Version 2 of the RMV sample ends each event with a short move.
        assert!(matches!(record.time_ms, 1500 | 1503), "{format}: {}", record.time_ms);
        assert_eq!(record.game().status(), Status::Playing);
    }
}

#[test]
fn avf_knows_the_three_standard_levels() {
    for level in ["8x8/10".parse().unwrap(), Level::INTERMEDIATE, Level::EXPERT] {
        let layout = generate::random(level, Pos::new(3, 0), FirstClick::Safe, Seed::new(1));
        let sample = Sample { layout, ..Sample::default() };
        assert_eq!(replay(sample.avf(52)).layout, sample.layout);
    }
}

#[test]
fn avf_may_begin_far_to_the_right_of_a_wide_board() {
    let layout = Layout::new(Size::new(1, 60).unwrap(), [Pos::new(0, 0)]).unwrap();
    let sample = Sample { layout, ..Sample::playing(&[(0, "lc", 0, 59), (0, "lr", 0, 59)]) };
    assert_eq!(replay(sample.avf(52)).game().status(), Status::Won);
}

#[test]
fn rmv_has_preset_flags_short_moves_and_a_date() {
    let record = replay(Sample::default().rmv(2, &[[2, 0]]));
    assert_eq!((record.moves[0].action, record.clicks()), (flag(0, 2), clicks(2, 2, 2)));
    // 7 pixels right and 2 up from (12, 84), on cells of 24 pixels: (12.7, 54.7).
    assert_eq!((record.pointer[2].time_ms, record.pointer[2].at), (3, Point { x: 13, y: 55 }));
    assert_eq!(record.started_at.unwrap().as_second(), 1_700_000_000);
}

#[test]
fn evf_has_preset_flags_toggles_and_a_second_button_of_unstated_side() {
    let sample = Sample::playing(&[
        (0, "pf", 3, 3),
        (10, "l", 3, 0),
        (20, "l", 3, 0),
        (30, "r", 2, 2),
        (40, "cc", 2, 2),
        (50, "r", 2, 2),
        (60, "l", 2, 2),
        (70, "m", 2, 3),
        (80, "m", 2, 3),
    ]);
    for file in [sample.evf(3), sample.evf4()] {
        let record = replay(file);
        let moves: Vec<_> = record.moves.iter().map(|it| (it.time_ms, it.action)).collect();
        assert_eq!(moves, [(0, flag(3, 3)), (0, open(3, 0)), (30, chord(2, 2)), (60, chord(2, 3))]);
        assert_eq!(record.started_at.unwrap().as_second(), 1_700_000_000);
    }
}

#[test]
fn evf_tells_a_no_guess_board() {
    const MODE: usize = 9;
    let mut file = Sample::default().evf(3);
    file[MODE] = 5;
    assert!(replay(file).no_guess);
}

#[test]
fn the_oldest_mvf_has_no_name() {
    let record = replay(Sample::default().old_mvf(75));
    assert_eq!((record.game().status(), record.player.as_str()), (Status::Won, ""));
}

#[test]
fn mbf_lists_column_before_row() {
    let opened = formats::read(&[3, 2, 0, 2, 2, 0, 0, 1]).unwrap();
    assert_eq!(opened.format, Format::Mbf);
    assert_eq!(opened.content, Content::Board(layout_from(&["..*", "*.."])));
}

#[test]
fn an_mbf_that_begins_like_another_format_is_still_an_mbf() {
    let beginnings = [[3, 128], [4, 32], [0x11, b'M'], *b"*.", *b"{\"", [255, 254], [52, 30]];
    for [columns, rows] in beginnings {
        let size = Size::new(rows.into(), columns.into()).unwrap();
        let board = Content::Board(Layout::new(size, [Pos::new(3, 1), Pos::new(5, 2)]).unwrap());
        let file = formats::write(Format::Mbf, &board).unwrap();
        assert_eq!(formats::read(&file).unwrap().content, board);
    }
}
