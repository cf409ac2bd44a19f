//! RAWVF, the text that converters make of the other replay formats.

use std::fmt::Display;

use super::bytes::Parsed;
use super::mouse::{CLASSIC_CELL_SIZE, Input, MouseLog};
use super::{Content, Format, FormatError, FormatErrorKind, text};
use crate::board::{Level, LevelError, Size};
use crate::game::Layout;
use crate::game::gesture::Button;

/// A line that is not blank, with its number.
type Line<'a> = (usize, &'a str);

#[derive(Default)]
struct Header<'a> {
    width: Option<Line<'a>>,
    height: Option<Line<'a>>,
    mines: Option<Line<'a>>,
    cell_size: Option<Line<'a>>,
    question_marks: bool,
    player: &'a str,
    /// Where `Board:` stands.
    end: usize,
}

fn damaged(line: usize, cause: impl Display) -> FormatError {
    FormatError::damaged(Format::Rawvf, format!("at line {line}"), cause)
}

fn filled_lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    text::lines(text).filter(|(_, line)| !line.is_empty() && !line.starts_with('#'))
}

/// Splits `Name: value`, with the name in lower case.
fn field(line: &str) -> Option<(String, &str)> {
    let (name, value) = line.split_once(':')?;
    Some((name.trim_end().to_ascii_lowercase(), value.trim_start()))
}

pub fn resembles(text: &str) -> bool {
    let names: Vec<String> =
        filled_lines(text).take(200).filter_map(|(_, line)| Some(field(line)?.0)).collect();
    let has = |wanted: &&str| names.iter().any(|name| name == wanted);
    has(&"rawvf_version")
        || ["width", "height", "mines", "board", "events"].into_iter().filter(has).count() >= 2
}

/// A file without mouse events gives just its board.
pub fn read(text: &str) -> Parsed<Content> {
    let mut lines = filled_lines(text).peekable();
    let header = read_header(&mut lines)?;
    let layout = read_board(&mut lines, header.level()?, header.end)?;
    let cell_size = header.cell_size()?;

    let mut log = MouseLog::new(layout, cell_size, header.question_marks);
    while let Some((number, line)) = lines.next() {
        let outcome = read_event(line, &mut log);
        let is_unended = lines.peek().is_none() && text.ends_with(line);
        if is_unended && (outcome.is_err() || (!log.status().is_over() && is_fragment(line))) {
            return Err(FormatError::cut(Format::Rawvf, format!("in the middle of line {number}")));
        }
        outcome.map_err(|cause| damaged(number, cause))?;
    }
    let record = log.finish(text::tidy_name(header.player));
    let is_bare = record.pointer.is_empty() && record.moves.is_empty();
    Ok(if is_bare { Content::Board(record.layout) } else { Content::Replay(record) })
}

fn read_header<'a>(lines: impl Iterator<Item = Line<'a>>) -> Parsed<Header<'a>> {
    let mut header = Header::default();
    for (number, line) in lines {
        let Some((name, value)) = field(line) else { continue };
        match name.as_str() {
            "width" => header.width = Some((number, value)),
            "height" => header.height = Some((number, value)),
            "mines" => header.mines = Some((number, value)),
            "squaresize" => header.cell_size = Some((number, value)),
            "marks" | "questionmarks" => header.question_marks = value.eq_ignore_ascii_case("on"),
            "player" => header.player = value,
            "board" => return Ok(Header { end: number, ..header }),
            "events" => return Err(damaged(number, "no \"Board:\" comes before the events")),
            _ => {}
        }
    }
    Err(FormatError::cut(Format::Rawvf, "before the line \"Board:\""))
}

impl Header<'_> {
    fn number(&self, name: &str, field: Option<Line>) -> Parsed<usize> {
        let (line, value) =
            field.ok_or_else(|| damaged(self.end, format!("no {name} comes before the board")))?;
        value.parse().map_err(|_| damaged(line, format!("{name} is not a count: {value:?}")))
    }

    fn level(&self) -> Parsed<Level> {
        let columns = self.number("Width", self.width)?;
        let rows = self.number("Height", self.height)?;
        let mines = self.number("Mines", self.mines)?;
        Size::new(rows, columns).and_then(|size| Level::new(size, mines)).map_err(|cause| {
            let (field, is_too_large) = match cause {
                LevelError::Rows(rows) => (self.height, rows > 0),
                LevelError::Columns(columns) => (self.width, columns > 0),
                _ => (self.mines, false),
            };
            let line = field.map_or(self.end, |(line, _)| line);
            if is_too_large {
                return FormatError::new(
                    FormatErrorKind::TooLarge,
                    format!("line {line}: {cause}"),
                );
            }
            damaged(line, cause)
        })
    }

    fn cell_size(&self) -> Parsed<u16> {
        let Some((line, value)) = self.cell_size else { return Ok(CLASSIC_CELL_SIZE) };
        (value.parse().ok().filter(|&pixels| pixels > 0))
            .ok_or_else(|| damaged(line, format!("SquareSize is no size in pixels: {value:?}")))
    }
}

fn read_board<'a>(
    lines: &mut std::iter::Peekable<impl Iterator<Item = Line<'a>>>,
    level: Level,
    first_line: usize,
) -> Parsed<Layout> {
    let size = level.size();
    let columns = usize::from(size.columns());
    let mut cells = Vec::with_capacity(size.cells());
    for row in 1..=size.rows() {
        let cut = || FormatError::cut(Format::Rawvf, format!("in row {row} of the board"));
        let (number, line) = lines.next().ok_or_else(cut)?;
        let symbols: Vec<char> = line.chars().filter(|&c| !text::is_blank(c)).take(256).collect();
        if symbols.len() < columns && lines.peek().is_none() {
            return Err(cut());
        }
        if symbols.len() != columns || symbols.iter().any(|c| !matches!(c, '*' | '0')) {
            return Err(damaged(number, format!("row {row} is not {columns} cells of * and 0")));
        }
        cells.extend(symbols);
    }
    let mines = size.positions().zip(cells).filter(|&(_, cell)| cell == '*').map(|(at, _)| at);
    let layout = Layout::new(size, mines).map_err(|cause| damaged(first_line, cause))?;
    if layout.level() != level {
        let (found, stated) = (layout.level().mines(), level.mines());
        return Err(damaged(first_line, format!("the board has {found} mines, not {stated}")));
    }
    Ok(layout)
}

fn mouse_input(name: &str) -> Option<Input> {
    Some(match name {
        "mv" => Input::Move,
        "lc" => Input::Down(Button::Left),
        "lr" => Input::Up(Button::Left),
        "rc" => Input::Down(Button::Right),
        "rr" => Input::Up(Button::Right),
        "mc" => Input::Down(Button::Middle),
        "mr" => Input::Up(Button::Middle),
        "sc" => Input::ShiftLeftDown,
        _ => return None,
    })
}

/// Lines about the board, the game and scrolling follow from the mouse, and are passed over.
fn read_event(line: &str, log: &mut MouseLog) -> Result<(), String> {
    let line = line.to_ascii_lowercase();
    let (words, brackets) = line.split_once('(').unwrap_or((&line, ""));
    let mut words = words.split_whitespace();
    let (time, name) = (words.next().unwrap_or_default(), words.next().unwrap_or_default());
    let input = mouse_input(name);
    if input.is_none() && time.starts_with(|c: char| c.is_ascii_alphabetic()) {
        return match mouse_input(time) {
            Some(_) => Err("the event has no time".to_owned()),
            None => Ok(()),
        };
    }
    let time_ms = milliseconds(time).ok_or_else(|| format!("{time:?} is no time in seconds"))?;
    match (input, name) {
        (Some(input), _) => {
            let (x, y) = pixels(brackets).ok_or("the event has no position such as (40 24)")?;
            log.push(time_ms, input, x, y);
        }
        (None, "mt") => log.question_marks = !log.question_marks,
        (None, "won" | "boom" | "nonstandard") => log.wait_until(time_ms),
        (None, "start" | "sx" | "sy" | "closed" | "flag" | "blast") => {}
        (None, "pressed" | "questionmark" | "pressedqm") => {}
        (None, _) if name.starts_with("number") => {}
        (None, _) => return Err(format!("there is no event {name:?}")),
    }
    Ok(())
}

/// Whether a line without a time is too short to be whole.
fn is_fragment(line: &str) -> bool {
    let single_words = ["events:", "start", "won", "boom", "nonstandard"];
    line.starts_with(|c: char| c.is_ascii_alphabetic())
        && line.split_whitespace().count() < 3
        && !single_words.iter().any(|word| line.eq_ignore_ascii_case(word))
}

fn milliseconds(seconds: &str) -> Option<i64> {
    let milliseconds = seconds.replace(',', ".").parse::<f64>().ok()? * 1000.0;
    (milliseconds.abs() <= u32::MAX.into()).then(|| milliseconds.round() as i64)
}

/// Reads `x y)`.
fn pixels(brackets: &str) -> Option<(i32, i32)> {
    let (x, y) = brackets.split_once(')')?.0.trim().split_once(char::is_whitespace)?;
    Some((x.parse().ok()?, y.trim_start().parse().ok()?))
}
