//! Opening and saving by path.

use std::fs;

use minesweeper::formats::{self, Content, Format, FormatErrorKind};

use crate::replay;
use crate::samples::Sample;

fn game() -> Content {
    Content::Replay(replay(Sample::default().avf(52)))
}

#[test]
fn the_extension_picks_the_format_in_any_case() {
    let folder = tempfile::tempdir().unwrap();
    let names = [
        ("a.msreplay", Format::Msreplay),
        ("a.EVF", Format::Evf),
        ("雷.mbf", Format::Mbf),
        ("a.txt", Format::Text),
    ];
    for (name, format) in names {
        let path = folder.path().join(name);
        fs::write(&path, "an older file").unwrap();
        assert_eq!(formats::save(&path, &game()), Ok(format));
        let opened = formats::open(&path).unwrap();
        assert_eq!((opened.format, opened.content.layout()), (format, game().layout()));
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), names.len());
}

#[test]
fn a_refused_save_leaves_the_old_file() {
    let folder = tempfile::tempdir().unwrap();
    let board = Content::Board(game().layout().clone());
    let cases = [
        ("a.evf", FormatErrorKind::Unwritable),
        ("a.avf", FormatErrorKind::UnknownExtension),
        ("locked.txt", FormatErrorKind::Denied),
    ];
    for (name, kind) in cases {
        let path = folder.path().join(name);
        fs::write(&path, "old").unwrap();
        let mut permissions = fs::metadata(&path).unwrap().permissions();
        permissions.set_readonly(kind == FormatErrorKind::Denied);
        fs::set_permissions(&path, permissions).unwrap();
        assert_eq!(formats::save(&path, &board).unwrap_err().kind(), kind);
        assert_eq!(fs::read_to_string(&path).unwrap(), "old");
    }
    let nowhere = folder.path().join("missing/a.txt");
    assert_eq!(formats::save(&nowhere, &board).unwrap_err().kind(), FormatErrorKind::NotFound);
}

#[cfg(unix)]
#[test]
fn a_saved_file_is_as_readable_as_any_other_and_links_are_followed() {
    let folder = tempfile::tempdir().unwrap();
    let [plain, saved, link] = ["plain", "saved.txt", "link.txt"].map(|it| folder.path().join(it));
    fs::write(&plain, "").unwrap();
    formats::save(&saved, &game()).unwrap();
    assert_eq!(
        fs::metadata(&saved).unwrap().permissions(),
        fs::metadata(&plain).unwrap().permissions()
    );

    std::os::unix::fs::symlink(&plain, &link).unwrap();
    formats::save(&link, &game()).unwrap();
    assert_eq!(fs::read(plain).unwrap(), fs::read(saved).unwrap());
}

#[test]
fn what_cannot_be_opened_says_why() {
    let folder = tempfile::tempdir().unwrap();
    let refusal = |name: &str| formats::open(&folder.path().join(name)).unwrap_err();
    fs::File::create(folder.path().join("huge.avf")).unwrap().set_len((64 << 20) + 1).unwrap();
    assert_eq!(refusal("huge.avf").kind(), FormatErrorKind::TooLarge);
    assert_eq!(refusal("missing.avf").kind(), FormatErrorKind::NotFound);
    assert_eq!(refusal("").to_string(), "cannot read it: it is a folder");
}

#[test]
fn a_format_without_a_reader_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let open = |name: &str, bytes: &[u8]| {
        fs::write(folder.path().join(name), bytes).unwrap();
        formats::open(&folder.path().join(name))
    };
    for (name, words) in [("game.MVR", "an MVR replay"), ("games.evfs", "an EVFS session")] {
        let error = open(name, &[0; 500]).unwrap_err();
        assert!(error.kind() == FormatErrorKind::Foreign && error.to_string().starts_with(words));
    }
    assert_eq!(open("misnamed.mvr", &Sample::default().avf(52)).unwrap().format, Format::Avf);
}
