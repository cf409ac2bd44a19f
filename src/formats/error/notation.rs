use super::{ContentError, FormatErrorKind};
use crate::board::{LevelError, Pos, Size};
use crate::game::LayoutError;
use crate::record::wording::{Locale, say};

/// What is wrong with a notation. Digits and columns count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NotationError {
    Content(ContentError),
    MissingKey(&'static str),

    MissingDigits { missing: usize, needed: usize },
    ExtraDigits { extra: usize, needed: usize },
    BadDigit { typed: char, number: usize, radix: u32 },
    LastDigit,
    BadSize(String),

    Seed,
    Undealt,
    NoDescription,
    BadStart,
    StartOffBoard { x: usize, y: usize, size: Size },
    StartOnMine(Pos),
    CodeTotal { found: usize, stated: usize },

    NoGrid,
    MissingRows { missing: usize, needed: usize },
    ExtraRows { needed: usize },
    RowLength { found: usize, needed: usize },
    BadCell { typed: char, column: usize, symbols: &'static str },
    WrongNumber { at: Pos, shown: u8 },
    BadValue { typed: String, column: usize },
    Unclosed,
    CompressedLink,
}

impl From<LayoutError> for NotationError {
    fn from(error: LayoutError) -> Self {
        Self::Content(error.into())
    }
}

impl From<LevelError> for NotationError {
    fn from(error: LevelError) -> Self {
        Self::Content(error.into())
    }
}

impl NotationError {
    pub(super) fn kind(&self) -> FormatErrorKind {
        match self {
            Self::MissingDigits { .. }
            | Self::MissingRows { .. }
            | Self::NoDescription
            | Self::Unclosed
            | Self::NoGrid => FormatErrorKind::Cut,
            Self::Seed | Self::Undealt | Self::CompressedLink => FormatErrorKind::Foreign,
            _ => FormatErrorKind::Damaged,
        }
    }

    /// A whole sentence about the notation called `name`.
    pub(super) fn say(&self, name: &str, t: Locale) -> String {
        let cause = self.cause(t);
        match self.kind() {
            FormatErrorKind::Cut => {
                say!(t, "the {name} is cut short: {cause}", "{name}不完整：{cause}")
            }
            FormatErrorKind::Damaged => {
                say!(t, "the {name} is damaged: {cause}", "{name}有误：{cause}")
            }
            _ => cause,
        }
    }

    fn cause(&self, t: Locale) -> String {
        let verb = |count: &usize| if *count == 1 { "is" } else { "are" };
        match self {
            Self::Content(cause) => cause.say(t),
            Self::MissingKey(key) => say!(t, "it has no \"{key}\"", "缺少“{key}”这一项"),

            Self::MissingDigits { missing, needed } => {
                let verb = verb(missing);
                say!(
                    t,
                    "{missing} of its {needed} digits {verb} missing",
                    "应有 {needed} 位，还差 {missing} 位"
                )
            }
            Self::ExtraDigits { extra, needed } => {
                let found = needed + extra;
                say!(
                    t,
                    "it has {found} digits, {extra} more than the {needed} that belong",
                    "应有 {needed} 位，实际有 {found} 位，多了 {extra} 位"
                )
            }
            Self::BadDigit { typed, number, radix } => {
                let last = char::from_digit(radix - 1, *radix).unwrap_or_default();
                let typed = typed.escape_debug();
                say!(
                    t,
                    "digit {number} is '{typed}', where only 0 to 9 and a to {last} can stand",
                    "第 {number} 位是“{typed}”，这里只能是 0 到 9 或 a 到 {last}"
                )
            }
            Self::LastDigit => say!(
                t,
                "its last digit does not fit the size of the board, so one of the two is mistyped",
                "最后一位与雷区的大小对不上，其中一处抄错了"
            ),
            Self::BadSize(value) => say!(
                t,
                "b={value} is no size: it must be 1, 2 or 3, or the width and height, as in 3020",
                "b={value} 不是雷区的大小，应为 1、2、3，或像 3020 这样连写的宽和高"
            ),

            Self::Seed => say!(
                t,
                "this game ID is a random seed and holds no board: in Tatham's Mines, open a cell \
                 and copy the ID under Game > Specific",
                "这个代码只是随机种子，不含雷图。请在 Tatham 的 Mines 里先翻开一格，\
                 再从 Game > Specific 复制代码"
            ),
            Self::Undealt => say!(
                t,
                "this game ID was copied before the first click and holds no board: in Tatham's \
                 Mines, open a cell and copy it again",
                "这个代码是在第一次点击之前复制的，不含雷图。\
                 请在 Tatham 的 Mines 里先翻开一格，再重新复制"
            ),
            Self::NoDescription => say!(
                t,
                "a colon and the mines must follow the size",
                "雷区的大小后面应有冒号和雷的分布"
            ),
            Self::BadStart => say!(
                t,
                "its start must be two numbers with a comma after each, as in 4,4,",
                "起点应为两个数，后面各跟一个逗号，如“4,4,”"
            ),
            Self::StartOffBoard { x, y, size } => {
                let (columns, rows) = (size.columns(), size.rows());
                say!(
                    t,
                    "its start {x},{y} is off the {columns}x{rows} board",
                    "起点 {x},{y} 超出了 {columns}x{rows} 的雷区"
                )
            }
            Self::StartOnMine(at) => {
                let [row, column] = at.from_one();
                say!(
                    t,
                    "its start at {at} is a mine, so the start or a digit is mistyped",
                    "起点（第 {row} 行第 {column} 列）是雷，起点或某一位抄错了"
                )
            }
            Self::CodeTotal { found, stated } => say!(
                t,
                "its digits give {found} mines, but it states {stated}, so something is mistyped",
                "开头写的是 {stated} 颗雷，解出来却有 {found} 颗，有地方抄错了"
            ),

            Self::NoGrid => say!(t, "it has no [real] and no [view]", "缺少 [real] 或 [view]"),
            Self::MissingRows { missing, needed } => {
                let verb = verb(missing);
                say!(
                    t,
                    "{missing} of its {needed} rows {verb} missing",
                    "应有 {needed} 行，还差 {missing} 行"
                )
            }
            Self::ExtraRows { needed } => say!(
                t,
                "it has more rows than the {needed} that it states",
                "开头写的是 {needed} 行，实际不止"
            ),
            Self::RowLength { found, needed } => say!(
                t,
                "a row has {found} cells, not {needed}",
                "每行应有 {needed} 格，这一行有 {found} 格"
            ),
            Self::BadCell { typed, column, symbols } => {
                let typed = typed.escape_debug();
                say!(
                    t,
                    "'{typed}' in column {column} is no cell: write 0 to 8 or one of {symbols}",
                    "认不出第 {column} 列的“{typed}”，格子只能是 0 到 8 或 {symbols}"
                )
            }
            Self::WrongNumber { at, shown } => {
                let [row, column] = at.from_one();
                say!(
                    t,
                    "the {shown} at {at} does not agree with the mines",
                    "雷区第 {row} 行第 {column} 列的数字 {shown} 与雷的位置对不上"
                )
            }
            Self::BadValue { typed, column } => say!(
                t,
                "{typed:?} in column {column} is no cell: write 0 to 8, 10 for a closed cell, \
                 11 for a flag, or -1 for a mine",
                "认不出第 {column} 列的 {typed:?}，格子只能是 0 到 8、10（未翻开）、11（旗）或 -1（雷）"
            ),
            Self::Unclosed => say!(t, "its closing ]] is missing", "缺少结尾的“]]”"),
            Self::CompressedLink => say!(
                t,
                "JSMinesweeper's links cannot be read: open the link, and download the position \
                 as a .mine file",
                "无法读取 JSMinesweeper 的链接，请打开链接，把局面下载为 .mine 文件"
            ),
        }
    }
}
