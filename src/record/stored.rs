//! A record as JSON: the saved game, the history and the replay files of this program.

#![allow(missing_docs)]

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{Clicks, Move, Point, PointerEvent, PointerKind, Record, Unranked};
use crate::board::Size;
use crate::game::gesture::Button;
use crate::game::{Action, Layout, Mark};

pub const EXTENSION: &str = "msreplay";
pub const VERSION: u64 = 1;
const FORMAT: &str = "minesweeper-replay";

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum StoredError {
    #[error("it has format version {0}, which needs a newer release of this program")]
    Newer(u64),
    #[error("{0}")]
    Damaged(String),
}

pub fn damaged(cause: impl ToString) -> StoredError {
    StoredError::Damaged(cause.to_string())
}

/// Reads any versioned JSON document. A newer one is told by its version alone, whatever its shape.
pub fn parse_versioned<'a, T: Deserialize<'a>>(
    json: &'a str,
    known: u64,
) -> Result<T, StoredError> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u64,
    }
    match serde_json::from_str::<Versioned>(json).map_err(damaged)?.version {
        version if version > known => Err(StoredError::Newer(version)),
        _ => serde_json::from_str(json).map_err(damaged),
    }
}

#[derive(Serialize, Deserialize)]
struct Stored {
    format: String,
    version: u64,
    #[serde(default)]
    player: String,
    started_at: Option<Timestamp>,
    ended_at: Option<Timestamp>,
    time_ms: u32,
    #[serde(default)]
    no_guess: bool,
    time_limit_s: Option<u16>,
    unranked: Option<Unranked>,
    clicks: Option<Clicks>,
    board: Vec<String>,
    /// Time, verb, row and column from 1; the two verbs without a cell have 0, 0.
    moves: Vec<(u32, Verb, u8, u8)>,
    /// Time, event, x, y.
    #[serde(default)]
    pointer: Vec<(u32, Event, i16, i16)>,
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

pub fn to_json(record: &Record) -> String {
    let stored = Stored {
        format: FORMAT.to_owned(),
        version: VERSION,
        player: record.player.clone(),
        started_at: record.started_at,
        ended_at: record.ended_at,
        time_ms: record.time_ms,
        no_guess: record.no_guess,
        time_limit_s: record.time_limit_s,
        unranked: record.unranked,
        clicks: record.counted_clicks,
        board: record.layout.to_string().lines().map(str::to_owned).collect(),
        moves: record.moves.iter().map(write_move).collect(),
        pointer: record.pointer.iter().map(write_pointer).collect(),
    };
    serde_json::to_string(&stored).expect("a record has only plain fields") + "\n"
}

pub fn from_json(json: &str) -> Result<Record, StoredError> {
    let stored: Stored = parse_versioned(json, VERSION)?;
    if stored.format != FORMAT {
        return Err(damaged(format!("its format is {:?}, not {FORMAT:?}", stored.format)));
    }
    let layout = read_board(&stored.board)?;
    let moves: Vec<Move> =
        stored.moves.iter().map(|row| read_move(row, layout.size())).collect::<Result<_, _>>()?;
    let move_times = moves.iter().map(|played| played.time_ms).chain([stored.time_ms]);
    if !move_times.is_sorted() || !stored.pointer.is_sorted_by_key(|event| event.0) {
        return Err(damaged("its times run backwards"));
    }
    Ok(Record {
        layout,
        moves,
        time_ms: stored.time_ms,
        player: stored.player,
        no_guess: stored.no_guess,
        pointer: stored.pointer.iter().map(read_pointer).collect(),
        counted_clicks: stored.clicks,
        started_at: stored.started_at,
        ended_at: stored.ended_at,
        time_limit_s: stored.time_limit_s,
        unranked: stored.unranked,
        program: None,
    })
}

fn read_board(rows: &[String]) -> Result<Layout, StoredError> {
    let size = Size::new(rows.len(), rows.first().map_or(0, String::len)).map_err(damaged)?;
    let columns = usize::from(size.columns());
    let is_whole = |row: &String| row.len() == columns && row.bytes().all(|c| b"*.".contains(&c));
    if let Some(index) = rows.iter().position(|row| !is_whole(row)) {
        return Err(damaged(format!("board row {} is not {columns} of * and .", index + 1)));
    }
    let cells = size.positions().zip(rows.iter().flat_map(|row| row.bytes()));
    Layout::new(size, cells.filter(|&(_, cell)| cell == b'*').map(|(at, _)| at)).map_err(damaged)
}

fn write_move(played: &Move) -> (u32, Verb, u8, u8) {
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
    (played.time_ms, verb, row, column)
}

fn read_move(row: &(u32, Verb, u8, u8), size: Size) -> Result<Move, StoredError> {
    let &(time_ms, verb, row, column) = row;
    let at = size
        .pos(i64::from(row) - 1, i64::from(column) - 1)
        .ok_or_else(|| damaged(format!("a move at row {row}, column {column} is off the board")));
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

fn write_pointer(event: &PointerEvent) -> (u32, Event, i16, i16) {
    let name = match event.kind {
        PointerKind::Move => Event::Mv,
        PointerKind::Press(Button::Left) => Event::Lc,
        PointerKind::Release(Button::Left) => Event::Lr,
        PointerKind::Press(Button::Right) => Event::Rc,
        PointerKind::Release(Button::Right) => Event::Rr,
        PointerKind::Press(Button::Middle) => Event::Mc,
        PointerKind::Release(Button::Middle) => Event::Mr,
    };
    (event.time_ms, name, event.at.x, event.at.y)
}

fn read_pointer(&(time_ms, name, x, y): &(u32, Event, i16, i16)) -> PointerEvent {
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
