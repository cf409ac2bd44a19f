//! Writes version 3, which has the most readers.
//!
//! Readers play the mouse events by their own rules, which know no keys, no question marks and no
//! win by flags. So each move is written as the clicks that have the same effect there.

use std::iter::{self, Peekable};
use std::slice;

use super::{END_OF_FILE, NO_FLAGS, PROGRAM, WON};
use crate::board::{Pos, Size};
use crate::formats::FormatError;
use crate::formats::bytes::ReadResult;
use crate::formats::declared::DeclaredMode;
use crate::formats::error::FileError;
use crate::game::{Action, Cell, Game, Layout, Mark, Status};
use crate::metrics;
use crate::record::{Clicks, Point, PointerEvent, Record};

const VERSION: u8 = 3;
/// Times have three bytes.
const MAX_TIME_MS: u32 = (1 << 24) - 1;

const MOVE: u8 = 1;
const LEFT_CLICK: &[u8] = &[2, 3];
const RIGHT_CLICK: &[u8] = &[4, 5];
/// Left down, right down, right up, left up.
const BOTH_CLICK: &[u8] = &[2, 4, 5, 3];

pub fn write(record: &Record) -> ReadResult<Vec<u8>> {
    let events = EventWriter::of(record);
    if events.time_ms > MAX_TIME_MS {
        return Err(FormatError::new(FileError::TooLongForEvf));
    }
    let mut bytes = header(record, &events);
    bytes.extend(mine_map(&record.layout));
    bytes.extend(events.bytes);
    bytes.push(END_OF_FILE);
    Ok(bytes)
}

fn header(record: &Record, events: &EventWriter) -> Vec<u8> {
    let level = record.layout.level();
    // The bits for "official" and "fair" stay clear: they are for programs that ranking sites list.
    let summary = if events.game.status() == Status::Won { WON } else { 0 }
        | if record.clicks().right == 0 { NO_FLAGS } else { 0 };
    // Like Metasweeper's. Its library takes the bit for "question marks off" to mean "on".
    let settings = 0;
    let mut bytes = vec![VERSION, summary, settings, level.size().rows(), level.size().columns()];
    bytes.extend((level.mines() as u16).to_be_bytes());
    bytes.push(Point::PER_CELL as u8);
    bytes.extend(DeclaredMode::number_of(record).to_be_bytes());
    bytes.extend((metrics::bbbv(&record.layout) as u16).to_be_bytes());
    bytes.extend(&events.time_ms.to_be_bytes()[1..]);

    let start = record.started_at.map_or(0, |time| time.as_microsecond().max(0));
    let end = start + i64::from(events.time_ms) * 1000;
    let (no_tag, unknown_country, no_device) = ("", "XX", "");
    let (start, end) = (start.to_string(), end.to_string());
    let software = format!("{PROGRAM} {}", env!("CARGO_PKG_VERSION"));
    for text in
        [&software, &record.player, no_tag, no_tag, &start, &end, unknown_country, no_device]
    {
        bytes.extend(text.bytes().filter(|&byte| byte != 0).chain([0]));
    }
    bytes
}

fn mine_map(layout: &Layout) -> Vec<u8> {
    let mut map = vec![0; layout.size().cells().div_ceil(8)];
    for index in layout.mines().map(|at| layout.size().index(at)) {
        map[index / 8] |= 0x80 >> (index % 8);
    }
    map
}

/// Readers accept exactly one place off the board.
fn off_board(size: Size) -> Point {
    let beyond = |cells: u8| i16::from(cells) * Point::PER_CELL;
    Point { x: beyond(size.columns()), y: beyond(size.rows()) }
}

fn encode(code: u8, time_ms: u32, at: Point) -> [u8; 8] {
    let [_, high, middle, low] = time_ms.to_be_bytes();
    let ([x_high, x_low], [y_high, y_low]) = (at.x.to_be_bytes(), at.y.to_be_bytes());
    [code, high, middle, low, x_high, x_low, y_high, y_low]
}

struct EventWriter<'a> {
    bytes: Vec<u8>,
    layout: &'a Layout,
    game: Game,
    /// As a reader will count them.
    clicks: Clicks,
    /// The pointer's path that is still to be written.
    path: Peekable<slice::Iter<'a, PointerEvent>>,
    time_ms: u32,
    at: Point,
}

impl<'a> EventWriter<'a> {
    fn of(record: &'a Record) -> Self {
        let mut events = Self {
            bytes: Vec::new(),
            layout: &record.layout,
            game: Game::new(record.layout.clone()),
            clicks: Clicks::default(),
            path: record.pointer.iter().peekable(),
            time_ms: 0,
            at: off_board(record.layout.size()),
        };
        let mut last_gap = None;
        for played in &record.moves {
            events.follow_pointer(played.time_ms);
            match events.game.status() {
                Status::Ready => {}
                Status::Playing => last_gap = Some((events.bytes.len(), events.time_ms)),
                Status::Won | Status::Lost => break,
            }
            events.play(played.action);
        }
        if !events.game.status().is_over() {
            // A game without an ending lasts until its last event.
            events.follow_pointer(record.time_ms);
            last_gap = Some((events.bytes.len(), events.time_ms));
            events.push(&[MOVE]);
        }
        if let Some((offset, time_ms)) = last_gap.filter(|_| events.game.status() != Status::Ready)
        {
            events.add_missed_clicks(record, offset, time_ms);
        }
        events.time_ms = events.time_ms.max(record.time_ms);
        events
    }

    fn push(&mut self, codes: &[u8]) {
        self.bytes.extend(codes.iter().flat_map(|&code| encode(code, self.time_ms, self.at)));
    }

    /// Writes the path up to `until_ms`. The clock runs only from the first opening to the end.
    fn follow_pointer(&mut self, until_ms: u32) {
        let size = self.layout.size();
        let is_running = self.game.status() == Status::Playing;
        while let Some(event) = self.path.next_if(|event| event.time_ms <= until_ms) {
            let at = if event.at.cell(size).is_some() { event.at } else { off_board(size) };
            if is_running && at != self.at {
                (self.time_ms, self.at) = (self.time_ms.max(event.time_ms), at);
                self.push(&[MOVE]);
            }
        }
        if is_running {
            self.time_ms = self.time_ms.max(until_ms);
        }
    }

    /// Clicks where the pointer is, if that is on `cell`. `None` is off the board.
    fn click(&mut self, codes: &[u8], cell: Option<Pos>) {
        let size = self.layout.size();
        if self.at.cell(size) != cell {
            self.at = cell.map_or(off_board(size), Point::centre_of);
        }
        self.push(codes);
    }

    fn play(&mut self, action: Action) {
        let size = self.layout.size();
        if action.cell().is_some_and(|at| !size.contains(at)) {
            return;
        }
        // Readers lose track of the buttons after a wasted click on a board that has not started.
        let may_waste = self.game.status() == Status::Playing;
        match action {
            Action::Open(at) if may_waste || self.game.cells()[at].can_open() => {
                self.clicks.left += 1;
                self.click(LEFT_CLICK, Some(at));
            }
            Action::Chord(at) if may_waste => self.click(BOTH_CLICK, Some(at)),
            Action::Mark(at, mark) => {
                // A mark that neither adds nor removes a flag has to be a click that misses.
                let hits = match self.game.cells()[at] {
                    Cell::Closed(old) => (old == Mark::Flag) != (mark == Mark::Flag),
                    _ => true,
                };
                if hits || may_waste {
                    self.clicks.right += 1;
                    self.click(RIGHT_CLICK, hits.then_some(at));
                }
            }
            Action::WinByFlags if self.game.can_win_by_flags() => return self.open_the_rest(),
            Action::TimeOut if may_waste => self.push(&[MOVE]),
            _ => {}
        }
        self.game.apply(action);
        let has_no_flag = self.game.mines_left() == self.layout.level().mines() as i32;
        if self.game.status() == Status::Ready && has_no_flag {
            self.clicks = Clicks::default();
        }
    }

    /// Stands for a win by flags.
    fn open_the_rest(&mut self) {
        for at in self.layout.size().positions() {
            if self.game.cells()[at].can_open() {
                self.play(Action::Open(at));
            }
        }
    }

    /// An imported game counts clicks beside the board, which made no move. They go in at
    /// `offset`, so that the efficiency stays the same.
    fn add_missed_clicks(&mut self, record: &Record, offset: usize, time_ms: u32) {
        let Some(counted) = record.counted_clicks else { return };
        // Each real click left a trace in the path, which bounds what a mere claim can add.
        let missing =
            |all: u32, written| record.pointer.len().min(all.saturating_sub(written) as _);
        let lefts = iter::repeat_n(LEFT_CLICK, missing(counted.left, self.clicks.left));
        let rights = iter::repeat_n(RIGHT_CLICK, missing(counted.right, self.clicks.right));
        let at = off_board(self.layout.size());
        let clicks = lefts.chain(rights).flatten().flat_map(|&code| encode(code, time_ms, at));
        self.bytes.splice(offset..offset, clicks);
    }
}
