//! The notations in which players pass boards and positions around. Each is looked for anywhere in
//! a text, since it comes pasted from a chat or inside a link.

mod array;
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
    Position(PositionWithTotal),
    Both { layout: Layout, view: PositionWithTotal, is_in_play: bool },
}

/// A position, with the mine total where its text states one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PositionWithTotal {
    /// What the player sees.
    pub position: Position,
    /// Of the whole board, flagged mines included.
    pub mines: Option<usize>,
}

/// What a reader makes of a text.
enum SearchResult {
    Nothing,
    /// At least one, each with its line.
    Found(Vec<(usize, NotationContent)>),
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

    fn of(line: usize, outcome: Result<NotationContent, LineError>) -> Self {
        outcome.map_or_else(Self::Broken, |content| Self::Found(vec![(line, content)]))
    }
}

type SearchFn = fn(&str) -> SearchResult;

/// The most distinctive come first.
const NOTATIONS: [(Format, SearchFn); 6] = [
    (Format::Metasweeper, metasweeper::search),
    (Format::Metasweeper, array::search),
    (Format::Tatham, tatham::search),
    (Format::Pttacg, pttacg::search),
    (Format::Mine, mine::search),
    (Format::Mbf, hex::search),
];

/// Whether a text is a `.board`, whose grids are no text boards however much they look like one.
pub fn is_board_file(text: &str) -> bool {
    text.contains(['[', '【', '［']) && metasweeper::has_grid(&pasted::plain(text))
}

/// All that a text holds in any notation, in its order, or `None` if it has none.
pub fn find(bytes: &[u8]) -> Option<ReadResult<Vec<(Format, NotationContent)>>> {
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
    let (mut found, mut doubt) = (Vec::new(), None);
    for (format, search) in NOTATIONS {
        match search(&text) {
            SearchResult::Nothing => {}
            SearchResult::Found(all) => {
                found.extend(all.into_iter().map(|(line, content)| (line, format, content)));
            }
            // Hex has no signature, and the digits of another notation may begin like it.
            SearchResult::Broken(_) if format == Format::Mbf && !found.is_empty() => {}
            SearchResult::Broken(error) => return Some(refusal(format, error)),
            SearchResult::Doubtful(error) => doubt = doubt.or(Some(refusal(format, error))),
        }
        // A file's comment may hold anything.
        if format == Format::Metasweeper && !found.is_empty() && metasweeper::has_grid(&text) {
            break;
        }
    }
    found.sort_by_key(|&(line, ..)| line);
    // A link is often pasted with its own address as its label, or beside the code of its board.
    found.dedup_by(|(.., later), (.., earlier)| later.repeats(earlier));
    let found: Vec<_> = found.into_iter().map(|(_, format, content)| (format, content)).collect();
    if found.is_empty() { doubt } else { Some(Ok(found)) }
}

impl NotationContent {
    fn repeats(&self, earlier: &Self) -> bool {
        match (self, earlier) {
            (Self::Board { layout, start: None }, Self::Board { layout: same, .. }) => {
                layout == same
            }
            _ => self == earlier,
        }
    }
}
