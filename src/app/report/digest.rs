//! What training keeps of one game.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::moments::{self, MomentKind};
use super::moves::{Playthrough, TimedMove};
use super::times::RungTimes;
use crate::deduce::{Ladder, Rung, Theme};
use crate::game::Game;
use crate::record::{Record, Unranked};
use crate::solver::Budget;

const MISTAKES: usize = 3;
/// A pattern that was played within this time was seen at a glance.
const GLANCE_MS: u32 = 1500;
/// Naming a move's pattern reads the whole board, so a huge game is only sampled.
const MOVES_NAMED: usize = 40;

/// A game in a few hundred bytes. It holds only what tells of the player's own skill.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Digest {
    /// Empty for a game that was helped, taken back or played on a known board.
    pub rungs: RungTimes,
    /// How often each theme above a single number was played at a glance.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub fluent: BTreeMap<Theme, u32>,
    /// The themes of the pauses among the mistakes, each once.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub slow: Vec<Theme>,
    /// The theme that lost the game, unless luck or a slip did.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fatal: Option<Theme>,
    /// Up to three, the costliest first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub mistakes: Vec<Mistake>,
}

/// A position in which some cell was provably safe, and the player did not find it or not soon.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mistake {
    /// `Record::game_after(index)` is the position.
    pub index: usize,
    pub kind: MomentKind,
    pub theme: Theme,
    pub cost_ms: u32,
}

impl Digest {
    /// Changes whenever the same game would give another digest, so that a cache can tell.
    pub const VERSION: u32 = 2;

    /// What the budget does not reach is left out, so one from a cancelled job must not be kept.
    pub fn new(record: &Record, budget: &mut Budget) -> Self {
        let (times_count, guesses_count) = match record.unranked {
            Some(Unranked::Solver) => return Self::default(),
            None | Some(Unranked::WinByFlags | Unranked::OneClick) => (true, true),
            // Reading an aid takes time.
            Some(Unranked::Hint | Unranked::Odds) => (false, true),
            // The player may remember the mines, and the earlier moves are another game's.
            Some(_) => (false, false),
        };
        let played = Playthrough::new(record, budget);
        let wanted = |kind, played: &TimedMove| match kind {
            MomentKind::Fatal => true,
            MomentKind::NeedlessGuess => guesses_count,
            MomentKind::Pause => times_count && played.rung > Some(Rung::Single),
        };
        // The fatal one may have no safe cell.
        let moments = moments::costliest(record, &played, MISTAKES + 1, wanted, budget);
        let mistakes = moments
            .iter()
            .filter(|moment| moment.safe_cell.is_some() && moment.lesson.is_some())
            .take(MISTAKES);
        let mistakes: Vec<Mistake> = mistakes
            .map(|m| Mistake { index: m.index, kind: m.kind, theme: m.theme, cost_ms: m.cost_ms })
            .collect();
        let is_slow = |&theme: &Theme| {
            mistakes
                .iter()
                .any(|mistake| mistake.kind == MomentKind::Pause && mistake.theme == theme)
        };
        let timed = if times_count { &played.moves[..] } else { &[] };
        Self {
            rungs: RungTimes::of(timed).without_empty(),
            fluent: fluent(record, timed, budget),
            slow: Theme::ALL.into_iter().filter(is_slow).collect(),
            fatal: moments
                .iter()
                .find(|m| m.kind == MomentKind::Fatal)
                .and_then(|moment| moment.lesson),
            mistakes,
        }
    }
}

fn fluent(record: &Record, moves: &[TimedMove], budget: &mut Budget) -> BTreeMap<Theme, u32> {
    let is_pattern = |rung| Rung::Single < rung && rung < Rung::Guess;
    let quick = moves.iter().filter(|it| it.rung.is_some_and(is_pattern) && it.gap_ms <= GLANCE_MS);
    let (mut game, mut played) = (Game::new(record.layout.clone()), 0);
    let mut counts = BTreeMap::new();
    for &TimedMove { index, .. } in quick.take(MOVES_NAMED) {
        if !budget.spend(record.layout.size().cells() as u64) {
            break;
        }
        for earlier in &record.moves[played..index] {
            game.apply(earlier.action);
        }
        played = index;
        let targets = game.targets(record.moves[index].action);
        if let Ok(Some(proof)) = Ladder::new(&game.clues()).proof_of(&targets, budget) {
            *counts.entry(proof.theme).or_default() += 1;
        }
    }
    counts
}
