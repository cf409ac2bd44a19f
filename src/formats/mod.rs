//! Replay and board files: this program's own and the community's. A file's format is told by its
//! content, never by its name.
//!
//! ```
//! use minesweeper::formats::{self, Content, Format};
//!
//! let opened = formats::read(b"*..\n...\n")?;
//! assert_eq!(opened.format, Format::Text);
//! assert_eq!(opened.content.layout().level().to_string(), "3x2/1");
//!
//! let mbf = formats::write(Format::Mbf, &opened.content)?;
//! assert!(matches!(formats::read(&mbf)?.content, Content::Board(_)));
//! # Ok::<(), formats::FormatError>(())
//! ```

pub(crate) mod atomic_write;
mod avf;
mod bytes;
mod declared;
mod detect;
mod disk;
mod error;
mod evf;
mod grids;
mod logged_input;
mod mbf;
mod mouse;
mod msreplay;
mod mvf;
mod notation;
mod origin;
mod pointer_rounding;
mod rawvf;
mod rmv;
#[doc(hidden)]
#[allow(missing_docs)]
pub mod share;
mod text;

use std::fmt;
use std::path::Path;

use crate::game::Layout;
use crate::record::{Record, stored};
#[doc(hidden)]
pub(crate) use disk::replace as replace_file;
pub use disk::{display_name, read_input};
#[doc(hidden)]
pub use error::system_cause_in_chinese;
use error::{FileError, UnsupportedFormat};
pub use error::{FormatError, FormatErrorKind};
pub use grids::{Position, positions};
pub(crate) use text::{decode_text, half_width};

/// The extensions of the files that can be opened.
pub const EXTENSIONS: &[&str] =
    &[stored::EXTENSION, "avf", "evf", "mvf", "rmv", "rawvf", "mbf", "abf", "board", "mine", "txt"];

/// Nothing larger is read or written.
pub(crate) const MAX_BYTES: usize = 64 << 20;

/// A kind of file. It displays as a short name, such as `AVF replay`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Format {
    /// This program's replay. It can be written.
    Msreplay,
    /// A replay of Minesweeper Arbiter.
    Avf,
    /// A replay of Metasweeper, versions 0 to 4. Version 3 can be written.
    Evf,
    /// A replay of Minesweeper Clone.
    Mvf,
    /// A replay of Viennasweeper, versions 1 and 2.
    Rmv,
    /// A replay as text.
    Rawvf,
    /// A board of Minesweeper X, or Arbiter's ABF, also in hex. It can be written.
    Mbf,
    /// A board drawn with `*` and `.`. It can be written.
    Text,
    /// A game ID of Simon Tatham's Mines, which is this program's code for a board.
    Tatham,
    /// A board in a link of PTTACGfans' ZiNi calculator or of LlamaSweeper.
    Pttacg,
    /// Metasweeper's `.board` text, or the array of numbers that it copies.
    Metasweeper,
    /// JSMinesweeper's `.mine` text. It holds a position, so only errors name it.
    #[doc(hidden)]
    Mine,
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Msreplay => "Minesweeper replay",
            Self::Avf => "AVF replay",
            Self::Evf => "EVF replay",
            Self::Mvf => "MVF replay",
            Self::Rmv => "RMV replay",
            Self::Rawvf => "RAWVF replay",
            Self::Mbf => "MBF board",
            Self::Text => "text board",
            Self::Tatham => "board code",
            Self::Pttacg => "PTTACG link",
            Self::Metasweeper => "Metasweeper board",
            Self::Mine => "position",
        })
    }
}

/// What a file holds.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(clippy::large_enum_variant, reason = "boxing the record would break callers")]
pub enum Content {
    /// Mines alone.
    Board(Layout),
    /// A game.
    Replay(Record),
}

impl Content {
    /// The board, or the one that the game was played on.
    pub fn layout(&self) -> &Layout {
        match self {
            Self::Board(layout) | Self::Replay(Record { layout, .. }) => layout,
        }
    }
}

/// A file that has been read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Opened {
    /// What the file turned out to be.
    pub format: Format,
    /// Its board or game.
    pub content: Content,
}

/// Reads the file at `path`, where `-` is standard input. Of several boards it gives the first.
pub fn open(path: &Path) -> Result<Opened, FormatError> {
    read(&read_input(path)?).map_err(|error| explained_by_name(path, error))
}

/// Two formats have no known signature, so only their names can explain them.
fn explained_by_name(path: &Path, error: FormatError) -> FormatError {
    match (error.kind(), extension(path).as_str()) {
        (FormatErrorKind::Empty, _) => error,
        (_, "mvr") => FormatError::new(FileError::Unsupported(UnsupportedFormat::Mvr)),
        (_, "evfs") => FormatError::new(FileError::Unsupported(UnsupportedFormat::Evfs)),
        _ => error,
    }
}

fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// Reads a file's bytes. Of several boards it gives the first.
pub fn read(bytes: &[u8]) -> Result<Opened, FormatError> {
    read_all(bytes)?.into_iter().next().ok_or_else(|| FormatError::new(FileError::Empty))
}

/// Reads every board of a text file, drawn or as codes. A file in any other format gives one item.
pub fn read_all(bytes: &[u8]) -> Result<Vec<Opened>, FormatError> {
    Ok(share::boards(bytes)?.into_iter().map(|board| board.opened).collect())
}

/// The bytes of `content` in `format`. A replay written as a board gives its board.
pub fn write(format: Format, content: &Content) -> Result<Vec<u8>, FormatError> {
    let bytes = match (format, content) {
        (Format::Text, _) => content.layout().to_string().into_bytes(),
        (Format::Mbf, _) => mbf::write(content.layout()),
        (Format::Msreplay, Content::Replay(record)) => stored::to_json(record).into_bytes(),
        (Format::Evf, Content::Replay(record)) => evf::write(record)?,
        (Format::Msreplay | Format::Evf, Content::Board(_)) => {
            return Err(FormatError::new(FileError::BoardIsNoReplay));
        }
        _ => return Err(FormatError::new(FileError::ReadOnly(format))),
    };
    if bytes.len() > MAX_BYTES {
        return Err(FormatError::new(FileError::TooLargeToWrite));
    }
    Ok(bytes)
}

/// Writes `content` in the format that the extension names: `msreplay`, `evf`, `mbf` or `txt`.
/// An existing file is replaced whole or not at all.
pub fn save(path: &Path, content: &Content) -> Result<Format, FormatError> {
    let format = format_to_save(path)?;
    disk::replace(path, &write(format, content)?)?;
    Ok(format)
}

/// Saves all that a file held. Only text has room for several boards.
#[doc(hidden)]
pub fn save_all(path: &Path, all: &[Content]) -> Result<Format, FormatError> {
    let refusal = match (all, format_to_save(path)?) {
        ([only], _) => return save(path, only),
        (_, Format::Text) => {
            let titled =
                |(board, number): (&Content, u32)| format!("# Board {number}\n{}", board.layout());
            let text = all.iter().zip(1..).map(titled).collect::<Vec<_>>().join("\n");
            if text.len() <= MAX_BYTES {
                return disk::replace(path, text.as_bytes()).map(|()| Format::Text);
            }
            FileError::TooLargeToWrite
        }
        (_, Format::Mbf) => FileError::SeveralBoards(all.len()),
        _ => FileError::BoardIsNoReplay,
    };
    Err(FormatError::new(refusal))
}

fn format_to_save(path: &Path) -> Result<Format, FormatError> {
    match extension(path).as_str() {
        stored::EXTENSION => Ok(Format::Msreplay),
        "evf" => Ok(Format::Evf),
        "mbf" => Ok(Format::Mbf),
        "txt" => Ok(Format::Text),
        _ => Err(FormatError::new(FileError::UnknownExtension)),
    }
}
