//! Everything that can happen to the controller.

use std::path::PathBuf;

use jiff::Timestamp;

use super::{Answer, CustomForm, FilePurpose};
use crate::board::{Level, Pos};
use crate::game::gesture::Modifier;
use crate::history::{Category, GameId};
use crate::record::{Point, PointerKind};
use crate::store::Settings;

/// The moment of a command. The controller reads no clock of its own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Now {
    /// Monotonic, from any start.
    pub ms: u64,
    pub wall: Timestamp,
}

#[derive(Clone, Debug)]
pub enum Command {
    /// The moment that [`Controller::next_wakeup`](super::Controller::next_wakeup) asked for.
    Tick,
    /// Whether the window is on screen. It is not until the first of these says so.
    OnScreen(bool),
    Answer(Answer),
    ChangeSettings(Settings),
    Quit,
    Play(Play),
    Dialog(DialogCommand),
}

/// What the board, the strip and the menus can ask for. All of it is inert behind a dialog.
#[derive(Clone, Debug)]
pub enum Play {
    Pointer(PointerKind, Point, Modifier),
    /// Releases may never arrive: the pointer has left, or the focus has.
    PointerLost,
    MoveCursor(Step),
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
    Hint,
    /// Plays the hinted move, even if it is a guess.
    FollowHint,
    ToggleOdds,
    ToggleSolver,
    ShowWhy,
    TakeBack,
    Watch,
    Seek(f32),
    CycleSpeed,
    PlayFromHere,
    /// Closes whatever the strip shows.
    Dismiss,
    OpenFile(PathBuf),
    Show(Screen),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Up,
    Down,
    Left,
    Right,
    Home,
    End,
    PageUp,
    PageDown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen {
    Custom,
    Heroes,
    Statistics,
    History,
    Settings,
    HowToPlay,
    Terms,
    About,
    File(FilePurpose),
}

#[derive(Clone, Debug)]
pub enum DialogCommand {
    /// Backs out of the innermost question, and at last out of the dialog.
    Cancel,
    /// Answers the innermost question with yes, or closes a dialog that asks none.
    Accept,
    EditCustom(CustomForm),
    Choose(Category),
    Rename(GameId),
    EditName(String),
    AskReset,
    Reset,
    Watch(GameId),
    /// `replace` is set where the system's picker has already asked about an existing file.
    UsePath {
        path: PathBuf,
        replace: bool,
    },
}
