//! A thin adapter between Slint and the controller.

mod app;
mod art;
mod board;
mod camera;
mod clipboard;
mod convert;
mod counters;
mod desktop;
mod details;
mod dialogs;
mod effects;
mod events;
mod failure;
mod fonts;
mod frame;
mod frame_trace;
mod hands;
mod inputs;
mod intents;
mod language;
mod layout;
#[cfg(target_os = "macos")]
mod macos;
mod marks;
mod menus;
mod modes;
mod notices;
mod picker;
mod preflight;
mod sizing;
mod sound;
mod standby;
mod story;
mod strip;
mod training;
mod viewport;
#[cfg(windows)]
mod windows;

/// The code that Slint generates from `ui/`.
pub mod ui {
    slint::include_modules!();
}

pub use app::{App, Options};
pub use clipboard::Clipboard;
pub use desktop::run;
pub use fonts::Fonts;
#[cfg(windows)]
#[doc(hidden)]
pub use windows::answer_command_line;
