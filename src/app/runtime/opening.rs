//! Turns a player's file, text or clipboard into the reply that opens it.

use std::path::Path;

use super::clipboard::Clipboard;
use crate::app::controller::{AnalysisPosition, FileRequestError, Reply, Sentences};
use crate::formats::share::{self, FirstShared, Shared};
use crate::formats::{self, FormatError, FormatErrorKind};
use crate::picture::{self, Picture, PictureError};

pub fn file(path: &Path) -> Reply {
    if path.is_dir() {
        return Reply::Folder(path.to_owned());
    }
    match formats::read_input(path) {
        Ok(bytes) if picture::is_picture(&bytes) => {
            pictured(Picture::decode(&bytes)).unwrap_or_else(|error| refused(path, &error))
        }
        bytes => match bytes.and_then(|bytes| share::read_file(path, &bytes)) {
            Ok(first) => opened(first),
            Err(error) => failed(path, &error),
        },
    }
}

pub fn text(text: &str) -> Reply {
    share::read_pasted(text.as_bytes()).map_or_else(|error| illegible(sentences(&error)), opened)
}

/// A clipboard may hold both: a spreadsheet adds a picture to its text, and a browser an address
/// to its picture. Text that opens is exact, so it goes first.
pub fn clipboard(clipboard: &dyn Clipboard) -> Reply {
    let text = clipboard.text();
    let opens = text.as_ref().is_some_and(|text| share::read_pasted(text.as_bytes()).is_ok());
    match if opens { None } else { clipboard.picture() } {
        Some(picture) => {
            pictured(picture).unwrap_or_else(|error| illegible(picture_sentences(&error)))
        }
        None => Reply::Pasted(text),
    }
}

fn pictured(picture: Result<Picture, PictureError>) -> Result<Reply, PictureError> {
    let picture = picture?;
    Ok(Reply::Position(AnalysisPosition::of_picture(&picture, &picture::read(&picture)?).into()))
}

fn opened(FirstShared { shared, count, open_edges }: FirstShared) -> Reply {
    let first = match shared {
        Shared::Board { layout, start } => Reply::Board { layout, start },
        Shared::Position { position, mines } => {
            let position = AnalysisPosition::new(position.numbers, position.flags, mines);
            Reply::Position(AnalysisPosition { open_edges, ..position }.into())
        }
        Shared::Replay(record) => Reply::Replay(record.into()),
    };
    if count > 1 { Reply::FirstOf { count, first: first.into() } } else { first }
}

pub fn failed(path: &Path, error: &FormatError) -> Reply {
    file_error(path, error.kind(), sentences(error))
}

fn refused(path: &Path, error: &PictureError) -> Reply {
    let kind = match error {
        PictureError::Damaged => FormatErrorKind::Damaged,
        PictureError::TooLarge { .. } => FormatErrorKind::TooLarge,
        PictureError::NotAPicture | PictureError::NoBoard => FormatErrorKind::Foreign,
    };
    file_error(path, kind, picture_sentences(error))
}

fn file_error(path: &Path, kind: FormatErrorKind, cause: Sentences) -> Reply {
    log::error!("{path:?}: {}", cause.english.escape_debug());
    Reply::Failed(FileRequestError { path: path.to_owned(), kind, cause })
}

fn illegible(cause: Sentences) -> Reply {
    log::error!("the pasted text or picture: {}", cause.english.escape_debug());
    Reply::Illegible(cause)
}

fn sentences(error: &FormatError) -> Sentences {
    Sentences { english: error.to_string(), chinese: error.in_chinese() }
}

fn picture_sentences(error: &PictureError) -> Sentences {
    Sentences { english: error.to_string(), chinese: error.in_chinese() }
}
