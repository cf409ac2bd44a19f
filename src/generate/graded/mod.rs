//! No-guess boards of a chosen difficulty, measured on the ladder of deductions.

mod deal;
mod grade;
mod look;
mod plot;
mod refusal;
mod search;
mod steps;
mod trial;

pub use deal::{GradeError, deal};
pub use grade::Grade;
pub use refusal::Refusal;
pub use steps::{Steps, StepsError, steps};
