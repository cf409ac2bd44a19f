//! One line of a text grid, as people type it and spreadsheets save it.

use super::{at_column, over_limit};
use crate::formats::bytes::ReadResult;
use crate::formats::error::{ContentError, GridKind};
use crate::formats::text;

pub const MAX_SIDE: usize = u8::MAX as usize;

const BOARD_CELLS: &str = "*.012345678";
const POSITION_CELLS: &str = "012345678.?F";

/// A closed cell of a `.mine` position, whose first line is easily missed in copying. It does not
/// count as a cell where titles are told from rows.
pub const HIDDEN: char = 'H';

pub fn is_any_cell(symbol: char) -> bool {
    BOARD_CELLS.contains(symbol) || POSITION_CELLS.contains(symbol)
}

/// A flag or a question mark, as it was typed.
pub fn is_mark(c: char) -> bool {
    matches!(plain(c), 'F' | '?')
}

/// In upper case, with the full-width forms of a Chinese keyboard made plain.
fn plain(c: char) -> char {
    text::half_width(c).to_ascii_uppercase()
}

fn is_separator(c: char) -> bool {
    matches!(plain(c), ',' | ';' | '|')
}

/// The characters that say something, as they were typed.
fn typed(text: &str) -> impl Iterator<Item = char> + Clone {
    text.chars().filter(|&c| !text::is_blank(c) && c != '"' && !is_separator(c))
}

#[derive(Clone, Copy)]
pub struct GridLine<'a> {
    pub number: usize,
    pub text: &'a str,
}

impl<'a> GridLine<'a> {
    pub fn symbols(self) -> impl Iterator<Item = char> + 'a {
        typed(self.text).map(plain).take(MAX_SIDE + 1)
    }

    /// A spreadsheet writes an empty row as its separators.
    pub fn is_empty(self) -> bool {
        self.symbols().next().is_none()
    }

    pub fn is_comment(self) -> bool {
        typed(self.text).next() == Some('#')
    }

    /// Other notations use `#` for a mine or a closed cell, so a comment may be meant as a row.
    pub fn width_as_hash_row(self) -> Option<usize> {
        self.symbols().all(|c| c == '#' || is_any_cell(c)).then(|| self.symbols().count())
    }

    /// How many different letters it has that are no cell.
    pub fn letters(self) -> usize {
        let mut letters: Vec<char> =
            self.symbols().filter(|&c| c.is_alphabetic() && !is_any_cell(c)).collect();
        letters.sort_unstable();
        letters.dedup();
        letters.len()
    }

    /// A row in another notation has few different letters, and is as wide as the row below it.
    pub fn is_title(self, below: Option<&Self>) -> bool {
        match self.letters() {
            0 | 1 => false,
            2 | 3 => below.is_some_and(|below| below.symbols().count() != self.symbols().count()),
            _ => true,
        }
    }

    /// The number of empty fields before the first cell, and the cells.
    pub fn cells(self, kind: GridKind) -> ReadResult<(usize, Vec<u8>)> {
        let allowed = if kind == GridKind::Board { BOARD_CELLS } else { POSITION_CELLS };
        let is_filled = |field: &str| typed(field).next().is_some();
        let mut fields = self.text.split(is_separator);
        let is_separated = fields.clone().filter(|field| is_filled(field)).nth(1).is_some();
        let indent = fields.clone().take_while(|field| !is_filled(field)).count();
        let no_cell = |column, typed: String| {
            at_column(self.number, column, ContentError::NoCell { typed, grid: kind })
        };

        let mut cells = Vec::new();
        for field in fields.by_ref().skip(indent).take_while(|field| is_filled(field)) {
            // A spreadsheet may write a count as `2.0`.
            let count = field.trim_matches(text::is_blank).strip_suffix(".0");
            let field =
                count.filter(|it| is_separated && it.parse::<u8>().is_ok()).unwrap_or(field);
            if is_separated && typed(field).nth(1).is_some() {
                return Err(no_cell(cells.len() + 1, typed(field).take(10).collect()));
            }
            for c in typed(field) {
                if !allowed.contains(plain(c)) && (kind, plain(c)) != (GridKind::Position, HIDDEN) {
                    return Err(no_cell(cells.len() + 1, c.into()));
                }
                if cells.len() == MAX_SIDE {
                    return Err(over_limit(self.number, ContentError::TooManyColumns(kind)));
                }
                cells.push(plain(c) as u8);
            }
        }
        if fields.any(is_filled) {
            return Err(at_column(self.number, cells.len() + 1, ContentError::EmptyCell(kind)));
        }
        Ok((indent, cells))
    }
}
