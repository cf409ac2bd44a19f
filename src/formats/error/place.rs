use crate::record::wording::{Locale, say};

/// Where in a file. Bytes count from 0, all else from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FilePlace {
    Byte { offset: usize, part: FilePart },
    Line(usize),
    Column { line: usize, column: usize },
    MidLine(usize),
    BoardRow(usize),
    BeforeBoard,
    BeforeResult,
    BeforeTime,
}

/// A stretch of a binary file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FilePart {
    Header,
    Summary,
    Result,
    Program,
    Player,
    Board,
    MineList,
    MineMap,
    PresetFlags,
    Properties,
    Extensions,
    MetricNames,
    Events,
    Samples,
    ClosingText,
    Checksum,
}

impl FilePlace {
    pub(super) fn say(self, t: Locale) -> String {
        match self {
            Self::Byte { offset, part } => {
                let part = part.say(t);
                say!(t, "at byte {offset}, in the {part}", "第 {offset} 字节（{part}）")
            }
            Self::Line(line) => say!(t, "at line {line}", "第 {line} 行"),
            Self::Column { line, column } => {
                say!(t, "at line {line}, column {column}", "第 {line} 行第 {column} 列")
            }
            Self::MidLine(line) => say!(t, "in the middle of line {line}", "第 {line} 行中间"),
            Self::BoardRow(row) => say!(t, "in row {row} of the board", "雷图第 {row} 行"),
            Self::BeforeResult => {
                say!(t, "before the win or loss that it states", "对局结束之前")
            }
            Self::BeforeTime => say!(t, "before the time that it states", "所记的用时之前"),
            Self::BeforeBoard => say!(t, "before the line \"Board:\"", "“Board:”这一行之前"),
        }
    }
}

impl FilePart {
    fn say(self, t: Locale) -> String {
        match self {
            Self::Header => say!(t, "header", "文件头"),
            Self::Summary => say!(t, "summary", "摘要"),
            Self::Result => say!(t, "result", "成绩"),
            Self::Program => say!(t, "program's name", "软件名称"),
            Self::Player => say!(t, "player's name", "玩家名字"),
            Self::Board => say!(t, "board", "雷图"),
            Self::MineList => say!(t, "mine list", "雷的位置"),
            Self::MineMap => say!(t, "mine map", "雷的分布"),
            Self::PresetFlags => say!(t, "preset flags", "开局前插的旗"),
            Self::Properties => say!(t, "properties", "属性"),
            Self::Extensions => say!(t, "extensions", "扩展属性"),
            Self::MetricNames => say!(t, "names of metrics", "指标名称"),
            Self::Events => say!(t, "events", "操作记录"),
            Self::Samples => say!(t, "mouse samples", "鼠标记录"),
            Self::ClosingText => say!(t, "closing text", "结尾信息"),
            Self::Checksum => say!(t, "checksum", "校验码"),
        }
    }
}
