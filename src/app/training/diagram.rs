//! A pattern in the abstract, as a lesson's thumbnail shows it.

use crate::board::{Grid, Pos, Size};
use crate::deduce::Theme;

/// One cell of a diagram.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DiagramCell {
    Number(u8),
    /// An open cell whose number is not used.
    Unused,
    /// A mine that is known beforehand.
    Flag,
    /// Closed, and the numbers prove it safe.
    Safe,
    /// Closed, and the numbers prove it a mine.
    Mine,
    Undecided,
    /// Undecided, and the best guess.
    Safest,
}

/// The forms of a theme's pattern. The first is its thumbnail.
pub fn diagrams(theme: Theme) -> Vec<Grid<DiagramCell>> {
    let drawn: &[&str] = match theme {
        Theme::Single => &["-**/-2-", "Fss/-1-"],
        Theme::OneOne => &["??s/11-"],
        Theme::OneTwo => &["s??*/-12-"],
        Theme::OneTwoOne => &["s*s*s/-121-"],
        Theme::OneTwoTwoOne => &["ss**ss/-1221-"],
        Theme::Reduction => &["s*s*s/-232-/--F--"],
        Theme::Hole => &["sss/?1?/-1-"],
        Theme::Triangle => &["sss/?1?/?1-"],
        Theme::Corner => &["s??*/-13?/--1?/---s", "*??s/-22?/--2?/---*"],
        Theme::Chain => &["s???ss/-12?1-"],
        Theme::MineCount => &["s*s/1-1", "*s*/1-1"],
        Theme::FiftyFifty => &["??/11"],
        Theme::BestGuess => &["??1/?b?/1??"],
        Theme::Efficiency => &["ss-/s1*/--s"],
    };
    drawn.iter().map(|picture| read(picture, sign)).collect()
}

/// What to lay into a board for a puzzle. A triangle seldom survives without its two neighbours.
pub(super) fn plantings(theme: Theme) -> Vec<Grid<DiagramCell>> {
    match theme {
        Theme::Triangle => vec![read("sss-/?1??/?11-/-1--/?---", sign)],
        _ => diagrams(theme),
    }
}

fn sign(symbol: u8) -> DiagramCell {
    match symbol {
        b'-' => DiagramCell::Unused,
        b'F' => DiagramCell::Flag,
        b's' => DiagramCell::Safe,
        b'*' => DiagramCell::Mine,
        b'?' => DiagramCell::Undecided,
        b'b' => DiagramCell::Safest,
        digit => DiagramCell::Number(digit - b'0'),
    }
}

/// Reads one of this module's own pictures, in which `/` starts a row.
pub(super) fn read<T>(picture: &str, cell: impl Fn(u8) -> T) -> Grid<T> {
    let rows: Vec<&[u8]> = picture.split('/').map(str::as_bytes).collect();
    let size = Size::new(rows.len(), rows[0].len()).expect("a picture is small");
    Grid::from_fn(size, |at| cell(rows[usize::from(at.row)][usize::from(at.column)]))
}

/// One of the eight ways to turn and mirror `grid`, by the three low bits of `way`.
pub(super) fn turned<T: Copy>(grid: &Grid<T>, way: u8) -> Grid<T> {
    let (rows, columns) = (grid.size().rows(), grid.size().columns());
    let swapped = Size::new(columns.into(), rows.into()).expect("the sides are those of a grid");
    Grid::from_fn(if way & 1 == 0 { grid.size() } else { swapped }, |at| {
        let (row, column) = if way & 1 == 0 { (at.row, at.column) } else { (at.column, at.row) };
        let row = if way & 2 == 0 { row } else { rows - 1 - row };
        grid[Pos::new(row, if way & 4 == 0 { column } else { columns - 1 - column })]
    })
}
