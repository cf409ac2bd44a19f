//! Numbers as people type them into a field.

use std::ops::RangeInclusive;

use crate::formats::half_width;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FieldError {
    Empty,
    NotANumber,
    TooSmall,
    TooLarge,
}

/// Reads digits as an input method may deliver them: full-width, and with spaces.
pub(crate) fn typed_number(typed: &str, range: RangeInclusive<usize>) -> Result<usize, FieldError> {
    let text: String = typed.chars().filter(|c| !c.is_whitespace()).map(half_width).collect();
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
