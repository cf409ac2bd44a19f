use std::fmt;

use serde_json::error::Category;

use super::wording::{Locale, excerpt, say};
use crate::board::LevelError;
use crate::game::LayoutError;

/// What is wrong with a JSON document, or with the board in any file. It displays in English.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum DocumentError {
    Json {
        kind: JsonErrorKind,
        line: usize,
        column: usize,
        message: String,
    },
    OtherFormat {
        found: String,
        wanted: &'static str,
    },
    Layout(LayoutError),
    TooManyRows,
    BadRow {
        row: usize,
        columns: usize,
    },
    MoveOffBoard {
        row: u8,
        column: u8,
    },
    TimesRunBackwards,
    /// In English alone, for what only tampering can cause.
    Other(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum JsonErrorKind {
    Cut,
    Syntax,
    MissingKey(String),
    Value,
}

impl From<serde_json::Error> for DocumentError {
    fn from(error: serde_json::Error) -> Self {
        let (line, column, text) = (error.line(), error.column(), error.to_string());
        let message = text.strip_suffix(&format!(" at line {line} column {column}"));
        let message = excerpt(message.unwrap_or(&text), 160);
        let missing = message.strip_prefix("missing field `").and_then(|it| it.strip_suffix('`'));
        let kind = match (error.classify(), missing) {
            (Category::Eof, _) => JsonErrorKind::Cut,
            (Category::Syntax | Category::Io, _) => JsonErrorKind::Syntax,
            (Category::Data, Some(key)) => JsonErrorKind::MissingKey(key.to_owned()),
            (Category::Data, None) => JsonErrorKind::Value,
        };
        Self::Json { kind, line, column, message }
    }
}

impl From<LayoutError> for DocumentError {
    fn from(error: LayoutError) -> Self {
        Self::Layout(error)
    }
}

impl From<LevelError> for DocumentError {
    fn from(error: LevelError) -> Self {
        Self::Layout(error.into())
    }
}

impl fmt::Display for DocumentError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.say(Locale::English))
    }
}

impl DocumentError {
    pub fn in_chinese(&self) -> String {
        self.say(Locale::Chinese)
    }

    pub(crate) fn say(&self, t: Locale) -> String {
        match self {
            Self::Json { kind, line, column, message } => {
                let place = format!("第 {line} 行第 {column} 列");
                let chinese = match kind {
                    JsonErrorKind::Cut => format!("内容到{place}就中断了"),
                    JsonErrorKind::Syntax => format!("{place}不符合 JSON 语法"),
                    JsonErrorKind::MissingKey(key) => format!("缺少“{key}”这一项"),
                    JsonErrorKind::Value => format!("{place}的值无效"),
                };
                say!(t, "{message} at line {line} column {column}", "{chinese}")
            }
            Self::OtherFormat { found, wanted } => say!(
                t,
                "its format is {found:?}, not {wanted:?}",
                "format 一项应为 {wanted:?}，却是 {found:?}"
            ),
            Self::Layout(error) => {
                let chinese = layout_in_chinese(error);
                say!(t, "{error}", "{chinese}")
            }
            Self::TooManyRows => say!(
                t,
                "board row 256 is over the limit of 255 rows",
                "雷区最多 255 行，文件里却有第 256 行"
            ),
            Self::BadRow { row, columns } => say!(
                t,
                "board row {row} is not {columns} of * and .",
                "雷图第 {row} 行应有 {columns} 格，每格是“*”或“.”"
            ),
            Self::MoveOffBoard { row, column } => say!(
                t,
                "a move at row {row}, column {column} is off the board",
                "有一步点在第 {row} 行第 {column} 列，超出了雷区"
            ),
            Self::TimesRunBackwards => say!(t, "its times run backwards", "记录的时间前后颠倒"),
            Self::Other(cause) => say!(t, "{cause}", "内容有误"),
        }
    }
}

fn layout_in_chinese(error: &LayoutError) -> String {
    let mine = |[row, column]: [u16; 2]| format!("第 {row} 行第 {column} 列的雷");
    match error {
        LayoutError::OffBoard(at) => format!("{}超出了雷区", mine(at.from_one())),
        LayoutError::Repeated(at) => format!("{}出现了两次", mine(at.from_one())),
        LayoutError::Level(LevelError::Rows(rows)) => {
            format!("雷区只能有 1 到 255 行，这里是 {rows} 行")
        }
        LayoutError::Level(LevelError::Columns(columns)) => {
            format!("雷区只能有 1 到 255 列，这里是 {columns} 列")
        }
        LayoutError::Level(LevelError::Mines { size, mines }) => {
            let (columns, rows, most) = (size.columns(), size.rows(), size.cells() - 1);
            format!("{columns}x{rows} 的雷区最多放 {most} 颗雷，这里有 {mines} 颗")
        }
        LayoutError::Level(LevelError::Syntax(text)) => format!("{text:?} 不是有效的级别"),
    }
}
