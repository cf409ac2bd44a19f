//! The program without its window: commands in, the view and the stored data out.

mod aids;
mod clock;
mod custom;
mod dealing;
mod details;
mod endings;
mod fingers;
mod heroes;
mod history;
mod monkey;
mod mouse;
mod ranking;
mod replays;
mod restarts;
mod rig;
mod sounds;
#[path = "../support/mod.rs"]
mod support;
mod training;
mod training_mistakes;
