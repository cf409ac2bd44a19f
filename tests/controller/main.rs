//! The program without its window: commands in, the view and the stored data out.

mod aids;
mod analysis;
mod clock;
mod custom;
mod daily;
mod dealing;
mod details;
#[path = "../picture/drawing.rs"]
mod drawing;
mod editor;
mod endings;
mod fair_rules;
mod fingers;
mod grades;
mod heroes;
mod lessons;
mod monkey;
mod mouse;
mod my_games;
mod pictures;
mod questions;
mod race;
mod ranking;
mod replay;
mod restarts;
mod result_line;
mod rig;
mod sharing;
mod sounds;
#[path = "../support/mod.rs"]
mod support;
mod training;
mod training_mistakes;
