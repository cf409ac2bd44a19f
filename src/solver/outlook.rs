//! How well a position stands for the next click.

use super::field::{Field, Spot};
use super::survey::{Fact, Risks, Survey, if_possible};
use super::{Budget, SolveError};

/// Stands in for the risk of a guess where there is none to take.
const EVEN: f64 = 0.5;

/// A counted position that a click may lead to.
pub(super) struct PositionAfter {
    pub survey: Survey,
    pub risks: Risks,
}

/// Mute cells are left out of the choices, since opening one tells nothing.
pub(super) struct Outlook {
    pub safe_cells: usize,
    /// The fewest unknown neighbours of any safe cell.
    pub tightest: u32,
    /// The risks of the two safest guesses.
    pub guesses: [f64; 2],
    /// The sum of the frontier cells' variances.
    pub doubt: f64,
}

impl PositionAfter {
    /// The position if `cell` shows `mines` more than those already proven around it.
    pub fn of(
        survey: &Survey,
        cell: Spot,
        mines: u32,
        budget: &mut Budget,
    ) -> Result<Option<Self>, SolveError> {
        let number = mines as i8 - survey.field.square(cell).need;
        let next = survey.suppose(&[(cell, Fact::Shows(number as u8))], budget);
        if_possible(next.and_then(|survey| Ok(Self { risks: survey.risks(budget)?, survey })))
    }

    /// The closed cells beside a number that are no proven mines, with their risks.
    fn frontier(&self) -> impl Iterator<Item = (Spot, f64)> {
        let field = &self.survey.field;
        let groups = self.risks.groups.iter().filter(|(_, risk)| *risk < 1.0);
        let weighed = groups.flat_map(|&(group, risk)| group.cells(field).map(move |c| (c, risk)));
        field.safe().iter().map(|&cell| (cell, 0.0)).chain(weighed)
    }

    pub fn outlook(&self) -> Outlook {
        let field = &self.survey.field;
        let guesses = [self.risks.interior.unwrap_or(EVEN); 2];
        let mut outlook = Outlook { safe_cells: 0, tightest: 8, guesses, doubt: 0.0 };
        self.frontier().for_each(|(cell, risk)| {
            outlook.doubt += risk * (1.0 - risk);
            let [safest, second] = outlook.guesses;
            if risk == 0.0 && !field.is_mute(cell) {
                outlook.safe_cells += 1;
                outlook.tightest = outlook.tightest.min(field.unknown_around(cell));
            } else if risk > 0.0 && risk < second && !field.is_mute(cell) {
                outlook.guesses = [risk.min(safest), risk.max(safest)];
            }
        });
        outlook
    }

    /// A quick choice of the next click: the safest, with a nod to the chance of opening an area.
    pub fn next_click(&self) -> Option<Spot> {
        const AREA: f64 = 0.01;
        let field = &self.survey.field;
        let risks = self.risks.by_spot(field);
        let (mut best, mut lowest) = (None, f64::INFINITY);
        for (cell, risk) in self.frontier() {
            if risk - AREA < lowest && !field.is_mute(cell) {
                let cost = risk - AREA * chance_of_area(field, &risks, cell);
                if cost < lowest {
                    (best, lowest) = (Some(cell), cost);
                }
            }
        }
        best
    }
}

/// The chance of no new mine around `cell`, if its neighbours were independent.
fn chance_of_area(field: &Field, risks: &[f64], cell: Spot) -> f64 {
    let near = field.around(cell, field.square(cell).unknown).map(|near| risks[near]);
    near.filter(|&risk| risk < 1.0).map(|risk| 1.0 - risk).product()
}
