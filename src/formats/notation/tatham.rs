//! The game ID of Simon Tatham's Mines: `WxH[nMINES][a]:[x,y,][m or u]HEX`, and its saved games.

use super::digits::{self, HEX};
use super::pasted::TextCursor;
use super::{LineError, NotationContent, SearchResult, bitmap, mask};
use crate::board::{Pos, Size};
use crate::formats::error::NotationError;
use crate::game::Layout;

const CELLS_PER_DIGIT: usize = 4;

/// Masked, and with the total. A start that is not a safe cell is left out.
pub fn write(layout: &Layout, start: Option<Pos>) -> String {
    let (size, mines) = (layout.size(), layout.level().mines());
    let start = start.filter(|&at| size.contains(at) && !layout.is_mine(at));
    let start = start.map(|at| format!("{},{},", at.column, at.row)).unwrap_or_default();
    let digits = bitmap::to_digits(&mask::put_on(&bitmap::of(layout)), CELLS_PER_DIGIT);
    format!("{}x{}n{mines}:{start}m{digits}", size.columns(), size.rows())
}

pub(super) fn search(text: &str) -> SearchResult {
    if text.lines().any(|line| saved_value(line, "savefile").is_some()) {
        return saved_game(text);
    }
    let mut cursor = TextCursor::new(text);
    let mut search = SearchResult::Nothing;
    while let Some(sides) = cursor.seek_sides() {
        search = search.and(after_sides(cursor, sides));
    }
    search
}

/// A line of a saved game is `KEY:LENGTH:VALUE`.
fn saved_value<'a>(line: &'a str, key: &str) -> Option<&'a str> {
    let rest = line.trim_start_matches([' ', '"']).strip_prefix(key)?.trim_start();
    let (length, value) = rest.strip_prefix(':')?.split_once(':')?;
    length.trim().parse::<usize>().is_ok().then_some(value.trim())
}

/// A saved game holds the two halves of its ID under separate keys.
fn saved_game(text: &str) -> SearchResult {
    let find = |key| (1..).zip(text.lines()).find_map(|(n, it)| Some((n, saved_value(it, key)?)));
    let missing = |key| {
        let line = text.lines().count();
        SearchResult::Broken(LineError { line, error: NotationError::MissingKey(key) })
    };
    if find("game").is_some_and(|(_, game)| !game.starts_with("mines")) {
        return SearchResult::Nothing;
    }
    let Some((_, parameters)) = find("cparams").or_else(|| find("params")) else {
        return missing("CPARAMS");
    };
    let Some((line, description)) = find("desc") else { return missing("DESC") };
    let id = format!("{parameters}:{description}");
    let mut cursor = TextCursor { rest: &id, line };
    cursor.seek_sides().map_or_else(|| missing("CPARAMS"), |sides| after_sides(cursor, sides))
}

fn after_sides(mut cursor: TextCursor, sides: [usize; 2]) -> SearchResult {
    let line = cursor.line;
    let doubtful = |error| SearchResult::Doubtful(LineError { line, error });
    let total = if cursor.eat("n") { cursor.number() } else { None };
    // It says that the board may need a guess.
    cursor.eat("a");
    // Later versions may name the first click here too.
    for axis in ["x", "y"] {
        if total.is_some() && cursor.eat(axis) {
            cursor.number();
        }
    }
    if cursor.eat("#") && !cursor.word().is_empty() {
        return doubtful(NotationError::Seed);
    }
    let is_tight = !cursor.rest.starts_with(": ") && !cursor.rest.starts_with(":\n");
    if !cursor.eat_spaced(":") {
        return if total.is_some() {
            doubtful(NotationError::NoDescription)
        } else {
            SearchResult::Nothing
        };
    }
    let mut ahead = cursor;
    if ahead.eat("r") && ahead.number().is_some() {
        return doubtful(NotationError::Undealt);
    }

    // A label such as `9x9: 10 mines`, or one before another code, begins in the same way.
    let word = { cursor }.word();
    let is_long = word.len() >= 8 && word.contains(char::is_numeric) && !word.contains('x');
    let is_certain = has_start_or_mask(cursor) || (total.is_some() && is_long);
    let is_likely = total.is_some() || is_long || cursor.is_at_end();
    let outcome = description(&mut cursor, sides, total);
    match outcome {
        _ if is_certain => {
            SearchResult::of(line, outcome.map_err(|error| LineError { line, error }))
        }
        Ok(content) if is_likely || (is_tight && word.len() > 2) => {
            SearchResult::Found(vec![(line, content)])
        }
        Err(error) if is_likely => doubtful(error),
        _ => SearchResult::Nothing,
    }
}

/// The masked digits may come after a start that is mistyped.
fn has_start_or_mask(mut cursor: TextCursor) -> bool {
    let mut ahead = cursor;
    if ahead.number().is_some() && ahead.eat_spaced(",") && ahead.number().is_some() {
        return true;
    }
    (0..4).any(|index| {
        let digits = cursor.word().strip_prefix(['m', 'u']).unwrap_or_default();
        cursor.take_while(|c| is_comma(c) || matches!(c, '.' | '/' | '#' | '!'));
        digits.contains(char::is_numeric) && (index == 0 || digits.len() >= 8)
    })
}

/// A spreadsheet splits an ID at its commas, and gives it back with others.
fn is_comma(c: char) -> bool {
    matches!(c, ',' | ';' | ' ' | '"')
}

fn description(
    cursor: &mut TextCursor,
    [columns, rows]: [usize; 2],
    total: Option<usize>,
) -> Result<NotationContent, NotationError> {
    let size = Size::new(rows, columns)?;
    let start = start(cursor, size)?;
    let is_masked = cursor.eat_spaced("m");
    if !is_masked {
        cursor.eat_spaced("u");
    }
    let digits = digits::take(cursor, size.cells().div_ceil(CELLS_PER_DIGIT), HEX)?;
    let mut bits = bitmap::from_digits(&digits, CELLS_PER_DIGIT, size)?;
    if is_masked {
        bits = mask::take_off(&bits);
    }
    let found = bits.iter().filter(|&&is_mine| is_mine).count();
    if let Some(stated) = total.filter(|&stated| stated != found) {
        return Err(NotationError::CodeTotal { found, stated });
    }
    let layout = bitmap::layout(&bits, size)?;
    match start {
        Some(at) if layout.is_mine(at) => Err(NotationError::StartOnMine(at)),
        _ => Ok(NotationContent::Board { layout, start }),
    }
}

fn start(cursor: &mut TextCursor, size: Size) -> Result<Option<Pos>, NotationError> {
    let mut ahead = *cursor;
    let mut field = || (ahead.number(), ahead.take_while(|c| is_comma(c) || c == '\n'));
    let ((x, after_x), (y, after_y)) = (field(), field());
    let is_marked = ahead.rest.starts_with(['m', 'u']);
    // A plain bitmap may be all numerals, and a space or a comma of the sentence may follow it.
    let is_start = { *cursor }.word().len() <= 3 && (is_marked || after_x.contains(','));
    let Some(x) = x.filter(|_| is_start) else { return Ok(None) };
    let y = y.filter(|_| !after_y.is_empty()).ok_or(NotationError::BadStart)?;
    *cursor = ahead;
    let at = u8::try_from(y).ok().zip(u8::try_from(x).ok()).map(|(y, x)| Pos::new(y, x));
    at.filter(|&at| size.contains(at)).map(Some).ok_or(NotationError::StartOffBoard { x, y, size })
}
