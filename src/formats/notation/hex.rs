//! The bytes of an MBF file in hex, with or without spaces between them.

use super::digits::{self, HEX};
use super::pasted::TextCursor;
use super::{LineError, NotationContent, SearchResult};
use crate::board::{Level, Pos, Size};
use crate::formats::error::NotationError;
use crate::formats::{grids, mbf};
use crate::game::Layout;

const HEADER_DIGITS: usize = 8;
const DIGITS_PER_MINE: usize = 4;

pub fn write(layout: &Layout) -> String {
    mbf::write(layout).iter().map(|byte| format!("{byte:02x}")).collect::<Vec<_>>().join(" ")
}

/// The search ends at a broken run of bytes, whose tail can be a small board by itself.
pub(super) fn search(text: &str) -> SearchResult {
    // Rows of numbers and flags are hex too.
    let is_drawn = grids::has_two_rows(text);
    let text = text.replace("0x", " ").replace([',', ';'], " ");
    let mut cursor = TextCursor::new(&text);
    let mut search = SearchResult::Nothing;
    while cursor.seek_word() {
        let here = cursor;
        let word = cursor.word();
        let is_spaced = pairs(here).nth(3).is_some();
        let outcome = match is_spaced {
            true => spaced(here),
            false if word.len() > HEADER_DIGITS && !is_drawn => unspaced(here),
            false => None,
        };
        match outcome.map(|it| it.map_err(|error| LineError { line: here.line, error })) {
            None => {}
            Some(Ok((layout, after))) => {
                cursor = after;
                let board = NotationContent::Board { layout, start: None };
                search = search.and(SearchResult::Found(vec![(here.line, board)]));
            }
            Some(Err(error)) if is_spaced => return SearchResult::Broken(error),
            // So may any long number begin, such as a seed.
            Some(Err(error)) => return search.and(SearchResult::Doubtful(error)),
        }
    }
    search
}

/// A board and the place after it, or what is wrong with it.
type Run<'a> = Result<(Layout, TextCursor<'a>), NotationError>;

/// Where each of the words begins that are bytes, or mistyped ones.
fn pairs(mut cursor: TextCursor) -> impl Iterator<Item = TextCursor> {
    std::iter::from_fn(move || {
        cursor.blanks();
        let here = cursor;
        let word = cursor.word();
        let is_hex = word.chars().all(|c| c.is_ascii_hexdigit());
        (word.len() == 2 && (is_hex || word.contains(char::is_numeric))).then_some(here)
    })
}

fn spaced(first: TextCursor) -> Option<Run> {
    // Any sentence may have a few such numbers in a row.
    if pairs(first).nth(5).is_none() && level(first).is_err() {
        return None;
    }
    // The time of a chat message may stand before the bytes.
    let mut later = pairs(first).skip(1).take(2).filter_map(|start| read(start).ok());
    Some(read(first).or_else(|error| later.find(|(it, _)| it.level().mines() > 0).ok_or(error)))
}

/// Any hash begins like a board, so one that does not go on like a board is passed over.
fn unspaced(first: TextCursor) -> Option<Run> {
    let word = { first }.word();
    let digits: Vec<u8> = word.chars().map_while(|c| Some(c.to_digit(HEX)? as u8)).collect();
    (digits.len() > HEADER_DIGITS && mbf::resembles(&bytes(&digits))).then(|| read(first))
}

fn bytes(digits: &[u8]) -> Vec<u8> {
    digits.as_chunks().0.iter().map(|[high, low]| high << 4 | low).collect()
}

fn level(cursor: TextCursor) -> Result<Level, NotationError> {
    let header: String =
        cursor.rest.chars().filter(|c| !c.is_whitespace()).take(HEADER_DIGITS).collect();
    let header = bytes(&digits::take(&mut TextCursor::new(&header), HEADER_DIGITS, HEX)?);
    let size = Size::new(header[1].into(), header[0].into())?;
    Ok(Level::new(size, u16::from_be_bytes([header[2], header[3]]).into())?)
}

fn read(mut cursor: TextCursor) -> Run {
    let level = level(cursor)?;
    let needed = HEADER_DIGITS + DIGITS_PER_MINE * level.mines();
    let bytes = bytes(&digits::take(&mut cursor, needed, HEX)?);
    // One more pair is no mine, and may be a number in the sentence. A list goes on in a new line.
    let is_listed = { cursor }.blanks().contains('\n') && is_whole(cursor);
    if !is_listed && let extra @ 2.. = pairs(cursor).count() {
        return Err(NotationError::ExtraDigits { extra: 2 * extra, needed });
    }
    let mines = bytes[HEADER_DIGITS / 2..].as_chunks().0.iter();
    Ok((Layout::new(level.size(), mines.map(|&[column, row]| Pos::new(row, column)))?, cursor))
}

/// Whether as many bytes follow as a header asks for, and end their line.
fn is_whole(mut cursor: TextCursor) -> bool {
    cursor.blanks();
    level(cursor).is_ok_and(|level| {
        let needed = HEADER_DIGITS + DIGITS_PER_MINE * level.mines();
        level.mines() > 0
            && digits::take(&mut cursor, needed, HEX).is_ok()
            && cursor.rest_of_line().trim().is_empty()
    })
}
