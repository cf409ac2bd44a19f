use encoding_rs::Encoding;
use jiff::Timestamp;

use super::{CONVERTED, END_OF_FILE, END_WITH_CHECKSUM, PROGRAM, WON};
use crate::board::Level;
use crate::formats::bytes::{ByteReader, ReadResult};
use crate::formats::declared::{ClickSettings, DeclaredGame, DeclaredMode};
use crate::formats::error::{ContentError, FilePart, ForeignRule};
use crate::formats::mouse::{LoggedInput, MouseLog};
use crate::formats::{Format, FormatError, FormatErrorKind, origin, text};
use crate::game::gesture::Button;
use crate::game::{Layout, Status};
use crate::record::{Record, Rules, clean_name};

const LATEST_VERSION: u8 = 4;
/// Bits of the settings byte, from version 3. Two more confine the pointer and restart a lost game.
const QUESTION_MARKS_OFF: u8 = 0x80;
const UNASSIGNED_SETTINGS: u8 = 0x1f;

/// The fields that all versions begin with.
struct EvfHeader {
    version: u8,
    summary: u8,
    settings: u8,
    level: Level,
    cell_size: u8,
    mode: DeclaredMode,
}

/// A likely version, no unassigned bit in the summary, and a board that can exist.
pub fn resembles(bytes: &[u8]) -> bool {
    let header = read_header(&mut ByteReader::new(Format::Evf, bytes));
    match (bytes, header) {
        ([0..=7, ..], Ok(header)) => header.summary & 0x07 == 0 && header.cell_size >= 5,
        ([0..=LATEST_VERSION, summary, ..], Err(error)) => {
            summary & 0x07 == 0 && error.kind() == FormatErrorKind::Cut
        }
        _ => false,
    }
}

pub fn read(bytes: &[u8]) -> ReadResult<Record> {
    let mut reader = ByteReader::new(Format::Evf, bytes);
    let header = read_header(&mut reader)?;
    let texts = match header.version {
        0..LATEST_VERSION => read_texts(&mut reader, header.version)?,
        LATEST_VERSION => read_texts_v4(&mut reader, header.summary)?,
        later => return Err(FormatError::newer(Format::Evf, later, LATEST_VERSION.into())),
    };
    let layout = read_mine_map(&mut reader, header.level)?;

    let play = |question_marks| {
        let mut log = MouseLog::new(
            layout.clone(),
            header.cell_size.into(),
            ClickSettings::classic(question_marks),
        );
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
    if claims_a_win && log.status() != Status::Won && header.settings & QUESTION_MARKS_OFF == 0 {
        log = Some(play(true)?).filter(|log| log.status() == Status::Won).unwrap_or(log);
    }

    let unassigned = header.settings & UNASSIGNED_SETTINGS;
    let unknown_setting =
        (unassigned != 0).then(|| ForeignRule::Switch(format!("{unassigned:#04x}")));
    let mut mode = header.mode;
    // Our files hold the last layout, so a game in them that seems unfinished hides no lost guess.
    if mode.rules != Rules::Classic && texts.software.starts_with(PROGRAM.as_bytes()) {
        mode.departure = None;
    }
    let declared = DeclaredGame {
        mode,
        departures: unknown_setting.into_iter().collect(),
        result: Some(if claims_a_win { Status::Won } else { Status::Lost }),
    };
    Ok(Record {
        player: texts.player(),
        program: origin::program(&text::decode_with_name(texts.software)),
        started_at: texts.started_at,
        ..log.finish(Format::Evf, declared)?
    })
}

fn read_header(reader: &mut ByteReader) -> ReadResult<EvfHeader> {
    let [version, summary] = reader.array()?;
    let settings = if version >= 3 { reader.u8()? } else { QUESTION_MARKS_OFF };
    let [rows, columns, high, low] = reader.array()?;
    let level = reader.level(rows.into(), columns.into(), u16::from_be_bytes([high, low]))?;
    let cell_size = reader.u8()?;
    if cell_size == 0 {
        return Err(reader.damaged(ContentError::ZeroCellSize));
    }
    let mode = DeclaredMode::numbered(reader.u16()?);
    Ok(EvfHeader { version, summary, settings, level, cell_size, mode })
}

struct EvfTexts<'a> {
    software: &'a [u8],
    player: &'a [u8],
    /// Of the name in a converted file.
    encoding: Option<&'static Encoding>,
    started_at: Option<Timestamp>,
}

impl EvfTexts<'_> {
    /// A converter may declare the old file's encoding and still write UTF-8, as the format asks.
    fn player(&self) -> String {
        let declared = self.encoding.filter(|_| str::from_utf8(self.player).is_err());
        match declared.map(|encoding| encoding.decode(self.player)) {
            Some((name, _, false)) => clean_name(&name),
            _ => text::decode_name(self.player),
        }
    }
}

fn read_texts<'a>(reader: &mut ByteReader<'a>, version: u8) -> ReadResult<EvfTexts<'a>> {
    let _bbbv = reader.u16()?;
    let _time_ms = reader.u24()?;
    let software = reader.terminated()?;
    let player = reader.terminated()?;
    let _tags = (reader.terminated()?, reader.terminated()?);
    let start = str::from_utf8(reader.terminated()?).ok().and_then(|digits| digits.parse().ok());
    let _end = reader.terminated()?;
    let _country = reader.terminated()?;
    if version >= 2 {
        let _device = reader.terminated()?;
    }
    Ok(EvfTexts { software, player, encoding: None, started_at: start.and_then(origin::unix_time) })
}

fn read_texts_v4<'a>(reader: &mut ByteReader<'a>, summary: u8) -> ReadResult<EvfTexts<'a>> {
    let _bbbv = reader.u16()?;
    let _time_ms = reader.u32()?;
    let _country = reader.take(2)?;
    let start = i64::from_be_bytes(reader.array()?);
    let _end = reader.take(8)?;
    let software = reader.terminated()?;
    let mut encoding = None;
    if summary & CONVERTED != 0 {
        let _converter = reader.terminated()?;
        encoding = text::labelled(reader.terminated()?);
    }
    let player = reader.terminated()?;
    let _tags = (reader.terminated()?, reader.terminated()?);
    let device_bytes = reader.u16()?;
    reader.take(device_bytes.into())?;
    Ok(EvfTexts { software, player, encoding, started_at: origin::unix_time(start) })
}

fn read_mine_map(reader: &mut ByteReader, level: Level) -> ReadResult<Layout> {
    reader.enter(FilePart::MineMap);
    let size = level.size();
    let map = reader.take(size.cells().div_ceil(8))?;
    let bits = map.iter().flat_map(|byte| (0..8).map(move |bit| byte & (0x80 >> bit) != 0));
    let mines = size.positions().zip(bits).filter_map(|(at, is_mine)| is_mine.then_some(at));
    let layout = Layout::new(size, mines).map_err(|cause| reader.damaged(cause))?;
    if layout.level() != level {
        let (found, stated) = (layout.level().mines(), level.mines());
        return Err(reader.damaged(ContentError::MapTotal { found, stated }));
    }
    Ok(layout)
}

fn input(code: u8) -> Option<LoggedInput> {
    match code {
        8 => Some(LoggedInput::PresetFlag),
        9 => Some(LoggedInput::BothDown),
        10 => Some(LoggedInput::Toggle(Button::Left)),
        11 => Some(LoggedInput::Toggle(Button::Right)),
        12 => Some(LoggedInput::Toggle(Button::Middle)),
        _ => LoggedInput::numbered(code),
    }
}

fn read_events(mut reader: ByteReader, log: &mut MouseLog) -> ReadResult<()> {
    const CHECKSUM_BYTES: usize = 32;
    reader.enter(FilePart::Events);
    loop {
        match reader.u8()? {
            END_OF_FILE => return Ok(()),
            END_WITH_CHECKSUM => {
                return reader.section(FilePart::Checksum, CHECKSUM_BYTES).map(drop);
            }
            code => {
                let input = input(code).ok_or_else(|| reader.unknown_event(code))?;
                log.push(reader.u24()?.into(), input, reader.u16()?.into(), reader.u16()?.into());
            }
        }
    }
}

/// Here each event gives its time and place as changes since the one before.
fn read_events_v4(mut reader: ByteReader, log: &mut MouseLog) -> ReadResult<()> {
    reader.enter(FilePart::MetricNames);
    for _ in 0..reader.u16()? {
        reader.terminated()?;
    }
    reader.enter(FilePart::Events);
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
    reader.enter(FilePart::Checksum);
    let length = reader.u16()?;
    reader.take(length.into()).map(drop)
}
