//! Text in whatever encoding a file happens to have.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

use crate::record::clean_name;

/// Enough of a file's beginning to tell what kind of file it is.
const SAMPLE_BYTES: usize = 512;

/// Decodes a text file by its byte order mark, or else in the encoding that chardetng finds.
pub(crate) fn decode_text(bytes: &[u8]) -> String {
    decode(bytes, None)
}

fn decode(bytes: &[u8], country: Option<&[u8]>) -> String {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    // The end of a sample may split a character, so the detector is not told that it is the last.
    detector.feed(sample(bytes), false);
    detector.guess(country, Utf8Detection::Allow).decode(bytes).0.into_owned()
}

/// The detector is slow from the first byte that is not ASCII.
fn sample(bytes: &[u8]) -> &[u8] {
    &bytes[..bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE_BYTES)]
}

/// Decodes text from another program's replay, in which only a name is not ASCII. A name is too
/// short for the detector unless it is told the country, and most players whose names are not
/// Western are Chinese.
pub fn decode_with_name(bytes: &[u8]) -> String {
    let is_chinese = sample(bytes).split(u8::is_ascii_whitespace).any(may_be_chinese);
    // The line break completes the last word for the detector.
    let mut text = decode(&[bytes, b"\n"].concat(), is_chinese.then_some(b"cn"));
    text.pop();
    text
}

fn may_be_chinese(word: &[u8]) -> bool {
    let has_common_character =
        word.windows(2).any(|pair| matches!(pair, [0xb0..=0xd7, 0xa1..=0xff]));
    let letters = word.iter().filter(|byte| byte.is_ascii_alphabetic());
    has_common_character || (!word.is_ascii() && letters.count() <= 1)
}

/// A player's or a program's name from a binary file, without its padding.
pub fn decode_name(bytes: &[u8]) -> String {
    clean_name(&decode_with_name(bytes))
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

/// Chats put the first few into long words. The last two make a digit an emoji.
pub fn is_invisible(c: char) -> bool {
    matches!(
        c,
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{fe0f}' | '\u{20e3}'
    )
}

/// The ASCII character of which a Chinese keyboard types a full-width form.
pub(crate) fn half_width(c: char) -> char {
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
