//! Metasweeper's `.board`: `key: value` lines, a `[real]` grid with the mines, and a `[view]` grid
//! with what the player sees. Either grid may be missing, and both may be drawn in emoji.

use super::pasted::TextCursor;
use super::rows::{Legend, SymbolGrid, is_filler};
use super::{LineError, NotationContent, SearchResult, StatedPosition};
use crate::board::{Level, Pos, Size};
use crate::formats::error::{ContentError, NotationError};
use crate::game::Layout;

const SIGNATURE: &str = "minesweeper-board v";
const KEYS: [&str; 3] = ["rows", "columns", "mines"];

const REAL: Legend = Legend {
    symbols: "*",
    has_comments: true,
    symbol: |c| matches!(c, '*' | '💣').then_some(b'*'),
};

const VIEW: Legend = Legend {
    symbols: "U F ? X @ #",
    has_comments: true,
    symbol: |c| match c {
        'u' | '?' | '⬜' | '❓' => Some(b'u'),
        'f' | '🚩' => Some(FLAG),
        'x' | '@' | '*' | '💥' | '💣' => Some(SHOWN_MINE),
        '#' | '❌' => Some(WRONG_FLAG),
        _ => None,
    },
};
const FLAG: u8 = b'f';
const SHOWN_MINE: u8 = b'*';
const WRONG_FLAG: u8 = b'#';

pub(super) fn search(text: &str) -> SearchResult {
    let has_grid = text.lines().any(|line| matches!(bare(line), "[real]" | "[view]"));
    if has_grid || text.contains(SIGNATURE) {
        SearchResult::of(read(text))
    } else {
        SearchResult::Nothing
    }
}

fn bare(line: &str) -> &str {
    line.trim_matches(is_filler)
}

fn read(text: &str) -> Result<NotationContent, LineError> {
    let mut cursor = TextCursor::new(text);
    let mut values = [None; KEYS.len()];
    let (mut real, mut view) = (None, None);
    let mut last_line = 1;
    while !cursor.rest.is_empty() && (real.is_none() || view.is_none()) {
        let (line, text) = (cursor.line, bare(cursor.rest_of_line()));
        let here = |error| LineError { line, error };
        let (grid, legend) = match text {
            "" => continue,
            "[real]" if real.is_none() => (&mut real, REAL),
            "[view]" if view.is_none() => (&mut view, VIEW),
            // A second file follows.
            "[real]" | "[view]" => break,
            _ if real.is_some() || view.is_some() => continue,
            _ => {
                last_line = line;
                note_value(text, &mut values).map_err(here)?;
                continue;
            }
        };
        *grid = Some(legend.read(&mut cursor, level(values).map_err(here)?.size())?);
    }
    let at_end = |error| LineError { line: last_line, error };
    if real.is_none() && view.is_none() {
        return Err(at_end(NotationError::NoGrid));
    }
    combine(real, view, level(values).map_err(at_end)?)
}

fn note_value(line: &str, values: &mut [Option<usize>; 3]) -> Result<(), NotationError> {
    let Some((key, value)) = line.split_once(':') else { return Ok(()) };
    if let Some(index) = KEYS.iter().position(|&known| known == bare(key)) {
        let (field, value) = (KEYS[index], bare(value));
        let no_count = |_| ContentError::NoCount { field, value: value.chars().take(20).collect() };
        values[index] = Some(value.parse().map_err(no_count).map_err(NotationError::Content)?);
    }
    Ok(())
}

fn level(values: [Option<usize>; 3]) -> Result<Level, NotationError> {
    let value = |index: usize| values[index].ok_or(NotationError::MissingKey(KEYS[index]));
    Ok(Level::new(Size::new(value(0)?, value(1)?)?, value(2)?)?)
}

fn combine(
    real: Option<SymbolGrid>,
    view: Option<SymbolGrid>,
    level: Level,
) -> Result<NotationContent, LineError> {
    let layout = real.map(|real| layout_of(&real, level, |cell| cell == b'*')).transpose()?;
    let Some(drawn) = view else {
        let board = layout.map(|layout| NotationContent::Board { layout, start: None });
        return board.ok_or(LineError { line: 1, error: NotationError::NoGrid });
    };
    let cells = drawn.cells.values();
    let open = cells.iter().filter(|cell| cell.is_ascii_digit()).count();
    let is_lost = cells.iter().any(|cell| matches!(*cell, SHOWN_MINE | WRONG_FLAG));
    let is_won = open == level.safe_cells();
    // A finished game shows where all its mines are.
    let layout = match layout {
        Some(layout) => Some(check_numbers(&drawn, layout)?),
        None if is_lost => layout_of(&drawn, level, |cell| matches!(cell, FLAG | SHOWN_MINE)).ok(),
        None if is_won => layout_of(&drawn, level, |cell| !cell.is_ascii_digit()).ok(),
        None => None,
    };
    let view =
        StatedPosition { position: drawn.position(&[FLAG, WRONG_FLAG]), mines: level.mines() };
    Ok(match layout {
        Some(layout) => {
            NotationContent::Both { layout, view, is_in_play: open > 0 && !is_lost && !is_won }
        }
        None => NotationContent::Position(view),
    })
}

fn layout_of(
    drawn: &SymbolGrid,
    level: Level,
    is_mine: fn(u8) -> bool,
) -> Result<Layout, LineError> {
    let at_top = |error| LineError { line: drawn.lines[0], error };
    let mines: Vec<Pos> = level.size().positions().filter(|&at| is_mine(drawn.cells[at])).collect();
    let (found, stated) = (mines.len(), level.mines());
    if found != stated {
        return Err(at_top(NotationError::Content(ContentError::MapTotal { found, stated })));
    }
    check_numbers(drawn, Layout::new(level.size(), mines).map_err(|error| at_top(error.into()))?)
}

fn check_numbers(drawn: &SymbolGrid, layout: Layout) -> Result<Layout, LineError> {
    let mut numbers = drawn.cells.iter().filter(|(_, cell)| cell.is_ascii_digit());
    match numbers.find(|&(at, cell)| layout.number(at) != Some(cell - b'0')) {
        None => Ok(layout),
        Some((at, cell)) => Err(LineError {
            line: drawn.lines[usize::from(at.row)],
            error: NotationError::WrongNumber { at, shown: cell - b'0' },
        }),
    }
}
