//! The solver's play, a guess at a time and with any weights, for `examples/fit_weights`.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::coin_toss::Threats;
use super::count::Count;
use super::field::{Field, Spot, SpotState};
use super::guess::{self, Decision};
use super::lookahead::Lookahead;
use super::play::{Thought, deduce};
use super::{Budget, Choice, SolveError, pairs};
use crate::board::{Clues, Pos};
use crate::game::Layout;

pub use super::guess::ENDGAME_LAYOUTS;
pub use super::weights::{FirstTerms, RatingTerms, SearchLimits, SecondTerms, Weights};

/// A position without a safe cell.
pub struct StuckPosition(guess::Stuck);

/// A finalist among the guesses, with the terms that the solver rates it by.
#[derive(Clone, Copy, Debug)]
pub struct Finalist {
    pub choice: Choice,
    pub first: FirstTerms,
    pub second: SecondTerms,
}

/// What the solver knows of a guess before any weights come in.
pub struct GuessQuery<'a> {
    position: &'a StuckPosition,
    decision: Decision,
}

impl StuckPosition {
    /// Opens every cell of `layout` that can be proven safe from `clues` on. `None` if that wins.
    pub fn reached_from(clues: &Clues, layout: &Layout) -> Result<Option<Self>, SolveError> {
        Self::advance(Field::new(clues)?, None, layout)
    }

    /// The same after a guess at `cell`, which is no mine.
    pub fn after(&self, cell: Pos, layout: &Layout) -> Result<Option<Self>, SolveError> {
        Self::advance(self.field().clone(), Some(self.field().spot(cell)), layout)
    }

    fn advance(
        mut field: Field,
        guess: Option<Spot>,
        layout: &Layout,
    ) -> Result<Option<Self>, SolveError> {
        let mut clicks = Vec::from_iter(guess);
        loop {
            clicks.extend(field.safe());
            for spot in clicks.drain(..) {
                let at = field.pos(spot);
                field.open(spot, layout.number(at).ok_or(SolveError::Contradiction(at))?);
            }
            field.drop_opened();
            field.propagate()?;
            let budget = &mut Budget::default();
            if field.safe().is_empty() {
                pairs::settle(&mut field, budget)?;
            }
            if !field.safe().is_empty() {
                continue;
            }
            match deduce(field, budget)? {
                Thought::Safe(further) => field = further,
                Thought::Stuck(stuck) => {
                    return Ok((stuck.survey.field.unknown_cells() > 0).then_some(Self(stuck)));
                }
            }
        }
    }

    fn field(&self) -> &Field {
        &self.0.survey.field
    }

    /// Equal for equal positions.
    pub fn key(&self) -> u64 {
        let squares = (0..self.field().spots()).map(|spot| self.field().square(spot));
        let cells: Vec<_> =
            squares.map(|cell| cell.need << 1 | i8::from(cell.state == SpotState::Open)).collect();
        let mut hasher = DefaultHasher::new();
        cells.hash(&mut hasher);
        hasher.finish()
    }

    /// The cells that are neither open nor proven mines.
    pub fn unknown_cells(&self) -> usize {
        self.field().unknown_cells()
    }

    /// The risks of the unknown cells beside a number.
    pub fn frontier_risks(&self) -> impl Iterator<Item = f64> {
        self.field().frontier().into_iter().map(|cell| self.0.risks[cell])
    }

    /// How many layouts fit. It is infinite past the range of a double.
    pub fn layouts(&self) -> f64 {
        self.0.layouts.over(Count::ONE)
    }

    /// Tries the rules that come before the ratings. The solver's own limit is [`ENDGAME_LAYOUTS`].
    pub fn question(&self, endgame_layouts: f64) -> GuessQuery<'_> {
        let decision = self.0.decide(endgame_layouts, &mut Budget::default());
        GuessQuery { position: self, decision }
    }

    fn choice(&self, spot: Spot) -> Choice {
        Choice { cell: self.field().pos(spot), risk: self.0.risks[spot] }
    }

    fn lookahead<'a>(&'a self, threats: &'a Threats, weights: &'a Weights) -> Lookahead<'a> {
        Lookahead { position: &self.0, threats, weights }
    }
}

impl GuessQuery<'_> {
    /// The guess that the solver would make with these weights.
    pub fn answer(&self, weights: &Weights) -> Result<Choice, SolveError> {
        let cell = self.position.0.choose(&self.decision, weights, &mut Budget::default());
        cell.map(|cell| self.position.choice(cell)).ok_or(SolveError::Finished)
    }

    /// The finalists, the best by the first rating first. None if the second rating has no say.
    pub fn rivals(&self, weights: &Weights) -> Result<Vec<Finalist>, SolveError> {
        let Decision::Open(threats) = &self.decision else { return Ok(Vec::new()) };
        let (lookahead, budget) =
            (self.position.lookahead(threats, weights), &mut Budget::default());
        let finalists = lookahead.finalists(budget);
        if finalists.len() < 2 {
            return Ok(Vec::new());
        }
        let rivals = finalists.into_iter().map(|(cell, first)| {
            let second = lookahead.second_terms(cell, budget)?;
            Ok(Finalist { choice: self.position.choice(cell), first, second })
        });
        rivals.collect()
    }
}
