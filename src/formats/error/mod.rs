//! Errors hold their cause as data, and word it in English or in Chinese.

mod content;
mod file;
mod foreign_rule;
mod notation;
mod place;
mod system;

use std::fmt;
use std::io;

use super::Format;
use crate::record::wording::Locale;
pub use content::{ContentError, GridKind};
pub use file::{FileError, IoDirection, UnsupportedFormat};
pub use foreign_rule::ForeignRule;
pub use notation::NotationError;
pub use place::{FilePart, FilePlace};
pub use system::system_cause_in_chinese;

/// Why a file cannot be read or written. It displays the place and the cause in English, and
/// leaves the file's name to the caller.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct FormatError(Box<FileError>);

/// The cause of a [`FormatError`], for callers that word it themselves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FormatErrorKind {
    /// The file or its folder does not exist.
    NotFound,
    /// The system refuses access.
    Denied,
    /// Reading or writing failed in another way.
    Io,
    /// The file or its board is over a limit.
    TooLarge,
    /// The file holds nothing.
    Empty,
    /// The file is in no format that can be read.
    Foreign,
    /// The file ends too early.
    Cut,
    /// The file breaks the rules of its format.
    Damaged,
    /// The file has a later version of its format.
    Newer,
    /// The name to save under has no extension that can be written.
    UnknownExtension,
    /// The content does not fit the format to save in.
    Unwritable,
}

impl FormatError {
    /// The cause, without the details.
    pub fn kind(&self) -> FormatErrorKind {
        self.0.kind()
    }

    /// All that it displays, in Chinese. Like the English, it has no full stop.
    #[doc(hidden)]
    pub fn in_chinese(&self) -> String {
        self.0.say(Locale::Chinese)
    }

    pub(super) fn new(cause: FileError) -> Self {
        Self(Box::new(cause))
    }

    pub(super) fn cause(&self) -> &FileError {
        &self.0
    }

    pub(super) fn cut(format: Format, place: FilePlace) -> Self {
        Self::new(FileError::Cut { format, place })
    }

    pub(super) fn damaged(
        format: Format,
        place: FilePlace,
        cause: impl Into<ContentError>,
    ) -> Self {
        Self::new(FileError::Damaged { format, place, cause: cause.into() })
    }

    pub(super) fn newer(format: Format, version: impl Into<u64>, known: u64) -> Self {
        Self::new(FileError::Newer { format, version: version.into(), known })
    }

    pub(crate) fn unreadable(error: &io::Error) -> Self {
        Self::io(IoDirection::Read, error)
    }

    pub(super) fn io(direction: IoDirection, error: &io::Error) -> Self {
        Self::new(FileError::Io { direction, kind: error.kind(), message: error.to_string() })
    }
}

impl fmt::Display for FormatError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.say(Locale::English))
    }
}
