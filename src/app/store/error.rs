use std::io;
use std::path::PathBuf;

/// What the player is told about the stored data. None of it stops play.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StoreError {
    #[error("{} is damaged: {cause}", .file.display())]
    Damaged {
        file: PathBuf,
        /// In English, for the command line.
        cause: String,
        /// For a file that people edit.
        syntax: Option<SyntaxError>,
        moved_to: Option<PathBuf>,
    },
    #[error("{} comes from a newer release, and is left as it is", .file.display())]
    Newer { file: PathBuf },
    #[error("cannot read {}: {cause}", .file.display())]
    Unreadable { file: PathBuf, cause: io::ErrorKind },
    #[error("cannot write {}: {cause}", .file.display())]
    NotSaved { what: Saved, file: PathBuf, cause: io::ErrorKind },
    #[error("the setting {key} cannot be {value}")]
    BadSetting { key: String, value: String },
}

/// Where and why a file cannot be read as JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {kind}")]
pub struct SyntaxError {
    /// From 1.
    pub line: usize,
    pub kind: SyntaxErrorKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SyntaxErrorKind {
    #[error("a bracket or comment is not closed")]
    Unclosed,
    #[error("a quotation mark is missing, or a backslash is not doubled")]
    Quotes,
    #[error("a colon is missing")]
    NoColon,
    #[error("a value is missing")]
    NoValue,
    #[error("the settings must stand in one pair of braces")]
    NoObject,
    #[error("the file must be saved as UTF-8")]
    NotUtf8,
    #[error("a character does not belong there")]
    Unexpected,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Saved {
    Settings,
    GameInProgress,
    FinishedGame,
    HeroList,
}
