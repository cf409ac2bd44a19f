//! The rules. Play, resume, replay, import and the auto-player all change a game by [`Action`]s.

mod action;
#[doc(hidden)]
pub mod gesture;
mod layout;
mod rules;

pub use action::{Action, Mark};
pub use layout::{Layout, LayoutError};
pub use rules::{Cell, Game, Status};
