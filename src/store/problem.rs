use std::io;
use std::path::PathBuf;

/// What the player is told about the stored data. None of it stops play.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Problem {
    #[error("{} is damaged: {cause}", .file.display())]
    Damaged { file: PathBuf, cause: String, moved_to: Option<PathBuf> },
    #[error("{} comes from a newer release, and is left as it is", .file.display())]
    Newer { file: PathBuf },
    #[error("cannot read {}: {cause}", .file.display())]
    Unreadable { file: PathBuf, cause: io::ErrorKind },
    #[error("cannot write {}: {cause}", .file.display())]
    NotSaved { what: Saved, file: PathBuf, cause: io::ErrorKind },
    #[error("the setting {key} cannot be {value}")]
    BadSetting { key: String, value: String },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Saved {
    Settings,
    GameInProgress,
    FinishedGame,
    HeroList,
}
