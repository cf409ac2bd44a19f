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

/// Only the first run of bytes counts: the tail of a broken one can be a small board by itself.
pub(super) fn search(text: &str) -> SearchResult {
    // Rows of numbers and flags are hex too.
    let is_drawn = grids::has_two_rows(text);
    let text = text.replace("0x", " ").replace([',', ';'], " ");
    let mut cursor = TextCursor::new(&text);
    while cursor.seek_word() {
        let here = cursor;
        let word = cursor.word();
        let search = match pairs(here).take(6).count() {
            4.. => spaced(here),
            _ if word.len() > HEADER_DIGITS && !is_drawn => unspaced(here),
            _ => SearchResult::Nothing,
        };
        if !matches!(search, SearchResult::Nothing) {
            return search;
        }
    }
    SearchResult::Nothing
}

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

fn spaced(first: TextCursor) -> SearchResult {
    // Any sentence may have a few such numbers in a row.
    if pairs(first).nth(5).is_none() && level(first).is_err() {
        return SearchResult::Nothing;
    }
    // The time of a chat message may stand before the bytes.
    let mut later = pairs(first).skip(1).take(2).filter_map(|start| read(start).ok());
    let layout = read(first).or_else(|error| later.find(|it| it.level().mines() > 0).ok_or(error));
    conclusion(first, layout)
}

/// Any hash begins like a board, so one that does not go on like a board is passed over.
fn unspaced(first: TextCursor) -> SearchResult {
    let word = { first }.word();
    let digits: Vec<u8> = word.chars().map_while(|c| Some(c.to_digit(HEX)? as u8)).collect();
    if digits.len() > HEADER_DIGITS && mbf::resembles(&bytes(&digits)) {
        conclusion(first, read(first))
    } else {
        SearchResult::Nothing
    }
}

fn conclusion(first: TextCursor, layout: Result<Layout, NotationError>) -> SearchResult {
    let board = layout.map(|layout| NotationContent::Board { layout, start: None });
    SearchResult::of(board.map_err(|error| LineError { line: first.line, error }))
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

fn read(mut cursor: TextCursor) -> Result<Layout, NotationError> {
    let level = level(cursor)?;
    let needed = HEADER_DIGITS + DIGITS_PER_MINE * level.mines();
    let bytes = bytes(&digits::take(&mut cursor, needed, HEX)?);
    // One more pair is no mine, and may be a number in the sentence.
    if let extra @ 2.. = pairs(cursor).count() {
        return Err(NotationError::ExtraDigits { extra: 2 * extra, needed });
    }
    let mines = bytes[HEADER_DIGITS / 2..].as_chunks().0.iter();
    Ok(Layout::new(level.size(), mines.map(|&[column, row]| Pos::new(row, column)))?)
}
