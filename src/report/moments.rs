//! The moves that cost a game most, and what there was to see at each.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::moves::{Playthrough, TimedMove};
use super::times::median;
use crate::board::Pos;
use crate::coach::Verdict;
use crate::ladder::{Ladder, Proof, Rung, Theme};
use crate::record::Record;
use crate::solver::{Budget, SolveError};

/// A pause is long if it exceeds the usual gap by this much, and by this many usual gaps.
const LONG_PAUSE_MS: u32 = 1000;
const LONG_PAUSE_GAPS: u32 = 2;
/// A forced guess is the player's fault if the safest cell was this much safer.
const CLEARLY_SAFER: f64 = 0.1;
/// Each position that is looked at replays the game up to it.
const POSITIONS_TRIED: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum MomentKind {
    /// The move that lost the game, where the player could have done better.
    Fatal,
    /// A lucky guess while another cell was provably safe.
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
    /// What there was to see: the pattern behind the move, the mine, or the easiest safe cell.
    pub theme: Theme,
    /// For a reduction, the pattern that is left. Else the theme.
    pub pattern: Theme,
    /// A cell that was provably safe. Without one there is nothing to practise.
    pub safe_cell: Option<Pos>,
}

/// Up to `count` moments at `wanted` moves, the fatal one first and then by cost.
pub(super) fn costliest(
    record: &Record,
    played: &Playthrough,
    count: usize,
    wanted: impl Fn(MomentKind, &TimedMove) -> bool,
    budget: &mut Budget,
) -> Vec<Moment> {
    let mut suspects = suspects(played);
    suspects.retain(|suspect| wanted(suspect.kind, suspect.played));
    suspects.sort_by_key(|suspect| (suspect.kind != MomentKind::Fatal, Reverse(suspect.cost_ms)));
    let mut moments: Vec<Moment> = Vec::new();
    for suspect in suspects.iter().take(POSITIONS_TRIED) {
        if moments.len() == count {
            break;
        }
        let share = budget.steps_left() / 2;
        let moment = budget.lend(share, |part| suspect.examine(record, part)).ok().flatten();
        // Guessing thrice beside one safe cell is one thing overlooked.
        let is_new = |new: &Moment| moments.iter().all(|old| old.safe_cell != new.safe_cell);
        moments.extend(moment.filter(is_new));
    }
    moments
}

/// A costly move whose position has not been looked at.
struct Suspect<'a> {
    kind: MomentKind,
    played: &'a TimedMove,
    cost_ms: u32,
    /// Cells of which the player got one wrong, and that may have been certain.
    misread: Vec<Pos>,
}

fn suspects(game: &Playthrough) -> Vec<Suspect<'_>> {
    let usual_ms = median(game.moves.iter().map(|played| played.gap_ms).collect()).unwrap_or(0);
    let long_ms = LONG_PAUSE_MS.max(usual_ms.saturating_mul(LONG_PAUSE_GAPS));
    let (survived, fatal) = match game.moves.split_last() {
        Some((last, earlier)) if game.hit_a_mine => (earlier, Some(last)),
        _ => (&game.moves[..], None),
    };
    let survived = survived.iter().filter_map(|played| {
        // Setting flags is work, not a pause.
        let pause_ms = played.gap_ms.saturating_sub(usual_ms.saturating_mul(1 + played.marks));
        let (kind, cost_ms) = if played.needless {
            let staked_ms = played.risk? * f64::from(played.time_ms);
            (MomentKind::NeedlessGuess, pause_ms.saturating_add(staked_ms.round() as u32))
        } else if played.rung? < Rung::Guess && pause_ms >= long_ms {
            (MomentKind::Pause, pause_ms)
        } else {
            return None;
        };
        Some(Suspect { kind, played, cost_ms, misread: Vec::new() })
    });
    let fatal = fatal.and_then(|played| {
        let misread = match *game.verdict.as_ref()? {
            Verdict::KnownMine { mine, .. } => vec![mine],
            Verdict::WrongFlag { flag, mine, .. } => vec![mine, flag],
            Verdict::NeedlessGuess { .. } => Vec::new(),
            Verdict::ForcedGuess { risk, least_risk, unavoidable: false, .. }
                if risk >= least_risk + CLEARLY_SAFER =>
            {
                Vec::new()
            }
            _ => return None,
        };
        Some(Suspect { kind: MomentKind::Fatal, played, cost_ms: played.time_ms, misread })
    });
    survived.chain(fatal).collect()
}

impl Suspect<'_> {
    fn examine(&self, record: &Record, budget: &mut Budget) -> Result<Option<Moment>, SolveError> {
        let TimedMove { index, time_ms, cell, gap_ms, risk, .. } = *self.played;
        if !budget.spend(record.layout.size().cells() as u64) {
            return Err(SolveError::TooHard);
        }
        let game = record.game_after(index);
        let ladder = Ladder::new(&game.clues());
        let (safe_cell, proof) = if self.kind == MomentKind::Pause {
            let targets = game.targets(record.moves[index].action);
            (targets.first().copied(), ladder.proof_of(&targets, budget)?)
        } else {
            let (safe_cell, overlooked) = ladder.easiest_safe(cell, budget)?.unzip();
            let mut proofs: Vec<Proof> = Vec::new();
            for &at in &self.misread {
                proofs.extend(ladder.proof_of(&[at], budget)?);
            }
            (safe_cell, proofs.into_iter().min_by_key(Proof::rung).or(overlooked))
        };
        let (theme, pattern) = match proof {
            Some(proof) => (proof.theme, proof.pattern),
            None if self.kind == MomentKind::Fatal => (Theme::BestGuess, Theme::BestGuess),
            None => return Ok(None),
        };
        let (kind, cost_ms) = (self.kind, self.cost_ms);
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
        }))
    }
}
