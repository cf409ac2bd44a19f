//! Boards and positions drawn as text, a line per row.

mod blocks;
mod chat;
mod line;
pub mod part;

use super::bytes::ReadResult;
use super::error::{ContentError, FileError, FilePlace, GridKind};
use super::{FormatError, MAX_BYTES, decode_text, text};
use crate::board::{Grid, Pos};
use crate::game::Layout;
use blocks::read_grids;
use line::GridLine;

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

/// Reads the positions of a text file: `0` to `8` for open cells, and `.`, `?` or `F` for closed
/// ones. Blank lines separate them, and lines that begin with `#` are comments.
pub fn positions(bytes: &[u8]) -> Result<Vec<Position>, FormatError> {
    if bytes.len() > MAX_BYTES {
        return Err(FormatError::new(FileError::TooLarge));
    }
    if !text::is_text(bytes) {
        return Err(FormatError::new(FileError::PositionsAreText));
    }
    read_grids(&chat::without_markup(&decode_text(bytes)), GridKind::Position, |cells, lines| {
        Ok(Position {
            numbers: cells.map(|cell| cell.is_ascii_digit().then(|| cell - b'0')),
            flags: cells_showing(&cells, b'F').collect(),
            line: lines[0],
        })
    })
}

pub fn boards(text: &str) -> ReadResult<Vec<Layout>> {
    let text = &chat::without_markup(text);
    read_boards(text).map_err(|error| match error.cause() {
        // Flags and question marks stop the reading before the grid can be judged as a whole.
        FileError::InText { place, cause: ContentError::NoCell { typed, .. } }
            if typed.chars().all(line::is_mark) =>
        {
            as_position(text, *place).unwrap_or(error)
        }
        _ => error,
    })
}

/// Why a text with a mark at `place` is no board, if it is more like a position.
fn as_position(text: &str, place: FilePlace) -> Option<FormatError> {
    let count = |wanted: fn(char) -> bool| {
        let rows = lines(text).filter(|line| !line.is_comment() && line.letters() < 2);
        rows.flat_map(GridLine::symbols).filter(|&symbol| wanted(symbol)).count()
    };
    let has_numbers = count(|symbol| symbol.is_ascii_digit()) > 0;
    match read_grids(text, GridKind::Position, |_, _| Ok(())) {
        Ok(_) => has_numbers.then(|| {
            FormatError::new(FileError::InText { place, cause: ContentError::PositionAsBoard })
        }),
        Err(error) => {
            let (marks, mines) = (count(line::is_mark_symbol), count(|symbol| symbol == '*'));
            (marks + usize::from(has_numbers) > mines && mines > 0).then_some(error)
        }
    }
}

/// Whether a text has a mine in it, so that its mistakes are those of a board.
pub fn shows_a_mine(text: &str) -> bool {
    let text = chat::without_markup(text);
    lines(&text).any(|line| !line.is_comment() && line.symbols().any(|symbol| symbol == '*'))
}

fn read_boards(text: &str) -> ReadResult<Vec<Layout>> {
    read_grids(text, GridKind::Board, |cells, lines| {
        let has = |symbols: &[u8]| cells.values().iter().any(|cell| symbols.contains(cell));
        if !has(b"*") && has(b".") && has(b"012345678") {
            return Err(at_line(lines[0], ContentError::PositionAsBoard));
        }
        let layout = Layout::new(cells.size(), cells_showing(&cells, b'*'))
            .map_err(|cause| at_line(lines[0], cause))?;
        // Without other digits, 0 is any safe cell. Numbers have to be true.
        if has(b"12345678") {
            for (at, cell) in cells.iter().filter(|(_, cell)| cell.is_ascii_digit()) {
                let (shown, mines) = (cell - b'0', layout.number(at).unwrap_or_default());
                if shown != mines {
                    let (line, column) = (lines[usize::from(at.row)], usize::from(at.column) + 1);
                    return Err(at_column(
                        line,
                        column,
                        ContentError::WrongNumber { shown, mines },
                    ));
                }
            }
        }
        Ok(layout)
    })
}

/// Whether the text begins mostly with the symbols of a grid, or has nothing but comments.
pub fn resembles(text: &str) -> bool {
    let text = &chat::without_markup(text);
    let mut lines = lines(text).filter(|line| !line.is_comment() && !line.is_empty()).peekable();
    if lines.peek().is_none() {
        return true;
    }
    // A table with a column of remarks, whose error should name that column.
    if lines.clone().take(200).filter(|line| line.is_table_row()).nth(1).is_some() {
        return true;
    }
    let rows = lines.take(200).filter(|line| line.letters() < 2);
    let sample: Vec<char> = rows.flat_map(GridLine::symbols).take(200).collect();
    let known =
        sample.iter().filter(|&&c| line::is_any_cell(c) || line::CLOSED_LETTERS.contains(&c));
    !sample.is_empty() && known.count() * 2 >= sample.len()
}

/// Whether two lines in a row have nothing but cells, and equally many.
pub fn has_two_rows(text: &str) -> bool {
    let width = |line: GridLine| {
        let is_row = !line.is_empty() && line.symbols().all(line::is_any_cell);
        is_row.then(|| line.symbols().count())
    };
    let widths = || lines(text).map(width);
    widths().zip(widths().skip(1)).any(|(above, below)| above.is_some() && above == below)
}

fn lines(text: &str) -> impl Iterator<Item = GridLine<'_>> + Clone {
    // A mail or a forum quotes a line with `>`.
    let is_quote = |c| c == '>' || text::is_blank(c);
    text::lines(text).map(move |(number, text)| {
        let text = text.trim_start_matches(is_quote);
        // Excel names its separator in a line of its own.
        let is_markup =
            text.starts_with(text::FENCE) || (text.starts_with("sep=") && text.len() <= 5);
        GridLine { number, text: if is_markup { "" } else { text } }
    })
}

fn cells_showing(cells: &Grid<u8>, symbol: u8) -> impl Iterator<Item = Pos> {
    cells.iter().filter(move |&(_, &cell)| cell == symbol).map(|(at, _)| at)
}

fn at_line(line: usize, cause: impl Into<ContentError>) -> FormatError {
    FormatError::new(FileError::InText { place: FilePlace::Line(line), cause: cause.into() })
}

fn at_column(line: usize, column: usize, cause: ContentError) -> FormatError {
    FormatError::new(FileError::InText { place: FilePlace::Column { line, column }, cause })
}

fn over_limit(line: usize, cause: ContentError) -> FormatError {
    FormatError::new(FileError::OverLimit { line, cause })
}
