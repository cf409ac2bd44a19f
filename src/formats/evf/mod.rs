//! Metasweeper's EVF. Its first byte is the version, and it has no signature.

mod read;
mod write;

pub use read::{read, resembles};
pub use write::write;

/// What this program calls itself in a file, before its version.
const PROGRAM: &str = "minesweeper-rs";

/// Bits of the summary byte.
const WON: u8 = 0x80;
const NO_FLAGS: u8 = 0x10;
const CONVERTED: u8 = 0x08;

/// The two ways in which the events end before version 4.
const END_WITH_CHECKSUM: u8 = 0;
const END_OF_FILE: u8 = 255;
