//! A friend's result, as Details and the daily calendar copy it in either language.
//!
//! The markup words those lines, and a test of the window holds it to what is read here.

use jiff::civil::Date;

use crate::formats::half_width;

const GAME_NAMES: [&str; 2] = ["minesweeper", "扫雷"];
const DAILY_WORDS: [&str; 2] = ["daily board", "每日一局"];
const SECOND_UNITS: [&str; 2] = ["s", "秒"];
/// How far into a text a result is looked for, and how long it is without its code.
const SEARCHED_CHARS: usize = 1 << 16;
const RESULT_CHARS: usize = 100;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ResultLine {
    /// The day whose board it is. Any other board is named by its code.
    pub daily: Option<Date>,
    /// `None` for a game that was not won.
    pub time_ms: Option<u32>,
}

impl ResultLine {
    /// The first in `text`, whatever a chat or a mail has put around it, and wherever it broke it.
    pub fn find(text: &str) -> Option<Self> {
        let plain = text.chars().take(SEARCHED_CHARS).map(|c| half_width(c).to_ascii_lowercase());
        let plain: String = plain.collect();
        let words =
            plain.split(|c: char| c.is_whitespace() || c == '>').filter(|it| !it.is_empty());
        let plain = words.collect::<Vec<_>>().join(" ");
        plain.char_indices().find_map(|(start, _)| {
            let rest = GAME_NAMES.iter().find_map(|name| plain[start..].strip_prefix(name))?;
            let rest: String = rest.chars().take(RESULT_CHARS).collect();
            let found = Self { daily: daily_date(&rest), time_ms: time_ms(&rest) };
            (found != Self::default()).then_some(found)
        })
    }
}

fn daily_date(text: &str) -> Option<Date> {
    let mut rest = DAILY_WORDS.iter().filter_map(|words| text.split_once(words));
    rest.next()?.1.trim_start().get(.."2000-01-01".len())?.parse().ok()
}

/// The first number with two decimals and a unit of seconds.
fn time_ms(text: &str) -> Option<u32> {
    text.match_indices('.').find_map(|(point, _)| {
        let (before, after) = (&text[..point], &text[point + 1..]);
        let (hundredths, unit) = after.split_at_checked(2)?;
        let rest = SECOND_UNITS.iter().find_map(|it| unit.trim_start().strip_prefix(it));
        rest.filter(|rest| !rest.starts_with(|c: char| c.is_ascii_alphabetic()))?;
        let seconds = before.rsplit(|c: char| !c.is_ascii_digit()).next()?;
        let [seconds, hundredths] = [seconds, hundredths].map(|it| it.parse::<u32>().ok());
        seconds?.checked_mul(1000)?.checked_add(hundredths? * 10)
    })
}
