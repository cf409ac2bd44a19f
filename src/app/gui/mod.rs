//! A thin adapter between Slint and the controller.

mod app;
mod geometry;
mod input;
mod platform;
mod present;

/// The code that Slint generates from `ui/`.
pub mod ui {
    slint::include_modules!();
}

pub use app::{App, Options};
pub use platform::clipboard::Clipboard;
pub use platform::desktop::run;
pub use platform::fonts::Fonts;
#[cfg(windows)]
pub use platform::windows::answer_command_line;
