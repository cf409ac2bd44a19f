//! Viennasweeper's RMV, versions 1 and 2: a table of lengths, then the sections that it lists.

use jiff::Timestamp;

use super::bytes::{ByteReader, CellOrder, ReadResult};
use super::declared::{ClickSettings, DeclaredGame, DeclaredMode};
use super::error::{ContentError, FileError, FilePart, ForeignRule};
use super::mouse::{CLASSIC_CELL_SIZE, LoggedInput, MouseLog};
use super::{Format, FormatError, origin, text};
use crate::game::Status;
use crate::record::Record;

const SIGNATURE: &[u8] = b"*rmv";
/// The extensions that the specification suggests for other rules, without defining their values.
const UNPLAYABLE: [&str; 3] =
    ["prop_rilian_clicks", "prop_openings_destroy_flags", "prop_elmar_technique"];

#[derive(Clone, Copy, PartialEq, Eq)]
enum RmvVersion {
    One,
    Two,
}

/// The sections that say something about the game.
struct Sections<'a> {
    version: RmvVersion,
    program: ByteReader<'a>,
    player: ByteReader<'a>,
    board: ByteReader<'a>,
    preset_flags: ByteReader<'a>,
    properties: ByteReader<'a>,
    extensions: ByteReader<'a>,
    events: ByteReader<'a>,
}

pub fn resembles(bytes: &[u8]) -> bool {
    bytes.starts_with(SIGNATURE)
}

pub fn read(bytes: &[u8]) -> ReadResult<Record> {
    let Sections {
        version,
        program,
        mut player,
        mut board,
        mut preset_flags,
        mut properties,
        extensions,
        mut events,
    } = split(bytes)?;

    let name = if player.u16()? > 0 { player.counted()? } else { &[] };
    let unix_seconds = board.u32()?;
    let layout = board.board(CellOrder::ColumnRowFrom0)?;
    let size = layout.size();

    let [question_marks, _no_flags, mode, _level] = properties.array()?;
    let cell_size = match version {
        RmvVersion::One => CLASSIC_CELL_SIZE,
        RmvVersion::Two => match properties.array()? {
            [_, _, 0] => return Err(properties.damaged(ContentError::ZeroCellSize)),
            [_bbbv_low, _bbbv_high, pixels] => pixels.into(),
        },
    };

    let mut log = MouseLog::new(layout, cell_size, ClickSettings::classic(question_marks != 0));
    if !preset_flags.rest().is_empty() {
        for _ in 0..preset_flags.u16()? {
            log.preset_flag(preset_flags.cell(size, CellOrder::ColumnRowFrom0)?);
        }
    }
    let result = Some(read_events(&mut events, version, &mut log)?);
    if let Some(name) = unplayable_extension(extensions) {
        let rule = ForeignRule::Switch(name.to_owned());
        return Err(FormatError::new(FileError::Unplayable { format: Format::Rmv, rule }));
    }

    let declared = DeclaredGame {
        mode: DeclaredMode::numbered(mode.into()),
        result,
        ..DeclaredGame::default()
    };
    let mut record = log.finish(Format::Rmv, declared)?;
    record.player = text::decode_name(name);
    record.program = origin::program(&text::decode_with_name(program.rest()));
    record.started_at =
        Timestamp::from_second(unix_seconds.into()).ok().filter(|_| unix_seconds > 0);
    Ok(record)
}

/// The first that is switched on. The others are a program's own notes, and may have any shape.
fn unplayable_extension(mut reader: ByteReader) -> Option<&'static str> {
    (0..reader.u16().ok()?).find_map(|_| {
        let (name, value) = (reader.counted().ok()?, reader.counted().ok()?);
        let is_off = matches!(value, b"0" | b"off" | b"false") || value.iter().all(|&it| it == 0);
        UNPLAYABLE.into_iter().find(|known| known.as_bytes() == name && !is_off)
    })
}

fn split(bytes: &[u8]) -> ReadResult<Sections<'_>> {
    let mut reader = ByteReader::new(Format::Rmv, bytes);
    if reader.take(SIGNATURE.len())? != SIGNATURE {
        return Err(reader.damaged(ContentError::NoSignature));
    }
    let version = match reader.u16()? {
        0 => return Err(reader.damaged(ContentError::VersionZero)),
        1 => RmvVersion::One,
        2 => RmvVersion::Two,
        later => return Err(FormatError::newer(Format::Rmv, later, 2)),
    };
    // The program's id in version 2, and the file's size, which real files get wrong.
    reader.take(if version == RmvVersion::Two { 6 } else { 4 })?;

    let mut length = |is_there: bool| if is_there { reader.u16().map(usize::from) } else { Ok(0) };
    let result = length(version == RmvVersion::One)?;
    let program = length(true)?;
    let player = length(true)?;
    let board = length(true)?;
    let preset_flags = length(true)?;
    let properties = length(true)?;
    let extensions = length(version == RmvVersion::Two)?;
    let events = reader.u32()? as usize;
    let checksum = reader.u16()?.into();

    reader.section(FilePart::Result, result)?;
    let program = reader.section(FilePart::Program, program)?;
    let player = reader.section(FilePart::Player, player)?;
    let board = reader.section(FilePart::Board, board)?;
    let preset_flags = reader.section(FilePart::PresetFlags, preset_flags)?;
    let properties = reader.section(FilePart::Properties, properties)?;
    let extensions = reader.section(FilePart::Extensions, extensions)?;
    let events = reader.section(FilePart::Events, events)?;
    reader.section(FilePart::Checksum, checksum)?;
    Ok(Sections { version, program, player, board, preset_flags, properties, extensions, events })
}

/// Gives the result that the file states.
fn read_events(
    reader: &mut ByteReader,
    version: RmvVersion,
    log: &mut MouseLog,
) -> ReadResult<Status> {
    // Version 1 measures from the corner of the window.
    let (left, top) = if version == RmvVersion::One { (12, 56) } else { (0, 0) };
    let (mut time_ms, mut x, mut y) = (0, 0, 0);
    loop {
        let code = reader.u8()?;
        match (code, LoggedInput::numbered(code)) {
            (_, Some(input)) => {
                time_ms = reader.u24()?.into();
                let _held_buttons = reader.u8()?;
                x = i32::from(reader.i16()?) - left;
                y = i32::from(reader.i16()?) - top;
                log.push(time_ms, input, x, y);
            }
            // A short move, with two signed steps of four bits.
            (28, _) if version == RmvVersion::Two => {
                let [delay, steps] = reader.array()?;
                time_ms += i64::from(delay);
                x += i32::from(steps.cast_signed() >> 4);
                y += i32::from((steps << 4).cast_signed() >> 4);
                log.push(time_ms, LoggedInput::Move, x, y);
            }
            // A timestamp.
            (0, _) if version == RmvVersion::One => _ = reader.u32()?,
            // A cell changed its look, which follows from the clicks.
            (9..=14 | 18..=27, _) => _ = reader.u16()?,
            // Lost, won or ended otherwise.
            (15..=17, _) => {
                log.wait_until(reader.u24()?.into());
                return Ok([Status::Lost, Status::Won, Status::Playing][usize::from(code - 15)]);
            }
            _ => return Err(reader.unknown_event(code)),
        }
    }
}
