use serde::{Deserialize, Serialize};

use super::risk::{Stake, safest_near};
use super::tutor::Tutor;
use super::{Hint, HintKind};
use crate::board::Pos;
use crate::game::{Game, Layout, Status};
use crate::record::Record;
use crate::solver::{self, Budget, SolveError};

/// How a game ended, judged on what could be known before its last move.
#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    /// Every safe cell was opened, or every mine flagged.
    Won,
    /// The game did not end.
    Unfinished,
    /// The time limit ran out.
    OutOfTime,
    /// The player opened a mine that the numbers gave away.
    KnownMine {
        /// The cell opened.
        mine: Pos,
        /// Why it had to be a mine.
        proof: Option<Hint>,
    },
    /// A chord trusted a flag that was wrong, and no guess was due.
    WrongFlag {
        /// The number chorded.
        number: Pos,
        /// A flag beside it on a safe cell.
        flag: Pos,
        /// A mine that the chord opened.
        mine: Pos,
    },
    /// The player guessed while another cell was provably safe.
    NeedlessGuess {
        /// The cell opened.
        cell: Pos,
        /// Its chance of being a mine.
        risk: f64,
        /// The safe cell that was easiest to find.
        safe_cell: Pos,
        /// Why that one was safe.
        proof: Option<Hint>,
    },
    /// A guess was due, by a click or by a flag and a chord, and it failed.
    ForcedGuess {
        /// The mine opened.
        cell: Pos,
        /// The move's chance of hitting a mine.
        risk: f64,
        /// The least risk on offer. It is 0 where an unavoidable guess was taken early.
        least_risk: f64,
        /// A cell with that risk.
        safest: Pos,
        /// Whether it was a 50/50 that no later click could have resolved.
        unavoidable: bool,
    },
}

/// A [`Verdict`] without its details.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum VerdictKind {
    /// See [`Verdict::Won`].
    Won,
    /// See [`Verdict::Unfinished`].
    Unfinished,
    /// See [`Verdict::OutOfTime`].
    OutOfTime,
    /// See [`Verdict::KnownMine`].
    KnownMine,
    /// See [`Verdict::WrongFlag`].
    WrongFlag,
    /// See [`Verdict::NeedlessGuess`].
    NeedlessGuess,
    /// See [`Verdict::ForcedGuess`].
    ForcedGuess,
}

impl Verdict {
    /// Which variant this is.
    pub fn kind(&self) -> VerdictKind {
        match self {
            Self::Won => VerdictKind::Won,
            Self::Unfinished => VerdictKind::Unfinished,
            Self::OutOfTime => VerdictKind::OutOfTime,
            Self::KnownMine { .. } => VerdictKind::KnownMine,
            Self::WrongFlag { .. } => VerdictKind::WrongFlag,
            Self::NeedlessGuess { .. } => VerdictKind::NeedlessGuess,
            Self::ForcedGuess { .. } => VerdictKind::ForcedGuess,
        }
    }
}

/// Judges the last move of a game. It solves one position at most, however long the game was.
pub fn verdict(record: &Record, budget: &mut Budget) -> Result<Verdict, SolveError> {
    let mut game = Game::new(record.layout.clone());
    for played in &record.moves {
        if let Some(stake) = Stake::of(&game, played.action)
            && let Some(&mine) = stake.targets.iter().find(|&&at| record.layout.is_mine(at))
        {
            return judge(&game, &record.layout, &stake, mine, budget);
        }
        game.apply(played.action);
    }
    Ok(match game.status() {
        Status::Won => Verdict::Won,
        Status::Lost => Verdict::OutOfTime,
        Status::Ready | Status::Playing => Verdict::Unfinished,
    })
}

/// `game` stands before the move that opens `mine`.
fn judge(
    game: &Game,
    layout: &Layout,
    stake: &Stake,
    mine: Pos,
    budget: &mut Budget,
) -> Result<Verdict, SolveError> {
    let (clues, flags) = (game.clues(), game.flags().collect::<Vec<_>>());
    let tutor = Tutor::new(&clues, &flags, budget)?;
    let wrong_flag = stake.flags.iter().copied().find(|&at| !layout.is_mine(at));
    let blame = |flag, mine| Verdict::WrongFlag { number: stake.cell, flag, mine };

    if let Some(proof) =
        tutor.easiest(HintKind::Mine, &|at| stake.targets.contains(&at), None, budget)
    {
        return Ok(match wrong_flag {
            Some(flag) => blame(flag, proof.cell),
            None => Verdict::KnownMine { mine, proof: Some(proof) },
        });
    }
    if let Some(proof) =
        tutor.easiest(HintKind::Safe, &|at| stake.flags.contains(&at), None, budget)
    {
        return Ok(blame(proof.cell, mine));
    }

    let odds = tutor.odds()?;
    let chance = |at| odds.at(at).unwrap_or(1.0);
    let is_unavoidable = |&at: &Pos| solver::is_unavoidable_guess(&clues, odds, at);
    let mut hit = stake.targets.iter().filter(|&&at| layout.is_mine(at));
    let unavoidable = hit.all(is_unavoidable);
    let risk = stake.risk(&clues, odds, budget).unwrap_or(chance(mine));
    // Each flag could have been right, but not all of them together.
    if let Some(flag) = wrong_flag.filter(|_| risk == 1.0) {
        return Ok(blame(flag, mine));
    }
    if !unavoidable
        && let Some(proof) = tutor.easiest(HintKind::Safe, &|_| true, Some(mine), budget)
    {
        return Ok(match wrong_flag {
            Some(flag) => blame(flag, mine),
            None => Verdict::NeedlessGuess {
                cell: mine,
                risk,
                safe_cell: proof.cell,
                proof: Some(proof),
            },
        });
    }
    let safest = safest_near(clues.size(), odds, mine);
    Ok(Verdict::ForcedGuess { cell: mine, risk, least_risk: chance(safest), safest, unavoidable })
}
