//! Chooses the guess when no cell is safe.

use super::coin_toss::{Threats, coin_toss};
use super::count::Count;
use super::field::Spot;
use super::lookahead::Lookahead;
use super::survey::Survey;
use super::weights::Weights;
use super::{Budget, SolveError, endgame};

/// The most layouts for which the whole game is searched.
pub const ENDGAME_LAYOUTS: f64 = 4000.0;

/// The most steps for one such search.
const ENDGAME_STEPS: u64 = 2_000_000;

/// The most steps for finding coin tosses, and again for looking ahead. Only huge boards need more.
pub(super) const LOOKAHEAD_STEPS: u64 = 1_000_000;

/// A position in which no unknown cell is certain.
pub(super) struct Stuck {
    pub survey: Survey,
    /// By spot.
    pub risks: Vec<f64>,
    pub layouts: Count,
}

/// What the rules that need no weights make of a position.
pub(super) enum Decision {
    Made(Spot),
    /// It is left to the ratings.
    Open(Threats),
}

impl Stuck {
    /// The best guess that the budget allows, and at worst the safest cell.
    pub fn guess(&self, budget: &mut Budget) -> Option<Spot> {
        if self.survey.field.unknown_cells() == 0 {
            return None;
        }
        self.choose(&self.decide(ENDGAME_LAYOUTS, budget), Weights::built_in(), budget)
    }

    pub fn decide(&self, endgame_layouts: f64, budget: &mut Budget) -> Decision {
        let Self { survey, layouts, .. } = self;
        let solved = budget.lend(ENDGAME_STEPS, |budget| {
            survey.regions.iter().find_map(|region| {
                endgame::solve_enclosed(&survey.field, region, endgame_layouts, budget)
            })
        });
        if let Some(cell) = solved {
            return Decision::Made(cell);
        }
        let threats =
            budget.lend(LOOKAHEAD_STEPS, |budget| self.threats(budget)).unwrap_or_default();
        if let Some(cell) = threats.free_guess {
            return Decision::Made(cell);
        }
        if layouts.over(Count::ONE) <= endgame_layouts
            && let Some(cell) =
                budget.lend(ENDGAME_STEPS, |budget| endgame::solve_board(survey, budget))
        {
            return Decision::Made(cell);
        }
        Decision::Open(threats)
    }

    pub fn choose(
        &self,
        decision: &Decision,
        weights: &Weights,
        budget: &mut Budget,
    ) -> Option<Spot> {
        match decision {
            Decision::Made(cell) => Some(*cell),
            Decision::Open(threats) => {
                let lookahead = Lookahead { position: self, threats, weights };
                budget
                    .lend(LOOKAHEAD_STEPS, |budget| lookahead.best(budget))
                    .or_else(|| self.safest())
            }
        }
    }

    fn safest(&self) -> Option<Spot> {
        let field = &self.survey.field;
        let exposure = |cell: Spot| (self.risks[cell], field.unknown_around(cell));
        field.unknown().reduce(|a, b| if exposure(b) < exposure(a) { b } else { a })
    }

    fn threats(&self, budget: &mut Budget) -> Result<Threats, SolveError> {
        let Self { survey, risks, layouts } = self;
        let mut threats = Threats::find(survey, risks, *layouts, budget)?;
        for cell in survey.field.unknown() {
            if threats.free_guess.is_none()
                && coin_toss(survey, |it| risks[it], cell, budget)?.is_some()
            {
                threats.free_guess = Some(cell);
            }
        }
        Ok(threats)
    }
}
