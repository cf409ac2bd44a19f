//! The one bounded reader under every binary format. All integers are big-endian.

use super::error::{ContentError, FilePart, FilePlace};
use super::{Format, FormatError};
use crate::board::{Level, Pos, Size};
use crate::game::Layout;

pub type ReadResult<T> = Result<T, FormatError>;

/// How a format writes a cell in two bytes.
#[derive(Clone, Copy)]
pub enum CellOrder {
    ColumnRowFrom0,
    ColumnRowFrom1,
    RowColumnFrom1,
}

#[derive(Clone)]
pub struct ByteReader<'a> {
    format: Format,
    /// From the start of the file to the end of what may be read.
    bytes: &'a [u8],
    offset: usize,
    /// Whether `bytes` stop at a length that the file states, and not at its end.
    is_section: bool,
    /// What is being read, for messages.
    part: FilePart,
    /// Where the value read last began, for messages.
    last: usize,
}

impl<'a> ByteReader<'a> {
    pub fn new(format: Format, bytes: &'a [u8]) -> Self {
        Self { format, bytes, offset: 0, is_section: false, part: FilePart::Header, last: 0 }
    }

    /// Names the part of the file that follows.
    pub fn enter(&mut self, part: FilePart) {
        self.part = part;
    }

    /// Splits off the next `length` bytes as a part that cannot be overrun.
    pub fn section(&mut self, part: FilePart, length: usize) -> ReadResult<Self> {
        self.enter(part);
        let offset = self.offset;
        self.take(length)?;
        Ok(Self { bytes: &self.bytes[..self.offset], offset, is_section: true, ..*self })
    }

    pub fn rest(&self) -> &'a [u8] {
        &self.bytes[self.offset..]
    }

    /// An error about the value read last.
    pub fn damaged(&self, cause: impl Into<ContentError>) -> FormatError {
        FormatError::damaged(
            self.format,
            FilePlace::Byte { offset: self.last, part: self.part },
            cause,
        )
    }

    pub fn unknown_event(&self, code: u8) -> FormatError {
        self.damaged(ContentError::UnknownEventCode(code))
    }

    /// The error for bytes that run out.
    pub fn ended(&self) -> FormatError {
        if self.is_section {
            return self.damaged(ContentError::OverrunsSection);
        }
        FormatError::cut(self.format, FilePlace::Byte { offset: self.bytes.len(), part: self.part })
    }

    pub fn take(&mut self, length: usize) -> ReadResult<&'a [u8]> {
        self.last = self.offset;
        let taken = self.rest().get(..length).ok_or_else(|| self.ended())?;
        self.offset += length;
        Ok(taken)
    }

    /// Takes all before the first `length` bytes that `is_landmark` accepts.
    pub fn take_until(
        &mut self,
        length: usize,
        is_landmark: impl FnMut(&[u8]) -> bool,
    ) -> ReadResult<&'a [u8]> {
        let distance = self.rest().windows(length).position(is_landmark);
        self.take(distance.ok_or_else(|| self.ended())?)
    }

    pub fn array<const N: usize>(&mut self) -> ReadResult<[u8; N]> {
        let mut array = [0; N];
        array.copy_from_slice(self.take(N)?);
        Ok(array)
    }

    pub fn u8(&mut self) -> ReadResult<u8> {
        self.array().map(u8::from_be_bytes)
    }

    pub fn u16(&mut self) -> ReadResult<u16> {
        self.array().map(u16::from_be_bytes)
    }

    pub fn i16(&mut self) -> ReadResult<i16> {
        self.array().map(i16::from_be_bytes)
    }

    pub fn u24(&mut self) -> ReadResult<u32> {
        self.array().map(|[high, middle, low]| u32::from_be_bytes([0, high, middle, low]))
    }

    pub fn u32(&mut self) -> ReadResult<u32> {
        self.array().map(u32::from_be_bytes)
    }

    /// Text ended by a zero byte.
    pub fn terminated(&mut self) -> ReadResult<&'a [u8]> {
        let text = self.take_until(1, |byte| byte == [0])?;
        self.take(1)?;
        Ok(text)
    }

    /// Text after a byte that gives its length.
    pub fn counted(&mut self) -> ReadResult<&'a [u8]> {
        let length = self.u8()?;
        self.take(length.into())
    }

    /// Checks the numbers of a header.
    pub fn level(&self, rows: usize, columns: usize, mines: u16) -> ReadResult<Level> {
        Size::new(rows, columns)
            .and_then(|size| Level::new(size, mines.into()))
            .map_err(|cause| self.damaged(cause))
    }

    pub fn cell(&mut self, size: Size, order: CellOrder) -> ReadResult<Pos> {
        let [first, second] = self.array()?.map(i64::from);
        let (row, column) = match order {
            CellOrder::ColumnRowFrom0 => (second, first),
            CellOrder::ColumnRowFrom1 => (second - 1, first - 1),
            CellOrder::RowColumnFrom1 => (first - 1, second - 1),
        };
        size.pos(row, column).ok_or_else(|| {
            self.damaged(ContentError::OffBoard { row: row + 1, column: column + 1 })
        })
    }

    /// A cell for each mine of `level`.
    pub fn mines(&mut self, level: Level, order: CellOrder) -> ReadResult<Layout> {
        self.enter(FilePart::MineList);
        let mut failure = None;
        // Laid one by one, so that a repeated mine is reported at its own place.
        let mines = (0..level.mines())
            .map_while(|_| self.cell(level.size(), order).map_err(|e| failure = Some(e)).ok());
        let layout = Layout::new(level.size(), mines);
        failure.map_or_else(|| layout.map_err(|cause| self.damaged(cause)), Err)
    }

    /// Columns, rows and the mine total, as MBF, MVF and RMV write them.
    pub fn board_header(&mut self) -> ReadResult<Level> {
        let [columns, rows, high, low] = self.array()?;
        self.level(rows.into(), columns.into(), u16::from_be_bytes([high, low]))
    }

    /// That header, and then the mines.
    pub fn board(&mut self, order: CellOrder) -> ReadResult<Layout> {
        let level = self.board_header()?;
        self.mines(level, order)
    }
}
