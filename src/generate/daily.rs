//! The daily board, which follows from the date alone.
//!
//! A date keeps its board in every release, so nothing here may change. `tests/promises` holds it.

use jiff::Span;
use jiff::civil::{Date, Weekday};
use rand::Rng;

use crate::board::{Level, Pos, Size};
use crate::game::Layout;
use crate::generate::graded::{self, Grade, GradeError};
use crate::generate::{FirstClick, Seed, below};
use crate::solver::Budget;

/// The series of seeds in which each date has its own: "daily" in ASCII.
const SERIES: u64 = 0x64_61_69_6c_79;
/// The fewest cells between the start and an edge.
const INSET: u8 = 2;

/// One day's board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Daily {
    pub date: Date,
    pub level: Level,
    pub grade: Grade,
    /// The first click, which opens an area.
    pub start: Pos,
    pub layout: Layout,
}

/// What the board of `date` is like, without dealing it.
pub fn plan(date: Date) -> (Level, Grade) {
    let (columns, rows, mines, grade) = match date.weekday() {
        Weekday::Monday => (12, 12, 22, Grade::Easy),
        Weekday::Tuesday => (16, 16, 40, Grade::Easy),
        Weekday::Wednesday => (16, 16, 46, Grade::Normal),
        Weekday::Thursday => (20, 16, 60, Grade::Normal),
        Weekday::Friday => (20, 16, 62, Grade::Hard),
        Weekday::Saturday => (24, 16, 78, Grade::Hard),
        Weekday::Sunday => (30, 16, 99, Grade::Evil),
    };
    let level = Size::new(rows, columns).and_then(|size| Level::new(size, mines));
    (level.expect("the week's levels are valid"), grade)
}

/// Those of a week's seven days.
pub fn levels() -> impl Iterator<Item = Level> {
    Date::ZERO.series(Span::new().days(1)).take(7).map(|day| plan(day).0)
}

/// Whether some day of the week has `level`.
pub fn has_level(level: Level) -> bool {
    levels().any(|it| it == level)
}

/// Deals the board of `date`. It fails only if the budget runs out.
pub fn board(date: Date, budget: &mut Budget) -> Result<Daily, GradeError> {
    let (level, grade) = plan(date);
    let digits =
        i64::from(date.year()) * 10_000 + i64::from(date.month()) * 100 + i64::from(date.day());
    let mut rng = Seed::new(SERIES).nth(digits.cast_unsigned()).rng();
    let [row, column] = [level.size().rows(), level.size().columns()]
        .map(|side| INSET + below(usize::from(side - 2 * INSET), &mut rng) as u8);
    let (start, seed) = (Pos::new(row, column), Seed::new(rng.next_u64()));
    let layout = graded::deal(level, grade, start, FirstClick::Opening, seed, budget, &mut |_| {})?;
    Ok(Daily { date, level, grade, start, layout })
}
