//! A record as JSON: the saved game, the history and the replay files of this program.

#![allow(missing_docs)]

use std::sync::Arc;

use jiff::Timestamp;
use jiff::civil::{Date, DateTime};
use serde::{Deserialize, Serialize};

pub use super::error::{DocumentError, JsonErrorKind};
use super::lenient::BoardRows;
pub use super::lenient::Whole;
use super::wording::excerpt;
use super::{
    Clicks, DailyGame, DailyTry, Mode, Move, Point, PointerEvent, PointerKind, Record, Rival,
    Rules, Unranked, clean_name, packed,
};
use crate::board::Size;
use crate::game::gesture::Button;
use crate::game::{Action, Layout, Mark};
use crate::generate::graded::Grade;

pub const EXTENSION: &str = "msreplay";
/// The newest that is read. It is that of the games in the data folder.
pub const VERSION: u64 = 3;
/// That of a replay file, which has none of the keys of version 3.
const REPLAY_VERSION: u64 = 2;
const FORMAT: &str = "minesweeper-replay";

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum StoredError {
    #[error("it has format version {0}, which needs a newer release of this program")]
    Newer(u64),
    #[error("{0}")]
    Damaged(DocumentError),
}

impl StoredError {
    pub fn in_chinese(&self) -> String {
        match self {
            Self::Newer(version) => format!("文件格式是第 {version} 版，需要更新本程序才能打开"),
            Self::Damaged(error) => error.in_chinese(),
        }
    }
}

impl<T: Into<DocumentError>> From<T> for StoredError {
    fn from(error: T) -> Self {
        Self::Damaged(error.into())
    }
}

pub fn damaged(cause: impl ToString) -> StoredError {
    DocumentError::Other(cause.to_string()).into()
}

/// Reads any versioned JSON document. A newer one is told by its version alone, whatever its shape.
pub fn parse_versioned<'a, T: Deserialize<'a>>(
    json: &'a str,
    known: u64,
) -> Result<T, StoredError> {
    #[derive(Deserialize)]
    struct Versioned {
        version: Whole<u64>,
    }
    match serde_json::from_str::<Versioned>(json)?.version.0 {
        version if version > known => Err(StoredError::Newer(version)),
        _ => Ok(serde_json::from_str(json)?),
    }
}

#[derive(Serialize, Deserialize)]
struct Stored {
    format: String,
    version: Whole<u64>,
    #[serde(default)]
    player: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    program: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    imported_at: Option<Timestamp>,
    started_at: Option<Timestamp>,
    #[serde(skip_serializing_if = "Option::is_none")]
    local_start: Option<DateTime>,
    ended_at: Option<Timestamp>,
    time_ms: Whole<u32>,
    #[serde(default)]
    no_guess: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    grade: Grade,
    #[serde(default, skip_serializing_if = "is_default")]
    rules: Rules,
    /// Moves count from 1.
    #[serde(default, skip_serializing_if = "is_default")]
    rescued: Vec<usize>,
    /// A move, a row and a column, all from 1.
    #[serde(default, skip_serializing_if = "is_default")]
    rescued_by_chords: Vec<[usize; 3]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    daily: Option<DailyTry>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rival: Option<Rival>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    daily_again: Option<Date>,
    time_limit_s: Option<Whole<u16>>,
    unranked: Option<Unranked>,
    clicks: Option<StoredClicks>,
    board: BoardRows,
    moves: Vec<StoredMove>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pointer: Option<Vec<StoredPointer>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    packed_pointer: Option<String>,
}

/// For the keys that a file has only where they say something.
pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// Time, verb, row and column from 1; the two verbs without a cell have 0, 0.
type StoredMove = (Whole<u32>, Verb, Whole<u8>, Whole<u8>);
/// Time, event, x, y.
type StoredPointer = (Whole<u32>, Event, Whole<i16>, Whole<i16>);

#[derive(Serialize, Deserialize)]
struct StoredClicks {
    left: Whole<u32>,
    right: Whole<u32>,
    double: Whole<u32>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Verb {
    Open,
    Chord,
    Flag,
    Question,
    Clear,
    WinByFlags,
    TimeOut,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Event {
    Mv,
    Lc,
    Lr,
    Rc,
    Rr,
    Mc,
    Mr,
}

/// A replay file, for people and other programs to read.
pub fn to_json(record: &Record) -> String {
    let pointer = Some(record.pointer.iter().map(write_pointer).collect());
    json_line(&Stored { pointer, ..common_keys(record, REPLAY_VERSION) })
}

/// A game in the data folder, where there may be many thousands.
pub fn to_packed_json(record: &Record) -> String {
    json_line(&Stored {
        imported_at: record.imported_at,
        packed_pointer: Some(packed::pack(&record.pointer)),
        ..common_keys(record, VERSION)
    })
}

fn json_line(stored: &Stored) -> String {
    serde_json::to_string(stored).expect("a record has only plain fields") + "\n"
}

fn common_keys(record: &Record, version: u64) -> Stored {
    Stored {
        format: FORMAT.to_owned(),
        version: Whole(version),
        imported_at: None,
        player: record.player.clone(),
        program: record.program.clone(),
        started_at: record.started_at,
        local_start: record.local_start,
        ended_at: record.ended_at,
        time_ms: Whole(record.time_ms),
        no_guess: record.no_guess,
        grade: record.grade,
        rules: record.rules,
        rescued: record.rescued.iter().map(|index| index + 1).collect(),
        rescued_by_chords: record
            .rescued_by_chords
            .iter()
            .map(|&(index, at)| [index, at.row.into(), at.column.into()].map(|it| it + 1))
            .collect(),
        daily: record.mode.daily_try(),
        rival: record.mode.rival().map(|rival| Rival::clone(rival)),
        daily_again: if let Mode::Daily(DailyGame::Repeat(date)) = record.mode {
            Some(date)
        } else {
            None
        },
        time_limit_s: record.time_limit_s.map(Whole),
        unranked: record.unranked,
        clicks: record.counted_clicks.map(|Clicks { left, right, double }| StoredClicks {
            left: Whole(left),
            right: Whole(right),
            double: Whole(double),
        }),
        board: BoardRows(record.layout.to_string().lines().map(str::to_owned).collect()),
        moves: record.moves.iter().map(write_move).collect(),
        pointer: None,
        packed_pointer: None,
    }
}

pub fn from_json(json: &str) -> Result<Record, StoredError> {
    let stored: Stored = parse_versioned(json, VERSION)?;
    if stored.format != FORMAT {
        let found = excerpt(&stored.format, 40);
        return Err(DocumentError::OtherFormat { found, wanted: FORMAT }.into());
    }
    let layout = read_board(&stored.board.0)?;
    let moves: Vec<Move> =
        stored.moves.iter().map(|row| read_move(row, layout.size())).collect::<Result<_, _>>()?;
    let pointer: Vec<PointerEvent> = match &stored.packed_pointer {
        Some(text) => packed::unpack(text).ok_or_else(|| damaged("`packed_pointer` is no path"))?,
        None => stored.pointer.iter().flatten().map(read_pointer).collect(),
    };
    let move_times = moves.iter().map(|played| played.time_ms).chain([stored.time_ms.0]);
    if !move_times.is_sorted()
        || !pointer.is_sorted_by_key(|event| event.time_ms)
        || stored.rival.as_ref().is_some_and(|rival| !rival.solved_ms.is_sorted())
    {
        return Err(DocumentError::TimesRunBackwards.into());
    }
    let is_a_move = |number: &usize| (1..=moves.len()).contains(number);
    if !stored.rescued.iter().all(is_a_move) || !stored.rescued.is_sorted_by(|a, b| a < b) {
        return Err(damaged("`rescued` must list moves of the game, in order and each once"));
    }
    let rescued_cell = |&[number, row, column]: &[usize; 3]| {
        stored.rescued.binary_search(&number).ok()?;
        let [row, column] = [row, column].map(|it| i64::try_from(it).map_or(-1, |it| it - 1));
        Some((number - 1, layout.size().pos(row, column)?))
    };
    let rescued_by_chords =
        stored.rescued_by_chords.iter().map(rescued_cell).collect::<Option<_>>().ok_or_else(
            || damaged("`rescued_by_chords` must list rescued moves and cells of the board"),
        )?;
    Ok(Record {
        layout,
        moves,
        time_ms: stored.time_ms.0,
        player: clean_name(&stored.player),
        no_guess: stored.no_guess,
        pointer,
        counted_clicks: stored.clicks.map(|StoredClicks { left, right, double }| Clicks {
            left: left.0,
            right: right.0,
            double: double.0,
        }),
        started_at: stored.started_at,
        local_start: stored.local_start,
        ended_at: stored.ended_at,
        time_limit_s: stored.time_limit_s.map(|seconds| seconds.0),
        unranked: stored.unranked,
        program: stored.program.as_deref().map(clean_name),
        imported_at: stored.imported_at,
        grade: stored.grade,
        rules: stored.rules,
        rescued: stored.rescued.iter().map(|number| number - 1).collect(),
        rescued_by_chords,
        mode: match (stored.rival, stored.daily, stored.daily_again) {
            (Some(it), ..) => Mode::Race(Arc::new(Rival { name: clean_name(&it.name), ..it })),
            (_, Some(first), _) => Mode::Daily(DailyGame::First(first)),
            (.., Some(date)) => Mode::Daily(DailyGame::Repeat(date)),
            (None, None, None) => Mode::Free,
        },
    })
}

fn read_board(rows: &[String]) -> Result<Layout, DocumentError> {
    if rows.len() > BoardRows::MAX {
        return Err(DocumentError::TooManyRows);
    }
    let size = Size::new(rows.len(), rows.first().map_or(0, String::len))?;
    let columns = usize::from(size.columns());
    let is_whole = |row: &String| row.len() == columns && row.bytes().all(|c| b"*.".contains(&c));
    if let Some(index) = rows.iter().position(|row| !is_whole(row)) {
        return Err(DocumentError::BadRow { row: index + 1, columns });
    }
    let cells = size.positions().zip(rows.iter().flat_map(|row| row.bytes()));
    Ok(Layout::new(size, cells.filter(|&(_, cell)| cell == b'*').map(|(at, _)| at))?)
}

fn write_move(played: &Move) -> StoredMove {
    let verb = match played.action {
        Action::Open(_) => Verb::Open,
        Action::Chord(_) => Verb::Chord,
        Action::Mark(_, Mark::Flag) => Verb::Flag,
        Action::Mark(_, Mark::Question) => Verb::Question,
        Action::Mark(_, Mark::Blank) => Verb::Clear,
        Action::WinByFlags => Verb::WinByFlags,
        Action::TimeOut => Verb::TimeOut,
    };
    let [row, column] = played.action.cell().map_or([0, 0], |at| at.from_one().map(|n| n as u8));
    (Whole(played.time_ms), verb, Whole(row), Whole(column))
}

fn read_move(row: &StoredMove, size: Size) -> Result<Move, DocumentError> {
    let &(Whole(time_ms), verb, Whole(row), Whole(column)) = row;
    let at = size
        .pos(i64::from(row) - 1, i64::from(column) - 1)
        .ok_or(DocumentError::MoveOffBoard { row, column });
    let action = match verb {
        Verb::Open => Action::Open(at?),
        Verb::Chord => Action::Chord(at?),
        Verb::Flag => Action::Mark(at?, Mark::Flag),
        Verb::Question => Action::Mark(at?, Mark::Question),
        Verb::Clear => Action::Mark(at?, Mark::Blank),
        Verb::WinByFlags => Action::WinByFlags,
        Verb::TimeOut => Action::TimeOut,
    };
    Ok(Move { time_ms, action })
}

fn write_pointer(event: &PointerEvent) -> StoredPointer {
    let name = match event.kind {
        PointerKind::Move => Event::Mv,
        PointerKind::Press(Button::Left) => Event::Lc,
        PointerKind::Release(Button::Left) => Event::Lr,
        PointerKind::Press(Button::Right) => Event::Rc,
        PointerKind::Release(Button::Right) => Event::Rr,
        PointerKind::Press(Button::Middle) => Event::Mc,
        PointerKind::Release(Button::Middle) => Event::Mr,
    };
    (Whole(event.time_ms), name, Whole(event.at.x), Whole(event.at.y))
}

fn read_pointer(&(Whole(time_ms), name, Whole(x), Whole(y)): &StoredPointer) -> PointerEvent {
    let kind = match name {
        Event::Mv => PointerKind::Move,
        Event::Lc => PointerKind::Press(Button::Left),
        Event::Lr => PointerKind::Release(Button::Left),
        Event::Rc => PointerKind::Press(Button::Right),
        Event::Rr => PointerKind::Release(Button::Right),
        Event::Mc => PointerKind::Press(Button::Middle),
        Event::Mr => PointerKind::Release(Button::Middle),
    };
    PointerEvent { time_ms, kind, at: Point { x, y } }
}
