//! What an analysed position showed, kept to know a daily board by.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::board::{Grid, Pos};
use crate::game::Layout;
use crate::generate::daily;

/// The least sum of numbers that names a board. Each 4 more make a match by chance about 16 times
/// rarer, and a part has some hundred places in which to match.
const SUM_OF_A_WHOLE: u32 = 8;
const SUM_OF_A_PART: u32 = 20;
/// A position is compared with a few boards of days close to it, but with ever more of the others.
const MORE_FOR_A_FAR_DAY: u32 = 12;
const CLOSE_DAYS: i32 = 7;

/// The first rows of a position, as many as it takes to tell its board from any other.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Glimpse {
    on: Date,
    rows: u8,
    columns: u8,
    /// A digit for each open cell, and a dot for any other.
    numbers: Vec<String>,
}

impl Glimpse {
    /// `None` if `numbers` are too few to name a board, or fit on no daily one.
    pub fn new(numbers: &Grid<Option<u8>>, on: Date) -> Option<Self> {
        let (rows, columns) = (numbers.size().rows(), numbers.size().columns());
        let fits =
            daily::levels().any(|it| rows <= it.size().rows() && columns <= it.size().columns());
        let mut sum = 0;
        let mut drawn = Vec::new();
        for row in numbers.rows().take_while(|_| fits) {
            let mut line = String::new();
            for number in row {
                let number = number.filter(|_| sum < SUM_OF_A_PART + MORE_FOR_A_FAR_DAY);
                sum += u32::from(number.unwrap_or(0));
                line.push(number.map_or('.', |it| char::from(b'0' + it)));
            }
            drawn.push(line.trim_end_matches('.').to_owned());
        }
        while drawn.pop_if(|line| line.is_empty()).is_some() {}
        (sum >= SUM_OF_A_WHOLE).then_some(Self { on, rows, columns, numbers: drawn })
    }

    /// Whether its numbers stand somewhere on the board of `date`, and too many to do so by chance.
    pub fn is_of(&self, layout: &Layout, date: Date) -> bool {
        let size = layout.size();
        let spare =
            size.rows().checked_sub(self.rows).zip(size.columns().checked_sub(self.columns));
        let Some((down, right)) = spare else { return false };
        let is_close = (date - self.on).get_days().abs() <= CLOSE_DAYS;
        let least = if (down, right) == (0, 0) { SUM_OF_A_WHOLE } else { SUM_OF_A_PART }
            + if is_close { 0 } else { MORE_FOR_A_FAR_DAY };
        let lies_at = |corner: Pos| {
            self.shown().all(|(row, column, number)| {
                let at = size.pos(i64::from(corner.row) + row, i64::from(corner.column) + column);
                at.and_then(|at| layout.number(at)).map(u32::from) == Some(number)
            })
        };
        self.shown().map(|(.., number)| number).sum::<u32>() >= least
            && size.positions().filter(|at| at.row <= down && at.column <= right).any(lies_at)
    }

    /// Each number after its row and column.
    fn shown(&self) -> impl Iterator<Item = (i64, i64, u32)> {
        (0..).zip(&self.numbers).flat_map(|(row, line)| {
            (0..)
                .zip(line.chars())
                .filter_map(move |(column, c)| Some((row, column, c.to_digit(9)?)))
        })
    }
}
