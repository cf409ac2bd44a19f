use crate::record::stored::DocumentError;
use crate::record::wording::{Locale, say};

/// What is wrong at a place. Rows and columns count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ContentError {
    Document(DocumentError),
    NoSignature,
    VersionZero,
    UnknownRelease,
    UnknownLevel(u8),
    UnknownEventCode(u8),
    OverrunsSection,
    BytesAfterMines(usize),
    ZeroCellSize,
    OffBoard { row: i64, column: i64 },
    MapTotal { found: usize, stated: usize },

    EventsBeforeBoard,
    NoCount { field: &'static str, value: String },
    NoCellSize(String),
    NeitherOnNorOff { field: &'static str, value: String },
    BadRow { row: usize, columns: usize },
    BoardTotal { found: usize, stated: usize },
    EventWithoutTime,
    BadTime(String),
    EventWithoutPosition,
    UnknownEvent(String),

    TooManyGrids(usize),
    TooManyRows(GridKind),
    TooManyColumns(GridKind),
    UnevenRow { cells: usize, first_line: usize, columns: usize },
    NoCell { typed: String, grid: GridKind },
    EmptyCell(GridKind),
    EmptyRow,
    CommentLikeRow(GridKind),
    TitleLikeRow(GridKind),
    DoubleSpaced,
    RowsOnOneLine(GridKind),
    MineInPosition(char),
    NoEdge(String),
    WrongNumber { shown: u8, mines: u8 },
    PositionAsBoard,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GridKind {
    Board,
    Position,
}

impl<T: Into<DocumentError>> From<T> for ContentError {
    fn from(error: T) -> Self {
        Self::Document(error.into())
    }
}

impl ContentError {
    pub(super) fn say(&self, t: Locale) -> String {
        match self {
            Self::Document(error) => error.say(t),
            Self::NoSignature => say!(t, "its signature is missing", "缺少格式标识"),
            Self::VersionZero => say!(t, "there is no version 0", "这种格式没有第 0 版"),
            Self::UnknownRelease => say!(
                t,
                "it names no known release of Minesweeper Clone",
                "认不出是哪一版 Minesweeper Clone 录制的"
            ),
            Self::UnknownLevel(level) => {
                say!(t, "there is no level {level}", "没有编号为 {level} 的级别")
            }
            Self::UnknownEventCode(code) => {
                say!(t, "there is no event of type {code}", "没有编号为 {code} 的操作")
            }
            Self::OverrunsSection => say!(
                t,
                "it does not fit the length that the header gives",
                "内容超出了文件头给出的长度"
            ),
            Self::BytesAfterMines(extra) => say!(
                t,
                "{extra} more bytes follow the last mine",
                "最后一颗雷之后多出了 {extra} 个字节"
            ),
            Self::ZeroCellSize => say!(t, "its cells are 0 pixels wide", "格子的边长是 0 像素"),
            Self::OffBoard { row, column } => say!(
                t,
                "row {row}, column {column} is off the board",
                "第 {row} 行第 {column} 列超出了雷区"
            ),
            Self::MapTotal { found, stated } => say!(
                t,
                "it has {found} mines, not {stated}",
                "应有 {stated} 颗雷，实际有 {found} 颗"
            ),

            Self::EventsBeforeBoard => {
                say!(t, "no \"Board:\" comes before the events", "操作记录之前缺少“Board:”")
            }
            Self::NoCount { field, value } => {
                say!(t, "{field} is not a count: {value:?}", "{field} 应为整数，却是 {value:?}")
            }
            Self::NoCellSize(value) => say!(
                t,
                "SquareSize is no size in pixels: {value:?}",
                "SquareSize 应为格子的像素边长，却是 {value:?}"
            ),
            Self::NeitherOnNorOff { field, value } => say!(
                t,
                "{field} is neither On nor Off: {value:?}",
                "{field} 应为 On 或 Off，却是 {value:?}"
            ),
            Self::BadRow { row, columns } => say!(
                t,
                "row {row} is not {columns} cells of * and 0",
                "雷图第 {row} 行应有 {columns} 格，每格是“*”或“0”"
            ),
            Self::BoardTotal { found, stated } => say!(
                t,
                "the board has {found} mines, not {stated}",
                "雷图里应有 {stated} 颗雷，实际有 {found} 颗"
            ),
            Self::EventWithoutTime => say!(t, "the event has no time", "这条操作缺少时间"),
            Self::BadTime(time) => {
                say!(t, "{time:?} is no time in seconds", "{time:?} 不是有效的秒数")
            }
            Self::EventWithoutPosition => say!(
                t,
                "the event has no position such as (40 24)",
                "这条操作缺少 (40 24) 这样的坐标"
            ),
            Self::UnknownEvent(name) => {
                say!(t, "there is no event {name:?}", "没有 {name:?} 这种操作")
            }

            Self::TooManyGrids(most) => {
                say!(t, "a file holds at most {most} grids", "一个文件最多放 {most} 个雷图或局面")
            }
            Self::TooManyRows(grid) => {
                let noun = grid.noun(t);
                say!(t, "a {noun} has at most 255 rows", "{noun}最多 255 行")
            }
            Self::TooManyColumns(grid) => {
                let noun = grid.noun(t);
                say!(t, "a {noun} has at most 255 columns", "{noun}最多 255 列")
            }
            Self::UnevenRow { cells, first_line, columns } => say!(
                t,
                "this row has {cells} cells, but the row on line {first_line} has {columns}",
                "这一行有 {cells} 格，而第 {first_line} 行有 {columns} 格"
            ),
            Self::NoCell { typed, grid } => {
                let (typed, noun, advice) = (typed.escape_debug(), grid.noun(t), grid.advice(t));
                say!(
                    t,
                    "'{typed}' is no cell of a {noun}: {advice}",
                    "认不出“{typed}”是什么格子。{noun}{advice}"
                )
            }
            Self::EmptyCell(grid) => {
                let (noun, advice) = (grid.noun(t), grid.advice(t));
                say!(t, "a cell is left empty: {advice}", "有一格空着没填。{noun}{advice}")
            }
            Self::EmptyRow => say!(
                t,
                "this empty row may lie inside a grid or between two: \
                 remove it, or put a title above the second",
                "分不清这个空行是在雷图中间还是在两个雷图之间，请删掉它，或给第二个雷图加上标题"
            ),
            Self::CommentLikeRow(grid) => {
                let (noun, advice) = (grid.noun(t), grid.advice(t));
                say!(
                    t,
                    "this looks like a row, but # begins a comment: {advice}",
                    "这看起来是{noun}的一行，但以“#”开头的行是注释。{noun}{advice}"
                )
            }
            Self::TitleLikeRow(grid) => {
                let (noun, advice) = (grid.noun(t), grid.advice(t));
                say!(
                    t,
                    "this may be a title or a mistyped row: put a blank line below a title, \
                     and in a row {advice}",
                    "分不清这是标题还是写错的一行。如果是标题，请在下面空一行；{noun}{advice}"
                )
            }
            Self::DoubleSpaced => say!(
                t,
                "with blank lines between all rows, this may be one grid or several: \
                 remove the blank lines, or put a title above each grid",
                "每两行之间都有空行，分不清是一个雷图还是几个，请删掉空行，或给每个雷图加上标题"
            ),
            Self::RowsOnOneLine(grid) => {
                let (noun, advice) = (grid.noun(t), grid.advice(t));
                say!(
                    t,
                    "these groups of cells may be one row or several: \
                     put each row on a line of its own, and {advice}",
                    "分不清这几组格子是一行还是几行，请每行单独写。{noun}{advice}"
                )
            }
            Self::NoEdge(name) => say!(
                t,
                "{name:?} is no edge: write all, or some of top, bottom, left and right",
                "认不出 {name:?} 是哪条边，请写 all，或 top、bottom、left、right 中的几个"
            ),
            Self::MineInPosition(typed) => say!(
                t,
                "'{typed}' is a mine, which a position does not show: write F or . for it",
                "“{typed}”是雷，但局面里不能有露出来的雷，请改写成“F”或“.”"
            ),
            Self::WrongNumber { shown, mines } => {
                let advice = GridKind::Board.advice(t);
                say!(
                    t,
                    "the number {shown} has {mines} mines around it: {advice}",
                    "数字是 {shown}，周围却有 {mines} 颗雷。雷图{advice}"
                )
            }
            Self::PositionAsBoard => {
                let advice = GridKind::Board.advice(t);
                say!(
                    t,
                    "this is a position, which does not show its mines, and no board: {advice}",
                    "这是下到一半的局面，看不出雷在哪里。雷图{advice}"
                )
            }
        }
    }
}

impl GridKind {
    pub(super) fn noun(self, t: Locale) -> String {
        match self {
            Self::Board => say!(t, "board", "雷图"),
            Self::Position => say!(t, "position", "局面"),
        }
    }

    /// What a grid may contain. The Chinese follows the noun.
    pub(super) fn advice(self, t: Locale) -> String {
        match self {
            Self::Board => say!(
                t,
                "write * for a mine and . for a safe cell, or 0, or its number",
                "用“*”表示雷，用“.”、“0”或格子上的数字表示安全格"
            ),
            Self::Position => say!(
                t,
                "write 0 to 8 for an open cell, and . or ? or F for a closed one",
                "用 0 到 8 表示已翻开的格子，用“.”、“?”或“F”表示未翻开的格子"
            ),
        }
    }
}
