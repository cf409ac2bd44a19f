//! What the game needs of the operating system.

pub mod clipboard;
mod clipboard_picture;
pub mod desktop;
pub mod events;
pub mod fatal_error;
pub mod fonts;
pub mod frame_trace;
pub mod language;
#[cfg(target_os = "macos")]
pub mod macos;
pub mod picker;
pub mod preflight;
pub mod sound;
pub mod standby;
#[cfg(windows)]
pub mod windows;
