//! This program's own replay, after whatever an editor or a mail program did to it.

use serde::Deserialize;
use serde_json::value::RawValue;

use super::bytes::ReadResult;
use super::error::{FileError, FilePlace};
use super::{Format, FormatError, text};
use crate::record::stored::{self, DocumentError, JsonErrorKind, StoredError};
use crate::record::{Record, clean_name};

/// How every file that this program writes begins.
const OPENING: &str = r#"{"format":"minesweeper-replay""#;
const NAME: &[u8] = b"minesweeper-replay";

pub fn resembles(text: &str) -> bool {
    let remarks: usize = lines(text).take_while(|line| is_remark(line)).map(str::len).sum();
    let text = text[remarks..].trim_start_matches(text::is_blank);
    let has_name = || text.as_bytes().windows(NAME.len()).any(|it| it.eq_ignore_ascii_case(NAME));
    text.starts_with('{') && (OPENING.starts_with(text) || has_name())
}

fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.split_inclusive(['\n', '\r'])
}

/// A line that is blank, a comment or a fence. No JSON string spans lines, so none is harmed.
fn is_remark(line: &str) -> bool {
    let line = line.trim_start_matches(text::is_blank);
    line.is_empty() || ["//", "#", text::FENCE].iter().any(|sign| line.starts_with(sign))
}

/// The values whose letter case matters.
#[derive(Deserialize)]
struct CaseSensitiveNames<'a> {
    #[serde(borrow)]
    player: Option<&'a RawValue>,
    #[serde(borrow)]
    program: Option<&'a RawValue>,
}

pub fn read(text: &str) -> ReadResult<Record> {
    let json = folded(text);
    let mut record = stored::from_json(&json).map_err(refusal)?;

    let names: CaseSensitiveNames =
        serde_json::from_str(&json).map_err(|error| refusal(error.into()))?;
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

/// In lower case, with plain spaces and without remarks. Every byte keeps its place.
fn folded(text: &str) -> String {
    let mut json = String::with_capacity(text.len());
    for line in lines(text) {
        let is_remark = is_remark(line);
        for c in line.chars() {
            if c != '\n' && (is_remark || text::is_blank(c)) {
                json.extend(std::iter::repeat_n(' ', c.len_utf8()));
            } else {
                json.push(c.to_ascii_lowercase());
            }
        }
    }
    json
}

fn refusal(error: StoredError) -> FormatError {
    match error {
        StoredError::Newer(version) => {
            FormatError::newer(Format::Msreplay, version, stored::VERSION)
        }
        StoredError::Damaged(DocumentError::Json {
            kind: JsonErrorKind::Cut,
            line,
            column,
            ..
        }) => FormatError::cut(Format::Msreplay, FilePlace::Column { line, column }),
        StoredError::Damaged(error) => FormatError::new(FileError::Stored(error)),
    }
}
