//! Which cells are certain, with the mine total and without it.

use super::count::Count;
use super::field::{Field, SpotState};
use super::survey::{Risks, Survey};
use super::{Budget, SolveError};
use crate::board::{Clues, Pos};

/// A counted position. Its answers pair each certain closed cell with whether it is a mine.
pub(crate) struct Certainties(Survey);

impl Certainties {
    /// `given` holds closed cells that are known already, each with whether it is a mine.
    pub fn new(
        clues: &Clues,
        given: impl IntoIterator<Item = (Pos, bool)>,
        budget: &mut Budget,
    ) -> Result<Self, SolveError> {
        let mut field = Field::new(clues)?;
        for (at, is_mine) in given {
            match (field.square(field.spot(at)).state, is_mine) {
                (SpotState::Unknown, _) => field.settle(field.spot(at), is_mine),
                (SpotState::Mine, true) | (SpotState::Safe, false) => {}
                _ => return Err(SolveError::Contradiction(at)),
            }
        }
        field.propagate()?;
        Survey::new(field, budget).map(Self)
    }

    /// What holds whatever the mine total is.
    pub fn by_numbers(&self, budget: &mut Budget) -> Result<Vec<(Pos, bool)>, SolveError> {
        let mut groups = Vec::new();
        for region in &self.0.regions {
            region.weigh(vec![Count::ONE; region.tally.counts.len()], &mut groups, budget)?;
        }
        Ok(self.certain(&Risks { layouts: Count::ONE, groups, interior: Some(0.5) }))
    }

    pub fn with_total(&self, budget: &mut Budget) -> Result<Vec<(Pos, bool)>, SolveError> {
        Ok(self.certain(&self.0.risks(budget)?))
    }

    fn certain(&self, risks: &Risks) -> Vec<(Pos, bool)> {
        let field = &self.0.field;
        let risks = risks.by_spot(field).into_iter().enumerate();
        let certain = risks.filter(|&(_, risk)| risk == 0.0 || risk == 1.0);
        certain.map(|(spot, risk)| (field.pos(spot), risk == 1.0)).collect()
    }
}
