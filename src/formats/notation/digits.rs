//! A known number of digits, which a chat may have broken over lines and followed with words.

use super::pasted::TextCursor;
use crate::formats::error::NotationError;

pub const HEX: u32 = 16;

/// The values of the next `needed` digits.
pub fn take(cursor: &mut TextCursor, needed: usize, radix: u32) -> Result<Vec<u8>, NotationError> {
    let mut last = cursor.word();
    let mut typed = last.to_owned();
    // Letters alone may be a word of the sentence, so a message does not count them.
    let mut certain = typed.len();
    while typed.len() < needed {
        let mut ahead = *cursor;
        let (gap, word) = (ahead.blanks(), ahead.word());
        let piece = DigitRun { word, gap, radix };
        if ahead.rest.starts_with(':') || !piece.continues(last, needed - typed.len()) {
            break;
        }
        (*cursor, last) = (ahead, word);
        typed.push_str(word);
        if piece.has_numeral() {
            certain = typed.len();
        }
    }

    let bad = |index: usize, typed| NotationError::BadDigit { typed, number: index + 1, radix };
    let values = typed.chars().take(needed).enumerate();
    let values = values.map(|(index, c)| Ok(c.to_digit(radix).ok_or_else(|| bad(index, c))? as u8));
    let values = values.collect::<Result<Vec<u8>, NotationError>>()?;
    match needed.checked_sub(typed.len()) {
        Some(0) => Ok(values),
        None => Err(NotationError::ExtraDigits { extra: typed.len() - needed, needed }),
        Some(missing) => Err(match intruder(*cursor, missing) {
            Some(sign) => bad(typed.len(), sign),
            None => NotationError::MissingDigits { missing: needed - certain, needed },
        }),
    }
}

/// A sign in place of a digit, or between two: the missing digits follow it.
fn intruder(cursor: TextCursor, missing: usize) -> Option<char> {
    let sign = cursor.rest.chars().next().filter(|c| !matches!(c, ' ' | '\n' | '&'))?;
    let after = TextCursor::new(&cursor.rest[sign.len_utf8()..]).word().len();
    (after > 0 && (after == missing || after + 1 == missing)).then_some(sign)
}

/// A word after some of the digits.
struct DigitRun<'a> {
    word: &'a str,
    gap: &'a str,
    radix: u32,
}

impl DigitRun<'_> {
    fn has_numeral(&self) -> bool {
        self.word.contains(|c: char| c.is_ascii_digit())
    }

    fn continues(&self, last: &str, missing: usize) -> bool {
        let length = self.word.len();
        let is_valid = self.word.chars().all(|c| c.is_digit(self.radix));
        match (is_valid, self.has_numeral()) {
            _ if length == 0 => false,
            (true, true) => true,
            (true, false) if self.radix == HEX => length <= missing,
            // Most English words are numbers in base 32.
            (true, false) => length <= missing.min(2) && self.gap.contains('\n'),
            // A mistyped piece, which is worth naming.
            (false, true) => length == missing || length >= last.len(),
            (false, false) => false,
        }
    }
}
