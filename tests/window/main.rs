//! The real markup, driven without a display through pointer and key events.

#![cfg(feature = "gui")]

mod board;
mod chart;
mod coach;
mod custom_dialog;
mod details;
mod editor;
mod fatal_error;
mod frame;
mod hands;
mod heroes;
mod how_to_play;
mod keyboard;
mod look;
mod menus;
mod modes;
mod my_games;
mod plain;
mod rig;
mod sound;
mod sources;
mod standby;
mod strip;
mod touch;
mod touchscreen;
mod training;
mod translations;

/// Without one, every letter has the same width, whatever fonts the system has.
const RENDERER: Option<&str> = None;
