//! Undoes what links, chats and input methods do to a text, and steps through the result.

use percent_encoding::percent_decode_str;

use crate::formats::text;

/// In lower case and ASCII punctuation, with `\n` between the lines and one space for any other
/// blank. Quote marks at the start of a line and invisible characters are gone.
pub fn plain(text: &str) -> String {
    // Twice, for a link that a mail or chat program has wrapped in one of its own.
    let decoded = |text: &str| percent_decode_str(text).decode_utf8_lossy().into_owned();
    let text = decoded(&decoded(text)).replace(text::FENCE, " ");
    let mut plain = String::with_capacity(text.len());
    for (_, line) in text::lines(&text) {
        let line = line.chars().filter(|&c| !text::is_invisible(c)).map(plain_char);
        plain.extend(line.skip_while(|c| matches!(c, '>' | ' ')));
        plain.push('\n');
    }
    plain.replace("&amp;", "&")
}

fn plain_char(c: char) -> char {
    match text::half_width(c) {
        '×' => 'x',
        '、' => ',',
        '。' => '.',
        '【' => '[',
        '】' => ']',
        '“' | '”' | '‘' | '’' | '「' | '」' | '\'' | '`' => '"',
        // A form writes a space as a plus.
        c if c == '+' || text::is_blank(c) => ' ',
        c => c.to_ascii_lowercase(),
    }
}

/// A place in a plain text.
#[derive(Clone, Copy)]
pub struct TextCursor<'a> {
    pub rest: &'a str,
    /// From 1.
    pub line: usize,
}

impl<'a> TextCursor<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text, line: 1 }
    }

    fn advance(&mut self, bytes: usize) -> &'a str {
        let (passed, rest) = self.rest.split_at(bytes);
        self.rest = rest;
        self.line += passed.bytes().filter(|&byte| byte == b'\n').count();
        passed
    }

    pub fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
        self.advance(self.rest.find(|c| !wanted(c)).unwrap_or(self.rest.len()))
    }

    /// Passes `expected` if it comes next.
    pub fn eat(&mut self, expected: &str) -> bool {
        self.rest.starts_with(expected) && !self.advance(expected.len()).is_empty()
    }

    /// Passes `expected` if it comes next, and the blanks and line breaks on both sides of it.
    pub fn eat_spaced(&mut self, expected: &str) -> bool {
        let mut ahead = *self;
        ahead.blanks();
        let is_next = ahead.eat(expected);
        if is_next {
            ahead.blanks();
            *self = ahead;
        }
        is_next
    }

    pub fn blanks(&mut self) -> &'a str {
        self.take_while(|c| matches!(c, ' ' | '\n'))
    }

    /// Letters and digits of ASCII.
    pub fn word(&mut self) -> &'a str {
        self.take_while(|c| c.is_ascii_alphanumeric())
    }

    /// Moves to the next word, if there is one.
    pub fn seek_word(&mut self) -> bool {
        self.take_while(|c| !c.is_ascii_alphanumeric());
        !self.rest.is_empty()
    }

    /// `None` also for more digits than any count in a notation has.
    pub fn number(&mut self) -> Option<usize> {
        self.take_while(|c| c.is_ascii_digit()).parse().ok()
    }

    /// Passes the next `WIDTHxHEIGHT`, and gives the two.
    pub fn seek_sides(&mut self) -> Option<[usize; 2]> {
        while !self.rest.is_empty() {
            self.take_while(|c| !c.is_ascii_digit());
            if let Some(width) = self.number()
                && self.eat("x")
                && let Some(height) = self.number()
            {
                return Some([width, height]);
            }
        }
        None
    }

    /// The rest of this line. The cursor moves to the next.
    pub fn rest_of_line(&mut self) -> &'a str {
        let line = self.take_while(|c| c != '\n');
        self.eat("\n");
        line
    }

    pub fn is_at_end(mut self) -> bool {
        self.take_while(|c| !c.is_alphanumeric());
        self.rest.is_empty()
    }
}
