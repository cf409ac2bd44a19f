//! The notations in which players pass boards and positions around. Each is looked for anywhere in
//! a text, since it comes pasted from a chat or inside a link.

mod bitmap;
mod digits;
pub mod hex;
mod mask;
mod metasweeper;
pub mod mine;
mod pasted;
pub mod pttacg;
mod rows;
pub mod tatham;

use super::bytes::ReadResult;
use super::error::{FileError, NotationError};
use super::{Format, FormatError, Position, decode_text};
use crate::board::Pos;
use crate::game::Layout;

/// Four times the largest board in the longest notation.
const MAX_TEXT_BYTES: usize = 4 << 20;

/// What one notation holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NotationContent {
    Board { layout: Layout, start: Option<Pos> },
    Position(StatedPosition),
    Both { layout: Layout, view: StatedPosition, is_in_play: bool },
}

/// A position with its mine total.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StatedPosition {
    pub position: Position,
    pub mines: usize,
}

/// What a reader makes of a text.
enum SearchResult {
    Nothing,
    /// At least one.
    Found(Vec<NotationContent>),
    Broken(LineError),
    /// It counts only if no reader finds more, because ordinary words can look like this.
    Doubtful(LineError),
}

struct LineError {
    line: usize,
    error: NotationError,
}

impl SearchResult {
    /// Takes in what stands further down the text. One broken code spoils a list of them.
    fn and(self, next: Self) -> Self {
        match (self, next) {
            (broken @ Self::Broken(_), _) | (_, broken @ Self::Broken(_)) => broken,
            (Self::Found(mut all), Self::Found(more)) => {
                all.extend(more);
                Self::Found(all)
            }
            (_, found @ Self::Found(_)) | (Self::Nothing, found) | (found, _) => found,
        }
    }

    fn of(outcome: Result<NotationContent, LineError>) -> Self {
        outcome.map_or_else(Self::Broken, |content| Self::Found(vec![content]))
    }
}

type SearchFn = fn(&str) -> SearchResult;

/// The most distinctive come first.
const NOTATIONS: [(Format, SearchFn); 5] = [
    (Format::Metasweeper, metasweeper::search),
    (Format::Tatham, tatham::search),
    (Format::Pttacg, pttacg::search),
    (Format::Mine, mine::search),
    (Format::Mbf, hex::search),
];

/// All that a text holds in the first notation that it has, or `None` if it has none.
pub fn find(bytes: &[u8]) -> Option<ReadResult<(Format, Vec<NotationContent>)>> {
    if bytes.len() > MAX_TEXT_BYTES {
        const SAMPLE_BYTES: usize = 1 << 16;
        return find(&bytes[..SAMPLE_BYTES])
            .map(|_| Err(FormatError::new(FileError::TooMuchPasted)));
    }
    let text = pasted::plain(&decode_text(bytes));
    let refusal = |format, LineError { line, error }| {
        let line = text.trim_end().contains('\n').then_some(line);
        Err(FormatError::new(FileError::Notation { format, line, error }))
    };
    let mut doubt = None;
    for (format, search) in NOTATIONS {
        match search(&text) {
            SearchResult::Nothing => {}
            SearchResult::Found(mut all) => {
                // A link is often pasted with its own address as its label.
                all.dedup();
                return Some(Ok((format, all)));
            }
            SearchResult::Broken(error) => return Some(refusal(format, error)),
            SearchResult::Doubtful(error) => doubt = doubt.or(Some(refusal(format, error))),
        }
    }
    doubt
}
