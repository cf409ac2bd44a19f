//! Minesweeper Clone's MVF. It holds samples of the mouse's state, and no events.

use super::bytes::{ByteReader, CellOrder, ReadResult};
use super::declared::{ClickSettings, DeclaredGame, DeclaredMode};
use super::error::{ContentError, FilePart, ForeignRule};
use super::mouse::{CLASSIC_CELL_SIZE, LoggedInput, MouseLog};
use super::{Format, origin, text};
use crate::game::gesture::Button;
use crate::record::Record;

const SIGNATURE: &[u8] = b"\x11M";
/// How the files of one modified 0.97 begin.
const BLANK_SIGNATURE: &[u8] = b"\0\0";

#[derive(Clone, Copy, PartialEq, Eq)]
enum CloneRelease {
    V097,
    /// 2006 and 2007.
    V2006,
}

const PROGRAM: &str = "Minesweeper Clone";

/// What comes before the board.
struct MvfHeader<'a> {
    release: CloneRelease,
    version: &'a [u8],
    date: [u8; 7],
    mode: DeclaredMode,
    question_marks: bool,
}

#[derive(Clone, Copy, Default)]
struct MouseSample {
    time_ms: i64,
    x: i32,
    y: i32,
    /// Left, right, middle.
    held: [bool; 3],
}

/// Plays what changed between two samples: the move, then presses, then releases.
fn play_change(log: &mut MouseLog, old: MouseSample, new: MouseSample) {
    let mut push = |input| log.push(new.time_ms, input, new.x, new.y);
    push(LoggedInput::Move);
    let changes = [Button::Left, Button::Right, Button::Middle].into_iter().enumerate();
    let changes = changes.filter(|&(index, _)| old.held[index] != new.held[index]);
    changes
        .clone()
        .filter(|&(index, _)| new.held[index])
        .for_each(|(_, it)| push(LoggedInput::Down(it)));
    changes.filter(|&(index, _)| old.held[index]).for_each(|(_, it)| push(LoggedInput::Up(it)));
}

pub fn resembles(bytes: &[u8]) -> bool {
    let has_a_board = || {
        let mut reader = ByteReader::new(Format::Mvf, bytes);
        read_header(&mut reader).and_then(|_| reader.board(CellOrder::ColumnRowFrom1)).is_ok()
    };
    bytes.starts_with(SIGNATURE) || has_a_board()
}

/// Reads 0.97 and later.
pub fn read(bytes: &[u8]) -> ReadResult<Record> {
    const CHECKSUM_BYTES: usize = 32;
    let mut reader = ByteReader::new(Format::Mvf, bytes);
    let MvfHeader { release, version, date, mode, question_marks } = read_header(&mut reader)?;
    let layout = reader.board(CellOrder::ColumnRowFrom1)?;
    reader.enter(FilePart::Player);
    let player = text::decode_name(reader.counted()?);

    reader.enter(FilePart::Samples);
    let sample_bytes = if release == CloneRelease::V097 { 5 } else { 6 };
    let places = bit_places(reader.u16()?, sample_bytes);
    let count = reader.u24()? as usize;
    let samples = reader.take(count * sample_bytes)?;
    reader.enter(FilePart::Checksum);
    reader.take(CHECKSUM_BYTES)?;

    let mut log = MouseLog::new(layout, CLASSIC_CELL_SIZE, ClickSettings::classic(question_marks));
    let mut old = MouseSample::default();
    for shuffled in samples.chunks(sample_bytes) {
        let new = unpack(release, shuffled, &places);
        play_change(&mut log, old, new);
        old = new;
    }
    let version = String::from_utf8_lossy(version);
    Ok(Record {
        player,
        program: origin::program(&format!("{PROGRAM} {}", version.trim_start_matches("version "))),
        local_start: origin::clone_date(date),
        ..log.finish(Format::Mvf, DeclaredGame { mode, ..DeclaredGame::default() })?
    })
}

fn read_header<'a>(reader: &mut ByteReader<'a>) -> ReadResult<MvfHeader<'a>> {
    let (release, banner_end) = match reader.take(2)? {
        BLANK_SIGNATURE => (CloneRelease::V097, reader.take(5)?),
        SIGNATURE => {
            // The banner's copyright year tells the release.
            reader.take(25)?;
            match reader.u8()? {
                b'5' | b'8' => (CloneRelease::V097, reader.take(46)?),
                b'6' | b'7' => (CloneRelease::V2006, reader.take(43)?),
                _ => return Err(reader.damaged(ContentError::UnknownRelease)),
            }
        }
        _ => return Err(reader.damaged(ContentError::NoSignature)),
    };
    // After the author's name comes the version, behind its length.
    let version = (banner_end.get(25..).and_then(<[u8]>::split_first))
        .and_then(|(&length, rest)| rest.get(..length.into()));
    let date = reader.array()?;
    let [_level, mode] = reader.array()?;
    let mode = match mode {
        // Classic, and by density.
        1 | 2 => DeclaredMode::default(),
        3 => DeclaredMode::numbered(DeclaredMode::KNOWN_BOARD),
        4 => DeclaredMode::numbered(DeclaredMode::CHEATS),
        other => DeclaredMode {
            departure: Some(ForeignRule::Mode(other.to_string())),
            ..DeclaredMode::default()
        },
    };
    // The time, and in 0.97 five counts. The samples give them again.
    reader.take(if release == CloneRelease::V097 { 13 } else { 3 })?;
    let question_marks = reader.u8()? != 0;
    Ok(MvfHeader { release, version: version.unwrap_or_default(), date, mode, question_marks })
}

/// Where each bit of a sample is stored: the order of the decimal digits that the key yields.
fn bit_places(key: u16, sample_bytes: usize) -> Vec<usize> {
    let a = f64::from(key).sqrt();
    let b = (f64::from(key) + 1000.0).sqrt();
    let (c, e) = ((a + 1000.0).sqrt(), (b + 1000.0).sqrt());
    let waves =
        [(c + 1000.0).cos(), b.sqrt().sin(), c.cos(), (a.sqrt() + 1000.0).sin(), e.cos(), e.sin()];
    let digits: Vec<u8> = (waves.iter())
        .flat_map(|wave| format!("{:08.0}", wave.abs() * 1e8).into_bytes().into_iter().take(8))
        .collect();
    let mut places: Vec<usize> = (0..sample_bytes * 8).collect();
    places.sort_by_key(|&place| digits[place]);
    places
}

fn unpack(release: CloneRelease, shuffled: &[u8], places: &[usize]) -> MouseSample {
    let bit = |place: usize| u64::from(shuffled[place / 8] >> (place % 8) & 1);
    let bits = places.iter().rev().fold(0, |bits, &place| bits << 1 | bit(place));
    let field = |from: u32, width: u32| (bits >> from & ((1 << width) - 1)) as i32;
    let (time_ms, x, y) = match release {
        CloneRelease::V097 => (field(28, 10) * 1000 + field(21, 7) * 10, field(12, 9), field(3, 9)),
        CloneRelease::V2006 => (field(25, 22), field(14, 11) - 32, field(3, 11) - 32),
    };
    MouseSample { time_ms: time_ms.into(), x, y, held: [2, 0, 1].map(|from| field(from, 1) == 1) }
}

/// These files begin with a whole board, and Clone has none without mines.
pub fn resembles_headless(bytes: &[u8]) -> bool {
    let board = ByteReader::new(Format::Mvf, bytes).board(CellOrder::ColumnRowFrom0);
    board.is_ok_and(|layout| layout.level().mines() > 0)
}

/// Reads 0.96 and older.
pub fn read_headless(bytes: &[u8]) -> ReadResult<Record> {
    let mut reader = ByteReader::new(Format::Mvf, bytes);
    let layout = reader.board(CellOrder::ColumnRowFrom0)?;
    reader.enter(FilePart::Samples);
    let [question_marks, _spare] = reader.array()?;
    let (samples, end_ms, name) = split_tail(reader.rest()).ok_or_else(|| reader.ended())?;

    let mut log =
        MouseLog::new(layout, CLASSIC_CELL_SIZE, ClickSettings::classic(question_marks != 0));
    let mut old = MouseSample::default();
    for &[seconds, hundredths, buttons, x_high, x_low, y_high, y_low, _] in samples.as_chunks().0 {
        let new = MouseSample {
            time_ms: milliseconds(seconds.into(), hundredths),
            x: i16::from_be_bytes([x_high, x_low]).into(),
            y: i16::from_be_bytes([y_high, y_low]).into(),
            held: [1, 4, 2].map(|mask| buttons & mask != 0),
        };
        // Nothing gives the number of samples, and other data follows them.
        if !(old.time_ms..=end_ms).contains(&new.time_ms) {
            break;
        }
        play_change(&mut log, old, new);
        old = new;
    }
    play_change(&mut log, old, MouseSample { held: [false; 3], ..old });
    Ok(Record {
        player: text::decode_name(name),
        program: Some(PROGRAM.to_owned()),
        ..log.finish(Format::Mvf, DeclaredGame::default())?
    })
}

fn milliseconds(seconds: u16, hundredths: u8) -> i64 {
    i64::from(seconds) * 1000 + i64::from(hundredths) * 10
}

/// Splits into the samples, the final time and the name. The tail is measured from the end of the
/// file, so only its shape shows that the file is whole.
fn split_tail(bytes: &[u8]) -> Option<(&[u8], i64, &[u8])> {
    fn split_name(bytes: &[u8]) -> Option<(&[u8], &[u8])> {
        let (before, name) = bytes.split_last_chunk::<100>()?;
        let padding = name.iter().rev().take_while(|&&byte| byte == 0).count();
        let name = &name[..name.len() - padding];
        name.iter().all(|&byte| byte >= b' ').then_some((before, name))
    }
    let (before, name) = match (bytes.split_last_chunk::<22>(), bytes.split_last_chunk::<10>()) {
        (Some((before, [0, .., 0])), _) => split_name(before)?,
        // 0.76 and older end in ten digits, and before 0.76 there is no name.
        (_, Some((before, digits))) if digits.iter().all(u8::is_ascii_digit) => {
            split_name(before).unwrap_or((before, &[]))
        }
        _ => return None,
    };
    let (samples, &[high, low, hundredths]) = before.split_last_chunk()?;
    let end_ms = milliseconds(u16::from_be_bytes([high, low]), hundredths);
    (!samples.is_empty()).then_some((samples, end_ms, name))
}
