//! What must hold for any bytes at all. The fuzzer checks it too.

use minesweeper::board::Clues;
use minesweeper::formats::share::{self, Shared};
use minesweeper::formats::{self, Content, Format, FormatError, FormatErrorKind, Opened};
use minesweeper::metrics::{self, Measures};

pub fn assert_refused_or_sound(file: &[u8]) {
    match formats::read(file) {
        Ok(opened) if matches!(opened.content, Content::Replay(_)) => return assert_sound(&opened),
        Ok(opened) => assert_sound(&opened),
        Err(error) => assert_worded(&error),
    }
    assert_sound_as_a_paste(file);
    share::positions(file)
        .map_or_else(|error| assert_worded(&error), |all| assert!(!all.is_empty()));
}

fn assert_worded(error: &FormatError) {
    assert!(error.to_string().len() < 1000 && !error.in_chinese().is_ascii());
}

/// Whatever can be pasted can be copied and pasted again.
fn assert_sound_as_a_paste(text: &[u8]) {
    let again = |text: String| share::read(text.as_bytes()).unwrap();
    match share::read(text) {
        Err(error) => assert_worded(&error),
        Ok(Shared::Replay(_)) => {}
        Ok(Shared::Board { layout, start }) => {
            let board = |start| Shared::Board { layout: layout.clone(), start };
            assert_eq!(again(share::code(&layout, start)), board(start));
            if let Ok(link) = share::pttacg_link(&layout) {
                assert_eq!(again(link), board(None));
            }
            assert_eq!(again(share::mbf_hex(&layout)), board(None));
        }
        Ok(Shared::Position { mut position, mines }) => {
            let clues = Clues::new(position.numbers.clone(), mines.unwrap_or(0));
            let copy = again(share::position_text(&clues, &position.flags));
            position.line = 2;
            assert_eq!(copy, Shared::Position { position, mines: Some(clues.mines()) });
        }
    }
}

/// Whatever opens can be measured, saved and opened again.
fn assert_sound(opened: &Opened) {
    let resaved = |format| formats::read(&formats::write(format, &opened.content)?);
    let layout = opened.content.layout();
    for format in [Format::Text, Format::Mbf] {
        assert_eq!(resaved(format).unwrap().content.layout(), layout);
    }

    let Content::Replay(record) = &opened.content else { return };
    let game = record.game();
    let measures = Measures::of(record);
    assert_eq!(measures.bbbv_solved, metrics::bbbv_solved(layout, &game));
    assert!(measures.bbbv_solved <= measures.bbbv && measures.correctness() <= Some(1.0));
    assert_eq!(resaved(Format::Msreplay).unwrap().content, opened.content);
    match resaved(Format::Evf).map(|again| again.content) {
        Ok(Content::Replay(again)) => assert_eq!(again.game().clues(), game.clues()),
        other => assert_eq!(other.unwrap_err().kind(), FormatErrorKind::Unwritable),
    }
}
