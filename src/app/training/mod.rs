//! Lessons, endless rated puzzles and the player's progress. Time and seeds are arguments, and
//! nothing here reads or writes a file.
//!
//! ```
//! use minesweeper::generate::Seed;
//! use minesweeper::app::training::{Attempt, Progress, Puzzle};
//!
//! let (mut progress, now) = (Progress::default(), jiff::Timestamp::UNIX_EPOCH);
//! let mut attempt = Attempt::new(Puzzle::deal(progress.next_puzzle(now, &[], Seed::new(1))));
//! for click in attempt.puzzle().clicks().to_vec() {
//!     attempt.play(click);
//! }
//! progress.apply(&attempt.take_event(now, false).unwrap());
//! assert_eq!(progress.solved(), 1);
//! ```

// Puzzles.
mod attempt;
mod dealing;
mod diagram;
mod ending;
mod estimate;
mod lesson;
mod opening;
mod posing;
mod puzzle;
mod stories;

// The player.
mod progress;
mod rating;
mod recommendation;
mod repetition;
mod rush;
mod serving;

pub use attempt::{Attempt, Feedback, FirstTry, Miss};
pub use diagram::{DiagramCell, diagrams};
pub use estimate::usual_ratings;
pub use lesson::{examples, layouts};
pub use progress::{MISTAKES_KEPT, MistakeId, Progress, ProgressEvent, RATINGS_KEPT, VERSION};
pub use puzzle::{Puzzle, PuzzleTask};
pub use rating::Rating;
pub use recommendation::{
    DigestedGame, Drill, DrillReason, DueMistake, GAMES_READ, Recommendation,
};
pub use repetition::{RUN_TO_LEARN, ThemeProgress};
pub use rush::Rush;
pub use serving::PuzzleSpec;
