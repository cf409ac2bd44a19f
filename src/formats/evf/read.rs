use jiff::Timestamp;

use super::{CONVERTED, END_OF_FILE, END_WITH_CHECKSUM, Mode, WON};
use crate::board::Level;
use crate::formats::bytes::{Parsed, Reader};
use crate::formats::mouse::{Input, MouseLog};
use crate::formats::{Format, FormatError, FormatErrorKind, text};
use crate::game::gesture::Button;
use crate::game::{Layout, Status};
use crate::record::Record;

const LATEST_VERSION: u8 = 4;
/// The bit of the settings byte, from version 3.
const QUESTION_MARKS_OFF: u8 = 0x80;

/// The fields that all versions begin with.
struct Header {
    version: u8,
    summary: u8,
    may_have_question_marks: bool,
    level: Level,
    cell_size: u8,
    mode: Mode,
}

/// A likely version, no unassigned bit in the summary, and a board that can exist.
pub fn resembles(bytes: &[u8]) -> bool {
    let header = read_header(&mut Reader::new(Format::Evf, bytes));
    match (bytes, header) {
        ([0..=7, ..], Ok(header)) => header.summary & 0x07 == 0 && header.cell_size >= 5,
        ([0..=LATEST_VERSION, summary, ..], Err(error)) => {
            summary & 0x07 == 0 && error.kind() == FormatErrorKind::Cut
        }
        _ => false,
    }
}

pub fn read(bytes: &[u8]) -> Parsed<Record> {
    let mut reader = Reader::new(Format::Evf, bytes);
    let header = read_header(&mut reader)?;
    let (name, started_at) = match header.version {
        0..LATEST_VERSION => read_texts(&mut reader, header.version)?,
        LATEST_VERSION => read_texts_v4(&mut reader, header.summary)?,
        later => return Err(FormatError::newer(Format::Evf, later, LATEST_VERSION)),
    };
    let layout = read_mine_map(&mut reader, header.level)?;

    let play = |question_marks| {
        let mut log = MouseLog::new(layout.clone(), header.cell_size.into(), question_marks);
        match header.version {
            LATEST_VERSION => read_events_v4(reader.clone(), &mut log),
            _ => read_events(reader.clone(), &mut log),
        }
        .map(|()| log)
    };
    // Real files leave the setting at "on" although they have no question marks. So it is believed
    // only where nothing else leads to the win that the file claims.
    let claims_a_win = header.summary & WON != 0;
    let mut log = play(false)?;
    if claims_a_win && log.status() != Status::Won && header.may_have_question_marks {
        log = Some(play(true)?).filter(|log| log.status() == Status::Won).unwrap_or(log);
    }
    let claimed = if claims_a_win { Status::Won } else { Status::Lost };
    if header.mode.is_recursive() && log.status() != claimed {
        let cause = "the EVF replay uses recursive chords or flags, which cannot be played back";
        return Err(FormatError::new(FormatErrorKind::Foreign, cause));
    }

    let mut record = log.finish(text::decode_name(name));
    record.no_guess = header.mode.is_no_guess();
    record.started_at = started_at;
    Ok(record)
}

fn read_header(reader: &mut Reader) -> Parsed<Header> {
    let [version, summary] = reader.array()?;
    let may_have_question_marks = version >= 3 && reader.u8()? & QUESTION_MARKS_OFF == 0;
    let [rows, columns, high, low] = reader.array()?;
    let level = reader.level(rows.into(), columns.into(), u16::from_be_bytes([high, low]))?;
    let cell_size = reader.u8()?;
    if cell_size == 0 {
        return Err(reader.damaged("its cells are 0 pixels wide"));
    }
    let mode = Mode(reader.u16()?);
    Ok(Header { version, summary, may_have_question_marks, level, cell_size, mode })
}

/// The player's name and the start.
type Texts<'a> = (&'a [u8], Option<Timestamp>);

fn read_texts<'a>(reader: &mut Reader<'a>, version: u8) -> Parsed<Texts<'a>> {
    let _bbbv = reader.u16()?;
    let _time_ms = reader.u24()?;
    let _software = reader.terminated()?;
    let player = reader.terminated()?;
    let _tags = (reader.terminated()?, reader.terminated()?);
    let start = str::from_utf8(reader.terminated()?).ok().and_then(|digits| digits.parse().ok());
    let _end = reader.terminated()?;
    let _country = reader.terminated()?;
    if version >= 2 {
        let _device = reader.terminated()?;
    }
    Ok((player, start.and_then(timestamp)))
}

fn read_texts_v4<'a>(reader: &mut Reader<'a>, summary: u8) -> Parsed<Texts<'a>> {
    let _bbbv = reader.u16()?;
    let _time_ms = reader.u32()?;
    let _country = reader.take(2)?;
    let start = i64::from_be_bytes(reader.array()?);
    let _end = reader.take(8)?;
    let _software = reader.terminated()?;
    if summary & CONVERTED != 0 {
        let _converter_and_encoding = (reader.terminated()?, reader.terminated()?);
    }
    let player = reader.terminated()?;
    let _tags = (reader.terminated()?, reader.terminated()?);
    let device_bytes = reader.u16()?;
    reader.take(device_bytes.into())?;
    Ok((player, timestamp(start)))
}

/// Microseconds are only recommended, and a number in any other unit would fall in 1970.
fn timestamp(microseconds: i64) -> Option<Timestamp> {
    const YEAR_SECONDS: i64 = 365 * 24 * 3600;
    Timestamp::from_microsecond(microseconds).ok().filter(|time| time.as_second() > YEAR_SECONDS)
}

fn read_mine_map(reader: &mut Reader, level: Level) -> Parsed<Layout> {
    reader.enter("mine map");
    let size = level.size();
    let map = reader.take(size.cells().div_ceil(8))?;
    let bits = map.iter().flat_map(|byte| (0..8).map(move |bit| byte & (0x80 >> bit) != 0));
    let mines = size.positions().zip(bits).filter_map(|(at, is_mine)| is_mine.then_some(at));
    let layout = Layout::new(size, mines).map_err(|cause| reader.damaged(cause))?;
    if layout.level() != level {
        let (found, stated) = (layout.level().mines(), level.mines());
        return Err(reader.damaged(format!("it has {found} mines, not {stated}")));
    }
    Ok(layout)
}

fn input(code: u8) -> Option<Input> {
    match code {
        8 => Some(Input::PresetFlag),
        9 => Some(Input::BothDown),
        10 => Some(Input::Toggle(Button::Left)),
        11 => Some(Input::Toggle(Button::Right)),
        12 => Some(Input::Toggle(Button::Middle)),
        _ => Input::numbered(code),
    }
}

fn read_events(mut reader: Reader, log: &mut MouseLog) -> Parsed<()> {
    const CHECKSUM_BYTES: usize = 32;
    reader.enter("events");
    loop {
        match reader.u8()? {
            END_OF_FILE => return Ok(()),
            END_WITH_CHECKSUM => return reader.section("checksum", CHECKSUM_BYTES).map(drop),
            code => {
                let input = input(code).ok_or_else(|| reader.unknown_event(code))?;
                log.push(reader.u24()?.into(), input, reader.u16()?.into(), reader.u16()?.into());
            }
        }
    }
}

/// Here each event gives its time and place as changes since the one before.
fn read_events_v4(mut reader: Reader, log: &mut MouseLog) -> Parsed<()> {
    reader.enter("names of metrics");
    for _ in 0..reader.u16()? {
        reader.terminated()?;
    }
    reader.enter("events");
    let (mut time_ms, mut x, mut y) = (0, 0_i32, 0_i32);
    loop {
        let code = reader.u8()?;
        match (code, input(code)) {
            (0, _) => break,
            (_, Some(input)) => {
                time_ms += i64::from(reader.u8()?);
                x = x.saturating_add(reader.i16()?.into());
                y = y.saturating_add(reader.i16()?.into());
                log.push(time_ms, input, x, y);
            }
            // Restarted, won, lost or failed.
            (81..=83 | 99, _) => {
                time_ms += i64::from(reader.u8()?);
                log.wait_until(time_ms);
            }
            // A cell's new look, or a metric's index and then its value.
            (100..=121 | 200 | 201, _) => {
                let [delay, _, _] = reader.array()?;
                time_ms += i64::from(delay);
                match code {
                    200 => _ = reader.take(8)?,
                    201 => _ = reader.terminated()?,
                    _ => {}
                }
            }
            // A gap too long for one byte.
            (255, _) => time_ms += i64::from(reader.u16()?),
            _ => return Err(reader.unknown_event(code)),
        }
    }
    reader.enter("checksum");
    let length = reader.u16()?;
    reader.take(length.into()).map(drop)
}
