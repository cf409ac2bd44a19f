//! Text in whatever encoding a file happens to have.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use crate::record::clean_name;

/// Enough of a file's beginning to tell what kind of file it is.
const SAMPLE_BYTES: usize = 512;

/// Decodes a text file: UTF-8 or UTF-16, with or without a byte order mark, or a legacy code page.
pub(crate) fn decode_text(bytes: &[u8]) -> String {
    // A byte order mark overrules the guess.
    unmarked_utf16(bytes).unwrap_or_else(|| guess(bytes, false)).decode(bytes).0.into_owned()
}

/// No detector looks for it. Mostly ASCII text has a zero in every other byte.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let units = bytes[..bytes.len().min(SAMPLE_BYTES)].as_chunks::<2>().0;
    let is_mostly_ascii = |low: usize| {
        units.iter().filter(|unit| unit[low] != 0 && unit[1 - low] == 0).count() * 3 > units.len()
    };
    match (is_mostly_ascii(0), is_mostly_ascii(1)) {
        (true, false) => Some(UTF_16LE),
        (false, true) => Some(UTF_16BE),
        _ => None,
    }
}

fn guess(bytes: &[u8], is_whole: bool) -> &'static Encoding {
    if str::from_utf8(bytes).is_ok() {
        return UTF_8;
    }
    let sample = &bytes[..bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE_BYTES)];
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, is_whole && sample.len() == bytes.len());
    let country = sample.split(u8::is_ascii_whitespace).any(may_be_chinese).then_some(&b"cn"[..]);
    detector.guess(country, Utf8Detection::Allow)
}

/// A name is too short for the detector to go by unless it is told the country, and most players
/// whose names are not Western are Chinese.
fn may_be_chinese(word: &[u8]) -> bool {
    let has_common_character =
        word.windows(2).any(|pair| matches!(pair, [0xb0..=0xd7, 0xa1..=0xff]));
    let letters = word.iter().filter(|byte| byte.is_ascii_alphabetic());
    has_common_character || (!word.is_ascii() && letters.count() <= 1)
}

/// A player's or a program's name from a binary file, without its padding.
pub fn decode_name(bytes: &[u8]) -> String {
    clean_name(&decode_field(bytes))
}

pub fn decode_field(bytes: &[u8]) -> String {
    guess(bytes, true).decode(bytes).0.into_owned()
}

/// The encoding that Python calls `label`, as EVF files do.
pub fn labelled(label: &[u8]) -> Option<&'static Encoding> {
    let label = String::from_utf8_lossy(label).to_ascii_lowercase().replace('_', "-");
    let standard = match label.as_str() {
        "cp932" => "shift-jis",
        "cp936" => "gbk",
        "cp949" => "euc-kr",
        "cp950" => "big5",
        "latin-1" => "latin1",
        "utf-16-be" => "utf-16be",
        "utf-16-le" => "utf-16le",
        other => other,
    };
    Encoding::for_label_no_replacement(standard.as_bytes())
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

/// The ASCII character of which a Chinese keyboard types a full-width form.
pub fn half_width(c: char) -> char {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    match c {
        '！'..='～' => char::from((c as u32 - FULL_WIDTH_OFFSET) as u8),
        _ => c,
    }
}

/// What a chat or a forum puts above and below a text.
pub const FENCE: &str = "```";

/// The trimmed lines with their numbers from 1, whether they end in LF, CRLF or CR. A fence is blank.
pub fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    let lines = text.split('\n').flat_map(|line| line.trim_end_matches('\r').split('\r'));
    let lines = lines.map(|line| line.trim_matches(is_blank));
    (1..).zip(lines.map(|line| if line.starts_with(FENCE) { "" } else { line }))
}
