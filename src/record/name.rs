//! The one cleaning for the names of players and programs, wherever they come from.

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthChar;

/// The longest name, in Unicode scalar values.
pub const MAX_NAME_CHARS: usize = 32;
/// Enough for pointed Hebrew, Tibetan and Burmese, and too few to tower over other lines.
const MAX_MARKS: usize = 4;

/// `name` as it is safe to store, print and draw: one line that leaves the text around it alone.
///
/// Controls and line breaks become spaces, whatever turns the direction of writing goes, and so do
/// piled accents. A longer name is cut between two whole letters or emoji.
pub fn clean_name(name: &str) -> String {
    let mut marks = MAX_MARKS;
    let is_no_pile = |c: &char| {
        match c.width() {
            // The tags that spell a region's flag draw nothing.
            Some(0) if matches!(c, '\u{e0020}'..='\u{e007f}') => return marks < MAX_MARKS,
            Some(0) => marks += 1,
            // An accent without a letter would land on whatever comes before it.
            _ if c.is_whitespace() => marks = MAX_MARKS,
            _ => marks = 0,
        }
        c.width() != Some(0) || marks <= MAX_MARKS
    };
    let beginning: String = (name.chars().filter(|&c| !is_formatting(c)))
        .map(|c| if breaks_the_line(c) { ' ' } else { c })
        .filter(is_no_pile)
        .skip_while(|c| c.is_whitespace())
        .take(MAX_NAME_CHARS + 1)
        .collect();
    let mut length = 0;
    let fitting = beginning.graphemes(true).take_while(|letter| {
        length += letter.chars().count();
        length <= MAX_NAME_CHARS
    });
    fitting.collect::<String>().trim_end().to_owned()
}

/// Whether a terminal or a label would obey `c` instead of showing it.
pub fn is_unprintable(c: char) -> bool {
    breaks_the_line(c) || is_formatting(c)
}

fn breaks_the_line(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}' | '\u{2029}')
}

/// Bidirectional controls, and invisible characters that no script or emoji needs.
fn is_formatting(c: char) -> bool {
    matches!(
        c,
        '\u{61c}'
            | '\u{200b}'
            | '\u{200e}'..='\u{200f}'
            | '\u{202a}'..='\u{202e}'
            | '\u{2060}'..='\u{206f}'
            | '\u{feff}'
            | '\u{fff9}'..='\u{fffb}'
    )
}
