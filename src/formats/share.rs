//! Boards and positions as players pass them around: what to copy, and what was pasted.

use std::path::Path;

use super::detect::{self, Detected};
use super::error::{FileError, GridKind};
pub use super::notation::PositionWithTotal;
use super::notation::{self, NotationContent};
use super::{Content, Format, FormatError, Opened, Position};
use super::{decode_text, explained_by_name, grids, read_input, text};
use crate::board::{Clues, Edges, Grid, Pos};
use crate::game::Layout;
use crate::record::Record;

#[derive(Clone, Debug, PartialEq)]
pub enum Shared {
    Replay(Box<Record>),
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
pub fn pttacg_link(layout: &Layout) -> Result<String, FormatError> {
    notation::pttacg::write(layout).ok_or_else(|| FormatError::new(FileError::TooLargeForLink))
}

/// The bytes of the board's MBF file.
pub fn mbf_hex(layout: &Layout) -> String {
    notation::hex::write(layout)
}

/// A position as JSMinesweeper's `.mine` text.
pub fn position_text(clues: &Clues, flags: &[Pos]) -> String {
    notation::mine::write(clues, flags)
}

/// A position without a total as a text grid, under a comment that names its open edges.
pub fn part_text(numbers: &Grid<Option<u8>>, flags: &[Pos], open_edges: Edges) -> String {
    grids::part::write(numbers, flags, open_edges)
}

/// The edges that a comment in the text calls open, for all its positions.
pub fn stated_edges(bytes: &[u8]) -> Result<Option<Edges>, FormatError> {
    grids::part::open_edges(&decode_text(bytes))
}

/// The first board, replay or position of a text or a file.
#[derive(Clone, Debug, PartialEq)]
pub struct FirstShared {
    pub shared: Shared,
    /// How many there are in all.
    pub count: usize,
    /// Those of a position.
    pub open_edges: Edges,
}

impl FirstShared {
    fn of(all: Vec<Shared>, bytes: &[u8], none: FileError) -> Result<Self, FormatError> {
        let count = all.len();
        let shared = all.into_iter().next().ok_or_else(|| FormatError::new(none))?;
        let stated = if let Shared::Position { .. } = shared { stated_edges(bytes)? } else { None };
        Ok(Self { shared, count, open_edges: stated.unwrap_or_default() })
    }
}

/// Reads what was pasted or typed. Dots, zeros or digits alone are passed over, since any message
/// may have them.
pub fn read_pasted(bytes: &[u8]) -> Result<FirstShared, FormatError> {
    let nothing = |is_empty| FormatError::new(FileError::NothingPasted { is_empty });
    let detected = detect::read(bytes);
    let is_drawn = !matches!(detected, Ok(Detected::Notation(_) | Detected::File(Format::Mbf, _)));
    let mut all = all_shared(detected, bytes).map_err(|error| match error.cause() {
        FileError::Empty | FileError::NoGrid(_) => nothing(true),
        FileError::UnknownFormat | FileError::UnknownBinary => nothing(false),
        _ => error,
    })?;
    if is_drawn {
        match all.first() {
            _ if all.iter().any(is_game) => all.retain(|it| is_game(it) || !is_one_row(it)),
            Some(Shared::Board { .. }) => return Err(FormatError::new(FileError::NoMinesPasted)),
            _ => all.clear(),
        }
    }
    FirstShared::of(all, bytes, FileError::NothingPasted { is_empty: false })
}

fn is_game(shared: &Shared) -> bool {
    match shared {
        Shared::Replay(_) => true,
        Shared::Board { layout, .. } => layout.level().mines() > 0,
        Shared::Position { position, .. } => {
            has_closed(position) && position.numbers.values().iter().any(Option::is_some)
        }
    }
}

fn is_one_row(shared: &Shared) -> bool {
    match shared {
        Shared::Replay(_) => false,
        Shared::Board { layout, .. } => layout.size().rows() == 1,
        Shared::Position { position, .. } => position.numbers.size().rows() == 1,
    }
}

/// What [`read_pasted`] takes from a text.
pub fn read(bytes: &[u8]) -> Result<Shared, FormatError> {
    Ok(read_pasted(bytes)?.shared)
}

/// Reads a file, or standard input for `-`.
pub fn open(path: &Path) -> Result<FirstShared, FormatError> {
    read_file(path, &read_input(path)?)
}

/// Reads the bytes of the file at `path`.
pub fn read_file(path: &Path, bytes: &[u8]) -> Result<FirstShared, FormatError> {
    let all = all_shared(detect::read(bytes), bytes).map_err(|it| explained_by_name(path, it))?;
    FirstShared::of(all, bytes, FileError::Empty)
}

fn all_shared(
    detected: Result<Detected, FormatError>,
    bytes: &[u8],
) -> Result<Vec<Shared>, FormatError> {
    let of_file = |content| match content {
        Content::Replay(record) => Shared::Replay(record.into()),
        Content::Board(layout) => Shared::Board { layout, start: None },
    };
    let of_notation = |(_, content)| match content {
        NotationContent::Board { layout, start } => Shared::Board { layout, start },
        NotationContent::Both { layout, is_in_play: false, .. } => {
            Shared::Board { layout, start: None }
        }
        NotationContent::Position(view) | NotationContent::Both { view, .. } => {
            Shared::Position { position: view.position, mines: view.mines }
        }
    };
    Ok(match detected {
        Ok(Detected::File(_, all)) => all.into_iter().map(of_file).collect(),
        Ok(Detected::Notation(all)) => all.into_iter().map(of_notation).collect(),
        Err(error) => (drawn_positions(bytes, error)?.into_iter())
            .map(|position| Shared::Position { position, mines: None })
            .collect(),
    })
}

/// The positions of a text that was refused as all else, or the error that fits it best.
fn drawn_positions(bytes: &[u8], refusal: FormatError) -> Result<Vec<Position>, FormatError> {
    let is_in_play = |it: &Position| it.numbers.size().rows() > 1 && has_closed(it);
    match (refusal.cause(), grids::positions(bytes)) {
        // Its title looked like a broken code. A single row is more likely a piece of one.
        (FileError::Notation { format, .. }, Ok(all))
            if *format != Format::Metasweeper && all.iter().any(is_in_play) =>
        {
            Ok(all)
        }
        (FileError::Notation { .. }, _) => Err(refusal),
        (_, Ok(all)) => Ok(all),
        (FileError::InText { .. }, Err(error)) if !grids::shows_a_mine(&decode_text(bytes)) => {
            Err(error)
        }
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
        Detected::Notation(all) => {
            let boards = all.into_iter().filter_map(|(format, content)| match content {
                NotationContent::Board { layout, start } => {
                    Some(started(format, Content::Board(layout), start))
                }
                NotationContent::Both { layout, .. } => {
                    Some(started(format, Content::Board(layout), None))
                }
                NotationContent::Position(_) => None,
            });
            at_least_one(boards.collect(), GridKind::Board)
        }
    }
}

fn at_least_one<T>(all: Vec<T>, wanted: GridKind) -> Result<Vec<T>, FormatError> {
    if all.is_empty() { Err(FormatError::new(FileError::Wanted(wanted))) } else { Ok(all) }
}

/// Every position of a file, for a command that needs one. There is at least one.
pub fn positions(bytes: &[u8]) -> Result<Vec<PositionWithTotal>, FormatError> {
    let no_position = || FormatError::new(FileError::Wanted(GridKind::Position));
    let view = |(_, content)| match content {
        NotationContent::Board { .. } => None,
        NotationContent::Position(view) | NotationContent::Both { view, .. } => Some(view),
    };
    let found = text::is_text(bytes).then(|| notation::find(bytes)).flatten();
    let content = found
        .map(|all| at_least_one(all?.into_iter().filter_map(view).collect(), GridKind::Position));
    match (grids::positions(bytes), content) {
        // Some notations are grids too. They add the total, or explain digits that are no game.
        (Ok(grids), Some(Ok(content))) if content.iter().map(|it| &it.position).eq(&grids) => {
            Ok(content)
        }
        // The rows of a `.board` mean what its keys say.
        (Ok(_), Some(content)) if notation::is_board_file(&decode_text(bytes)) => content,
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
