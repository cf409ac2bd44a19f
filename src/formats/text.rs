//! Text in whatever encoding a file happens to have.

use std::borrow::Cow;

use encoding_rs::{Encoding, GB18030, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// Enough of a file's beginning to tell what kind of file it is.
const SAMPLE_BYTES: usize = 512;

/// Decodes a text file: UTF-8 or UTF-16, with or without a byte order mark, or a legacy code page.
pub(crate) fn decode_text(bytes: &[u8]) -> String {
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(|| (unmarked(bytes), 0));
    let bytes = &bytes[mark..];
    match str::from_utf8(bytes) {
        _ if encoding != UTF_8 => encoding.decode_without_bom_handling(bytes).0.into_owned(),
        Ok(text) => text.to_owned(),
        // A converter copies a name's bytes as they are, so each line may have its own code page.
        Err(_) => bytes.split_inclusive(|&byte| byte == b'\n').map(decode_unknown).collect(),
    }
}

/// Mostly ASCII text in UTF-16 has a zero in every other byte.
fn unmarked(bytes: &[u8]) -> &'static Encoding {
    let units = bytes[..bytes.len().min(SAMPLE_BYTES)].as_chunks::<2>().0;
    let many_are_ascii = |low: usize| {
        let ascii = units.iter().filter(|unit| unit[low] != 0 && unit[1 - low] == 0);
        ascii.count() * 3 > units.len()
    };
    match (many_are_ascii(0), many_are_ascii(1)) {
        (true, false) => UTF_16LE,
        (false, true) => UTF_16BE,
        _ => UTF_8,
    }
}

pub fn beginning(bytes: &[u8]) -> String {
    decode_text(&bytes[..bytes.len().min(SAMPLE_BYTES)])
}

/// Every binary format has a control character among its first bytes.
pub fn is_text(bytes: &[u8]) -> bool {
    beginning(bytes).chars().all(|c| !c.is_ascii_control() || is_blank(c))
}

/// White space, and the invisible marks that editors and joined files leave behind.
pub fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}' | '\u{1a}')
}

/// The trimmed lines with their numbers from 1, whether they end in LF, CRLF or CR.
pub fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    let lines = text.split('\n').flat_map(|line| line.trim_end_matches('\r').split('\r'));
    (1..).zip(lines.map(|line| line.trim_matches(is_blank)))
}

/// A player's name from a binary file, without its padding.
pub fn decode_name(bytes: &[u8]) -> String {
    tidy_name(&decode_unknown(bytes))
}

pub fn tidy_name(name: &str) -> String {
    const MAX_CHARS: usize = 255;
    name.trim_matches(|c| is_blank(c) || c == '\0').chars().take(MAX_CHARS).collect()
}

/// Tries UTF-8, GB18030 and Windows-1252.
fn decode_unknown(bytes: &[u8]) -> Cow<'_, str> {
    if let Ok(text) = str::from_utf8(bytes) {
        return text.into();
    }
    let western = WINDOWS_1252.decode_without_bom_handling(bytes).0;
    match GB18030.decode_without_bom_handling_and_without_replacement(bytes) {
        Some(chinese) if !reads_as_western(&western) => chinese,
        _ => western,
    }
}

/// "Müller" in Windows-1252 is also valid GB18030, so validity cannot decide. Western words have
/// their accents singly or in pairs among plain letters; misread Chinese is a jumble of symbols,
/// accents and cases.
fn reads_as_western(text: &str) -> bool {
    let chars: Vec<char> = format!(" {text} ").chars().collect();
    let mut start = 0;
    chars.chunk_by(|a, b| a.is_ascii() == b.is_ascii()).all(|run| {
        let from = start;
        start += run.len();
        run[0].is_ascii() || fits_a_word(chars[from - 1], run, chars[start])
    })
}

fn fits_a_word(before: char, run: &[char], after: char) -> bool {
    let is_letter = |c: char| c.is_alphabetic() && !"ªµºƒˆ".contains(c);
    let case_jumps = |a: char, b: char| a.is_lowercase() && a != 'ß' && b.is_uppercase();
    match *run {
        [mark] if "‘’´“”–—·©®".contains(mark) => true,
        [only] => {
            let in_a_word = before.is_ascii_alphabetic() || after.is_ascii_alphabetic();
            is_letter(only) && in_a_word && !case_jumps(only, after)
        }
        [first, second] => {
            // The common Chinese characters begin with the bytes up to that of '×'.
            let in_a_word =
                before.is_ascii_alphabetic() || (first > '×' && after.is_ascii_alphabetic());
            let cases_fit = [before, first, second, after].is_sorted_by(|&a, &b| !case_jumps(a, b));
            is_letter(first) && is_letter(second) && in_a_word && cases_fit
        }
        _ => false,
    }
}
