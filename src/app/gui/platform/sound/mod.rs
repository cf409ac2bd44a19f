//! The system's sound device.

#[cfg(any(windows, target_os = "macos"))]
mod native;
#[cfg(not(any(windows, target_os = "macos")))]
mod pulse;

#[cfg(any(windows, target_os = "macos"))]
pub use native::open;
#[cfg(not(any(windows, target_os = "macos")))]
pub use pulse::open;
