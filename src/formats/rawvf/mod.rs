//! RAWVF, the text that converters make of the other replay formats.

mod events;
mod header;

use std::iter::Peekable;

use super::bytes::ReadResult;
use super::error::{ContentError, FileError, FilePlace};
use super::mouse::MouseLog;
use super::{Content, Format, FormatError, text};
use crate::board::{Level, LevelError, Size};
use crate::game::Layout;
use header::{RawvfHeader, field};

/// Old programs start their clock at 1 s, and round it up.
const CLOCK_LEAD_MS: i64 = 2000;

/// A line that is not blank, with its number.
type NumberedLine<'a> = (usize, &'a str);

fn damaged(line: usize, cause: impl Into<ContentError>) -> FormatError {
    FormatError::damaged(Format::Rawvf, FilePlace::Line(line), cause)
}

fn filled_lines(text: &str) -> impl Iterator<Item = NumberedLine<'_>> + Clone {
    text::lines(text).filter(|(_, line)| !line.is_empty() && !line.starts_with('#'))
}

pub fn resembles(text: &str) -> bool {
    let names: Vec<String> =
        filled_lines(text).take(300).filter_map(|(_, line)| Some(field(line)?.0)).collect();
    let has = |wanted: &&str| names.iter().any(|name| name == wanted);
    has(&"rawvf_version")
        || ["width", "height", "mines", "board", "events"].into_iter().filter(has).count() >= 2
}

/// A file without mouse events gives just its board.
pub fn read(text: &str) -> ReadResult<Content> {
    let mut lines = filled_lines(text).peekable();
    let header = RawvfHeader::read(&mut lines)?;
    let layout = read_board(&mut lines, &header)?;

    let mut log = MouseLog::new(layout, header.cell_size()?, header.switches()?);
    let mut declared = header.declared();
    // An ending among the events shows that they are whole.
    let stated_result = declared.result.take();
    while let Some((number, line)) = lines.next() {
        let outcome = events::read(line, &mut log, &mut declared);
        let is_unended = lines.peek().is_none() && text.ends_with(line);
        if is_unended
            && (outcome.is_err() || (!log.status().is_over() && events::is_fragment(line)))
        {
            return Err(FormatError::cut(Format::Rawvf, FilePlace::MidLine(number)));
        }
        outcome.map_err(|cause| damaged(number, cause))?;
    }
    if log.is_empty() {
        return Ok(Content::Board(log.into_layout()));
    }
    header.refuse_unplayable()?;
    let has_no_end = declared.result.is_none() && !log.status().is_over();
    declared.result = declared.result.or(stated_result);
    let mut record = log.finish(Format::Rawvf, declared)?;
    if has_no_end && stated_result.is_some() {
        return Err(FormatError::cut(Format::Rawvf, FilePlace::BeforeResult));
    }
    if has_no_end && header.bare_time_ms() > Some(i64::from(record.time_ms) + CLOCK_LEAD_MS) {
        return Err(FormatError::cut(Format::Rawvf, FilePlace::BeforeTime));
    }
    header.describe(&mut record);
    Ok(Content::Replay(record))
}

fn symbols(line: &str) -> impl Iterator<Item = char> {
    line.chars().filter(|&c| !text::is_blank(c)).take(256)
}

fn is_row(line: &str) -> bool {
    symbols(line).all(|c| matches!(c, '*' | '0'))
}

/// No line of the header is needed: the board shows its own size and mines.
fn read_board<'a>(
    lines: &mut Peekable<impl Iterator<Item = NumberedLine<'a>> + Clone>,
    header: &RawvfHeader,
) -> ReadResult<Layout> {
    let cut = |row| FormatError::cut(Format::Rawvf, FilePlace::BoardRow(row));
    let first = lines.peek().map(|&(_, line)| symbols(line).count());
    let columns = header.count("Width")?.or(first).ok_or_else(|| cut(1))?;
    let drawn_rows = || lines.clone().take_while(|(_, line)| is_row(line)).take(256).count();
    let rows = header.count("Height")?.unwrap_or_else(|| drawn_rows().max(1));
    let stated_mines = header.count("Mines")?;
    let level = Size::new(rows, columns)
        .and_then(|size| Level::new(size, stated_mines.unwrap_or(0)))
        .map_err(|cause| impossible_level(header, cause))?;

    let mut cells = Vec::with_capacity(level.size().cells());
    for row in 1..=rows {
        let (number, line) = lines.next().ok_or_else(|| cut(row))?;
        let width = symbols(line).count();
        if width < columns && lines.peek().is_none() {
            return Err(cut(row));
        }
        if width != columns || !is_row(line) {
            return Err(damaged(number, ContentError::BadRow { row, columns }));
        }
        cells.extend(symbols(line));
    }
    let mines = level.size().positions().zip(cells).filter(|&(_, cell)| cell == '*');
    let layout = Layout::new(level.size(), mines.map(|(at, _)| at))
        .map_err(|cause| damaged(header.end, cause))?;
    match (layout.level().mines(), stated_mines) {
        (found, Some(stated)) if found != stated => {
            Err(damaged(header.end, ContentError::BoardTotal { found, stated }))
        }
        _ => Ok(layout),
    }
}

fn impossible_level(header: &RawvfHeader, cause: LevelError) -> FormatError {
    let (name, is_too_large) = match cause {
        LevelError::Rows(rows) => ("Height", rows > 0),
        LevelError::Columns(columns) => ("Width", columns > 0),
        _ => ("Mines", false),
    };
    let line = header.get(name).map_or(header.end, |(line, _)| line);
    if is_too_large {
        return FormatError::new(FileError::OverLimit { line, cause: cause.into() });
    }
    damaged(line, cause)
}
