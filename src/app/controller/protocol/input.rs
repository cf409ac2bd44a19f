//! What the player asks for outside a dialog.

use std::path::PathBuf;

use super::analysis::Edit;
use crate::board::{Level, Pos, Size};
use crate::deduce::Theme;
use crate::game::gesture::Modifier;
use crate::record::{Point, PointerKind};

/// What the board, the strip and the menus can ask for.
#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    Pointer(PointerKind, Point, Modifier),
    Finger(Finger, Point),
    /// The pointer has left, so releases may never arrive.
    PointerLost,
    /// Another window has the keyboard. This loses the pointer too.
    FocusLost,
    MoveCursor(Stride),
    OpenAtCursor,
    MarkAtCursor,
    /// A screen reader's click.
    Activate(Pos),
    NewGame,
    SameBoard,
    SetLevel(Level),
    ToggleNoGuess,
    TogglePause,
    DealAgain,
    DealOrdinary,
    Shortcut(Shortcut),
    /// Takes the step that the strip suggests, where Enter is not meant for a cell.
    Proceed,
    /// Asks for a hint.
    Hint,
    NextPage,
    PageBack,
    /// Asks why the mines that a page takes as known are mines.
    WhyMines,
    /// Plays the hinted move, even if it is a guess.
    FollowHint,
    /// Plays the hinted move, unless it is a guess.
    FollowProvenHint,
    ToggleOdds,
    ToggleSolver,
    ShowWhy,
    /// Plays on from before the fatal move, or from the move on screen in a replay.
    TakeBack,
    /// Opens the lesson on what is being told.
    Lesson,
    /// Asks for exercises on the mistake or the lesson on screen.
    Practise,
    Train(TrainingChoice),
    /// The next step, or the next puzzle.
    GoOn,
    /// Leaves out the rest of a lesson's examples, or of a solution.
    Skip,
    /// Leaves an analysis, a lesson or its puzzles, whatever the strip shows.
    Leave,
    Watch,
    Seek(f32),
    NextMistake,
    PreviousMistake,
    CycleSpeed,
    /// Closes whatever the strip shows.
    Dismiss,
    OpenFile(PathBuf),
    /// Several files or folders that were dropped together.
    Import(Vec<PathBuf>),
    Copy,
    /// Opens whatever board, position or replay the clipboard holds.
    PasteClipboard,
    /// The same for this text.
    Paste(String),
    /// Says yes to the shell's question.
    Confirm,
    /// Begins an analysis of an empty position.
    Analyse,
    Edit(Edit),
    /// Races the player's best game.
    RaceBest,
    /// Races the replay on screen.
    RaceReplay,
    RaceFile(PathBuf),
    /// Plays today's board.
    Daily,
    Show(Screen),
}

impl Input {
    /// Whether the player has set about something, and not merely moved or let go.
    pub(crate) fn is_deliberate(&self) -> bool {
        use {Input::*, PointerKind::*};
        !matches!(self, Pointer(Move | Release(_), ..) | PointerLost | FocusLost)
    }

    /// Whether it comes from the mouse, a finger or the cell cursor, and so is for a table to read.
    pub(crate) fn is_at_the_board(&self) -> bool {
        use Input::*;
        matches!(self, Pointer(..) | Finger(..) | PointerLost | FocusLost)
            || matches!(self, MoveCursor(_) | OpenAtCursor | MarkAtCursor | Activate(_))
    }
}

/// A key that serves several inputs. The shell takes the first that is allowed, so no activity
/// ever sees a shortcut.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortcut {
    /// Asks for a hint, turns its pages and plays it. It never plays a guess, which could lose.
    Hint,
    Enter,
    Race,
}

impl Shortcut {
    pub(crate) fn inputs(self) -> &'static [Input] {
        match self {
            Self::Hint => &[Input::NextPage, Input::FollowProvenHint, Input::Hint],
            Self::Enter => &[Input::Proceed, Input::OpenAtCursor],
            Self::Race => &[Input::RaceReplay, Input::RaceBest],
        }
    }
}

/// What a lone finger does on the board. One that moves or is joined is lost like a pointer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finger {
    Rest,
    Tap,
    Hold,
}

/// How far a cursor key goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stride {
    Up,
    Down,
    Left,
    Right,
    Home,
    End,
    PageUp,
    PageDown,
}

impl Stride {
    /// Where it leads on a board of `size`.
    pub(crate) fn end(self, from: Pos, size: Size) -> Option<Pos> {
        const PAGE_ROWS: i64 = 10;
        let (last_row, last_column) = (i64::from(size.rows()) - 1, i64::from(size.columns()) - 1);
        let (down, right) = match self {
            Self::Up => (-1, 0),
            Self::Down => (1, 0),
            Self::Left => (0, -1),
            Self::Right => (0, 1),
            Self::Home => (0, -last_column),
            Self::End => (0, last_column),
            Self::PageUp => (-PAGE_ROWS, 0),
            Self::PageDown => (PAGE_ROWS, 0),
        };
        size.pos(
            (i64::from(from.row) + down).clamp(0, last_row),
            (i64::from(from.column) + right).clamp(0, last_column),
        )
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen {
    Custom,
    BoardOptions,
    Daily,
    Heroes,
    MyGames,
    Details,
    Settings,
    HowToPlay,
    Terms,
    About,
    File(FilePurpose),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FilePurpose {
    Open,
    Save,
    /// The listed games, as CSV.
    Export,
    /// A folder of replays.
    Import,
}

/// What the player can choose to train.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TrainingChoice {
    /// The Train screen.
    Overview,
    /// What that screen recommends.
    Advised,
    Lesson(Theme),
    /// Rated and endless, of one theme or of all.
    Puzzles(Option<Theme>),
    Mistakes,
    Rush,
}
