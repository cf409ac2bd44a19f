//! Pushes the controller's scene to the markup.

pub mod analysis;
pub mod animations;
pub mod art;
pub mod board;
pub mod chart;
pub mod convert;
pub mod counters;
pub mod details;
pub mod dialogs;
pub mod marks;
pub mod menus;
pub mod mode;
pub mod my_games;
pub mod notices;
pub mod story;
pub mod strip;
pub mod training;
