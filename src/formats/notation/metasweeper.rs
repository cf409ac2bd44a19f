//! Metasweeper's `.board`: `key: value` lines, a `[real]` grid with the mines, and a `[view]` grid
//! with what the player sees. Either grid may be missing, and both may be drawn in emoji.

use super::pasted::TextCursor;
use super::rows::{Legend, SymbolGrid, is_filler};
use super::{LineError, NotationContent, PositionWithTotal, SearchResult};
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
        'u' | '?' | '⬜' | '❓' => Some(CLOSED),
        'f' | '🚩' => Some(FLAG),
        'x' | '💥' => Some(EXPLODED),
        '@' | '*' | '💣' => Some(SHOWN_MINE),
        '#' | '❌' => Some(WRONG_FLAG),
        _ => None,
    },
};
pub const CLOSED: u8 = b'u';
pub const FLAG: u8 = b'f';
pub const SHOWN_MINE: u8 = b'*';
pub const EXPLODED: u8 = b'x';
pub const WRONG_FLAG: u8 = b'#';

pub fn has_grid(text: &str) -> bool {
    text.lines().any(|line| matches!(bare(line), "[real]" | "[view]"))
}

pub(super) fn search(text: &str) -> SearchResult {
    if !has_grid(text) && !text.contains(SIGNATURE) {
        return SearchResult::Nothing;
    }
    let mut cursor = TextCursor::new(text);
    let mut search = SearchResult::Nothing;
    loop {
        let line = cursor.line;
        search = search.and(SearchResult::of(line, read(&mut cursor)));
        if matches!(search, SearchResult::Broken(_)) || !has_grid(cursor.rest) {
            return search;
        }
    }
}

fn bare(line: &str) -> &str {
    line.trim_matches(is_filler)
}

/// Reads one file, and stops before the next.
fn read(cursor: &mut TextCursor) -> Result<NotationContent, LineError> {
    let mut values = [None; KEYS.len()];
    let (mut real, mut view) = (None, None);
    let mut last_line = cursor.line;
    let mut after_grids = *cursor;
    while !cursor.rest.is_empty() && (real.is_none() || view.is_none()) {
        let (line, text) = (cursor.line, bare(cursor.rest_of_line()));
        let here = |error| LineError { line, error };
        let (grid, legend) = match text {
            "" => continue,
            "[real]" if real.is_none() => (&mut real, REAL),
            "[view]" if view.is_none() => (&mut view, VIEW),
            "[real]" | "[view]" => break,
            _ if (real.is_some() || view.is_some()) && text.starts_with(KEYS[0]) => break,
            _ if real.is_some() || view.is_some() => continue,
            _ => {
                last_line = line;
                note_value(text, &mut values).map_err(here)?;
                continue;
            }
        };
        *grid = Some(legend.read(cursor, level(values).map_err(here)?.size())?);
        after_grids = *cursor;
    }
    *cursor = after_grids;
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
    let Some(view) = view else {
        let real = real.ok_or(LineError { line: 1, error: NotationError::NoGrid })?;
        let layout = layout_of(&real, Some(level.mines()), None, is_shown_mine)?;
        return Ok(NotationContent::Board { layout, start: None });
    };
    // The analysis mode knows no mines, and writes zeros for them.
    let is_real = |real: &SymbolGrid| {
        real.cells.values().contains(&SHOWN_MINE)
            || (level.mines() == 0 && view.cells.values().iter().all(|cell| b"0uf".contains(cell)))
    };
    with_view(real.filter(is_real), &view, Some(level.mines()))
}

fn is_shown_mine(cell: u8) -> bool {
    matches!(cell, SHOWN_MINE | EXPLODED)
}

/// What the player sees, and the mines where `real` or the end of the game shows them.
pub(super) fn with_view(
    real: Option<SymbolGrid>,
    view: &SymbolGrid,
    total: Option<usize>,
) -> Result<NotationContent, LineError> {
    let cells = view.cells.values();
    let open = cells.iter().filter(|cell| cell.is_ascii_digit()).count();
    let is_lost = cells.iter().any(|&cell| is_shown_mine(cell) || cell == WRONG_FLAG);
    let is_won = total == Some(cells.len() - open);
    let exploded = view.cells.iter().find(|(_, cell)| **cell == EXPLODED).map(|(at, _)| at);
    let shown = |is_mine| layout_of(view, total, exploded, is_mine);
    let layout = match real {
        Some(real) => {
            let layout = layout_of(&real, total, exploded, is_shown_mine)?;
            Some(check_numbers(view, layout, exploded)?)
        }
        None if is_lost => shown(|cell| cell == FLAG || is_shown_mine(cell)).ok(),
        None if is_won => shown(|cell| !cell.is_ascii_digit()).ok(),
        None => None,
    };
    let view = PositionWithTotal { position: view.position(&[FLAG, WRONG_FLAG]), mines: total };
    Ok(match layout {
        Some(layout) => {
            NotationContent::Both { layout, view, is_in_play: open > 0 && !is_lost && !is_won }
        }
        None => NotationContent::Position(view),
    })
}

/// To punish a guess, Metasweeper puts a mine under it and leaves the total as it was.
pub(super) fn layout_of(
    grid: &SymbolGrid,
    total: Option<usize>,
    exploded: Option<Pos>,
    is_mine: fn(u8) -> bool,
) -> Result<Layout, LineError> {
    let at_top = |error| LineError { line: grid.lines[0], error };
    let size = grid.cells.size();
    let mines: Vec<Pos> = size.positions().filter(|&at| is_mine(grid.cells[at])).collect();
    let (found, stated) = (mines.len(), total.unwrap_or(mines.len()));
    let is_added = found == stated + 1 && exploded.is_some_and(|at| mines.contains(&at));
    if found != stated && !is_added {
        return Err(at_top(NotationError::Content(ContentError::MapTotal { found, stated })));
    }
    check_numbers(grid, Layout::new(size, mines).map_err(|error| at_top(error.into()))?, exploded)
}

/// A number need not count the mine that exploded, which may have been added last.
fn check_numbers(
    grid: &SymbolGrid,
    layout: Layout,
    exploded: Option<Pos>,
) -> Result<Layout, LineError> {
    let is_beside = |at| exploded.is_some_and(|it| layout.size().neighbours(it).any(|n| n == at));
    let is_right = |at, shown: u8| {
        layout.number(at) == Some(shown) || (layout.number(at) == Some(shown + 1) && is_beside(at))
    };
    let mut numbers = grid.cells.iter().filter(|(_, cell)| cell.is_ascii_digit());
    match numbers.find(|&(at, cell)| !is_right(at, cell - b'0')) {
        None => Ok(layout),
        Some((at, cell)) => Err(LineError {
            line: grid.lines[usize::from(at.row)],
            error: NotationError::WrongNumber { at, shown: cell - b'0' },
        }),
    }
}
