//! A puzzle with its reasons, made off the UI thread.

use std::sync::Arc;

use crate::app::report::MomentKind;
use crate::app::training::{MistakeId, Puzzle, PuzzleSpec};
use crate::board::Pos;
use crate::coach::story::Story;
use crate::deduce::Theme;
use crate::game::Status;
use crate::generate::Seed;
use crate::record::Record;
use crate::solver::{self, Budget};

#[derive(Clone, Debug)]
pub enum ExerciseSpec {
    Dealt(PuzzleSpec),
    /// A lesson's puzzle after `run` right ones.
    Lesson {
        theme: Theme,
        run: u8,
        seed: Seed,
    },
    /// "Find a safe cell" before a move of a real game.
    Before {
        record: Arc<Record>,
        index: usize,
    },
}

#[derive(Clone, Debug)]
pub struct Exercise {
    pub(crate) puzzle: Puzzle,
    pub(crate) stories: Vec<Story>,
    pub(crate) played_move: Option<PlayedMove>,
    /// What deals the same puzzle again.
    pub(crate) spec: Option<PuzzleSpec>,
}

impl Exercise {
    /// Only to be tried: it has no reasons to show.
    pub(crate) fn bare(puzzle: Puzzle) -> Self {
        Self { puzzle, stories: Vec::new(), played_move: None, spec: None }
    }
}

/// What was played in a real game, where an exercise asks for better.
#[derive(Clone, Debug)]
pub struct PlayedMove {
    pub kind: MomentKind,
    /// For a chord, a cell that it opened without proof.
    pub cell: Pos,
    /// `None` in a game that is not the player's own.
    pub(crate) id: Option<MistakeId>,
}

impl ExerciseSpec {
    /// `None` for a real position in which no cell can be proven safe.
    pub fn make(&self, budget: &mut Budget) -> Option<Exercise> {
        let (puzzle, played_move) = match self {
            Self::Dealt(order) => (Puzzle::deal(*order), None),
            &Self::Lesson { theme, run, seed } => (Puzzle::for_lesson(theme, run, seed), None),
            Self::Before { record, index } => {
                let action = record.moves.get(*index)?.action;
                let (cell, mut game) = (action.cell()?, record.game_after(*index));
                let odds = solver::odds(&game.clues(), budget).ok()?;
                let unproven =
                    game.targets(action).into_iter().find(|&at| odds.at(at) != Some(0.0));
                let fatal = game.targets(action).into_iter().find(|&at| record.layout.is_mine(at));
                let puzzle =
                    Puzzle::find_safe(&game, fatal.or(unproven).unwrap_or(cell), budget).ok()??;
                game.apply(action);
                let kind = match game.status() {
                    Status::Lost => MomentKind::Fatal,
                    _ if unproven.is_none() => MomentKind::Pause,
                    _ => MomentKind::NeedlessGuess,
                };
                (puzzle, Some(PlayedMove { kind, cell: unproven.unwrap_or(cell), id: None }))
            }
        };
        let spec = if let Self::Dealt(spec) = *self { Some(spec) } else { None };
        Some(Exercise { stories: puzzle.stories(), puzzle, played_move, spec })
    }
}
