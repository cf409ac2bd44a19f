//! Divides a text into grids, so that no row is passed over and no grid is split unseen.

use super::line::{GridLine, MAX_SIDE};
use super::{at_line, lines, over_limit};
use crate::board::{Grid, Size};
use crate::formats::FormatError;
use crate::formats::bytes::ReadResult;
use crate::formats::error::{ContentError, FileError, GridKind};

/// A tiny grid takes far more memory than text, so the limit on bytes is not enough.
const MAX_GRIDS: usize = 1_000_000;

/// Calls `build` with each grid's symbols and the lines of its rows.
pub fn read_grids<T>(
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
    let mut section = Section::default();
    // A row that is cut off from its grid often has a mistake of its own, which would mislead.
    let mut first_unbuilt = None;
    while lines.peek().is_some() {
        let mut block = Block::default();
        while let Some(line) = lines.next() {
            if line.is_empty() {
                let after_grid = block.lines.first().map(|_| (line.number, block.columns));
                gap = after_grid.or(gap).filter(|_| !line.text.is_empty());
                break;
            }
            let (below, gap) = (lines.peek().filter(|line| !line.is_empty()), gap.take());
            let is_words = line.is_comment() || (block.lines.is_empty() && line.is_title(below));
            if is_words && !line.is_table_row() {
                block.pass_over(line, kind);
                if !line.is_comment() {
                    first_passed_over = first_passed_over.or_else(|| line.cells(kind).err());
                }
                std::mem::take(&mut section).check()?;
            } else {
                block.add_row(line, kind)?;
                if let Some((line, _)) = gap.filter(|&(_, columns)| columns == block.columns) {
                    return Err(at_line(line, ContentError::EmptyRow));
                }
            }
        }
        let Some(&first_line) = block.lines.first() else {
            first_passed_over = first_passed_over.or(block.suspects.first().map(Suspect::error));
            continue;
        };
        if grids.len() == MAX_GRIDS {
            return Err(over_limit(first_line, ContentError::TooManyGrids(MAX_GRIDS)));
        }
        section.add(&block);
        match build(block.grid(kind)?, &block.lines) {
            Ok(grid) => grids.push(grid),
            Err(error) if block.lines.len() == 1 => first_unbuilt = first_unbuilt.or(Some(error)),
            Err(error) => return Err(first_unbuilt.unwrap_or(error)),
        }
    }
    section.check()?;
    match first_unbuilt.or(first_passed_over.filter(|_| grids.is_empty())) {
        Some(error) => Err(error),
        None if grids.is_empty() => Err(FormatError::new(FileError::NoGrid(kind))),
        None => Ok(grids),
    }
}

/// The grids between two titles or comments.
#[derive(Default)]
struct Section {
    has_tall_grid: bool,
    last_width: usize,
    /// The blank line between the first two grids of one width.
    gap: Option<usize>,
}

impl Section {
    fn add(&mut self, block: &Block) {
        self.has_tall_grid |= block.lines.len() > 1;
        if std::mem::replace(&mut self.last_width, block.columns) == block.columns {
            self.gap.get_or_insert(block.lines[0] - 1);
        }
    }

    fn check(self) -> ReadResult<()> {
        match self.gap {
            Some(line) if !self.has_tall_grid => Err(at_line(line, ContentError::DoubleSpaced)),
            _ => Ok(()),
        }
    }
}

/// A title or a comment that may be meant as a row.
struct Suspect {
    line: usize,
    width: usize,
    cause: ContentError,
}

impl Suspect {
    fn error(&self) -> FormatError {
        at_line(self.line, self.cause.clone())
    }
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
    /// Whether blanks divide the first row into groups of cells.
    has_groups: bool,
    /// The first of each width.
    suspects: Vec<Suspect>,
}

impl Block {
    fn pass_over(&mut self, line: GridLine, kind: GridKind) {
        if let Some(width) = line.width_as_row()
            && self.suspects.iter().all(|known| known.width != width)
        {
            let cause = if line.is_comment() {
                ContentError::CommentLikeRow(kind)
            } else {
                ContentError::TitleLikeRow(kind)
            };
            self.suspects.push(Suspect { line: line.number, width, cause });
        }
    }

    fn add_row(&mut self, line: GridLine, kind: GridKind) -> ReadResult<()> {
        let (indent, row) = line.cells(kind)?;
        match self.lines.first() {
            None => {
                (self.indent, self.columns) = (indent, row.len());
                self.has_groups = line.has_groups();
            }
            Some(&first_line) if indent != self.indent => {
                let line = if indent > self.indent { line.number } else { first_line };
                return Err(at_line(line, ContentError::EmptyCell(kind)));
            }
            Some(&first_line) if row.len() != self.columns => {
                let (cells, columns) = (row.len(), self.columns);
                let cause = ContentError::UnevenRow { cells, first_line, columns };
                return Err(at_line(line.number, cause));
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

    /// It must have a row.
    fn grid(&self, kind: GridKind) -> ReadResult<Grid<u8>> {
        if let Some(suspect) = self.suspects.iter().find(|it| it.width == self.columns) {
            return Err(suspect.error());
        }
        if self.lines.len() == 1 && self.has_groups {
            return Err(at_line(self.lines[0], ContentError::RowsOnOneLine(kind)));
        }
        let size = Size::new(self.lines.len(), self.columns)
            .map_err(|cause| at_line(self.lines[0], cause))?;
        Ok(Grid::from_fn(size, |at| self.cells[size.index(at)]))
    }
}
