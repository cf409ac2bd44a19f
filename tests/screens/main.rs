//! Every screen with real fonts: no text is cut, and the pictures are as they were.

#![cfg(feature = "gui")]

mod cut_text;
mod paths;
mod pictures;
#[allow(dead_code)]
#[path = "../window/rig.rs"]
mod rig;
mod tour;

const RENDERER: Option<&str> = Some("software");
