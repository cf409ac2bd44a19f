//! Metasweeper's EVF. Its first byte is the version, and it has no signature.

mod read;
mod write;

pub use read::{read, resembles};
pub use write::write;

/// Bits of the summary byte.
const WON: u8 = 0x80;
const NO_FLAGS: u8 = 0x10;
const CONVERTED: u8 = 0x08;

/// The two ways in which the events end before version 4.
const END_WITH_CHECKSUM: u8 = 0;
const END_OF_FILE: u8 = 255;

/// The rules that a game was played by. RMV uses the same numbers.
#[derive(Clone, Copy)]
pub struct Mode(pub u16);

impl Mode {
    const STANDARD: Self = Self(0);
    const KNOWN_BOARD: Self = Self(1);
    const NO_GUESS: Self = Self(5);

    pub fn is_no_guess(self) -> bool {
        matches!(self.0, 5 | 6 | 9 | 14..=16)
    }

    /// One click sets off further chords or flags, which the file does not list.
    fn is_recursive(self) -> bool {
        matches!(self.0, 11..=16)
    }
}
