//! Sizes and places: of the window, of the board in it, and of the cells in view.

pub mod camera;
pub mod frame;
pub mod layout;
pub mod sizing;
pub mod study_window;
pub mod viewport;
