//! Numbers as people type them into a field.

use std::ops::RangeInclusive;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FieldError {
    Empty,
    NotANumber,
    TooSmall,
    TooLarge,
}

/// Reads digits as an input method may deliver them: full-width, and with spaces.
pub(crate) fn typed_number(typed: &str, range: RangeInclusive<usize>) -> Result<usize, FieldError> {
    let narrow = |c: char| match c {
        '\u{FF01}'..='\u{FF5E}' => char::from((c as u32 - 0xFEE0) as u8),
        other => other,
    };
    let text: String = typed.chars().filter(|c| !c.is_whitespace()).map(narrow).collect();
    let digits = text.strip_prefix(['-', '+']).unwrap_or(&text);
    if text.is_empty() {
        return Err(FieldError::Empty);
    }
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(FieldError::NotANumber);
    }
    match digits.parse().unwrap_or(usize::MAX) {
        value if text.starts_with('-') || value < *range.start() => Err(FieldError::TooSmall),
        value if value > *range.end() => Err(FieldError::TooLarge),
        value => Ok(value),
    }
}
