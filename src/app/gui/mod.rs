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

/// What `tests/window` tries without a window. This module has no unit tests: see `app/mod.rs`.
pub mod parts {
    pub use super::geometry::frame::Style;
    pub use super::geometry::layout::DESKTOP_MARGIN;
    pub use super::input::keyboard::{COMMAND, Stroke};
    pub use super::input::touchscreen::{Contact, LogicalPoint, Motion, Touchscreen, WOBBLE};
    pub use super::platform::fatal_error::{Alert, FatalError};
    pub use super::platform::standby::Standby;
    pub use super::present::chart::{ChartAxis, even_line};
}

pub use app::{App, Options};

pub use input::ContactState;
pub use platform::desktop::run;
pub use platform::fonts::Fonts;
#[cfg(windows)]
pub use platform::windows::answer_command_line;
