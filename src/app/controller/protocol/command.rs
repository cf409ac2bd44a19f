//! Everything that can happen to the controller.

use super::dialog_command::DialogCommand;
use super::input::Input;
use super::notice::Notice;
use super::reply::Reply;
use super::ticket::Ticket;
use crate::app::store::{Language, Settings, StoreEvent};

#[derive(Clone, Debug)]
pub enum Command {
    /// The moment that `Controller::next_wakeup` asked for.
    Tick,
    /// Whether the window is on screen. It is not until the first of these says so.
    OnScreen(bool),
    /// A button or a menu was clicked. What it asks for follows.
    Clicked,
    Reply(Ticket, Reply),
    Store(StoreEvent),
    Notify(Notice),
    ChangeSettings(Settings),
    /// Unlike a change of the settings, this stores a language that `--lang` already shows.
    ChooseLanguage(Language),
    /// The player wants to quit. `Effect::Quit` follows unless that would lose a game.
    AskToQuit,
    /// The program is ending.
    Quit,
    Input(Input),
    Dialog(DialogCommand),
}
