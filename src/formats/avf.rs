//! Minesweeper Arbiter's AVF. It has no specification, and blocks of check data of unknown length
//! lie between its parts, so each part is found by a landmark.

use super::bytes::{ByteReader, CellOrder, ReadResult};
use super::declared::{ClickSettings, DeclaredGame, DeclaredMode, has_rilian_clicks};
use super::error::{ContentError, FilePart};
use super::mouse::{CLASSIC_CELL_SIZE, LoggedInput, MouseLog};
use super::{Format, FormatErrorKind, origin, text};
use crate::board::Level;
use crate::game::Layout;
use crate::game::gesture::Button;
use crate::record::Record;

/// The version byte of files that FreeSweeper wrote.
const FREESWEEPER: u8 = 0;
/// The bit of its third byte for a game in which mines move.
const FREESWEEPER_LUCKY: u8 = 0x01;
const QUESTION_MARKS_ON: u8 = 17;

/// A possible header, and then either the summary's landmark or mines that fit as far as they go.
pub fn resembles(bytes: &[u8]) -> bool {
    let mut reader = ByteReader::new(Format::Avf, bytes);
    let Ok((_, level)) = read_header(&mut reader) else { return false };
    let beginning = &bytes[..bytes.len().min(2 * level.mines() + 4096)];
    beginning.windows(3).any(begins_summary)
        || (reader.mines(level, CellOrder::RowColumnFrom1).err())
            .is_none_or(|error| error.kind() == FormatErrorKind::Cut)
}

pub fn read(bytes: &[u8]) -> ReadResult<Record> {
    let mut reader = ByteReader::new(Format::Avf, bytes);
    let (version, level) = read_header(&mut reader)?;
    let layout = reader.mines(level, CellOrder::RowColumnFrom1)?;

    reader.enter(FilePart::Summary);
    let check_data = reader.take_until(3, begins_summary)?;
    let question_marks = matches!(check_data, [.., QUESTION_MARKS_ON, _]);
    // The summary's time can be wrong, so only its date is used.
    let summary = String::from_utf8_lossy(reader.take_until(1, |byte| byte == b"]")?);
    reader.take(1)?;

    let rilian_clicks = has_rilian_clicks(version);
    let switches = ClickSettings { rilian_clicks, ..ClickSettings::classic(question_marks) };
    let log = read_events(&mut reader, layout, switches)?;
    let (name, banner) = read_closing_text(&mut reader, version)?;

    let is_lucky = version == FREESWEEPER && bytes[2] & FREESWEEPER_LUCKY != 0;
    let mode =
        DeclaredMode::numbered(if is_lucky { DeclaredMode::LUCKY } else { DeclaredMode::STANDARD });
    Ok(Record {
        player: text::decode_name(name),
        program: origin::program(&String::from_utf8_lossy(banner)),
        local_start: summary.split('|').find_map(origin::arbiter_date),
        ..log.finish(Format::Avf, DeclaredGame { mode, ..DeclaredGame::default() })?
    })
}

fn read_header(reader: &mut ByteReader) -> ReadResult<(u8, Level)> {
    let [version, ..] = reader.array::<5>()?;
    let level = match reader.u8()? {
        3 => reader.level(8, 8, 10)?,
        4 => Level::INTERMEDIATE,
        5 => Level::EXPERT,
        6 => {
            let [columns, rows] = reader.array()?.map(|less_one| usize::from(less_one) + 1);
            let mines = reader.u16()?;
            reader.level(rows, columns, mines)?
        }
        other => return Err(reader.damaged(ContentError::UnknownLevel(other))),
    };
    Ok((version, level))
}

fn begins_summary(bytes: &[u8]) -> bool {
    matches!(bytes, [b'[', b'0'..=b'3', b'|'])
}

fn input(code: u8) -> Option<LoggedInput> {
    Some(match code {
        1 => LoggedInput::Move,
        3 => LoggedInput::Down(Button::Left),
        5 | 21 => LoggedInput::Up(Button::Left),
        9 => LoggedInput::Down(Button::Right),
        17 | 145 => LoggedInput::Up(Button::Right),
        33 => LoggedInput::Down(Button::Middle),
        65 | 193 => LoggedInput::Up(Button::Middle),
        11 => LoggedInput::ShiftLeftDown,
        _ => return None,
    })
}

fn read_events(
    reader: &mut ByteReader,
    layout: Layout,
    switches: ClickSettings,
) -> ReadResult<MouseLog> {
    reader.enter(FilePart::Events);
    // The first event lies on the board and in the first second.
    let max_x_high = (layout.size().columns() / 16).max(1);
    reader.take_until(3, |it| input(it[0]).is_some() && it[1] <= max_x_high && it[2] == 1)?;

    let mut log = MouseLog::new(layout, CLASSIC_CELL_SIZE, switches);
    loop {
        let [code, x_high, seconds_low, x_low, hundredths, y_high, seconds_high, y_low] =
            reader.array()?;
        // Seconds are stored plus one, which leaves zero to end the list.
        let Some(seconds) = u16::from_be_bytes([seconds_high, seconds_low]).checked_sub(1) else {
            return Ok(log);
        };
        log.push(
            i64::from(seconds) * 1000 + i64::from(hundredths) * 10,
            input(code).ok_or_else(|| reader.unknown_event(code))?,
            i16::from_be_bytes([x_high, x_low]).into(),
            i16::from_be_bytes([y_high, y_low]).into(),
        );
    }
}

/// The file ends in lines of text: settings, the player's name and the program's banner.
fn read_closing_text<'a>(
    reader: &mut ByteReader<'a>,
    version: u8,
) -> ReadResult<(&'a [u8], &'a [u8])> {
    const LANDMARK: &[u8] = b"cs=";
    const CHECKSUM_BYTES: usize = 17;
    reader.enter(FilePart::ClosingText);
    reader.take_until(LANDMARK.len(), |bytes| bytes == LANDMARK)?;
    reader.take(LANDMARK.len() + CHECKSUM_BYTES)?;

    let is_setting = |line: &&[u8]| line.starts_with(b"RealTime:") || line.starts_with(b"Skin:");
    let mut lines = reader.rest().trim_ascii_end().split(|&byte| byte == b'\r');
    let name_and_banner = if version == FREESWEEPER {
        // It puts data of its own before the text, so the name is found from the banner.
        let is_banner = |line: &&[u8]| line.windows(6).any(|word| word == b"weeper");
        lines.rfind(is_banner).and_then(|banner| Some((lines.next_back()?, banner)))
    } else {
        lines.find(|line| !is_setting(line)).zip(lines.next())
    };
    name_and_banner.ok_or_else(|| reader.ended())
}
