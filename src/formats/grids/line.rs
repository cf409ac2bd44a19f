//! One line of a text grid, as people type it and spreadsheets save it.

use super::{at_column, chat, over_limit};
use crate::formats::bytes::ReadResult;
use crate::formats::error::{ContentError, GridKind};
use crate::formats::text;

pub const MAX_SIDE: usize = u8::MAX as usize;

const BOARD_CELLS: &str = "*.012345678";
const POSITION_CELLS: &str = "012345678.?F";

/// The closed cells of `.mine` and `.board` positions, whose first lines are easily missed in
/// copying. They do not count as cells where titles are told from rows.
pub const CLOSED_LETTERS: [char; 2] = ['H', 'U'];

pub fn is_any_cell(symbol: char) -> bool {
    BOARD_CELLS.contains(symbol) || POSITION_CELLS.contains(symbol)
}

/// A cell that only a position has, as it was typed.
pub fn is_mark(c: char) -> bool {
    is_mark_symbol(plain(c))
}

pub fn is_mark_symbol(symbol: char) -> bool {
    matches!(symbol, 'F' | '?') || CLOSED_LETTERS.contains(&symbol)
}

/// In upper case, with emoji and the full-width forms of a Chinese keyboard made plain.
fn plain(c: char) -> char {
    match c {
        '。' => '.',
        _ => chat::emoji_cell(c).unwrap_or_else(|| text::half_width(c).to_ascii_uppercase()),
    }
}

fn is_separator(c: char) -> bool {
    matches!(plain(c), ',' | ';' | '|')
}

/// The characters that say something, as they were typed.
fn typed(text: &str) -> impl Iterator<Item = char> + Clone {
    let is_filler = |c| text::is_blank(c) || text::is_invisible(c) || c == '"' || is_separator(c);
    text.chars().filter(move |&c| !is_filler(c))
}

fn is_filled(field: &str) -> bool {
    typed(field).next().is_some()
}

/// One cell, or what a spreadsheet writes in place of one, such as `#DIV/0!`.
fn is_cell_or_error(field: &str) -> bool {
    let mut symbols = typed(field).map(plain);
    match (symbols.next(), symbols.next()) {
        (Some(only), None) => is_any_cell(only) || CLOSED_LETTERS.contains(&only),
        (Some('#'), Some(_)) => {
            let field = field.trim_matches(|c| text::is_blank(c) || c == '"');
            !field.contains(text::is_blank)
                && (field.ends_with(['!', '?', '#']) || field.contains('/'))
        }
        _ => false,
    }
}

/// How many of the fields are filled, and how many of those stand for a cell.
fn count_cells<'a>(fields: impl Iterator<Item = &'a str>) -> (usize, usize) {
    (fields.filter(|field| is_filled(field)).take(MAX_SIDE + 1))
        .fold((0, 0), |(all, cells), field| (all + 1, cells + usize::from(is_cell_or_error(field))))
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

    fn fields(self) -> impl Iterator<Item = &'a str> {
        self.text.split(|c| c == '\t' || is_separator(c))
    }

    fn words(self) -> impl Iterator<Item = &'a str> + Clone {
        self.text.split(text::is_blank).filter(|word| is_filled(word))
    }

    /// Whether most of its fields are cells, so that it is no title or comment whatever the rest is.
    pub fn is_table_row(self) -> bool {
        let (all, cells) = count_cells(self.fields());
        !self.text.starts_with("# ") && all > 1 && 2 * cells > all
    }

    /// The width that a title or a comment has if it is meant as a row. Other notations use `#`
    /// for a mine or a closed cell.
    pub fn width_as_row(self) -> Option<usize> {
        let symbols = self.symbols().count();
        let cells = self.symbols().filter(|&c| c == '#' || is_any_cell(c)).count();
        match (count_cells(self.fields()), count_cells(self.words())) {
            (_, (all, cells)) if all > 1 && cells == all => Some(all),
            _ if cells == symbols => Some(symbols),
            _ if self.text.starts_with("# ") => None,
            ((all, cells), _) if 2 * cells >= all => Some(all),
            (_, (all, cells)) if 2 * cells > all => Some(all),
            (_, (1, _)) if 2 * cells > symbols => Some(symbols),
            _ => None,
        }
    }

    /// Whether blanks divide it into groups of cells, as where line breaks have become spaces.
    pub fn has_groups(self) -> bool {
        let is_group = |word: &str| typed(word).nth(1).is_some();
        !self.text.contains(is_separator)
            && self.words().nth(1).is_some()
            && self.words().any(is_group)
    }

    /// The column and the text of a number such as 10, among cells that blanks keep apart.
    fn long_number(self) -> Option<(usize, &'a str)> {
        let is_spaced = self.words().nth(1).is_some() && self.words().all(|word| word.len() <= 2);
        let is_long = |word: &str| word.parse::<u8>().is_ok_and(|it| it >= 10);
        (1..).zip(self.words()).find(|(_, word)| is_spaced && is_long(word))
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

        let mut fields = self.text.split(is_separator);
        let is_separated = fields.clone().filter(|field| is_filled(field)).nth(1).is_some();
        let indent = fields.clone().take_while(|field| !is_filled(field)).count();
        let no_cell = |column, typed: String| {
            at_column(self.number, column, ContentError::NoCell { typed, grid: kind })
        };

        if let Some((column, number)) = self.long_number() {
            return Err(no_cell(column, number.into()));
        }
        let is_allowed = |symbol| {
            allowed.contains(symbol)
                || (kind == GridKind::Position && CLOSED_LETTERS.contains(&symbol))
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
                if (kind, plain(c)) == (GridKind::Position, '*') {
                    let cause = ContentError::MineInPosition(c);
                    return Err(at_column(self.number, cells.len() + 1, cause));
                }
                if !is_allowed(plain(c)) {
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
