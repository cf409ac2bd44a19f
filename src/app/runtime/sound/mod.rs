//! Turns cues into sound: which [`Sound`] a cue makes, its synthesis, and the thread that feeds a
//! device. The devices themselves are the window's, behind [`Outlet`].

mod mixer;
mod note;
mod score;
mod server;
mod speaker;

pub use mixer::Mixer;
pub use score::Sound;
pub use server::pulse_sockets;
pub use speaker::{Feed, Outlet, OutletError, Speaker};
