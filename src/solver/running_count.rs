//! Counts the positions of one game in turn. Only the regions that have changed are counted again,
//! and no answer passes over the whole board unless it has to.

use super::coin_toss::{coin_toss, is_even};
use super::field::{Field, Spot, SpotState};
use super::survey::{Risks, Survey};
use super::{Budget, SolveError};
use crate::board::{Clues, Grid, Level, Pos};

#[derive(Clone)]
pub(crate) struct RunningCount {
    level: Level,
    /// Of the last position that was counted.
    survey: Option<Survey>,
    opened_since: Vec<(Pos, u8)>,
}

/// The risks in the position that a [`RunningCount`] has reached.
pub(crate) struct CurrentRisks<'a> {
    survey: &'a Survey,
    risks: Risks,
}

impl RunningCount {
    /// Before the first click.
    pub fn new(level: Level) -> Self {
        Self { level, survey: None, opened_since: Vec::new() }
    }

    pub fn open(&mut self, at: Pos, number: u8) {
        self.opened_since.push((at, number));
    }

    /// A position that is too hard does not spoil those after it.
    pub fn count(&mut self, budget: &mut Budget) -> Result<CurrentRisks<'_>, SolveError> {
        budget.charge(self.opened_since.len())?;
        let survey = match &self.survey {
            Some(last) => last.after_opening(&self.opened_since, budget)?,
            None => {
                budget.charge(self.level.size().cells() / 4)?;
                let mut numbers = Grid::filled(self.level.size(), None);
                for &(at, number) in &self.opened_since {
                    numbers[at] = Some(number);
                }
                Survey::new(Field::new(&Clues::new(numbers, self.level.mines()))?, budget)?
            }
        };
        self.opened_since.clear();
        let survey = self.survey.insert(survey);
        Ok(CurrentRisks { risks: survey.risks(budget)?, survey })
    }
}

impl CurrentRisks<'_> {
    /// The chance of a mine on a closed cell.
    pub fn at(&self, at: Pos) -> Option<f64> {
        let field = &self.survey.field;
        let spot = field.spot(at);
        match field.square(spot).state {
            SpotState::Border | SpotState::Open => None,
            SpotState::Safe => Some(0.0),
            SpotState::Mine => Some(1.0),
            SpotState::Unknown if field.square(spot).open == 0 => self.risks.interior,
            SpotState::Unknown => {
                self.frontier().find(|&(cell, _)| cell == spot).map(|(_, risk)| risk)
            }
        }
    }

    /// The certain cells that single numbers and pairs do not settle, and whether each is a mine.
    pub fn certain_by_counting(&self) -> impl Iterator<Item = (Pos, bool)> {
        let field = &self.survey.field;
        let is_certain = |risk: f64| risk == 0.0 || risk == 1.0;
        let interior = self.risks.interior.filter(|&risk| is_certain(risk)).into_iter();
        let interior = interior.flat_map(move |risk| {
            field.unknown().filter(|&spot| field.square(spot).open == 0).map(move |it| (it, risk))
        });
        let certain = self.frontier().filter(move |&(_, risk)| is_certain(risk)).chain(interior);
        certain.map(|(spot, risk)| (field.pos(spot), risk == 1.0))
    }

    /// Of the certainly safe cells, the first in reading order of those closest to `near`.
    pub fn safe_cell_near(&self, near: Pos) -> Option<Pos> {
        let field = &self.survey.field;
        let counted = self.certain_by_counting().filter(|&(_, is_mine)| !is_mine).map(|(at, _)| at);
        let safe = field.safe().iter().map(|&spot| field.pos(spot)).chain(counted);
        safe.min_by_key(|&at| (at.distance(near), at))
    }

    /// Whether `at` belongs to a 50/50 that no click elsewhere can ever resolve.
    pub fn is_unavoidable_guess(&self, at: Pos) -> bool {
        let field = &self.survey.field;
        self.at(at).is_some_and(is_even) && {
            let (risks, budget) = (self.risks.lookup(field), &mut Budget::default());
            matches!(coin_toss(self.survey, risks, field.spot(at), budget), Ok(Some(_)))
        }
    }

    fn frontier(&self) -> impl Iterator<Item = (Spot, f64)> {
        let groups = self.risks.groups.iter();
        groups.flat_map(|&(group, risk)| group.cells(&self.survey.field).map(move |it| (it, risk)))
    }
}
