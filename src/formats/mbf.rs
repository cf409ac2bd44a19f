//! Minesweeper X's MBF and Arbiter's ABF: a list of mines and nothing else.

use super::bytes::{ByteReader, CellOrder, ReadResult};
use super::error::ContentError;
use super::{Format, FormatErrorKind};
use crate::game::Layout;

pub fn read(bytes: &[u8]) -> ReadResult<Layout> {
    let mut reader = ByteReader::new(Format::Mbf, bytes);
    let layout = reader.board(CellOrder::ColumnRowFrom0)?;
    match reader.rest().len() {
        0 => Ok(layout),
        extra => Err(reader.damaged(ContentError::BytesAfterMines(extra))),
    }
}

/// There is no signature. Either the length about fits the header, or the mines that are there do.
pub fn resembles(bytes: &[u8]) -> bool {
    const STRAY_BYTES: usize = 2;
    let mut reader = ByteReader::new(Format::Mbf, bytes);
    let Ok(level) = reader.board_header() else { return false };
    match reader.rest().len().checked_sub(2 * level.mines()) {
        Some(extra) => extra <= STRAY_BYTES,
        None => read(bytes).is_err_and(|error| error.kind() == FormatErrorKind::Cut),
    }
}

pub fn write(layout: &Layout) -> Vec<u8> {
    let mut bytes = vec![layout.size().columns(), layout.size().rows()];
    bytes.extend((layout.level().mines() as u16).to_be_bytes());
    bytes.extend(layout.mines().flat_map(|at| [at.column, at.row]));
    bytes
}
