//! A queue of positions from real games, and of puzzles that were missed.

use std::collections::VecDeque;
use std::sync::Arc;

use crate::app::controller::protocol::{Effect, Exercise, ExerciseSpec, FileRequest, Job, Pending};
use crate::app::controller::shared::{Cx, Profile};
use crate::app::history::GameId;
use crate::app::store::TrainingState;
use crate::app::training::{MistakeId, PuzzleSpec};
use crate::deduce::Theme;
use crate::record::Record;

#[derive(Clone, Debug)]
enum Entry {
    Move(MistakeId),
    Puzzle(PuzzleSpec),
}

#[derive(Debug)]
pub(super) struct Mistakes {
    /// `None` until the stored games have been looked through.
    left: Option<VecDeque<Entry>>,
    /// The game at hand. A replay from a file is in no store.
    record: Option<(GameId, Arc<Record>)>,
    are_own: bool,
    posable: usize,
    /// The puzzles to give if no position has a safe cell.
    pub instead: Option<Theme>,
}

impl Mistakes {
    pub fn waiting() -> Self {
        Self { left: None, record: None, are_own: true, posable: 0, instead: None }
    }

    pub fn of_puzzles(specs: Vec<PuzzleSpec>) -> Self {
        Self { left: Some(specs.into_iter().map(Entry::Puzzle).collect()), ..Self::waiting() }
    }

    pub fn of_game(
        record: Arc<Record>,
        moves: &[usize],
        instead: Option<Theme>,
        profile: &Profile,
    ) -> Self {
        let game = GameId::of(&record);
        let ids = moves.iter().map(|&move_index| MistakeId { game: game.clone(), move_index });
        Self {
            left: Some(ids.map(Entry::Move).collect()),
            are_own: profile.history().get(&game).is_some(),
            record: Some((game, record)),
            posable: 0,
            instead,
        }
    }

    /// Those that proved to have no safe cell drop out.
    pub fn count(&self) -> usize {
        self.posable + self.left.as_ref().map_or(0, VecDeque::len)
    }

    pub fn is_spent(&self) -> bool {
        self.left.as_ref().is_some_and(VecDeque::is_empty)
    }

    /// Asks for the next exercise, or first for its game.
    pub fn ask(&mut self, state: &TrainingState, cx: &mut Cx) -> Option<Pending> {
        if self.left.is_none() {
            let waiting = state.progress.waiting(&state.digested(), cx.now.wall);
            let moves = waiting.into_iter().map(|it| Entry::Move(it.id));
            let puzzles = state.progress.due_puzzles(cx.now.wall).into_iter().map(Entry::Puzzle);
            self.left = Some(moves.chain(puzzles).collect::<VecDeque<_>>())
                .filter(|left| state.games_left == 0 || !left.is_empty());
        }
        let MistakeId { game, move_index: index } = match self.left.as_ref()?.front()?.clone() {
            Entry::Move(id) => id,
            Entry::Puzzle(spec) => {
                return Some(cx.compute(Job::Exercise(ExerciseSpec::Dealt(spec))));
            }
        };
        Some(match self.record.clone().filter(|(id, _)| *id == game) {
            Some((_, record)) => cx.compute(Job::Exercise(ExerciseSpec::Before { record, index })),
            None => cx.out.expect_reply(cx.holder, |it| Effect::File(it, FileRequest::Load(game))),
        })
    }

    pub fn loaded(&mut self, record: Arc<Record>) {
        if let Some(Entry::Move(id)) = self.left.iter().flatten().next() {
            self.record = Some((id.game.clone(), record));
        }
    }

    /// Takes the first off the queue, whether or not it made an exercise.
    pub fn made(&mut self, exercise: Option<&mut Exercise>) {
        let entry = self.left.as_mut().and_then(VecDeque::pop_front);
        let Some(exercise) = exercise else { return };
        self.posable += 1;
        if let (Some(played), Some(Entry::Move(id))) = (&mut exercise.played_move, entry) {
            played.id = self.are_own.then_some(id);
        }
    }
}
