use std::io::ErrorKind as Os;

use super::system::system_cause;
use super::{ContentError, FilePlace, ForeignRule, FormatErrorKind, GridKind, NotationError};
use crate::formats::Format;
use crate::record::stored::DocumentError;
use crate::record::wording::{Locale, say};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FileError {
    Io {
        direction: IoDirection,
        kind: Os,
        message: String,
    },
    Empty,
    TooLarge,
    UnknownFormat,
    /// It may be UTF-16 without a byte order mark.
    UnknownBinary,
    Unsupported(UnsupportedFormat),
    Cut {
        format: Format,
        place: FilePlace,
    },
    Damaged {
        format: Format,
        place: FilePlace,
        cause: ContentError,
    },
    /// An error that tells its own place.
    Stored(DocumentError),
    Newer {
        format: Format,
        version: u64,
        known: u64,
    },
    Unplayable {
        format: Format,
        rule: ForeignRule,
    },
    /// A cause of a text that is told by its place alone.
    InText {
        place: FilePlace,
        cause: ContentError,
    },
    OverLimit {
        line: usize,
        cause: ContentError,
    },
    /// It has no line where the text has only one.
    Notation {
        format: Format,
        line: Option<usize>,
        error: NotationError,
    },
    NothingPasted {
        is_empty: bool,
    },
    TooMuchPasted,
    NoMinesPasted,
    /// The input holds the other kind.
    Wanted(GridKind),
    NoGrid(GridKind),
    PositionsAreText,
    UnknownExtension,
    BoardIsNoReplay,
    SeveralBoards(usize),
    ReadOnly(Format),
    TooLargeToWrite,
    TooLongForEvf,
    TooLargeForLink,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IoDirection {
    Read,
    Write,
}

/// The community's formats that have no reader here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UnsupportedFormat {
    Mvr,
    Evfs,
}

impl FileError {
    pub fn kind(&self) -> FormatErrorKind {
        match self {
            Self::Io { kind: Os::NotFound, .. } => FormatErrorKind::NotFound,
            Self::Io { kind: Os::PermissionDenied | Os::ReadOnlyFilesystem, .. } => {
                FormatErrorKind::Denied
            }
            Self::Io { .. } => FormatErrorKind::Io,
            Self::Notation { error, .. } => error.kind(),
            Self::Empty | Self::NoGrid(_) | Self::NothingPasted { is_empty: true } => {
                FormatErrorKind::Empty
            }
            Self::TooLarge
            | Self::TooMuchPasted
            | Self::OverLimit { .. }
            | Self::Stored(DocumentError::TooManyRows) => FormatErrorKind::TooLarge,
            Self::UnknownFormat
            | Self::UnknownBinary
            | Self::NoMinesPasted
            | Self::Unsupported(_)
            | Self::NothingPasted { .. }
            | Self::Wanted(_)
            | Self::Unplayable { .. }
            | Self::PositionsAreText => FormatErrorKind::Foreign,
            Self::Cut { .. } => FormatErrorKind::Cut,
            Self::Damaged { .. } | Self::Stored(_) | Self::InText { .. } => {
                FormatErrorKind::Damaged
            }
            Self::Newer { .. } => FormatErrorKind::Newer,
            Self::UnknownExtension => FormatErrorKind::UnknownExtension,
            Self::BoardIsNoReplay
            | Self::SeveralBoards(_)
            | Self::ReadOnly(_)
            | Self::TooLargeToWrite
            | Self::TooLargeForLink
            | Self::TooLongForEvf => FormatErrorKind::Unwritable,
        }
    }

    pub(super) fn say(&self, t: Locale) -> String {
        match self {
            Self::Io { direction, kind, message } => {
                let cause = system_cause(*kind, message, t);
                match direction {
                    IoDirection::Read => say!(t, "cannot read it: {cause}", "无法读取：{cause}"),
                    IoDirection::Write => say!(t, "cannot write it: {cause}", "无法写入：{cause}"),
                }
            }
            Self::Empty => say!(t, "the file is empty", "文件是空的"),
            Self::TooLarge => {
                say!(t, "the file is over the limit of 64 MiB", "文件超过了 64 MiB 的上限")
            }
            Self::UnknownFormat => {
                let (unknown, advice) = (unknown_format(t), GridKind::Board.advice(t));
                say!(t, "{unknown}. For a text board, {advice}", "{unknown}。文本雷图{advice}")
            }
            Self::UnknownBinary => {
                let unknown = unknown_format(t);
                say!(
                    t,
                    "{unknown}. If it is a text file, save it as UTF-8",
                    "{unknown}。如果是文本文件，请另存为 UTF-8 编码"
                )
            }
            Self::Unsupported(UnsupportedFormat::Mvr) => say!(
                t,
                "an MVR replay of Minesweeper X cannot be read, because its format is private: \
                 convert it to RAWVF first",
                "Minesweeper X 的 MVR 录像格式没有公开，无法读取，请先转换成 RAWVF"
            ),
            Self::Unsupported(UnsupportedFormat::Evfs) => say!(
                t,
                "an EVFS session of Metasweeper cannot be read: save its games as EVF first",
                "无法读取元扫雷的 EVFS 录像集，请先把其中的对局另存为 EVF"
            ),
            Self::Cut { format, place } => {
                let (format, place) = (name(*format, t), place.say(t));
                say!(
                    t,
                    "the {format} is cut short: it ends {place}",
                    "{format}不完整，到{place}就中断了"
                )
            }
            Self::Damaged { format, place, cause } => {
                let (format, place, cause) = (name(*format, t), place.say(t), cause.say(t));
                say!(
                    t,
                    "the {format} is damaged {place}: {cause}",
                    "{format}在{place}有误：{cause}"
                )
            }
            Self::Stored(error) => {
                let (format, error) = (name(Format::Msreplay, t), error.say(t));
                say!(t, "the {format} is damaged: {error}", "{format}已损坏：{error}")
            }
            Self::Newer { format, version, known } => {
                let format = name(*format, t);
                say!(
                    t,
                    "the {format} has version {version}; this release reads up to {known}",
                    "{format}的格式是第 {version} 版，本程序只支持到第 {known} 版"
                )
            }
            Self::Unplayable { format, rule } => {
                let (format, rule) = (name(*format, t), rule.say(t));
                say!(
                    t,
                    "the {format} uses {rule}, which cannot be played back",
                    "{format}使用了{rule}，无法回放"
                )
            }
            Self::InText { place, cause } => {
                let (place, cause) = (place.say(t), cause.say(t));
                let place = place.trim_start_matches("at ");
                say!(t, "{place}: {cause}", "{place}：{cause}")
            }
            Self::OverLimit { line, cause } => {
                let cause = cause.say(t);
                say!(t, "line {line}: {cause}", "第 {line} 行：{cause}")
            }
            Self::Notation { format, line, error } => {
                let sentence = error.say(&name(*format, t), t);
                match line {
                    Some(line) => say!(t, "line {line}: {sentence}", "第 {line} 行：{sentence}"),
                    None => sentence,
                }
            }
            Self::NothingPasted { .. } => say!(
                t,
                "it holds no board or position: copy a whole code, such as 9x9n10:4,4,mb071b49fbd1cb6a0d5868 for a Beginner board",
                "里面没有雷图或局面，请完整复制代码，如 9x9n10:4,4,mb071b49fbd1cb6a0d5868 这样的一整串"
            ),
            Self::TooMuchPasted => say!(
                t,
                "the text is over the limit of 4 MiB for codes, links and other notations",
                "含有代码、链接等记法的文本不能超过 4 MiB"
            ),
            Self::Wanted(GridKind::Board) => say!(
                t,
                "this is a position, which does not show its mines, and no board",
                "这是下到一半的局面，看不出雷在哪里，不能当作雷图"
            ),
            Self::Wanted(GridKind::Position) => say!(
                t,
                "this is a board or a replay, which gives all its mines, and no position",
                "这是雷图或录像，不是下到一半的局面"
            ),
            Self::NoGrid(grid) => {
                let noun = grid.noun(t);
                say!(t, "the file is empty: it holds no {noun}", "文件里没有{noun}")
            }
            Self::PositionsAreText => say!(
                t,
                "this is not text, so it holds no position. If it is a text file, save it as UTF-8",
                "这不是文本文件，读不出局面。如果确实是文本，请另存为 UTF-8 编码"
            ),
            Self::NoMinesPasted => say!(
                t,
                "it shows no mine and no number, so it is neither a board nor a position",
                "里面既没有雷也没有数字，不是雷图，也不是局面"
            ),
            Self::TooLargeForLink => say!(
                t,
                "a PTTACG link holds at most 100 cells a side: use the board code",
                "PTTACG 链接每边最多 100 格，请改用雷图代码"
            ),
            Self::UnknownExtension => say!(
                t,
                "the name must end in .msreplay or .evf for a replay, or .mbf or .txt for a board",
                "录像的扩展名应为 .msreplay 或 .evf，雷图的应为 .mbf 或 .txt"
            ),
            Self::BoardIsNoReplay => say!(
                t,
                "a board without moves is no replay: use .mbf or .txt",
                "只有雷图、没有操作，存不成录像，请改用 .mbf 或 .txt"
            ),
            Self::SeveralBoards(count) => say!(
                t,
                "an MBF holds one board, and there are {count}: use .txt",
                "MBF 只能存一张雷图，这里有 {count} 张，请改用 .txt"
            ),
            Self::ReadOnly(format) => {
                let format = name(*format, t);
                say!(
                    t,
                    "the {format} format can be read, but not written",
                    "{format}只能读取，不能保存"
                )
            }
            Self::TooLargeToWrite => say!(
                t,
                "the file would be over 64 MiB, too large to open again",
                "文件会超过 64 MiB，保存后将无法打开"
            ),
            Self::TooLongForEvf => say!(
                t,
                "EVF 3 holds at most 4 h 39 min, and this game is longer: use .msreplay",
                "EVF 3 最长只能记录 4 小时 39 分，这一局超出了，请改用 .msreplay"
            ),
        }
    }
}

fn unknown_format(t: Locale) -> String {
    say!(
        t,
        "unknown format: this is no replay (msreplay, AVF, EVF, MVF, RMV, RAWVF) \
         and no board (MBF, ABF, .board, a board code, a PTTACG link, or text of * and .)",
        "无法识别文件格式：既不是录像（msreplay、AVF、EVF、MVF、RMV、RAWVF），\
         也不是雷图（MBF、ABF、.board、雷图代码、PTTACG 链接或文本）"
    )
}

fn name(format: Format, t: Locale) -> String {
    let chinese = match format {
        Format::Msreplay => "扫雷录像",
        Format::Avf => "AVF 录像",
        Format::Evf => "EVF 录像",
        Format::Mvf => "MVF 录像",
        Format::Rmv => "RMV 录像",
        Format::Rawvf => "RAWVF 录像",
        Format::Mbf => "MBF 雷图",
        Format::Text => "文本雷图",
        Format::Tatham => "雷图代码",
        Format::Pttacg => "PTTACG 链接",
        Format::Metasweeper => "元扫雷雷图",
        Format::Mine => "局面",
    };
    say!(t, "{format}", "{chinese}")
}
