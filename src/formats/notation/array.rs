//! The array of numbers that Metasweeper copies and ms_toollib works on: `[[10, 11], [1, 1]]`.

use super::metasweeper::{self, CLOSED, EXPLODED, FLAG, SHOWN_MINE, WRONG_FLAG};
use super::pasted::TextCursor;
use super::rows::SymbolGrid;
use super::{LineError, NotationContent, SearchResult};
use crate::board::{Grid, Size};
use crate::formats::error::NotationError;

fn symbol(value: &str) -> Option<u8> {
    Some(match value.strip_suffix(".0").unwrap_or(value).parse::<i8>().ok()? {
        number @ 0..=8 => b'0' + number.cast_unsigned(),
        -1 | 9 | 16 => SHOWN_MINE,
        // A solver writes 12 for a cell that it has proved safe.
        10 | 12 => CLOSED,
        11 => FLAG,
        14 => WRONG_FLAG,
        15 => EXPLODED,
        _ => return None,
    })
}

pub(super) fn search(text: &str) -> SearchResult {
    let mut cursor = TextCursor::new(text);
    let mut search = SearchResult::Nothing;
    // Other JSON may hold arrays of anything.
    if text.trim_start().starts_with('{') {
        return search;
    }
    while !cursor.rest.is_empty() {
        cursor.take_while(|c| c != '[');
        let line = cursor.line;
        cursor.eat_spaced("[");
        let mut ahead = cursor;
        if ahead.eat_spaced("[") && symbol(value(&mut ahead)).is_some() {
            let content = rows(&mut cursor).and_then(|grid| content(&grid));
            search = search.and(SearchResult::of(line, content));
        }
    }
    search
}

fn is_comma(c: char) -> bool {
    matches!(c, ',' | ';' | ' ' | '\n' | '"')
}

fn value<'a>(cursor: &mut TextCursor<'a>) -> &'a str {
    cursor.take_while(is_comma);
    cursor.take_while(|c| !is_comma(c) && !matches!(c, '[' | ']'))
}

fn rows(cursor: &mut TextCursor) -> Result<SymbolGrid, LineError> {
    let (mut cells, mut lines) = (Vec::new(), Vec::new());
    let mut columns = None;
    while cursor.eat("[") {
        let line = cursor.line;
        let row = row(cursor).map_err(|error| LineError { line, error })?;
        let (found, needed) = (row.len(), *columns.get_or_insert(row.len()));
        if found != needed {
            return Err(LineError { line, error: NotationError::RowLength { found, needed } });
        }
        cells.extend(row);
        lines.push(line);
        cursor.take_while(is_comma);
    }
    let at_end = |error| LineError { line: lines.last().copied().unwrap_or(cursor.line), error };
    if !{ *cursor }.eat("]") {
        return Err(at_end(NotationError::Unclosed));
    }
    let size = Size::new(lines.len(), columns.unwrap_or(0)).map_err(|it| at_end(it.into()))?;
    Ok(SymbolGrid { cells: Grid::from_fn(size, |at| cells[size.index(at)]), lines })
}

fn row(cursor: &mut TextCursor) -> Result<Vec<u8>, NotationError> {
    let mut cells = Vec::new();
    loop {
        let typed = value(cursor);
        if typed.is_empty() {
            return if cursor.eat("]") { Ok(cells) } else { Err(NotationError::Unclosed) };
        }
        cells.push(symbol(typed).ok_or_else(|| NotationError::BadValue {
            typed: typed.chars().take(10).collect(),
            column: cells.len() + 1,
        })?);
    }
}

/// Without a closed cell it is a board, whose numbers must be true.
fn content(grid: &SymbolGrid) -> Result<NotationContent, LineError> {
    if grid.cells.values().iter().all(|&cell| cell.is_ascii_digit() || cell == SHOWN_MINE) {
        let layout = metasweeper::layout_of(grid, None, None, |cell| cell == SHOWN_MINE)?;
        return Ok(NotationContent::Board { layout, start: None });
    }
    metasweeper::with_view(None, grid, None)
}
