//! Boards and positions drawn as text, a line per row.

mod line;

use super::bytes::ReadResult;
use super::error::{ContentError, FileError, FilePlace, GridKind};
use super::{FormatError, MAX_BYTES, decode_text, text};
use crate::board::{Grid, Pos, Size};
use crate::game::Layout;
use line::{GridLine, MAX_SIDE};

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

/// Reads the positions of a text file: `0` to `8` for open cells, and `.`, `?` or `F` for closed
/// ones. Blank lines separate them, and lines that begin with `#` are comments.
pub fn positions(bytes: &[u8]) -> Result<Vec<Position>, FormatError> {
    if bytes.len() > MAX_BYTES {
        return Err(FormatError::new(FileError::TooLarge));
    }
    if !text::is_text(bytes) {
        return Err(FormatError::new(FileError::PositionsAreText));
    }
    read_grids(&decode_text(bytes), GridKind::Position, |cells, lines| {
        Ok(Position {
            numbers: cells.map(|cell| cell.is_ascii_digit().then(|| cell - b'0')),
            flags: cells_showing(&cells, b'F').collect(),
            line: lines[0],
        })
    })
}

pub fn boards(text: &str) -> ReadResult<Vec<Layout>> {
    read_boards(text).map_err(|error| match error.cause() {
        // Flags and question marks stop the reading before the grid can be judged as a whole.
        FileError::InText { place, cause: ContentError::NoCell { typed, .. } }
            if typed.chars().all(line::is_mark) && is_in_play(text) =>
        {
            FormatError::new(FileError::InText {
                place: *place,
                cause: ContentError::PositionAsBoard,
            })
        }
        _ => error,
    })
}

fn is_in_play(text: &str) -> bool {
    let has_number =
        |cells: Grid<u8>, _: &[usize]| Ok(cells.values().iter().any(u8::is_ascii_digit));
    read_grids(text, GridKind::Position, has_number).is_ok_and(|all| all.contains(&true))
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
    let mut lines = lines(text).filter(|line| !line.is_comment() && !line.is_empty()).peekable();
    if lines.peek().is_none() {
        return true;
    }
    let rows = lines.take(200).filter(|line| line.letters() < 2);
    let sample: Vec<char> = rows.flat_map(GridLine::symbols).take(200).collect();
    let known = sample.iter().filter(|&&c| line::is_any_cell(c) || c == line::HIDDEN);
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
    text::lines(text).map(|(number, text)| GridLine { number, text })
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

/// Calls `build` with each grid's symbols and the lines of its rows.
fn read_grids<T>(
    text: &str,
    kind: GridKind,
    build: impl Fn(Grid<u8>, &[usize]) -> ReadResult<T>,
) -> ReadResult<Vec<T>> {
    let mut grids = Vec::new();
    let mut lines = lines(text).peekable();
    // Explains a file without any grid.
    let mut first_passed_over = None;
    // A spreadsheet's empty row straight after a grid, and that grid's width.
    let mut gap = None;
    while lines.peek().is_some() {
        let mut block = Block::default();
        while let Some(line) = lines.next() {
            if line.is_empty() {
                let after_grid = block.lines.first().map(|_| (line.number, block.columns));
                gap = after_grid.or(gap).filter(|_| !line.text.is_empty());
                break;
            }
            let (below, gap) = (lines.peek().filter(|line| !line.is_empty()), gap.take());
            if line.is_comment() {
                block.note_comment(line);
            } else if block.lines.is_empty() && line.is_title(below) {
                first_passed_over = first_passed_over.or_else(|| line.cells(kind).err());
            } else {
                block.add_row(line, kind)?;
                if let Some((line, _)) = gap.filter(|&(_, columns)| columns == block.columns) {
                    return Err(at_line(line, ContentError::EmptyRow));
                }
            }
        }
        let misplaced =
            |&(line, _): &(usize, usize)| at_line(line, ContentError::CommentLikeRow(kind));
        let Some(&first_line) = block.lines.first() else {
            first_passed_over = first_passed_over.or(block.hash_rows.first().map(misplaced));
            continue;
        };
        if let Some(hash_row) = block.hash_rows.iter().find(|(_, width)| *width == block.columns) {
            return Err(misplaced(hash_row));
        }
        if grids.len() == MAX_GRIDS {
            return Err(over_limit(first_line, ContentError::TooManyGrids(MAX_GRIDS)));
        }
        let size = Size::new(block.lines.len(), block.columns)
            .map_err(|cause| at_line(first_line, cause))?;
        grids.push(build(Grid::from_fn(size, |at| block.cells[size.index(at)]), &block.lines)?);
    }
    if grids.is_empty() {
        return Err(first_passed_over.unwrap_or_else(|| FormatError::new(FileError::NoGrid(kind))));
    }
    Ok(grids)
}

/// What stands between two blank lines.
#[derive(Default)]
struct Block {
    cells: Vec<u8>,
    columns: usize,
    /// The empty columns of a spreadsheet before the first cell.
    indent: usize,
    /// Of each row.
    lines: Vec<usize>,
    /// The line and the width of comments that hold only cells, the first of each width.
    hash_rows: Vec<(usize, usize)>,
}

impl Block {
    fn note_comment(&mut self, line: GridLine) {
        if let Some(width) = line.width_as_hash_row()
            && self.hash_rows.iter().all(|&(_, known)| known != width)
        {
            self.hash_rows.push((line.number, width));
        }
    }

    fn add_row(&mut self, line: GridLine, kind: GridKind) -> ReadResult<()> {
        let (indent, row) = line.cells(kind)?;
        match self.lines.first() {
            None => (self.indent, self.columns) = (indent, row.len()),
            Some(&first_line) if indent != self.indent => {
                let line = if indent > self.indent { line.number } else { first_line };
                return Err(at_line(line, ContentError::EmptyCell(kind)));
            }
            Some(&first_line) if row.len() != self.columns => {
                let (cells, columns) = (row.len(), self.columns);
                return Err(at_line(
                    line.number,
                    ContentError::UnevenRow { cells, first_line, columns },
                ));
            }
            Some(_) if self.lines.len() == MAX_SIDE => {
                return Err(over_limit(line.number, ContentError::TooManyRows(kind)));
            }
            Some(_) => {}
        }
        self.cells.extend(row);
        self.lines.push(line.number);
        Ok(())
    }
}
