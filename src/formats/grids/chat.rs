//! Grids as chats and their bots write them.

use std::borrow::Cow;

/// The names of emoji, and the cells that they stand for.
const SHORTCODES: [(&str, &str); 17] = [
    (":zero:", "0"),
    (":one:", "1"),
    (":two:", "2"),
    (":three:", "3"),
    (":four:", "4"),
    (":five:", "5"),
    (":six:", "6"),
    (":seven:", "7"),
    (":eight:", "8"),
    (":bomb:", "💣"),
    (":boom:", "💥"),
    (":collision:", "💥"),
    (":white_large_square:", "⬜"),
    (":black_large_square:", "⬛"),
    (":blue_square:", "🟦"),
    (":triangular_flag_on_post:", "🚩"),
    (":question:", "❓"),
];

/// What Discord and Telegram, and what Reddit, put around a hidden cell.
const SPOILER_MARKS: [&str; 3] = ["||", ">!", "!<"];

/// The cell that an emoji stands for. A square is a closed cell in a position, and a safe one in a
/// board.
pub fn emoji_cell(c: char) -> Option<char> {
    match c {
        '💣' | '💥' => Some('*'),
        '⬜' | '⬛' | '🟦' => Some('.'),
        '🚩' => Some('F'),
        '❓' => Some('?'),
        _ => None,
    }
}

/// Without spoiler marks and the names of emoji. The lines keep their numbers.
pub fn without_markup(text: &str) -> Cow<'_, str> {
    if !text.contains(':') && !SPOILER_MARKS.iter().any(|mark| text.contains(mark)) {
        return Cow::Borrowed(text);
    }
    Cow::Owned(text.split_inclusive(['\n', '\r']).map(plain_line).collect())
}

fn plain_line(typed: &str) -> Cow<'_, str> {
    let mut line = Cow::Borrowed(typed);
    let lower = if typed.contains(':') { typed.to_ascii_lowercase() } else { String::new() };
    for (name, cell) in SHORTCODES {
        if lower.contains(name) {
            line = line.to_ascii_lowercase().replace(name, cell).into();
        }
    }
    // In any other line, `||` is a table's empty cell.
    let has_emoji = line != typed || line.contains(|c| c == '\u{20e3}' || emoji_cell(c).is_some());
    let is_hidden = SPOILER_MARKS.iter().any(|mark| line.trim_start().starts_with(mark))
        && SPOILER_MARKS.iter().any(|mark| line.trim_end().ends_with(mark));
    if has_emoji || is_hidden {
        for mark in SPOILER_MARKS.iter().chain(&["`"]) {
            line = line.replace(mark, " ").into();
        }
    }
    line
}
