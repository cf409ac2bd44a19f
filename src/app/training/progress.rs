//! All that training remembers. It changes only by [`ProgressEvent`]s, so two windows share it by each
//! applying its own to the latest file.

use std::collections::BTreeMap;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::repetition::{days, later};
use super::{PuzzleSpec, Rating, ThemeProgress};
use crate::app::history::GameId;
use crate::deduce::Theme;
use crate::generate::Seed;
use crate::record::stored::{StoredError, damaged, parse_versioned};

pub const VERSION: u64 = 1;
const FORMAT: &str = "minesweeper-training";

/// The most ratings kept for the sparkline.
pub const RATINGS_KEPT: usize = 200;
/// The most mistakes whose answer is remembered. Older ones count as done.
pub const MISTAKES_KEPT: usize = 500;
/// A longer queue is a chore, so older ones drop out.
const MISSED_PUZZLES_KEPT: usize = 20;

/// Names one of the player's mistakes. Ids sort from old to new.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct MistakeId {
    pub game: GameId,
    /// The move's place in the record, from 0. The exercise is the position before it.
    #[serde(rename = "move")]
    pub move_index: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ProgressEvent {
    /// The first try at a puzzle. It is `chosen` if the player knew the theme beforehand.
    Puzzle {
        at: Timestamp,
        theme: Theme,
        rating: u16,
        chosen: bool,
        right: bool,
    },
    /// The first try at a lesson's puzzle, which leaves the rating alone.
    Lesson {
        at: Timestamp,
        theme: Theme,
        right: bool,
    },
    LessonStep {
        theme: Theme,
        step: u8,
    },
    /// A puzzle waits among the mistakes from that time on. `None` takes it out.
    MissedPuzzle {
        spec: PuzzleSpec,
        returns_at: Option<Timestamp>,
    },
    /// The theme was slow or fatal in a game that ended then. Telling it twice changes nothing.
    Stumble {
        at: Timestamp,
        theme: Theme,
    },
    /// The first try at one of the player's own mistakes.
    Mistake {
        at: Timestamp,
        id: MistakeId,
        right: bool,
    },
    Rush {
        score: u32,
    },
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    rating: Rating,
    ratings: Vec<u16>,
    best_rush: u32,
    themes: BTreeMap<Theme, ThemeProgress>,
    /// In the order of their ids.
    mistakes: Vec<Answered>,
    /// The newest mistake that was dropped from the list.
    forgotten: Option<MistakeId>,
    /// Oldest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    missed_puzzles: Vec<MissedPuzzle>,
}

/// What deals the puzzle again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct MissedPuzzle {
    theme: Theme,
    near: Option<u16>,
    seed: [u64; 2],
    returns_at: Timestamp,
}

impl MissedPuzzle {
    fn spec(&self) -> PuzzleSpec {
        PuzzleSpec {
            theme: self.theme,
            near: self.near,
            seed: Seed::new(self.seed[0]).nth(self.seed[1]),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Answered {
    #[serde(flatten)]
    id: MistakeId,
    /// `None` once it is done.
    returns_at: Option<Timestamp>,
}

#[derive(Serialize, Deserialize)]
struct ProgressFile<P> {
    format: String,
    version: u64,
    #[serde(flatten)]
    progress: P,
}

impl Progress {
    pub fn apply(&mut self, event: &ProgressEvent) {
        match *event {
            ProgressEvent::Puzzle { at, theme, rating, chosen, right } => {
                if self.ratings.is_empty() {
                    self.ratings.push(self.rating.points());
                }
                self.rating = self.rating.after(rating, right, chosen);
                self.ratings.push(self.rating.points());
                self.ratings.drain(..self.ratings.len().saturating_sub(RATINGS_KEPT));
                self.apply(&ProgressEvent::Lesson { at, theme, right });
            }
            ProgressEvent::Lesson { at, theme, right } => {
                let theme = self.themes.entry(theme).or_default();
                if right { theme.solve(at) } else { theme.miss(at) }
            }
            ProgressEvent::LessonStep { theme, step } => {
                self.themes.entry(theme).or_default().lesson_step = step
            }
            ProgressEvent::MissedPuzzle { spec, returns_at } => {
                let (missed, PuzzleSpec { theme, near, seed }) = (&mut self.missed_puzzles, spec);
                missed.retain(|it| it.spec() != spec);
                missed.extend(returns_at.map(|returns_at| MissedPuzzle {
                    theme,
                    near,
                    seed: seed.parts(),
                    returns_at,
                }));
                missed.drain(..missed.len().saturating_sub(MISSED_PUZZLES_KEPT));
            }
            ProgressEvent::Stumble { at, theme } => {
                self.themes.entry(theme).or_default().stumble(at)
            }
            ProgressEvent::Mistake { at, ref id, right } => {
                self.answer(id, (!right).then(|| later(at, days(1))));
            }
            ProgressEvent::Rush { score } => self.best_rush = self.best_rush.max(score),
        }
    }

    fn answer(&mut self, id: &MistakeId, returns_at: Option<Timestamp>) {
        match self.place_of(id) {
            Ok(place) => self.mistakes[place].returns_at = returns_at,
            Err(place) => self.mistakes.insert(place, Answered { id: id.clone(), returns_at }),
        }
        let dropped = self.mistakes.drain(..self.mistakes.len().saturating_sub(MISTAKES_KEPT));
        self.forgotten = dropped.map(|old| old.id).chain(self.forgotten.take()).max();
    }

    fn place_of(&self, id: &MistakeId) -> Result<usize, usize> {
        self.mistakes.binary_search_by(|answered| answered.id.cmp(id))
    }

    pub fn rating(&self) -> Rating {
        self.rating
    }

    /// The latest ratings, oldest first. Empty before the first puzzle.
    pub fn ratings(&self) -> &[u16] {
        &self.ratings
    }

    pub fn solved(&self) -> u64 {
        self.themes.values().map(|theme| u64::from(theme.solved)).sum()
    }

    pub fn missed(&self) -> u64 {
        self.themes.values().map(|theme| u64::from(theme.missed)).sum()
    }

    pub fn best_rush(&self) -> u32 {
        self.best_rush
    }

    pub fn theme(&self, theme: Theme) -> ThemeProgress {
        self.themes.get(&theme).copied().unwrap_or_default()
    }

    pub fn lessons_learnt(&self) -> usize {
        self.themes.values().filter(|theme| theme.learnt).count()
    }

    /// Whether the mistake was never tried, or was missed a day or more ago.
    pub fn is_waiting(&self, id: &MistakeId, now: Timestamp) -> bool {
        match self.place_of(id) {
            Ok(place) => self.mistakes[place].returns_at.is_some_and(|due| due <= now),
            Err(_) => Some(id) > self.forgotten.as_ref(),
        }
    }

    /// The missed puzzles that wait, the newest first.
    pub fn due_puzzles(&self, now: Timestamp) -> Vec<PuzzleSpec> {
        self.missed_puzzles
            .iter()
            .rev()
            .filter(|it| it.returns_at <= now)
            .map(MissedPuzzle::spec)
            .collect()
    }

    pub fn to_json(&self) -> String {
        let document = ProgressFile { format: FORMAT.to_owned(), version: VERSION, progress: self };
        serde_json::to_string(&document).expect("progress has only plain fields") + "\n"
    }

    pub fn from_json(json: &str) -> Result<Self, StoredError> {
        let ProgressFile::<Self> { format, mut progress, .. } = parse_versioned(json, VERSION)?;
        if format != FORMAT {
            return Err(damaged(format!("its format is {format:?}, not {FORMAT:?}")));
        }
        if !progress.rating.is_in_range() {
            return Err(damaged("its rating is out of range"));
        }
        progress.mistakes.sort_by(|a, b| a.id.cmp(&b.id));
        Ok(progress)
    }
}
