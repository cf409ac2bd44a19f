use std::fmt::Display;
use std::io;

use super::Format;

/// Why a file cannot be read or written. It displays the place and the cause in English, and
/// leaves the file's name to the caller.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct FormatError {
    kind: FormatErrorKind,
    message: String,
}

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
        self.kind
    }

    pub(super) fn new(kind: FormatErrorKind, message: impl Display) -> Self {
        // A message may quote the file, which can be of any length.
        const MAX_CHARS: usize = 300;
        Self { kind, message: message.to_string().chars().take(MAX_CHARS).collect() }
    }

    pub(super) fn empty() -> Self {
        Self::new(FormatErrorKind::Empty, "the file is empty")
    }

    pub(super) fn too_large() -> Self {
        Self::new(FormatErrorKind::TooLarge, "the file is over the limit of 64 MiB")
    }

    pub(super) fn cut(format: Format, place: impl Display) -> Self {
        Self::new(FormatErrorKind::Cut, format!("the {format} is cut short: it ends {place}"))
    }

    pub(super) fn damaged(format: Format, place: impl Display, cause: impl Display) -> Self {
        Self::new(FormatErrorKind::Damaged, format!("the {format} is damaged {place}: {cause}"))
    }

    pub(super) fn newer(format: Format, version: impl Display, known: impl Display) -> Self {
        let cause = format!("the {format} has version {version}; this release reads up to {known}");
        Self::new(FormatErrorKind::Newer, cause)
    }

    pub(super) fn io(verb: &str, error: &io::Error) -> Self {
        use io::ErrorKind as Os;
        let (kind, cause) = match error.kind() {
            Os::NotFound => (FormatErrorKind::NotFound, "no such file or folder".to_owned()),
            Os::PermissionDenied | Os::ReadOnlyFilesystem => {
                (FormatErrorKind::Denied, error.kind().to_string())
            }
            Os::IsADirectory => (FormatErrorKind::Io, "it is a folder".to_owned()),
            _ => (FormatErrorKind::Io, error.to_string()),
        };
        Self::new(kind, format!("cannot {verb} it: {cause}"))
    }
}
