//! The game ID of Simon Tatham's Mines: `WxH[nMINES][a]:[x,y,][m or u]HEX`.

use super::digits::{self, HEX};
use super::pasted::Cursor;
use super::{Mistake, Noted, Search, bitmap, mask};
use crate::board::{Pos, Size};
use crate::formats::error::Slip;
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

pub(super) fn search(text: &str) -> Search {
    let mut cursor = Cursor::new(text);
    let mut search = Search::Nothing;
    while let Some(sides) = cursor.seek_sides() {
        search = search.and(after_sides(&mut cursor, sides));
    }
    search
}

fn after_sides(cursor: &mut Cursor, sides: [usize; 2]) -> Search {
    let line = cursor.line;
    let doubtful = |slip| Search::Doubtful(Mistake { line, slip });
    let total = if cursor.eat("n") { cursor.number() } else { None };
    // It says that the board may need a guess.
    cursor.eat("a");
    if cursor.eat("#") && !cursor.word().is_empty() {
        return doubtful(Slip::Seed);
    }
    if !cursor.eat_spaced(":") {
        return if total.is_some() { doubtful(Slip::NoDescription) } else { Search::Nothing };
    }
    let mut ahead = *cursor;
    if ahead.eat("r") && ahead.number().is_some() {
        return doubtful(Slip::Undealt);
    }
    let is_certain = resembles_description(*cursor);
    let may_be_cut = total.is_some() || cursor.is_at_end();
    match description(cursor, sides, total) {
        Err(slip) if !is_certain && may_be_cut => doubtful(slip),
        Err(_) if !is_certain => Search::Nothing,
        outcome => Search::of(outcome.map_err(|slip| Mistake { line, slip })),
    }
}

/// Tells an ID from a title such as `9x9: 10 mines`.
fn resembles_description(mut cursor: Cursor) -> bool {
    let mut ahead = cursor;
    let has_start = ahead.number().is_some() && ahead.eat_spaced(",") && ahead.number().is_some();
    let word = cursor.word();
    let numerals = word.bytes().filter(u8::is_ascii_digit).count();
    has_start || numerals >= 6 || (numerals > 0 && word.starts_with(['m', 'u']))
}

fn description(
    cursor: &mut Cursor,
    [columns, rows]: [usize; 2],
    total: Option<usize>,
) -> Result<Noted, Slip> {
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
        return Err(Slip::CodeTotal { found, stated });
    }
    let layout = bitmap::layout(&bits, size)?;
    match start {
        Some(at) if layout.is_mine(at) => Err(Slip::StartOnMine(at)),
        _ => Ok(Noted::Board { layout, start }),
    }
}

fn start(cursor: &mut Cursor, size: Size) -> Result<Option<Pos>, Slip> {
    let mut ahead = *cursor;
    let digits = ahead.take_while(|c| c.is_ascii_digit());
    // A plain bitmap may be all numerals, and a comma of the sentence may follow it.
    let is_bitmap = digits.len() > 3 && digits.len() >= size.cells().div_ceil(CELLS_PER_DIGIT);
    let Some(x) = digits.parse::<usize>().ok().filter(|_| !is_bitmap && ahead.eat_spaced(","))
    else {
        return Ok(None);
    };
    let y = ahead.number().filter(|_| ahead.eat_spaced(",")).ok_or(Slip::BadStart)?;
    *cursor = ahead;
    let at = u8::try_from(y).ok().zip(u8::try_from(x).ok()).map(|(y, x)| Pos::new(y, x));
    at.filter(|&at| size.contains(at)).map(Some).ok_or(Slip::StartOffBoard { x, y, size })
}
