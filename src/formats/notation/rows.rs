//! A grid whose size has been stated, a line to a row.

use super::LineError;
use super::pasted::TextCursor;
use crate::board::{Grid, Size};
use crate::formats::Position;
use crate::formats::error::NotationError;

/// The cells of a notation.
#[derive(Clone, Copy)]
pub struct Legend {
    /// The symbols besides `0` to `8`, as a message lists them.
    pub symbols: &'static str,
    /// Whether a line that begins with `#` and is no row is passed over.
    pub has_comments: bool,
    /// The symbol that a character stands for, in lower case.
    pub symbol: fn(char) -> Option<u8>,
}

pub struct SymbolGrid {
    pub cells: Grid<u8>,
    /// Of each row.
    pub lines: Vec<usize>,
}

impl SymbolGrid {
    pub fn position(&self, flags: &[u8]) -> Position {
        let flagged = self.cells.iter().filter(|(_, cell)| flags.contains(cell));
        Position {
            numbers: self.cells.map(|cell| cell.is_ascii_digit().then(|| cell - b'0')),
            flags: flagged.map(|(at, _)| at).collect(),
            line: self.lines[0],
        }
    }
}

pub fn is_filler(c: char) -> bool {
    matches!(c, ' ' | ',' | ';' | '|' | '"' | '\\')
}

fn typed(line: &str) -> impl Iterator<Item = char> {
    line.chars().filter(|&c| !is_filler(c))
}

impl Legend {
    fn cell(self, c: char) -> Option<u8> {
        if matches!(c, '0'..='8') { Some(c as u8) } else { (self.symbol)(c) }
    }

    fn is_row(self, line: &str) -> bool {
        typed(line).all(|c| self.cell(c).is_some())
    }

    /// Whether the next line is mostly cells.
    pub fn resembles(self, mut cursor: TextCursor) -> bool {
        self.next_line(&mut cursor).is_some_and(|(_, line)| {
            2 * typed(line).filter(|&c| self.cell(c).is_some()).count() > typed(line).count()
        })
    }

    /// Passes over blank lines and comments.
    fn next_line<'a>(self, cursor: &mut TextCursor<'a>) -> Option<(usize, &'a str)> {
        while !cursor.rest.is_empty() {
            let (number, line) = (cursor.line, cursor.rest_of_line());
            match typed(line).next() {
                None => {}
                Some('#') if self.has_comments && !self.is_row(line) => {}
                Some(_) => return Some((number, line)),
            }
        }
        None
    }

    pub fn read(self, cursor: &mut TextCursor, size: Size) -> Result<SymbolGrid, LineError> {
        let (rows, columns) = (usize::from(size.rows()), usize::from(size.columns()));
        let (mut cells, mut lines) = (Vec::new(), Vec::new());
        while lines.len() < rows {
            let (last_line, found) = (lines.last().copied(), lines.len());
            let cut = LineError {
                line: last_line.unwrap_or(cursor.line.saturating_sub(1).max(1)),
                error: NotationError::MissingRows { missing: rows - found, needed: rows },
            };
            let is_words = !self.resembles(*cursor);
            let Some((line, text)) = self.next_line(cursor) else { return Err(cut) };
            let is_last = found + 1 == rows;
            match self.row(if is_last { self.without_sequel(text, columns) } else { text }, columns)
            {
                Ok(row) => cells.extend(row),
                Err(_) if is_words && typed(text).count() != columns => return Err(cut),
                Err(error) => return Err(LineError { line, error }),
            }
            lines.push(line);
        }
        // After a blank line, or with only dots in it, a line of cells may be anything.
        let next = { *cursor }.rest_of_line();
        if self.row(next, columns).is_ok() && !typed(next).all(|c| matches!(c, '.' | '?')) {
            return Err(LineError {
                line: cursor.line,
                error: NotationError::ExtraRows { needed: rows },
            });
        }
        Ok(SymbolGrid { cells: Grid::from_fn(size, |at| cells[size.index(at)]), lines })
    }

    /// The last row, without the punctuation or the words that follow it.
    fn without_sequel(self, line: &str, columns: usize) -> &str {
        let mut cells = line.char_indices().filter(|&(_, c)| !is_filler(c));
        let Some((at, last)) = cells.nth(columns - 1) else { return line };
        let (row, sequel) = line.split_at(at + last.len_utf8());
        let has_more_cells = match sequel.chars().next() {
            Some('.' | '?') | None => false,
            Some(c) if is_filler(c) => self.is_row(sequel.trim_end_matches(['.', '?'])),
            Some(c) => c.is_ascii_alphanumeric() || self.cell(c).is_some(),
        };
        if has_more_cells && typed(sequel).any(|c| !matches!(c, '.' | '?')) { line } else { row }
    }

    fn row(self, line: &str, columns: usize) -> Result<Vec<u8>, NotationError> {
        let cell = |(typed, column)| {
            self.cell(typed).ok_or(NotationError::BadCell { typed, column, symbols: self.symbols })
        };
        let cells = typed(line).zip(1..).map(cell).collect::<Result<Vec<u8>, NotationError>>()?;
        match cells.len() {
            found if found == columns => Ok(cells),
            found => Err(NotationError::RowLength { found, needed: columns }),
        }
    }
}
