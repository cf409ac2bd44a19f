//! The links of PTTACGfans' ZiNi calculator, which LlamaSweeper writes too: `?b=SIZE&m=MINES`.

use super::pasted::TextCursor;
use super::{LineError, NotationContent, SearchResult, bitmap, digits};
use crate::board::{Level, Size};
use crate::formats::error::NotationError;
use crate::game::Layout;

const CALCULATOR: &str = "https://pttacgfans.github.io/Minesweeper-ZiNi-Calculator/";
const CELLS_PER_DIGIT: usize = 5;

/// The site reads a link with a longer side as another board.
const MAX_SIDE: u8 = 100;

pub fn write(layout: &Layout) -> Option<String> {
    let (columns, rows) = (layout.size().columns(), layout.size().rows());
    let size = match Level::STANDARD.iter().position(|level| level.size() == layout.size()) {
        Some(index) => (index + 1).to_string(),
        None if columns.max(rows) < 100 => format!("{columns:02}{rows:02}"),
        None if columns.max(rows) <= MAX_SIDE => format!("{columns:03}{rows:03}"),
        None => return None,
    };
    let mines = bitmap::to_digits(&bitmap::of(layout), CELLS_PER_DIGIT);
    Some(format!("{CALCULATOR}?b={size}&m={mines}"))
}

pub(super) fn search(text: &str) -> SearchResult {
    let mut cursor = TextCursor::new(text);
    let mut search = SearchResult::Nothing;
    while cursor.seek_word() {
        let before = &text[..text.len() - cursor.rest.len()];
        let line = cursor.line;
        search = search.and(match query(&mut cursor) {
            (Some(size), Some(mut mines)) => SearchResult::of(
                line,
                read(size, &mut mines).map_err(|error| LineError { line, error }),
            ),
            (Some(_), None) if before.ends_with('?') => {
                SearchResult::Doubtful(LineError { line, error: NotationError::MissingKey("m=") })
            }
            _ => SearchResult::Nothing,
        });
    }
    search
}

/// Passes a word, or `key=value` pairs joined by `&`. Gives the value of `b`, and where that of `m`
/// begins.
fn query<'a>(cursor: &mut TextCursor<'a>) -> (Option<&'a str>, Option<TextCursor<'a>>) {
    let (mut size, mut mines) = (None, None);
    loop {
        let key = cursor.word();
        if !cursor.eat_spaced("=") {
            return (size, mines);
        }
        let value = *cursor;
        match key {
            "b" => size = Some(cursor.word()).filter(|it| it.starts_with(|c: char| c.is_numeric())),
            "m" => (mines, _) = (Some(value), cursor.word()),
            _ => _ = cursor.take_while(|c| c.is_ascii_alphanumeric() || matches!(c, '-' | '_')),
        }
        if !cursor.eat_spaced("&") {
            return (size, mines);
        }
    }
}

fn read(size: &str, mines: &mut TextCursor) -> Result<NotationContent, NotationError> {
    let size = board_size(size)?;
    let needed = size.cells().div_ceil(CELLS_PER_DIGIT);
    let digits = digits::take(mines, needed, 1 << CELLS_PER_DIGIT)?;
    let bits = bitmap::from_digits(&digits, CELLS_PER_DIGIT, size)?;
    Ok(NotationContent::Board { layout: bitmap::layout(&bits, size)?, start: None })
}

fn board_size(value: &str) -> Result<Size, NotationError> {
    // LlamaSweeper does not pad the width, so of an odd number of digits the height has more.
    let (columns, rows) = value.split_at(value.len() / 2);
    match (columns.parse(), rows.parse()) {
        (Ok(columns), Ok(rows)) => Ok(Size::new(rows, columns)?),
        (_, Ok(level @ 1..=3)) if columns.is_empty() => Ok(Level::STANDARD[level - 1].size()),
        _ => Err(NotationError::BadSize(value.chars().take(10).collect())),
    }
}
