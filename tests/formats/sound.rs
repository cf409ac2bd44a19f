//! What must hold for any bytes at all. The fuzzer checks it too.

use minesweeper::formats::{self, Content, Format, FormatErrorKind};
use minesweeper::metrics::{self, Measures};

/// Whatever opens can be measured, saved and opened again.
pub fn assert_refused_or_sound(file: &[u8]) {
    let opened = match formats::read(file) {
        Ok(opened) => opened,
        Err(error) => {
            return assert!(error.to_string().len() < 1000 && !error.in_chinese().is_ascii());
        }
    };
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
