//! Screenshots from the clipboard and from files.

use std::sync::Arc;

use minesweeper::app::controller::{Cost, Input, Notice, Panel};
use minesweeper::app::runtime::clipboard::Clipboard;
use minesweeper::game::Status;
use minesweeper::picture::{Picture, PictureError};
use minesweeper::record::Unranked;

use crate::analysis::analysis;
use crate::drawing::{Look, POSITION, png, window};
use crate::rig::{LOGIC, Rig, assert_panel};

struct Held {
    text: &'static str,
    file: Vec<u8>,
}

impl Clipboard for Held {
    fn text(&self) -> Option<String> {
        Some(self.text.to_owned())
    }

    fn picture(&self) -> Option<Result<Picture, PictureError>> {
        Some(Picture::decode(&self.file))
    }

    fn set_text(&self, _: String) -> bool {
        false
    }
}

fn paste(rig: &mut Rig, text: &'static str, file: Vec<u8>) {
    rig.worker.use_clipboard(Arc::new(Held { text, file }));
    rig.play(Input::PasteClipboard);
}

#[test]
fn a_pasted_picture_is_analysed_unless_a_text_beside_it_opens() {
    for (text, is_picture) in [("", true), ("https://example.org/a.png", true), ("...\n121", false)]
    {
        let mut rig = Rig::new();
        paste(&mut rig, text, png(&window(Look::Bevelled)));
        assert_eq!(analysis(&rig).draft.is_from_a_picture(), is_picture, "{text}");
        assert_eq!(rig.picture() == POSITION, is_picture, "{:?}", rig.picture());
    }
}

#[test]
fn a_picture_file_is_analysed_whatever_its_name() {
    let folder = tempfile::tempdir().unwrap();
    let (mut rig, path) = (Rig::new(), folder.path().join("screenshot.txt"));
    std::fs::write(&path, png(&window(Look::Chequered))).unwrap();
    rig.play(Input::OpenFile(path));
    assert_eq!(rig.picture(), POSITION);
    assert_eq!(analysis(&rig).draft.suggested_mines(), Some(10));
}

#[test]
fn a_bad_picture_names_its_cause_and_leaves_the_game_alone() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("bad.png");
    let cut = png(&window(Look::Table))[..200].to_vec();
    let empty = png(&image::RgbImage::new(80, 80));
    for (file, error) in [(cut, PictureError::Damaged), (empty, PictureError::NoBoard)] {
        let mut rig = Rig::playing(&LOGIC, 2, 0);
        std::fs::write(&path, &file).unwrap();
        paste(&mut rig, "", file);
        let Panel::Notice(Notice::PasteFailed(cause)) = rig.panel() else { panic!() };
        assert_eq!(cause.chinese, error.in_chinese());
        rig.play(Input::OpenFile(path.clone()));
        let Panel::Notice(Notice::FileFailed(failure)) = rig.panel() else { panic!() };
        assert_eq!(failure.cause.english, error.to_string());
        assert_eq!((rig.status(), rig.unranked()), (Status::Playing, None));
    }
}

#[test]
fn a_picture_of_the_game_in_progress_is_help() {
    let mut rig = Rig::playing(&LOGIC, 2, 0);
    let board = Look::Bevelled.draw(&rig.picture(), [24.0; 2]);
    paste(&mut rig, "", png(&crate::drawing::on_page(&board, [20, 20], [160, 112])));
    assert_panel!(rig, Panel::Question(Cost::Ranking));
    rig.play(Input::Confirm);
    assert!(analysis(&rig).draft.is_from_a_picture());
    assert_eq!(rig.crashed().unranked(), Some(Unranked::Odds));
}
