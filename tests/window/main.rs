//! The real markup, driven without a display through pointer and key events.

#![cfg(feature = "gui")]

mod board;
mod coach;
mod custom_dialog;
mod details;
mod hands;
mod heroes;
mod history;
mod how_to_play;
mod look;
mod menus;
mod modes;
mod plain;
mod rig;
mod sound;
mod strip;
mod touch;
mod training;
mod translations;
