//! The moves that cost a game most, and what there was to see at each.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::moves::{Playthrough, TimedMove};
use super::times::median;
use crate::board::Pos;
use crate::coach::{Judgement, first_step, looks_for_a_start};
use crate::deduce::{Ladder, Prover, Rung, Theme};
use crate::record::Record;
use crate::solver::{Budget, SolveError};

/// A pause is long if it exceeds the usual gap by this much, and by this many usual gaps.
const LONG_PAUSE_MS: u32 = 1000;
const LONG_PAUSE_GAPS: u32 = 2;
/// Less is not worth a look, unless it lost the game.
const LEAST_COST_MS: u32 = 500;
/// After this many one-number moves in a game, missing one is a slip and no ignorance.
const SINGLES_TO_KNOW: usize = 20;
/// Each position that is looked at replays the game up to it.
const POSITIONS_TRIED: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum MomentKind {
    /// The move that lost the game, where the player could have done better.
    Fatal,
    /// A lucky guess on a cell that logic would have settled.
    NeedlessGuess,
    /// A long pause before a move that was provably safe.
    Pause,
}

/// A move that cost time or the game.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Moment {
    pub kind: MomentKind,
    /// The move's place in the record, so `Record::game_after(index)` is the position to practise.
    pub index: usize,
    pub time_ms: u32,
    pub cell: Pos,
    pub gap_ms: u32,
    /// The time lost: beyond the usual gap for a pause, and all that was played for a fatal move.
    /// A guess adds to its pause the time played, times its risk.
    pub cost_ms: u32,
    pub risk: Option<f64>,
    /// What there was to see: the pattern behind the move, the verdict, or the first safe step.
    pub theme: Theme,
    /// For a reduction, the pattern that is left if that has a name. Else the theme.
    pub pattern: Theme,
    /// A cell that was provably safe. Without one there is nothing to practise.
    pub safe_cell: Option<Pos>,
    /// The theme, unless this was a slip or a search for the next move, which no lesson mends.
    pub lesson: Option<Theme>,
}

impl Moment {
    /// A pause before a move that one number proved: the player was looking for where to go on.
    pub fn is_a_search(&self) -> bool {
        self.kind == MomentKind::Pause && self.theme == Theme::Single
    }
}

/// Up to `count` moments at `wanted` moves, the fatal one first and then by cost.
pub(super) fn costliest(
    record: &Record,
    played: &Playthrough,
    count: usize,
    wanted: impl Fn(MomentKind, &TimedMove) -> bool,
    budget: &mut Budget,
) -> Vec<Moment> {
    let mut costly_moves = costly_moves(played);
    costly_moves.retain(|costly| wanted(costly.kind, costly.played));
    costly_moves.sort_by_key(|costly| (costly.kind != MomentKind::Fatal, Reverse(costly.cost_ms)));
    // Every game has many searches, and the longest speaks for them all.
    let mut has_search = false;
    costly_moves.retain(|costly| {
        let is_search =
            costly.kind == MomentKind::Pause && costly.played.rung == Some(Rung::Single);
        !is_search || !std::mem::replace(&mut has_search, true)
    });
    let singles = played.moves.iter().filter(|played| played.rung == Some(Rung::Single));
    let can_count = singles.count() >= SINGLES_TO_KNOW;
    let mut moments: Vec<Moment> = Vec::new();
    for costly in costly_moves.iter().take(POSITIONS_TRIED) {
        if moments.len() == count {
            break;
        }
        let share = budget.steps_left() / 2;
        let moment =
            budget.lend(share, |part| costly.examine(record, can_count, part)).ok().flatten();
        // Guessing thrice beside one safe cell is one thing overlooked.
        let is_new = |new: &Moment| moments.iter().all(|old| old.safe_cell != new.safe_cell);
        moments.extend(moment.filter(is_new));
    }
    moments
}

/// A costly move whose position has not been looked at.
struct CostlyMove<'a> {
    kind: MomentKind,
    played: &'a TimedMove,
    cost_ms: u32,
    /// Of a fatal move, so that a loss shows one cell and one lesson on either screen.
    judgement: Option<&'a Judgement>,
}

fn costly_moves(game: &Playthrough) -> Vec<CostlyMove<'_>> {
    let usual_ms = median(game.moves.iter().map(|played| played.gap_ms).collect()).unwrap_or(0);
    let long_ms = LONG_PAUSE_MS.max(usual_ms.saturating_mul(LONG_PAUSE_GAPS));
    let ending = |played: &TimedMove| {
        game.judgement.as_ref().filter(|judgement| judgement.fatal_move == Some(played.index))
    };
    let costly_moves = game.moves.iter().filter_map(|played| {
        // Setting flags is work, not a pause.
        let pause_ms = played.gap_ms.saturating_sub(usual_ms.saturating_mul(1 + played.marks));
        let (kind, cost_ms, judgement) = match ending(played) {
            Some(judgement) if !judgement.fate.is_a_mistake() => return None,
            Some(judgement) => (MomentKind::Fatal, played.time_ms, Some(judgement)),
            None if played.needless => {
                let staked_ms = (played.risk? * f64::from(played.time_ms)).round() as u32;
                (MomentKind::NeedlessGuess, pause_ms.saturating_add(staked_ms), None)
            }
            None if played.rung? < Rung::Guess && pause_ms >= long_ms => {
                (MomentKind::Pause, pause_ms, None)
            }
            None => return None,
        };
        (kind == MomentKind::Fatal || cost_ms >= LEAST_COST_MS).then_some(CostlyMove {
            kind,
            played,
            cost_ms,
            judgement,
        })
    });
    costly_moves.collect()
}

impl CostlyMove<'_> {
    fn examine(
        &self,
        record: &Record,
        can_count: bool,
        budget: &mut Budget,
    ) -> Result<Option<Moment>, SolveError> {
        let Self { kind, cost_ms, played, judgement } = *self;
        let TimedMove { index, time_ms, cell, gap_ms, risk, .. } = *played;
        if !budget.spend(record.layout.size().cells() as u64) {
            return Err(SolveError::TooHard);
        }
        let game = record.game_after(index);
        if kind != MomentKind::Pause && looks_for_a_start(record, index, &game) {
            return Ok(None);
        }
        let (clues, targets) = (game.clues(), game.targets(record.moves[index].action));
        let safe = match (kind, judgement.and_then(Judgement::safe_cell)) {
            (MomentKind::Pause, _) => targets,
            (_, Some(ticked)) => vec![ticked],
            _ if judgement.is_some_and(|judgement| judgement.had_to_guess) => Vec::new(),
            (_, None) => {
                let prover = Prover::new(&clues, &game.flags().collect::<Vec<_>>(), budget)?;
                let is_risky = |&at: &Pos| prover.odds().is_ok_and(|odds| odds.at(at) != Some(0.0));
                let guessed = targets.into_iter().find(is_risky).unwrap_or(cell);
                let easiest = first_step(&prover, &record.layout, guessed, budget);
                if easiest.is_none() {
                    prover.odds()?;
                }
                easiest.into_iter().map(|(at, _)| at).collect()
            }
        };
        let safe_cell = safe.first().copied();
        let story = judgement.and_then(|judgement| judgement.story.as_ref());
        let proof =
            if story.is_some() { None } else { Ladder::new(&clues).proof_of(&safe, budget)? };
        let (theme, pattern) = match (story, proof) {
            (Some(story), _) => (story.theme, story.pattern.unwrap_or(story.theme)),
            (None, Some(proof)) => (proof.theme, proof.pattern),
            (None, None) if kind == MomentKind::Fatal => (Theme::BestGuess, Theme::BestGuess),
            (None, None) => return Ok(None),
        };
        let is_known = theme == Theme::Single && (can_count || kind == MomentKind::Pause);
        Ok(Some(Moment {
            kind,
            index,
            time_ms,
            cell,
            gap_ms,
            cost_ms,
            risk,
            theme,
            pattern,
            safe_cell,
            lesson: (!is_known).then_some(theme),
        }))
    }
}
