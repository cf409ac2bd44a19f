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

use super::bytes::Parsed;
use super::error::{Cause, Slip};
use super::{Format, FormatError, Position, decode_text};
use crate::board::Pos;
use crate::game::Layout;

/// Four times the largest board in the longest notation.
const MAX_TEXT_BYTES: usize = 4 << 20;

/// What one notation holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Noted {
    Board { layout: Layout, start: Option<Pos> },
    Position(View),
    Both { layout: Layout, view: View, is_in_play: bool },
}

/// A position with its mine total.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    pub position: Position,
    pub mines: usize,
}

/// What a reader makes of a text.
enum Search {
    Nothing,
    /// At least one.
    Found(Vec<Noted>),
    Broken(Mistake),
    /// It counts only if no reader finds more, because ordinary words can look like this.
    Doubtful(Mistake),
}

struct Mistake {
    line: usize,
    slip: Slip,
}

impl Search {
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

    fn of(outcome: Result<Noted, Mistake>) -> Self {
        outcome.map_or_else(Self::Broken, |noted| Self::Found(vec![noted]))
    }
}

type Reader = fn(&str) -> Search;

/// The most distinctive come first.
const READERS: [(Format, Reader); 5] = [
    (Format::Metasweeper, metasweeper::search),
    (Format::Tatham, tatham::search),
    (Format::Pttacg, pttacg::search),
    (Format::Mine, mine::search),
    (Format::Mbf, hex::search),
];

/// All that a text holds in the first notation that it has, or `None` if it has none.
pub fn find(bytes: &[u8]) -> Option<Parsed<(Format, Vec<Noted>)>> {
    if bytes.len() > MAX_TEXT_BYTES {
        const SAMPLE_BYTES: usize = 1 << 16;
        return find(&bytes[..SAMPLE_BYTES]).map(|_| Err(FormatError::new(Cause::TooMuchPasted)));
    }
    let text = pasted::plain(&decode_text(bytes));
    let refusal = |format, Mistake { line, slip }| {
        let line = text.trim_end().contains('\n').then_some(line);
        Err(FormatError::new(Cause::Notation { format, line, slip }))
    };
    let mut doubt = None;
    for (format, search) in READERS {
        match search(&text) {
            Search::Nothing => {}
            Search::Found(mut all) => {
                // A link is often pasted with its own address as its label.
                all.dedup();
                return Some(Ok((format, all)));
            }
            Search::Broken(mistake) => return Some(refusal(format, mistake)),
            Search::Doubtful(mistake) => doubt = doubt.or(Some(refusal(format, mistake))),
        }
    }
    doubt
}
