//! No-guess boards of a chosen difficulty, measured on the ladder of deductions.

mod grade;

pub use grade::Grade;
