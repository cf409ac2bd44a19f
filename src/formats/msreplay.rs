//! This program's own replay, after whatever an editor or a mail program did to it.

use serde::Deserialize;
use serde_json::value::RawValue;

use super::bytes::Parsed;
use super::error::{Cause, Place};
use super::{Format, FormatError, text};
use crate::record::stored::{self, Flaw, JsonMistake, StoredError};
use crate::record::{Record, clean_name};

/// How every file that this program writes begins.
const OPENING: &str = r#"{"format":"minesweeper-replay""#;
const NAME: &[u8] = b"minesweeper-replay";

pub fn resembles(text: &str) -> bool {
    let text = text.trim_start_matches(text::is_blank);
    let has_name = || text.as_bytes().windows(NAME.len()).any(|it| it.eq_ignore_ascii_case(NAME));
    text.starts_with('{') && (OPENING.starts_with(text) || has_name())
}

/// The values whose letter case matters.
#[derive(Deserialize)]
struct Names<'a> {
    #[serde(borrow)]
    player: Option<&'a RawValue>,
    #[serde(borrow)]
    program: Option<&'a RawValue>,
}

pub fn read(text: &str) -> Parsed<Record> {
    let json = folded(text);
    let mut record = stored::from_json(&json).map_err(refusal)?;

    let names: Names = serde_json::from_str(&json).map_err(|error| refusal(error.into()))?;
    let as_written = |value: Option<&RawValue>| {
        let value = value?.get();
        let start = value.as_ptr().addr() - json.as_ptr().addr();
        let name: String = serde_json::from_str(&text[start..start + value.len()]).ok()?;
        Some(clean_name(&name))
    };
    record.player = as_written(names.player).unwrap_or(record.player);
    record.program = as_written(names.program).or(record.program);
    Ok(record)
}

/// In lower case and with plain spaces. Every byte keeps its place.
fn folded(text: &str) -> String {
    let mut json = String::with_capacity(text.len());
    for c in text.chars() {
        match c {
            _ if c != '\n' && text::is_blank(c) => json.push_str(&"   "[..c.len_utf8()]),
            _ => json.push(c.to_ascii_lowercase()),
        }
    }
    json
}

fn refusal(error: StoredError) -> FormatError {
    match error {
        StoredError::Newer(version) => {
            FormatError::newer(Format::Msreplay, version, stored::VERSION)
        }
        StoredError::Damaged(Flaw::Json { mistake: JsonMistake::Cut, line, column, .. }) => {
            FormatError::cut(Format::Msreplay, Place::Column { line, column })
        }
        StoredError::Damaged(flaw) => FormatError::new(Cause::Stored(flaw)),
    }
}
