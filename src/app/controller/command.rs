//! Everything that can happen to the controller.

use std::path::PathBuf;

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;

use super::{Course, DialogCommand, FilePurpose, Notice, Reply, Ticket};
use crate::app::store::{Language, News, Settings};
use crate::board::{Level, Pos};
use crate::game::gesture::Modifier;
use crate::record::{Point, PointerKind};

/// The moment of a command. The controller reads no clock of its own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Now {
    /// Monotonic, from any start.
    pub ms: u64,
    pub wall: Timestamp,
}

impl Now {
    /// In the system's time zone.
    pub fn date(self) -> Date {
        TimeZone::system().to_datetime(self.wall).date()
    }
}

#[derive(Clone, Debug)]
pub enum Command {
    /// The moment that [`Controller::next_wakeup`](super::Controller::next_wakeup) asked for.
    Tick,
    /// Whether the window is on screen. It is not until the first of these says so.
    OnScreen(bool),
    /// A button or a menu was clicked. What it asks for follows.
    Clicked,
    Reply(Ticket, Reply),
    News(News),
    Notify(Notice),
    ChangeSettings(Settings),
    /// Unlike a change of the settings, this stores a language that `--lang` already shows.
    ChooseLanguage(Language),
    Quit,
    Input(Input),
    Dialog(DialogCommand),
}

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
    /// Asks for a hint, or for the next page of what is being told.
    Hint,
    PageBack,
    /// Asks why the mines that a page takes as known are mines.
    WhyMines,
    /// Plays the hinted move, even if it is a guess.
    FollowHint,
    ToggleOdds,
    ToggleSolver,
    ShowWhy,
    /// Plays on from before the fatal move, or from the move on screen in a replay.
    TakeBack,
    /// Opens the lesson on what is being told.
    Lesson,
    /// Turns the mistake on screen into an exercise.
    Practise,
    Train(Course),
    /// The next step, or the next puzzle.
    GoOn,
    /// Leaves a lesson or its puzzles, whatever the strip shows.
    Leave,
    Watch,
    Seek(f32),
    NextMistake,
    PreviousMistake,
    CycleSpeed,
    /// Closes whatever the strip shows.
    Dismiss,
    OpenFile(PathBuf),
    Copy,
    /// Opens whatever board, position or replay the text holds.
    Paste(String),
    /// Says yes to what the paused game asks.
    Insist,
    /// The field of an analysis, as typed.
    MineTotal(String),
    /// Races the replay on screen, or else the player's best game.
    Race,
    RaceFile(PathBuf),
    /// Plays today's board.
    Daily,
    Show(Screen),
}

impl Input {
    /// Whether the player has set about something, and not merely moved or let go.
    pub(super) fn is_deliberate(&self) -> bool {
        use {Input::*, PointerKind::*};
        !matches!(self, Pointer(Move | Release(_), ..) | PointerLost | FocusLost)
    }

    /// Whether it comes from the mouse, a finger or the cell cursor, and so is for a table to read.
    pub(super) fn is_at_the_board(&self) -> bool {
        use Input::*;
        matches!(self, Pointer(..) | Finger(..) | PointerLost | FocusLost)
            || matches!(self, MoveCursor(_) | OpenAtCursor | MarkAtCursor | Activate(_))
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen {
    Custom,
    Modes,
    Daily,
    Heroes,
    Statistics,
    History,
    Details,
    Settings,
    HowToPlay,
    Terms,
    About,
    File(FilePurpose),
}
