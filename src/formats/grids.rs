//! Boards and positions drawn as text, a line per row.

use super::{FormatError, FormatErrorKind, MAX_BYTES, decode_text, text};
use crate::board::{Grid, Pos, Size};
use crate::game::Layout;

const MAX_SIDE: usize = u8::MAX as usize;
/// A tiny grid takes far more memory than text, so the limit on bytes is not enough.
const MAX_GRIDS: usize = 1_000_000;

/// A game in progress, as a text grid shows it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    /// What each open cell shows; `None` is a closed cell.
    pub numbers: Grid<Option<u8>>,
    /// The closed cells that carry a flag, in reading order.
    pub flags: Vec<Pos>,
    /// The line of the file on which the grid begins, from 1.
    pub line: usize,
}

/// The symbols of one kind of grid.
struct Legend {
    noun: &'static str,
    symbols: &'static str,
    advice: &'static str,
}

const BOARD: Legend =
    Legend { noun: "board", symbols: "*.", advice: "write * for a mine and . for a safe cell" };

const POSITION: Legend = Legend {
    noun: "position",
    symbols: "012345678.?F",
    advice: "write 0 to 8 for an open cell, and . or ? or F for a closed one",
};

/// Reads the positions of a text file: `0` to `8` for open cells, and `.`, `?` or `F` for closed
/// ones. Blank lines separate them, and lines that begin with `#` are comments.
pub fn positions(bytes: &[u8]) -> Result<Vec<Position>, FormatError> {
    if bytes.len() > MAX_BYTES {
        return Err(FormatError::too_large());
    }
    if !text::is_text(bytes) {
        let cause = format!("this is not text, so it holds no position: {}", POSITION.advice);
        return Err(FormatError::new(FormatErrorKind::Foreign, cause));
    }
    read_grids(&decode_text(bytes), &POSITION, |cells, line| {
        Ok(Position {
            numbers: cells.map(|cell| cell.is_ascii_digit().then(|| cell - b'0')),
            flags: cells_showing(&cells, b'F').collect(),
            line,
        })
    })
}

pub fn boards(text: &str) -> Result<Vec<Layout>, FormatError> {
    read_grids(text, &BOARD, |cells, line| {
        Layout::new(cells.size(), cells_showing(&cells, b'*'))
            .map_err(|cause| at_line(FormatErrorKind::Damaged, line, cause))
    })
}

/// Whether the text begins mostly with the symbols of a grid, or has nothing but comments.
pub fn resembles(text: &str) -> bool {
    let rows = text::lines(text).filter(|(_, line)| !line.starts_with('#'));
    let sample: Vec<char> = rows.flat_map(|(_, line)| symbols(line)).take(200).collect();
    let known = sample.iter().filter(|&&c| c == '*' || POSITION.symbols.contains(c));
    known.count() * 2 >= sample.len()
}

fn cells_showing(cells: &Grid<u8>, symbol: u8) -> impl Iterator<Item = Pos> {
    cells.iter().filter(move |&(_, &cell)| cell == symbol).map(|(at, _)| at)
}

fn at_line(kind: FormatErrorKind, line: usize, cause: impl std::fmt::Display) -> FormatError {
    FormatError::new(kind, format!("line {line}: {cause}"))
}

/// A line's cells in upper case, with the full-width forms of a Chinese keyboard made plain.
fn symbols(line: &str) -> impl Iterator<Item = char> {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    line.chars().filter(|&c| !text::is_blank(c)).map(|c| match c {
        '！'..='～' => char::from((c as u32 - FULL_WIDTH_OFFSET) as u8).to_ascii_uppercase(),
        _ => c.to_ascii_uppercase(),
    })
}

/// Calls `build` with each grid's symbols and first line.
fn read_grids<T>(
    text: &str,
    legend: &Legend,
    build: impl Fn(Grid<u8>, usize) -> Result<T, FormatError>,
) -> Result<Vec<T>, FormatError> {
    let mut grids = Vec::new();
    let mut lines = text::lines(text).filter(|(_, line)| !line.starts_with('#')).peekable();
    while let Some((first_line, first)) = lines.find(|(_, line)| !line.is_empty()) {
        if grids.len() == MAX_GRIDS {
            let cause = format!("a file holds at most {MAX_GRIDS} grids");
            return Err(at_line(FormatErrorKind::TooLarge, first_line, cause));
        }
        let mut rows = vec![read_row(first_line, first, legend)?];
        let columns = rows[0].len();
        while let Some((number, line)) = lines.next_if(|(_, line)| !line.is_empty()) {
            let row = read_row(number, line, legend)?;
            if row.len() != columns {
                let cause = format!(
                    "this row has {} cells, but the row on line {first_line} has {columns}",
                    row.len()
                );
                return Err(at_line(FormatErrorKind::Damaged, number, cause));
            }
            if rows.len() == MAX_SIDE {
                let cause = format!("a {} has at most {MAX_SIDE} rows", legend.noun);
                return Err(at_line(FormatErrorKind::TooLarge, number, cause));
            }
            rows.push(row);
        }
        let size = Size::new(rows.len(), columns)
            .map_err(|cause| at_line(FormatErrorKind::Damaged, first_line, cause))?;
        let cells = Grid::from_fn(size, |at| rows[usize::from(at.row)][usize::from(at.column)]);
        grids.push(build(cells, first_line)?);
    }
    if grids.is_empty() {
        let cause = format!("the file is empty: it holds no {}", legend.noun);
        return Err(FormatError::new(FormatErrorKind::Empty, cause));
    }
    Ok(grids)
}

fn read_row(number: usize, line: &str, legend: &Legend) -> Result<Vec<u8>, FormatError> {
    let Legend { noun, advice, .. } = legend;
    let read_cell = |(column, symbol): (usize, char)| {
        if !legend.symbols.contains(symbol) {
            let typed = line.chars().filter(|&c| !text::is_blank(c)).nth(column - 1);
            let typed = typed.unwrap_or(symbol);
            let cause = format!(
                "line {number}, column {column}: {typed:?} is no cell of a {noun}: {advice}"
            );
            Err(FormatError::new(FormatErrorKind::Damaged, cause))
        } else if column > MAX_SIDE {
            let cause = format!("a {noun} has at most {MAX_SIDE} columns");
            Err(at_line(FormatErrorKind::TooLarge, number, cause))
        } else {
            Ok(symbol as u8)
        }
    };
    (1..).zip(symbols(line)).map(read_cell).collect()
}
