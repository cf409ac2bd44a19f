//! Boards and positions as players pass them around: what to copy, and what was pasted.

use std::path::Path;

use super::detect::{self, Detected};
use super::error::{FileError, GridKind};
use super::notation::{self, NotationContent, StatedPosition};
use super::{Content, Format, FormatError, Opened, Position};
use super::{explained_by_name, grids, read_input, text};
use crate::board::{Clues, Pos};
use crate::game::Layout;
use crate::record::Record;

#[derive(Clone, Debug, PartialEq)]
pub enum Shared {
    Replay(Record),
    /// The start is a safe cell.
    Board {
        layout: Layout,
        start: Option<Pos>,
    },
    /// `mines` is the total of the whole board, where the text states it.
    Position {
        position: Position,
        mines: Option<usize>,
    },
}

/// Our code for a board: Tatham's game ID, masked and with the mine total. A start that is not a
/// safe cell is left out.
pub fn code(layout: &Layout, start: Option<Pos>) -> String {
    notation::tatham::write(layout, start)
}

/// A link that opens the board in PTTACGfans' ZiNi calculator.
pub fn pttacg_link(layout: &Layout) -> String {
    notation::pttacg::write(layout)
}

/// The bytes of the board's MBF file.
pub fn mbf_hex(layout: &Layout) -> String {
    notation::hex::write(layout)
}

/// A position as JSMinesweeper's `.mine` text.
pub fn position_text(clues: &Clues, flags: &[Pos]) -> String {
    notation::mine::write(clues, flags)
}

/// Reads what was pasted or typed. Of several boards or positions it gives the first.
pub fn read(bytes: &[u8]) -> Result<Shared, FormatError> {
    let detected = match detect::read(bytes) {
        // A line of dots or zeros in a message is no board if a code stands beside it.
        Ok(Detected::File(Format::Text, boards)) if boards.iter().all(has_no_mine) => {
            detect::notation(bytes).unwrap_or(Ok(Detected::File(Format::Text, boards)))
        }
        other => other,
    };
    let nothing = |is_empty| FormatError::new(FileError::NothingPasted { is_empty });
    first(detected, bytes).map_err(|error| match error.cause() {
        FileError::Empty | FileError::NoGrid(_) => nothing(true),
        FileError::UnknownFormat => nothing(false),
        _ => error,
    })
}

fn has_no_mine(board: &Content) -> bool {
    board.layout().level().mines() == 0
}

/// As [`read`], for a file, or standard input for `-`.
pub fn open(path: &Path) -> Result<Shared, FormatError> {
    let bytes = read_input(path)?;
    first(detect::read(&bytes), &bytes).map_err(|error| explained_by_name(path, error))
}

fn first(detected: Result<Detected, FormatError>, bytes: &[u8]) -> Result<Shared, FormatError> {
    let first = match detected {
        Ok(Detected::File(_, contents)) => contents.into_iter().next().map(|it| match it {
            Content::Replay(record) => Shared::Replay(record),
            Content::Board(layout) => Shared::Board { layout, start: None },
        }),
        Ok(Detected::Notation(_, all)) => all.into_iter().next().map(|it| match it {
            NotationContent::Board { layout, start } => Shared::Board { layout, start },
            NotationContent::Both { layout, is_in_play: false, .. } => {
                Shared::Board { layout, start: None }
            }
            NotationContent::Position(view) | NotationContent::Both { view, .. } => {
                Shared::Position { position: view.position, mines: Some(view.mines) }
            }
        }),
        Err(error) => {
            drawn_position(bytes, error)?.map(|position| Shared::Position { position, mines: None })
        }
    };
    first.ok_or_else(|| FormatError::new(FileError::Empty))
}

/// The first position of a text that was refused as all else, or the error that fits it best.
fn drawn_position(bytes: &[u8], refusal: FormatError) -> Result<Option<Position>, FormatError> {
    let first = grids::positions(bytes).map(|all| all.into_iter().next());
    match (refusal.cause(), first) {
        // Its title looked like a broken code. A single row is more likely a piece of one.
        (FileError::Notation { .. }, Ok(Some(it)))
            if it.numbers.size().rows() > 1 && has_closed(&it) =>
        {
            Ok(Some(it))
        }
        (FileError::Notation { .. }, _) => Err(refusal),
        (_, Ok(first)) => Ok(first),
        (FileError::InText { .. }, Err(error)) if !bytes.contains(&b'*') => Err(error),
        _ => Err(refusal),
    }
}

fn has_closed(position: &Position) -> bool {
    position.numbers.values().contains(&None)
}

/// A board or a replay, with the start that its code names.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OpenedWithStart {
    pub opened: Opened,
    pub start: Option<Pos>,
}

impl OpenedWithStart {
    /// The start of a code, or the first click of a replay.
    pub fn first_click(&self) -> Option<Pos> {
        match &self.opened.content {
            Content::Replay(record) => record.first_opening(),
            Content::Board(_) => self.start,
        }
    }
}

/// Every board or replay of a file, for a command that needs the mines. There is at least one.
pub fn open_boards(path: &Path) -> Result<Vec<OpenedWithStart>, FormatError> {
    boards(&read_input(path)?).map_err(|error| explained_by_name(path, error))
}

pub(super) fn boards(bytes: &[u8]) -> Result<Vec<OpenedWithStart>, FormatError> {
    let started =
        |format, content, start| OpenedWithStart { opened: Opened { format, content }, start };
    match detect::read(bytes)? {
        Detected::File(format, contents) => {
            Ok(contents.into_iter().map(|content| started(format, content, None)).collect())
        }
        Detected::Notation(format, all) => (all.into_iter())
            .map(|content| match content {
                NotationContent::Board { layout, start } => {
                    Ok(started(format, Content::Board(layout), start))
                }
                NotationContent::Both { layout, .. } => {
                    Ok(started(format, Content::Board(layout), None))
                }
                NotationContent::Position(_) => {
                    Err(FormatError::new(FileError::Wanted(GridKind::Board)))
                }
            })
            .collect(),
    }
}

/// A position, with the mine total where its text states one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PositionWithTotal {
    pub position: Position,
    pub mines: Option<usize>,
}

/// Every position of a file, for a command that needs one. There is at least one.
pub fn open_positions(path: &Path) -> Result<Vec<PositionWithTotal>, FormatError> {
    positions(&read_input(path)?)
}

/// As [`open_positions`], for a file's bytes.
pub fn positions(bytes: &[u8]) -> Result<Vec<PositionWithTotal>, FormatError> {
    let no_position = || FormatError::new(FileError::Wanted(GridKind::Position));
    let stated = |content| match content {
        NotationContent::Board { .. } => Err(no_position()),
        NotationContent::Position(StatedPosition { position, mines })
        | NotationContent::Both { view: StatedPosition { position, mines }, .. } => {
            Ok(PositionWithTotal { position, mines: Some(mines) })
        }
    };
    let content = text::is_text(bytes).then(|| notation::find(bytes)).flatten();
    let content =
        content.map(|found| found?.1.into_iter().map(stated).collect::<Result<Vec<_>, _>>());
    match (grids::positions(bytes), content) {
        // Some notations are grids too. They add the total, or explain digits that are no game.
        (Ok(grids), Some(Ok(content))) if content.iter().map(|it| &it.position).eq(&grids) => {
            Ok(content)
        }
        (Ok(grids), Some(Err(error))) if grids.iter().all(is_mere_digits) => Err(error),
        (Ok(grids), _) => Ok(grids
            .into_iter()
            .map(|position| PositionWithTotal { position, mines: None })
            .collect()),
        (Err(_), Some(content)) => content,
        (Err(_), None) if detect::read(bytes).is_ok() => Err(no_position()),
        (Err(error), None) => Err(error),
    }
}

/// Numbers that count mines, with no closed cell to hold one.
fn is_mere_digits(position: &Position) -> bool {
    !has_closed(position) && position.numbers.values().iter().any(|&number| number > Some(0))
}
