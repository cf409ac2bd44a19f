//! What the player does in a dialog.

use std::path::PathBuf;

use jiff::Span;

use crate::app::history::{ChartKind, Column, GameId, HeroList};
use crate::board::Level;
use crate::record::Category;

#[derive(Clone, Debug)]
pub enum DialogCommand {
    /// Backs out of the innermost question, and at last out of the dialog.
    Cancel,
    /// Answers the innermost question with yes, or closes a dialog that asks none.
    Accept,
    EditCustom(CustomForm),
    Step(CustomField, i32),
    Choose(Category),
    ChooseList(HeroList),
    MoveInCalendar(Span),
    /// Puts the markup's words for the chosen day's result on the clipboard.
    CopyResult(String),
    /// Leaves the hero list for a new game.
    NewGame,
    Rename(GameId),
    EditName(String),
    AskReset,
    Reset,
    Watch(GameId),
    /// Shows a moment of the report in the replay. They count from 0.
    Look(usize),
    Practise(usize),
    /// The Clicks page has come into view.
    SearchClicks,
    /// A place of that page. Before the first comes the last.
    SelectPlace(i32),
    WatchBestWay,
    /// The game whose details are shown.
    WatchGame,
    Games(GamesCommand),
    /// Opens the system's picker.
    Browse,
    EditPath,
    /// A typed path.
    UsePath(PathBuf),
}

/// What the player does in My games.
#[derive(Clone, Debug)]
pub enum GamesCommand {
    /// Shows the levels to choose from, or hides them again.
    OfferLevels,
    OfferModes,
    /// `None` is all.
    ChooseLevel(Option<Level>),
    /// The same column again reverses the order.
    Sort(Column),
    ShowChart(ChartKind),
    /// A row of the list.
    Select(usize),
    /// Takes the level or the mode in that row, or ticks its player.
    Choose(usize),
    SelectGame(GameId),
    /// Replays the selected game, or unfolds the selected restarts.
    Open,
    AskDelete,
    Delete,
    /// Deletes all games that were imported with the selected one.
    DeleteImport,
    /// Games without a name are written under `anonymous`.
    Export {
        anonymous: String,
    },
    Import,
    ChooseAllPlayers,
}

/// The fields as typed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct CustomForm {
    pub rows: String,
    pub columns: String,
    pub mines: String,
    pub time_limit: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CustomField {
    Rows,
    Columns,
    Mines,
    TimeLimit,
}
