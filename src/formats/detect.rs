//! Tells a file's format by its content.
//!
//! Most formats have no signature, and an MBF can begin like any of them. So a file is whatever it
//! reads as in full. Looks only decide whose error explains a file that reads as nothing.

use super::bytes::ReadResult;
use super::error::FileError;
use super::notation::{self, NotationContent};
use super::{Content, Format, FormatError, FormatErrorKind, MAX_BYTES};
use super::{avf, decode_text, evf, grids, mbf, msreplay, mvf, rawvf, rmv, text};
use crate::game::Layout;

/// Neither list is empty.
pub enum Detected {
    File(Format, Vec<Content>),
    Notation(Vec<(Format, NotationContent)>),
}

struct BinaryFormat {
    format: Format,
    read: fn(&[u8]) -> ReadResult<Content>,
    resembles: fn(&[u8]) -> bool,
}

/// The most distinctive looks come first.
const BINARY: [BinaryFormat; 6] = [
    BinaryFormat {
        format: Format::Rmv,
        read: |bytes| rmv::read(bytes).map(Content::Replay),
        resembles: rmv::resembles,
    },
    BinaryFormat {
        format: Format::Mvf,
        read: |bytes| mvf::read(bytes).map(Content::Replay),
        resembles: mvf::resembles,
    },
    BinaryFormat {
        format: Format::Evf,
        read: |bytes| evf::read(bytes).map(Content::Replay),
        resembles: evf::resembles,
    },
    BinaryFormat {
        format: Format::Mbf,
        read: |bytes| mbf::read(bytes).map(Content::Board),
        resembles: mbf::resembles,
    },
    BinaryFormat {
        format: Format::Mvf,
        read: |bytes| mvf::read_headless(bytes).map(Content::Replay),
        resembles: mvf::resembles_headless,
    },
    BinaryFormat {
        format: Format::Avf,
        read: |bytes| avf::read(bytes).map(Content::Replay),
        resembles: avf::resembles,
    },
];

pub fn read(bytes: &[u8]) -> ReadResult<Detected> {
    if bytes.is_empty() {
        return Err(FormatError::new(FileError::Empty));
    }
    if bytes.len() > MAX_BYTES {
        return Err(FormatError::new(FileError::TooLarge));
    }
    let mut explanation = None;
    for binary in BINARY {
        match (binary.read)(bytes) {
            Ok(content) => return Ok(Detected::File(binary.format, vec![content])),
            // Only a file that was read to its end is refused for its rules.
            Err(error) if error.kind() == FormatErrorKind::Foreign => explanation = Some(error),
            Err(error) if explanation.is_none() && (binary.resembles)(bytes) => {
                explanation = Some(error);
            }
            Err(_) => {}
        }
    }
    // A player's name may bring control characters into a text.
    let beginning = text::beginning(bytes);
    if text::is_text(bytes) || msreplay::resembles(&beginning) || rawvf::resembles(&beginning) {
        return read_text(bytes);
    }
    Err(explanation.unwrap_or_else(|| FormatError::new(FileError::UnknownBinary)))
}

/// A notation is looked for last, because a board's title may look like one.
fn read_text(bytes: &[u8]) -> ReadResult<Detected> {
    // Enough for the largest board to come before the format's name, and quick to refuse.
    const SAMPLE_BYTES: usize = 1 << 20;
    let sample = decode_text(&bytes[..bytes.len().min(SAMPLE_BYTES)]);
    if msreplay::resembles(&sample) {
        let record = msreplay::read(&decode_text(bytes))?;
        Ok(Detected::File(Format::Msreplay, vec![Content::Replay(record)]))
    } else if rawvf::resembles(&sample) {
        // So does a message with lines such as "Board: ..." and "Mines: 99".
        rawvf::read(&text::decode_with_name(bytes))
            .map(|content| Detected::File(Format::Rawvf, vec![content]))
            .or_else(|error| notation(bytes).and_then(Result::ok).ok_or(error))
    } else if grids::resembles(&sample) && !notation::is_board_file(&sample) {
        let drawn = |all: Vec<Layout>| {
            Ok(Detected::File(Format::Text, all.into_iter().map(Content::Board).collect()))
        };
        match grids::boards(&decode_text(bytes)) {
            Ok(all) if all.iter().any(|it| it.level().mines() > 0) => drawn(all),
            // A line of dots or zeros in a message is no board if a code stands beside it.
            Ok(all) => notation(bytes).unwrap_or_else(|| drawn(all)),
            Err(error) => notation(bytes).unwrap_or(Err(error)),
        }
    } else {
        notation(bytes).unwrap_or_else(|| Err(FormatError::new(FileError::UnknownFormat)))
    }
}

fn notation(bytes: &[u8]) -> Option<ReadResult<Detected>> {
    Some(notation::find(bytes)?.map(Detected::Notation))
}
