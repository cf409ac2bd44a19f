//! What the player does at the board. No activity imports another.

pub mod analysis;
pub mod play;
pub mod replay;
pub mod training;
