//! The links of PTTACGfans' ZiNi calculator, which LlamaSweeper writes too: `?b=SIZE&m=MINES`.

use super::pasted::Cursor;
use super::{Mistake, Noted, Search, bitmap, digits};
use crate::board::{Level, Size};
use crate::formats::error::Slip;
use crate::game::Layout;

const CALCULATOR: &str = "https://pttacgfans.github.io/Minesweeper-ZiNi-Calculator/";
const CELLS_PER_DIGIT: usize = 5;

pub fn write(layout: &Layout) -> String {
    let (columns, rows) = (layout.size().columns(), layout.size().rows());
    let size = match Level::STANDARD.iter().position(|level| level.size() == layout.size()) {
        Some(index) => (index + 1).to_string(),
        None if columns.max(rows) < 100 => format!("{columns:02}{rows:02}"),
        None => format!("{columns:03}{rows:03}"),
    };
    format!("{CALCULATOR}?b={size}&m={}", bitmap::to_digits(&bitmap::of(layout), CELLS_PER_DIGIT))
}

pub(super) fn search(text: &str) -> Search {
    let mut cursor = Cursor::new(text);
    let mut search = Search::Nothing;
    while cursor.seek_word() {
        let before = &text[..text.len() - cursor.rest.len()];
        let line = cursor.line;
        search = search.and(match query(&mut cursor) {
            (Some(size), Some(mut mines)) => {
                Search::of(read(size, &mut mines).map_err(|slip| Mistake { line, slip }))
            }
            (Some(_), None) if before.ends_with('?') => {
                Search::Doubtful(Mistake { line, slip: Slip::MissingKey("m=") })
            }
            _ => Search::Nothing,
        });
    }
    search
}

/// Passes a word, or `key=value` pairs joined by `&`. Gives the value of `b`, and where that of `m`
/// begins.
fn query<'a>(cursor: &mut Cursor<'a>) -> (Option<&'a str>, Option<Cursor<'a>>) {
    let (mut size, mut mines) = (None, None);
    loop {
        let key = cursor.word();
        if !cursor.eat_spaced("=") {
            return (size, mines);
        }
        let value = *cursor;
        match key {
            "b" => size = Some(cursor.word()).filter(|it| it.starts_with(|c: char| c.is_numeric())),
            "m" => (mines, _) = (Some(value), cursor.word()),
            _ => _ = cursor.take_while(|c| c.is_ascii_alphanumeric() || matches!(c, '-' | '_')),
        }
        if !cursor.eat_spaced("&") {
            return (size, mines);
        }
    }
}

fn read(size: &str, mines: &mut Cursor) -> Result<Noted, Slip> {
    let size = board_size(size)?;
    let needed = size.cells().div_ceil(CELLS_PER_DIGIT);
    let digits = digits::take(mines, needed, 1 << CELLS_PER_DIGIT)?;
    let bits = bitmap::from_digits(&digits, CELLS_PER_DIGIT, size)?;
    Ok(Noted::Board { layout: bitmap::layout(&bits, size)?, start: None })
}

fn board_size(value: &str) -> Result<Size, Slip> {
    // LlamaSweeper does not pad the width, so of an odd number of digits the height has more.
    let (columns, rows) = value.split_at(value.len() / 2);
    match (columns.parse(), rows.parse()) {
        (Ok(columns), Ok(rows)) => Ok(Size::new(rows, columns)?),
        (_, Ok(level @ 1..=3)) if columns.is_empty() => Ok(Level::STANDARD[level - 1].size()),
        _ => Err(Slip::BadSize(value.chars().take(10).collect())),
    }
}
