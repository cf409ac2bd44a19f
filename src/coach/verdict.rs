use serde::{Deserialize, Serialize};

use super::risk::{Stake, safest_near};
use super::{GuessedCells, Hint, HintKind};
use crate::board::{Clues, Pos};
use crate::deduce::Prover;
use crate::game::{Game, Layout, Status};
use crate::record::Record;
use crate::solver::{self, Budget, Odds, SolveError};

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
    weigh_ending(record, budget).map(|evidence| evidence.verdict)
}

/// A verdict with its evidence.
pub(super) struct VerdictEvidence {
    pub verdict: Verdict,
    pub fatal: Option<FatalMove>,
}

/// The move that opened a mine, and the position before it.
pub(super) struct FatalMove {
    pub index: usize,
    pub stake: Stake,
    pub clues: Clues,
    pub flags: Vec<Pos>,
    pub odds: Option<Odds>,
    /// What showed that the move was a mistake.
    pub proof: Option<Hint>,
}

pub(super) fn weigh_ending(
    record: &Record,
    budget: &mut Budget,
) -> Result<VerdictEvidence, SolveError> {
    let mut game = Game::new(record.layout.clone());
    for (index, played) in record.moves.iter().enumerate() {
        if let Some(stake) = Stake::of(&game, played.action)
            && let Some(&mine) = stake.targets.iter().find(|&&at| record.layout.is_mine(at))
        {
            let (clues, flags) = (game.clues(), game.flags().collect::<Vec<_>>());
            let prover = Prover::new(&clues, &flags, budget)?;
            let (verdict, proof) = blame(&prover, &clues, &record.layout, &stake, mine, budget)?;
            let odds = prover.odds().ok().cloned();
            let fatal = FatalMove { index, stake, clues, flags, odds, proof };
            return Ok(VerdictEvidence { verdict, fatal: Some(fatal) });
        }
        game.apply(played.action);
    }
    let verdict = match game.status() {
        Status::Won => Verdict::Won,
        Status::Lost => Verdict::OutOfTime,
        Status::Ready | Status::Playing => Verdict::Unfinished,
    };
    Ok(VerdictEvidence { verdict, fatal: None })
}

/// The verdict on the move that opens `mine`, and the proof that it rests on.
fn blame(
    prover: &Prover,
    clues: &Clues,
    layout: &Layout,
    stake: &Stake,
    mine: Pos,
    budget: &mut Budget,
) -> Result<(Verdict, Option<Hint>), SolveError> {
    let wrong_flag = stake.flags.iter().copied().find(|&at| !layout.is_mine(at));
    let trusted = |flag, mine| Verdict::WrongFlag { number: stake.cell, flag, mine };

    if let Some(proof) =
        Hint::easiest(prover, HintKind::Mine, &|at| stake.targets.contains(&at), None, budget)
    {
        let verdict = match wrong_flag {
            Some(flag) => trusted(flag, proof.cell),
            None => Verdict::KnownMine { mine, proof: Some(proof.clone()) },
        };
        return Ok((verdict, Some(proof)));
    }
    if let Some(proof) =
        Hint::easiest(prover, HintKind::Safe, &|at| stake.flags.contains(&at), None, budget)
    {
        return Ok((trusted(proof.cell, mine), Some(proof)));
    }

    let odds = prover.odds()?;
    let chance = |at| odds.at(at).unwrap_or(1.0);
    let hit = stake.targets.iter().copied().filter(|&at| layout.is_mine(at));
    let GuessedCells { needless, unavoidable, .. } =
        GuessedCells::on(hit, odds, |at| Ok(solver::is_unavoidable_guess(clues, odds, at)))?;
    let risk = stake.risk(|at| odds.at(at), || clues.clone(), budget).unwrap_or(chance(mine));
    // Each flag could have been right, but not all of them together.
    if let Some(flag) = wrong_flag.filter(|_| risk == 1.0) {
        return Ok((trusted(flag, mine), None));
    }
    if !needless.is_empty()
        && let Some((safe_cell, proof)) = prover.easiest_safe(mine, budget)
    {
        let proof = Hint::of(prover, safe_cell, proof, budget);
        let copy = Some(proof.clone());
        let verdict = match wrong_flag {
            Some(flag) => trusted(flag, mine),
            None => Verdict::NeedlessGuess { cell: mine, risk, safe_cell, proof: copy },
        };
        return Ok((verdict, Some(proof)));
    }
    let safest = safest_near(clues.size(), odds, mine);
    let least_risk = chance(safest);
    Ok((Verdict::ForcedGuess { cell: mine, risk, least_risk, safest, unavoidable }, None))
}
