//! A verdict with all that the window and the statistics tell of it.

use serde::{Deserialize, Serialize};

use super::hindsight::{Hindsight, first_step, looks_for_a_start};
use super::story::Story;
use super::verdict::{FatalMove, VerdictEvidence, weigh_ending};
use super::{Hint, Verdict, VerdictKind};
use crate::board::{Clues, Pos};
use crate::deduce::{Prover, Theme};
use crate::game::Layout;
use crate::record::{Record, Rules};
use crate::solver::{self, Budget, Choice, Merit, Odds, SolveError};

/// A guess is poor if its risk exceeds the least by this much, and by this factor.
const POOR_MARGIN: f64 = 0.1;
const POOR_FACTOR: f64 = 1.5;
/// A safer cell counts as in the region of a guess up to this far from it.
const REGION: u8 = 2;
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
    /// Logic would have settled that cell, or the rules would have spared a later guess.
    #[serde(rename = "avoidable_guess")]
    NeedlessGuess,
    /// From the index of an earlier release, which asked only whether any cell was safe.
    #[serde(rename = "needless_guess")]
    UnweighedGuess,
    /// Other cells were safe, but a guess was coming there anyway.
    EarlyGuess,
    /// The same, beside a cell that was clearly safer.
    PoorEarlyGuess,
    /// A click in search of a start, with no safe cell in sight...
    StartGuess,
    /// ...or with one.
    EarlyStartGuess,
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
            Self::NeedlessGuess
            | Self::UnweighedGuess
            | Self::EarlyGuess
            | Self::PoorEarlyGuess
            | Self::EarlyStartGuess => VerdictKind::NeedlessGuess,
            Self::PoorGuess | Self::BadLuck | Self::FiftyFifty | Self::StartGuess => {
                VerdictKind::ForcedGuess
            }
        }
    }

    /// What a chart of losses counts it as. A search for a start is none.
    pub fn charted(self) -> Option<Self> {
        match self {
            Self::StartGuess | Self::EarlyStartGuess => None,
            Self::UnweighedGuess => Some(Self::NeedlessGuess),
            Self::EarlyGuess => Some(Self::BadLuck),
            Self::PoorEarlyGuess => Some(Self::PoorGuess),
            other => Some(other),
        }
    }

    /// Whether the player could have done better.
    pub fn is_a_mistake(self) -> bool {
        use Fate::{NeedlessGuess, PlainMine, PoorGuess, SubtleMine, WrongFlag};
        matches!(
            self.charted(),
            Some(PlainMine | SubtleMine | WrongFlag | NeedlessGuess | PoorGuess)
        )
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
    /// For an early one: a clearly safer cell in its region.
    pub safer: Option<Choice>,
    /// For a needless guess: the first step on the way to the guessed cell.
    pub first_step: Option<Hint>,
    /// Whether a guess was due there sooner or later, so that no safe cell is worth practising.
    pub had_to_guess: bool,
    /// "Show why": the proof of the mine, the wrong flag or the safe cell, the cells of the 50/50,
    /// or the `safer` cell.
    pub story: Option<Story>,
}

impl Judgement {
    /// The safe cell that a needless guess passed over.
    pub fn safe_cell(&self) -> Option<Pos> {
        self.first_step.as_ref().map(|step| step.cell)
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
    let mut judgement = Judgement {
        verdict,
        fate,
        fatal_move: None,
        chord: None,
        safer: None,
        first_step: None,
        had_to_guess: false,
        story: None,
    };
    if let Some(fatal) = fatal {
        let budget = &mut budget.clone();
        judgement.examine(&fatal, &record.layout, budget);
        judgement.look_ahead(&fatal, record, budget);
    }
    Ok(judgement)
}

impl Judgement {
    /// Takes back the blame for a guess that did not matter.
    fn look_ahead(&mut self, fatal: &FatalMove, record: &Record, budget: &mut Budget) {
        let (game, layout) = (record.game_after(fatal.index), &record.layout);
        let is_start = looks_for_a_start(record, fatal.index, &game);
        let is_classic = record.rules == Rules::Classic;
        let (mine, odds) = match (&self.verdict, &fatal.odds) {
            (&Verdict::NeedlessGuess { cell, .. }, _) if !is_classic => {
                // These rules spare a guess that is due, so it always pays to wait.
                return self.show_first_step(cell, fatal, layout, budget);
            }
            (Verdict::NeedlessGuess { .. }, _) if is_start => {
                return self.excuse(Fate::EarlyStartGuess);
            }
            (Verdict::ForcedGuess { .. }, _) if is_start && self.fate != Fate::FiftyFifty => {
                return self.excuse(Fate::StartGuess);
            }
            (Verdict::ForcedGuess { .. }, _) => {
                self.had_to_guess = true;
                return;
            }
            (&Verdict::NeedlessGuess { cell, .. }, odds) => (cell, odds),
            // A flag that was merely guessed.
            (&Verdict::WrongFlag { flag, mine, .. }, Some(odds))
                if is_classic && odds.at(flag) != Some(0.0) && odds.at(mine) != Some(1.0) =>
            {
                (mine, &fatal.odds)
            }
            _ => return,
        };
        let mut hindsight = Hindsight::new(layout, &game);
        if budget.lend(budget.steps_left() / 2, |part| hindsight.settles(&[mine], part))
            != Ok(false)
        {
            return self.show_first_step(mine, fatal, layout, budget);
        }
        if self.fate == Fate::WrongFlag {
            return self.excuse(Fate::WrongFlag);
        }
        self.excuse(Fate::EarlyGuess);
        let later = solver::odds(&hindsight.ladder().clues(), budget).ok();
        self.safer = odds
            .as_ref()
            .zip(later)
            .and_then(|(now, later)| safer_in_region(mine, now, &later, layout));
        if let Some(safer) = self.safer {
            self.fate = Fate::PoorEarlyGuess;
            self.story = Some(Story::of_safest(safer.cell, safer.risk));
        }
    }

    fn excuse(&mut self, fate: Fate) {
        (self.fate, self.had_to_guess, self.safer, self.story) = (fate, true, None, None);
    }

    fn show_first_step(
        &mut self,
        mine: Pos,
        fatal: &FatalMove,
        layout: &Layout,
        budget: &mut Budget,
    ) {
        let FatalMove { clues, flags, .. } = fatal;
        let step = Prover::new(clues, flags, budget).ok().and_then(|prover| {
            let (cell, proof) = first_step(&prover, layout, mine, budget)?;
            Some(Hint::of(&prover, cell, proof, budget))
        });
        self.first_step =
            step.or_else(|| fatal.proof.clone().filter(|it| !layout.is_mine(it.cell)));
        if let Some(step) = &self.first_step {
            self.story = Some(Story::of(step, clues, flags, budget));
        }
    }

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

/// The safest cell near `mine` that logic would not have settled either, if it was clearly safer
/// both `now` and `later`, with all that logic opens.
fn safer_in_region(mine: Pos, now: &Odds, later: &Odds, layout: &Layout) -> Option<Choice> {
    let is_safer = |odds: &Odds, at| {
        let risks = odds.at(mine).zip(odds.at(at));
        risks.is_some_and(|(risk, other)| other > 0.0 && is_clearly_riskier(risk, other))
    };
    let region = layout.size().positions().filter(|at| at.distance(mine) <= REGION);
    let safer = region.filter(|&at| is_safer(now, at) && is_safer(later, at));
    let choices = safer.filter_map(|cell| Some(Choice { cell, risk: now.at(cell)? }));
    choices.min_by_key(|it| {
        ((it.risk / ROUNDING) as u64, layout.is_mine(it.cell), it.cell.distance(mine))
    })
}

fn is_clearly_riskier(risk: f64, other: f64) -> bool {
    risk >= (other + POOR_MARGIN).max(other * POOR_FACTOR)
}

/// The coach itself may pass over the safest cell, and a risk that it would take is never poor.
fn is_poor(risk: f64, least_risk: f64, clues: &Clues, budget: &mut Budget) -> bool {
    is_clearly_riskier(risk, least_risk)
        && solver::best_move(clues, budget).is_ok_and(|advised| risk > advised.risk + ROUNDING)
}
