//! Reads a position from a screenshot of any Minesweeper.
//!
//! Nothing here knows a particular program's art. The reader finds lines that repeat, fits a
//! lattice to them, grows the board from a few of its cells, names the glyphs by their shape and
//! the blank cells by the numbers beside them, and holds the result to the rules of the game.

// Pixels.
mod colour;
mod decode;
mod error;
mod patch;
mod pixels;
mod statistics;

// Where the cells are.
mod extent;
mod lattice;
mod profiles;
mod repeats;

// What one cell looks like.
mod glyph;
mod shape;
mod symbols;
mod tile;

// What the cells show.
mod counter;
mod groups;
mod marks;
mod naming;
mod position;
mod reading;
mod regions;
mod rules;
mod search;
mod surfaces;
mod texture;

pub use decode::{EXTENSIONS, is_picture};
pub use error::PictureError;
pub use pixels::{Picture, PixelBox};
pub use reading::{Reading, Shown, Total};
pub use search::{read, read_file};
