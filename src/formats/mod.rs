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

mod avf;
mod bytes;
mod detect;
mod disk;
mod error;
mod evf;
mod grids;
mod mbf;
mod mouse;
mod msreplay;
mod mvf;
mod rawvf;
mod rmv;
mod text;

use std::fmt;
use std::path::Path;

use crate::game::Layout;
use crate::record::{Record, stored};
#[doc(hidden)]
pub use disk::{display_name, read_input};
pub use error::{FormatError, FormatErrorKind};
pub use grids::{Position, positions};
pub(crate) use text::decode_text;

/// The extensions of the files that can be opened.
pub const EXTENSIONS: &[&str] =
    &[stored::EXTENSION, "avf", "evf", "mvf", "rmv", "rawvf", "mbf", "abf", "txt"];

/// Nothing larger is read or written.
const MAX_BYTES: usize = 64 << 20;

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
    /// A board of Minesweeper X, or Arbiter's ABF. It can be written.
    Mbf,
    /// A board drawn with `*` and `.`. It can be written.
    Text,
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
        })
    }
}

/// What a file holds.
#[derive(Clone, Debug, PartialEq, Eq)]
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
    read(&read_input(path)?)
}

/// Reads a file's bytes. Of several boards it gives the first.
pub fn read(bytes: &[u8]) -> Result<Opened, FormatError> {
    read_all(bytes)?.into_iter().next().ok_or_else(FormatError::empty)
}

/// Reads every board of a text file. A file in any other format gives one item.
pub fn read_all(bytes: &[u8]) -> Result<Vec<Opened>, FormatError> {
    let (format, contents) = detect::read(bytes)?;
    Ok(contents.into_iter().map(|content| Opened { format, content }).collect())
}

/// The bytes of `content` in `format`. A replay written as a board gives its board.
pub fn write(format: Format, content: &Content) -> Result<Vec<u8>, FormatError> {
    let unwritable = |cause: String| FormatError::new(FormatErrorKind::Unwritable, cause);
    let bytes = match (format, content) {
        (Format::Text, _) => content.layout().to_string().into_bytes(),
        (Format::Mbf, _) => mbf::write(content.layout()),
        (Format::Msreplay, Content::Replay(record)) => stored::to_json(record).into_bytes(),
        (Format::Evf, Content::Replay(record)) => evf::write(record)?,
        (Format::Msreplay | Format::Evf, Content::Board(_)) => {
            return Err(unwritable("a board without moves is no replay: use .mbf or .txt".into()));
        }
        _ => return Err(unwritable(format!("an {format} can be read, but not written"))),
    };
    if bytes.len() > MAX_BYTES {
        return Err(unwritable("the file would be over 64 MiB, too large to open again".into()));
    }
    Ok(bytes)
}

/// Writes `content` in the format that the extension names: `msreplay`, `evf`, `mbf` or `txt`.
/// An existing file is replaced whole or not at all.
pub fn save(path: &Path, content: &Content) -> Result<Format, FormatError> {
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let format = match extension.as_str() {
        stored::EXTENSION => Format::Msreplay,
        "evf" => Format::Evf,
        "mbf" => Format::Mbf,
        "txt" => Format::Text,
        _ => {
            return Err(FormatError::new(
                FormatErrorKind::UnknownExtension,
                "the name must end in .msreplay or .evf for a replay, or .mbf or .txt for a board",
            ));
        }
    };
    disk::replace(path, &write(format, content)?)?;
    Ok(format)
}
