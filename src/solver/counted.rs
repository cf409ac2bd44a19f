//! A counted position that is kept for further questions: joint risks, 50/50s and random layouts.

use rand::Rng;

use super::coin_toss::coin_toss;
use super::count::Count;
use super::field::{Field, Spot, SpotState};
use super::survey::{Fact, Survey, if_possible};
use super::{Budget, Odds, SolveError, sample};
use crate::board::{Clues, Pos};
use crate::game::Layout;

/// Cells whose risk can be filled in and copied in one step.
const CELLS_PER_STEP: usize = 4;

pub(crate) struct CountedPosition {
    survey: Survey,
    layouts: Count,
    /// By spot.
    risks: Vec<f64>,
    pub odds: Odds,
}

impl CountedPosition {
    pub fn new(clues: &Clues, budget: &mut Budget) -> Result<Self, SolveError> {
        Self::of(clues, Field::new(clues)?, budget)
    }

    pub(super) fn of(clues: &Clues, field: Field, budget: &mut Budget) -> Result<Self, SolveError> {
        budget.charge(field.spots() / CELLS_PER_STEP)?;
        let survey = Survey::new(field, budget)?;
        let counted = survey.risks(budget)?;
        let risks = counted.by_spot(&survey.field);
        let odds = Odds::from_spots(clues, &survey.field, &risks);
        Ok(Self { survey, layouts: counted.layouts, risks, odds })
    }

    /// Whether `at` belongs to a 50/50 that no click elsewhere can ever resolve.
    pub fn is_unavoidable_guess(&self, at: Pos, budget: &mut Budget) -> Result<bool, SolveError> {
        let cells =
            coin_toss(&self.survey, |it| self.risks[it], self.survey.field.spot(at), budget)?;
        Ok(cells.is_some())
    }

    /// The chance of a mine on any of the closed `cells`. It is 1 only where that is certain.
    pub fn risk_of(&self, cells: &[Pos], budget: &mut Budget) -> Result<f64, SolveError> {
        let lucky = self.layouts_with(cells, None, budget)?;
        let risk = (1.0 - lucky.over(self.layouts)).clamp(0.0, 1f64.next_down());
        Ok(if lucky.is_zero() { 1.0 } else { risk })
    }

    /// A layout drawn uniformly from those with no mine on the closed `cells`, if there is any.
    pub fn draw_sparing(
        &self,
        cells: &[Pos],
        rng: &mut impl Rng,
        budget: &mut Budget,
    ) -> Result<Option<Layout>, SolveError> {
        self.draw_with(cells, None, rng, budget)
    }

    /// A layout drawn uniformly from those with a mine on some of the closed `cells`, if there is any.
    pub fn draw_hitting(
        &self,
        cells: &[Pos],
        rng: &mut impl Rng,
        budget: &mut Budget,
    ) -> Result<Option<Layout>, SolveError> {
        // Such layouts fall into disjoint sets by the first of the cells that is a mine.
        let counts = (0..cells.len())
            .map(|first| self.layouts_with(&cells[..first], Some(cells[first]), budget))
            .collect::<Result<Vec<Count>, _>>()?;
        match Count::pick(counts.into_iter().enumerate(), rng) {
            Some(first) => self.draw_with(&cells[..first], Some(cells[first]), rng, budget),
            None => Ok(None),
        }
    }

    fn layouts_with(
        &self,
        safe: &[Pos],
        mine: Option<Pos>,
        budget: &mut Budget,
    ) -> Result<Count, SolveError> {
        let Some(facts) = self.new_facts(safe, mine) else { return Ok(Count::ZERO) };
        let count = self.survey.suppose(&facts, budget).and_then(|survey| survey.layouts(budget));
        Ok(if_possible(count)?.unwrap_or_default())
    }

    fn draw_with(
        &self,
        safe: &[Pos],
        mine: Option<Pos>,
        rng: &mut impl Rng,
        budget: &mut Budget,
    ) -> Result<Option<Layout>, SolveError> {
        let Some(facts) = self.new_facts(safe, mine) else { return Ok(None) };
        let supposed = self.survey.suppose(&facts, budget);
        let mines = if_possible(supposed.and_then(|survey| sample::mines(&survey, rng, budget)))?;
        // A layout needs a safe cell, which clues need not leave.
        Ok(mines.and_then(|mines| Layout::new(self.odds.grid().size(), mines).ok()))
    }

    /// The facts that are not settled already, or `None` if the opposite of one is.
    fn new_facts(&self, safe: &[Pos], mine: Option<Pos>) -> Option<Vec<(Spot, Fact)>> {
        let field = &self.survey.field;
        let all = safe.iter().map(|&at| (at, Fact::Safe)).chain(mine.map(|at| (at, Fact::Mine)));
        let mut facts = Vec::new();
        for (at, fact) in all {
            match (field.square(field.spot(at)).state, fact) {
                (SpotState::Unknown, _) => facts.push((field.spot(at), fact)),
                (SpotState::Safe, Fact::Safe) | (SpotState::Mine, Fact::Mine) => {}
                _ => return None,
            }
        }
        Some(facts)
    }
}
