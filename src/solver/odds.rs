use super::field::Field;
use super::survey::Survey;
use super::{Budget, SolveError};
use crate::board::{Clues, Grid, Pos};

/// Every closed cell's chance of holding a mine, with all layouts that fit the clues equally likely.
#[derive(Clone, Debug, PartialEq)]
pub struct Odds {
    chances: Grid<Option<f64>>,
}

impl Odds {
    /// `risks` has one for each spot of `field`.
    pub(super) fn from_spots(clues: &Clues, field: &Field, risks: &[f64]) -> Self {
        let rows = risks.chunks(field.width()).skip(1);
        let mut risks = rows.flat_map(|row| &row[1..row.len() - 1]).copied();
        Self { chances: clues.numbers().map(|number| risks.next().filter(|_| number.is_none())) }
    }

    /// The chance of a mine at `at`, or `None` for a cell that is open or off the board.
    /// It is exactly 0 or 1 only where that is certain.
    pub fn at(&self, at: Pos) -> Option<f64> {
        self.chances.size().contains(at).then(|| self.chances[at]).flatten()
    }

    /// What [`Self::at`] gives, for the whole board.
    pub fn grid(&self) -> &Grid<Option<f64>> {
        &self.chances
    }
}

/// Counts the layouts that fit `clues`. The answer is exact or an error, never an estimate.
pub fn odds(clues: &Clues, budget: &mut Budget) -> Result<Odds, SolveError> {
    let survey = Survey::new(Field::new(clues)?, budget)?;
    let risks = match clues.total() {
        Some(_) => survey.risks(budget)?,
        None => survey.estimated_risks(budget)?,
    };
    let mut odds = Odds::from_spots(clues, &survey.field, &risks.by_spot(&survey.field));
    if clues.open_edges().any() {
        for at in clues.size().positions().filter(|&at| clues.is_margin(at)) {
            odds.chances[at] = None;
        }
    }
    Ok(odds)
}
