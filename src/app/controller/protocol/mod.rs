//! What goes into the controller and what comes out of it, but for the scene.

mod analysis;
mod command;
mod dialog_command;
mod effect;
mod exercise;
mod input;
mod notice;
mod now;
mod reply;
mod ticket;

pub use analysis::*;
pub use command::*;
pub use dialog_command::*;
pub use effect::*;
pub use exercise::*;
pub use input::*;
pub use notice::*;
pub use now::*;
pub use reply::*;
pub use ticket::*;
