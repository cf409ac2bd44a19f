//! A verdict with all that the window and the statistics tell of it.

use serde::{Deserialize, Serialize};

use super::story::Story;
use super::verdict::{FatalMove, VerdictEvidence, weigh_ending};
use super::{Verdict, VerdictKind};
use crate::board::{Clues, Pos};
use crate::deduce::Theme;
use crate::game::Layout;
use crate::record::Record;
use crate::solver::{self, Budget, Choice, Merit, Odds, SolveError};

/// A guess is poor if its risk exceeds the least by this much, and by this factor.
const POOR_MARGIN: f64 = 0.1;
const POOR_FACTOR: f64 = 1.5;
/// Equal chances can differ in their last digits.
const ROUNDING: f64 = 1e-9;

/// How a game ended: a finer [`VerdictKind`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Fate {
    Won,
    Unfinished,
    OutOfTime,
    /// "A mine you could see": one number or two proved it.
    PlainMine,
    /// A mine that only a chain or the mine count gave away.
    SubtleMine,
    WrongFlag,
    NeedlessGuess,
    /// A guess was due, but this one was clearly riskier than the safest, and than the coach's own.
    PoorGuess,
    /// A guess was due, and this one was reasonable.
    BadLuck,
    /// A 50/50 that no later click could have resolved.
    FiftyFifty,
}

impl Fate {
    pub fn kind(self) -> VerdictKind {
        match self {
            Self::Won => VerdictKind::Won,
            Self::Unfinished => VerdictKind::Unfinished,
            Self::OutOfTime => VerdictKind::OutOfTime,
            Self::PlainMine | Self::SubtleMine => VerdictKind::KnownMine,
            Self::WrongFlag => VerdictKind::WrongFlag,
            Self::NeedlessGuess => VerdictKind::NeedlessGuess,
            Self::PoorGuess | Self::BadLuck | Self::FiftyFifty => VerdictKind::ForcedGuess,
        }
    }
}

/// A chord that opened a mine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FatalChord {
    pub number: Pos,
    /// A flag beside it on a safe cell.
    pub wrong_flag: Pos,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Judgement {
    pub verdict: Verdict,
    pub fate: Fate,
    /// The place in the record's moves of the one that opened a mine. All else here is about the
    /// position after `moves[..fatal_move]`.
    pub fatal_move: Option<usize>,
    pub chord: Option<FatalChord>,
    /// For a forced guess: the safest cell, if that was less risky than the move and did not explode.
    pub safer: Option<Choice>,
    /// "Show why": the proof of the mine, the wrong flag or the safe cell, the cells of the 50/50,
    /// or the `safer` cell.
    pub story: Option<Story>,
}

impl Judgement {
    /// The safe cell that a needless guess passed over.
    pub fn safe_cell(&self) -> Option<Pos> {
        match self.verdict {
            Verdict::NeedlessGuess { safe_cell, .. } => Some(safe_cell),
            _ => None,
        }
    }

    /// The lesson that this loss leads to.
    pub fn theme(&self) -> Option<Theme> {
        self.story.as_ref().map(|story| story.theme)
    }
}

/// What [`verdict`](super::verdict) gives and spends, and more from a copy of the budget that is left.
pub fn judge(record: &Record, budget: &mut Budget) -> Result<Judgement, SolveError> {
    let VerdictEvidence { verdict, fatal } = weigh_ending(record, budget)?;
    let fate = match verdict {
        Verdict::Won => Fate::Won,
        Verdict::Unfinished => Fate::Unfinished,
        Verdict::OutOfTime => Fate::OutOfTime,
        Verdict::KnownMine { proof: Some(ref proof), .. } if proof.reason.is_seen_at_a_glance() => {
            Fate::PlainMine
        }
        Verdict::KnownMine { .. } => Fate::SubtleMine,
        Verdict::WrongFlag { .. } => Fate::WrongFlag,
        Verdict::NeedlessGuess { .. } => Fate::NeedlessGuess,
        Verdict::ForcedGuess { unavoidable: true, .. } => Fate::FiftyFifty,
        Verdict::ForcedGuess { .. } => Fate::BadLuck,
    };
    let mut judgement =
        Judgement { verdict, fate, fatal_move: None, chord: None, safer: None, story: None };
    if let Some(fatal) = fatal {
        judgement.examine(&fatal, &record.layout, &mut budget.clone());
    }
    Ok(judgement)
}

impl Judgement {
    fn examine(&mut self, fatal: &FatalMove, layout: &Layout, budget: &mut Budget) {
        let FatalMove { clues, flags, stake, .. } = fatal;
        self.fatal_move = Some(fatal.index);
        self.story = fatal.proof.as_ref().map(|proof| Story::of(proof, clues, flags, budget));
        let wrong_flag = match self.verdict {
            Verdict::WrongFlag { flag, .. } => Some(flag),
            _ => stake.flags.iter().copied().find(|&at| !layout.is_mine(at)),
        };
        self.chord = wrong_flag.map(|wrong_flag| FatalChord { number: stake.cell, wrong_flag });
        let (&Verdict::ForcedGuess { cell, risk, least_risk, unavoidable, .. }, Some(odds)) =
            (&self.verdict, &fatal.odds)
        else {
            return;
        };
        if unavoidable {
            if let Some(Merit::CoinToss(cells)) = solver::merit(clues, cell, budget) {
                self.story = Some(Story::of_coin_toss(cell, cells));
            }
            return;
        }
        let exploded = |at: Pos| stake.targets.contains(&at) && layout.is_mine(at);
        self.safer = safest(odds, least_risk, cell, layout)
            .filter(|safer| safer.risk + ROUNDING < risk && !exploded(safer.cell));
        self.story = self.safer.map(|safer| Story::of_safest(safer.cell, safer.risk));
        if is_poor(risk, least_risk, clues, budget) {
            self.fate = Fate::PoorGuess;
        }
    }
}

/// Of the cells with the least risk, the closest to `near`. One that the lost board shows as a mine
/// would be odd advice, so any other comes first.
fn safest(odds: &Odds, least_risk: f64, near: Pos, layout: &Layout) -> Option<Choice> {
    let choices =
        odds.grid().iter().filter_map(|(cell, risk)| Some(Choice { cell, risk: (*risk)? }));
    choices
        .filter(|choice| choice.risk <= least_risk + ROUNDING)
        .min_by_key(|choice| (layout.is_mine(choice.cell), choice.cell.distance(near)))
}

/// The coach itself may pass over the safest cell, and a risk that it would take is never poor.
fn is_poor(risk: f64, least_risk: f64, clues: &Clues, budget: &mut Budget) -> bool {
    risk >= (least_risk + POOR_MARGIN).max(least_risk * POOR_FACTOR)
        && solver::best_move(clues, budget).is_ok_and(|advised| risk > advised.risk + ROUNDING)
}
