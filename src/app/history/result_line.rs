//! A friend's result, as Details and the daily calendar copy it in either language.
//!
//! The markup words those lines, and a test of the window holds it to what is read here.

use jiff::civil::Date;

const GAME_NAMES: [&str; 2] = ["Minesweeper", "扫雷"];
const DAILY_OPENINGS: [&str; 2] = ["Minesweeper daily board ", "扫雷每日一局 "];
const SECOND_UNITS: [&str; 2] = ["s", "秒"];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ResultLine {
    /// The day whose board it is. Any other board is named by its code.
    pub daily: Option<Date>,
    /// `None` for a game that was not won.
    pub time_ms: Option<u32>,
}

impl ResultLine {
    /// The first in `text`, whatever a chat program has put around it.
    pub fn find(text: &str) -> Option<Self> {
        text.lines().find_map(|line| {
            let start = GAME_NAMES.iter().filter_map(|name| line.find(name)).min()?;
            let found =
                Self { daily: daily_date(&line[start..]), time_ms: time_ms(&line[start..]) };
            (found != Self::default()).then_some(found)
        })
    }
}

fn daily_date(line: &str) -> Option<Date> {
    let (_, rest) = DAILY_OPENINGS.iter().find_map(|opening| line.split_once(opening))?;
    rest.split_once('·')?.0.trim().parse().ok()
}

/// The first number with two decimals and a unit of seconds.
fn time_ms(line: &str) -> Option<u32> {
    let is_unit = |word: &str| {
        let rest = SECOND_UNITS.iter().find_map(|unit| word.strip_prefix(unit));
        rest.is_some_and(|rest| !rest.starts_with(|c: char| c.is_ascii_alphabetic()))
    };
    let words = || line.split_whitespace();
    words().zip(words().skip(1)).filter(|(_, unit)| is_unit(unit)).find_map(|(number, _)| {
        let (seconds, hundredths) = number.split_once('.').filter(|(_, it)| it.len() == 2)?;
        let [seconds, hundredths] = [seconds, hundredths].map(|it| it.parse::<u32>().ok());
        seconds?.checked_mul(1000)?.checked_add(hundredths? * 10)
    })
}
