//! JSMinesweeper's `.mine`: `WIDTHxHEIGHTxMINES`, and then the rows of a position.

use super::pasted::TextCursor;
use super::rows::{Legend, is_filler};
use super::{LineError, NotationContent, PositionWithTotal, SearchResult};
use crate::board::{Clues, LevelError, Pos, Size};
use crate::formats::error::NotationError;

const LEGEND: Legend = Legend {
    symbols: "H F",
    has_comments: false,
    symbol: |c| match c {
        'h' | '.' | '?' => Some(b'h'),
        'f' | 'm' => Some(b'f'),
        _ => None,
    },
};

pub fn write(clues: &Clues, flags: &[Pos]) -> String {
    let size = clues.size();
    let mut cells = clues.numbers().map(|number| number.map_or('H', |it| char::from(b'0' + it)));
    for &at in flags.iter().filter(|&&at| size.contains(at) && clues.numbers()[at].is_none()) {
        cells[at] = 'F';
    }
    let mut text = format!("{}x{}x{}\n", size.columns(), size.rows(), clues.mines());
    cells.rows().for_each(|row| text.extend(row.iter().chain(&['\n'])));
    text
}

pub(super) fn search(text: &str) -> SearchResult {
    let mut cursor = TextCursor::new(text);
    let mut search = SearchResult::Nothing;
    while let Some(sides) = cursor.seek_sides() {
        if cursor.eat("x")
            && let Some(mines) = cursor.number()
        {
            search = search.and(after_header(&mut cursor, sides, mines));
        }
    }
    search
}

fn after_header(cursor: &mut TextCursor, sides: [usize; 2], mines: usize) -> SearchResult {
    let line = cursor.line;
    if cursor.eat("&analysis=") {
        return SearchResult::Broken(LineError { line, error: NotationError::CompressedLink });
    }
    let mut ahead = *cursor;
    ahead.take_while(is_filler);
    let word = ahead.take_while(|c| !is_filler(c) && c != '\n');
    let is_folded = word.len() == sides[0] && LEGEND.resembles(TextCursor::new(word));
    // Of several sizes in a sentence, the rows belong to the last.
    if !is_folded && ahead.seek_sides().is_some() && ahead.line == line {
        return SearchResult::Nothing;
    }
    let sequel = cursor.rest_of_line();
    if is_folded {
        // A field of one line turns the line breaks into spaces.
        let unfolded = sequel.replace(is_filler, "\n");
        let mut outcome = read(&mut TextCursor::new(&unfolded), line, sides, mines);
        match &mut outcome {
            Ok(view) => view.position.line = line,
            Err(error) => error.line = line,
        }
        return SearchResult::of(line, outcome.map(NotationContent::Position));
    }
    let has_rows = LEGEND.resembles(*cursor);
    let mut ahead = *cursor;
    match read(&mut ahead, line, sides, mines) {
        // A text board may have its level as a title.
        Err(LineError { error: NotationError::BadCell { typed: '*', .. }, .. }) => {
            SearchResult::Nothing
        }
        Err(_) if !has_rows && sequel.contains(char::is_alphanumeric) => SearchResult::Nothing,
        Err(error) if !has_rows => SearchResult::Doubtful(error),
        outcome => {
            *cursor = ahead;
            SearchResult::of(line, outcome.map(NotationContent::Position))
        }
    }
}

fn read(
    cursor: &mut TextCursor,
    line: usize,
    [columns, rows]: [usize; 2],
    mines: usize,
) -> Result<PositionWithTotal, LineError> {
    let in_header = |error: LevelError| LineError { line, error: error.into() };
    let size = Size::new(rows, columns).map_err(in_header)?;
    if mines > size.cells() {
        return Err(in_header(LevelError::Mines { size, mines }));
    }
    Ok(PositionWithTotal {
        position: LEGEND.read(cursor, size)?.position(b"f"),
        mines: Some(mines),
    })
}
