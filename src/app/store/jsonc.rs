//! JSON as people edit it: with comments, stray commas, and numbers in quotes.

use jsonc_parser::ParseOptions;
use jsonc_parser::cst::{CstInputValue, CstRootNode};
use jsonc_parser::errors::{ParseError, ParseErrorKind};
use serde_json::{Map, Value};

use super::{SyntaxError, SyntaxErrorKind};

/// A file as written, unknown keys included, with its keys in lower case.
pub type Document = Map<String, Value>;

pub fn parse(text: &str) -> Result<Document, SyntaxError> {
    // Those escapes would drop a lone backslash without a word.
    let options = ParseOptions { allow_extended_string_escapes: false, ..ParseOptions::default() };
    match jsonc_parser::parse_to_serde_value(text, &options) {
        Ok(Value::Object(document)) => Ok(document
            .into_iter()
            .map(|(key, value)| (key.trim().to_lowercase(), value))
            .collect()),
        Ok(_) => Err(SyntaxError { line: 1, kind: SyntaxErrorKind::NoObject }),
        // UTF-16 without a byte order mark comes with a zero beside each letter.
        Err(_) if text.contains('\0') => {
            Err(SyntaxError { line: 1, kind: SyntaxErrorKind::NotUtf8 })
        }
        Err(error) => Err(SyntaxError { line: error.line_display(), kind: kind(&error) }),
    }
}

/// `document` as the text that is to replace `old`, whose comments it keeps.
pub fn rewrite(old: &str, document: Document) -> String {
    let may_have_comments = old.contains("//") || old.contains("/*");
    let edited = may_have_comments.then(|| edit(old, &document)).flatten();
    edited.unwrap_or_else(|| format!("{:#}\n", Value::Object(document)))
}

fn edit(old: &str, document: &Document) -> Option<String> {
    let (before, root) =
        (parse(old).ok()?, CstRootNode::parse(old, &ParseOptions::default()).ok()?);
    let object = root.object_value()?;
    for (key, value) in document.iter().filter(|&(key, value)| before.get(key) != Some(value)) {
        // Of a key that stands twice, the last counts.
        let written = object.properties().into_iter().rfind(|property| {
            let name = property.name().and_then(|name| name.decoded_value().ok());
            name.is_some_and(|name| name.trim().to_lowercase() == *key)
        });
        match written {
            Some(property) => property.set_value(input(value)),
            None => _ = object.append(key, input(value)),
        }
    }
    Some(root.to_string()).filter(|text| parse(text).is_ok_and(|it| it == *document))
}

fn input(value: &Value) -> CstInputValue {
    match value {
        Value::Null => CstInputValue::Null,
        Value::Bool(it) => CstInputValue::Bool(*it),
        Value::Number(it) => CstInputValue::Number(it.to_string()),
        Value::String(it) => CstInputValue::String(it.clone()),
        Value::Array(items) => CstInputValue::Array(items.iter().map(input).collect()),
        Value::Object(pairs) => {
            CstInputValue::Object(pairs.iter().map(|(key, it)| (key.clone(), input(it))).collect())
        }
    }
}

fn kind(error: &ParseError) -> SyntaxErrorKind {
    use ParseErrorKind::*;
    match error.kind() {
        UnterminatedArray | UnterminatedObject | UnterminatedCommentBlock => {
            SyntaxErrorKind::Unclosed
        }
        String(_) | UnexpectedWord | ExpectedStringObjectProperty => SyntaxErrorKind::Quotes,
        ExpectedColonAfterObjectKey => SyntaxErrorKind::NoColon,
        ExpectedObjectValue | UnexpectedComma | UnexpectedCloseBrace => SyntaxErrorKind::NoValue,
        MultipleRootJsonValues => SyntaxErrorKind::NoObject,
        _ => SyntaxErrorKind::Unexpected,
    }
}

/// What a value may mean, the literal reading first.
pub fn readings(written: &Value) -> [Value; 2] {
    [written.clone(), meant(written)]
}

/// `"Dark"` is `"dark"`, `"true"` is `true`, and `"640"` and `640.0` are `640`.
fn meant(written: &Value) -> Value {
    match written {
        Value::String(text) => {
            let text = text.trim().to_lowercase();
            serde_json::from_str(&text).map_or_else(|_| text.into(), |inner| meant(&inner))
        }
        Value::Number(number) => match number.as_f64() {
            Some(real) if real.fract() == 0.0 => (real as i64).into(),
            _ => written.clone(),
        },
        Value::Array(items) => items.iter().map(meant).collect(),
        _ => written.clone(),
    }
}
