//! This program's own replay, after whatever an editor or a mail program did to it.

use serde::de::IgnoredAny;

use super::bytes::Parsed;
use super::{Format, FormatError, FormatErrorKind, text};
use crate::record::Record;
use crate::record::stored::{self, StoredError};

/// How every file that this program writes begins.
const OPENING: &str = r#"{"format":"minesweeper-replay""#;
const NAME: &[u8] = b"minesweeper-replay";

pub fn resembles(text: &str) -> bool {
    let text = text.trim_start_matches(text::is_blank);
    let has_name = || text.as_bytes().windows(NAME.len()).any(|it| it.eq_ignore_ascii_case(NAME));
    text.starts_with('{') && (OPENING.starts_with(text) || has_name())
}

pub fn read(text: &str) -> Parsed<Record> {
    let json = normalised(text);
    stored::from_json(&json).map_err(|error| match error {
        StoredError::Newer(version) => {
            FormatError::newer(Format::Msreplay, version, stored::VERSION)
        }
        StoredError::Damaged(cause) => match serde_json::from_str::<IgnoredAny>(&json) {
            Err(syntax) if syntax.is_eof() => {
                let place = format!("at line {}, column {}", syntax.line(), syntax.column());
                FormatError::cut(Format::Msreplay, place)
            }
            _ => {
                let cause = format!("the {} is damaged: {cause}", Format::Msreplay);
                FormatError::new(FormatErrorKind::Damaged, cause)
            }
        },
    })
}

/// Lower case and plain spaces everywhere but in the player's name.
fn normalised(text: &str) -> String {
    let mut json = String::with_capacity(text.len());
    let (mut in_string, mut in_name, mut escaped) = (false, false, false);
    for c in text.chars() {
        if c == '"' && !escaped {
            in_string = !in_string;
            in_name = in_string && ends_with_player_key(&json);
        }
        escaped = c == '\\' && !escaped;
        json.push(match c {
            _ if in_name => c,
            '\n' => c,
            _ if !in_string && text::is_blank(c) => ' ',
            _ => c.to_ascii_lowercase(),
        });
    }
    json
}

fn ends_with_player_key(json: &str) -> bool {
    json.trim_end().strip_suffix(':').is_some_and(|key| key.trim_end().ends_with(r#""player""#))
}
