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
mod advice;
mod progress;
mod rating;
mod repetition;
mod rush;
mod serving;

pub use advice::{Advice, Digested, Drill, GAMES_READ, Motive, Waiting};
pub use attempt::{Attempt, FirstTry, Miss, Ruling};
pub use diagram::{Sign, diagrams};
pub use estimate::usual_ratings;
pub use lesson::examples;
pub use progress::{Event, MISTAKES_KEPT, MistakeId, Progress, RATINGS_KEPT, VERSION};
pub use puzzle::{Puzzle, Task};
pub use rating::Rating;
pub use repetition::{RUN_TO_LEARN, ThemeProgress};
pub use rush::Rush;
pub use serving::Order;
