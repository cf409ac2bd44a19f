//! No-guess boards of a chosen difficulty, measured on the ladder of deductions.

mod cutout;
mod deal;
mod draft_play;
mod grade;
mod natural;
mod refusal;
mod search;
mod steps;

pub use deal::{GradeError, deal};
pub use grade::Grade;
pub use refusal::GradeRefusal;
pub use steps::{Steps, StepsError, steps};
