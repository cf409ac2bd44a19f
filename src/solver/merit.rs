//! What speaks for a guess, besides its risk and what it may tell.

use super::coin_toss::{Threats, coin_toss};
use super::count::Count;
use super::endgame::is_enclosed;
use super::field::{Field, Spot};
use super::guess::LOOKAHEAD_STEPS;
use super::play::settle_certain;
use super::survey::{Fact, Survey, if_possible};
use super::{Budget, SolveError};
use crate::board::{Clues, Pos};

pub(crate) enum Merit {
    /// It is one of these cells, whose two arrangements nothing can tell apart.
    CoinToss(Vec<Pos>),
    /// It is one of these cells, about which no other can ever tell.
    Sealed { cells: Vec<Pos>, mines: usize },
    /// It is a mine only as part of a coin toss.
    Free,
}

/// `None` if the closed cell `at` has no such merit, or the budget runs out.
pub(crate) fn merit(clues: &Clues, at: Pos, budget: &mut Budget) -> Option<Merit> {
    // Unseen cells may tell what nothing in a part of a board can.
    clues.total()?;
    find(clues, at, budget).ok().flatten()
}

/// Given that the undecided cell `at` is no mine, the chance that its number proves another safe.
pub(crate) fn chance_of_progress(
    clues: &Clues,
    at: Pos,
    budget: &mut Budget,
) -> Result<f64, SolveError> {
    let survey = Survey::new(Field::new(clues)?, budget)?;
    let (mut helpful, mut stuck) = (Count::ZERO, Count::ZERO);
    for number in 0..=8 {
        let shown = survey.suppose(&[(survey.field.spot(at), Fact::Shows(number))], budget);
        let Some(shown) = if_possible(shown)? else { continue };
        let Some(risks) = if_possible(shown.risks(budget))? else { continue };
        let field = &shown.field;
        let is_won = field.unknown_cells() + field.proven_mines() == field.mine_total();
        let leads_on = is_won || risks.by_spot(field).contains(&0.0);
        *(if leads_on { &mut helpful } else { &mut stuck }) += risks.layouts;
    }
    Ok(helpful.chance_against(stuck))
}

fn find(clues: &Clues, at: Pos, budget: &mut Budget) -> Result<Option<Merit>, SolveError> {
    let survey = Survey::new(Field::new(clues)?, budget)?;
    let risks = survey.risks(budget)?;
    let survey = Survey::new(settle_certain(survey, &risks)?, budget)?;
    let (field, risks) = (&survey.field, survey.risks(budget)?);
    let (cell, by_spot) = (field.spot(at), risks.by_spot(field));
    let positions = |mut spots: Vec<Spot>| {
        spots.sort_unstable();
        spots.into_iter().map(|spot| field.pos(spot)).collect()
    };
    if let Some(cells) = coin_toss(&survey, |it| by_spot[it], cell, budget)? {
        return Ok(Some(Merit::CoinToss(positions(cells))));
    }
    let own = survey.regions.iter().find(|region| region.cells(field).any(|spot| spot == cell));
    if let Some(region) = own.filter(|region| is_enclosed(field, region)) {
        let cells = positions(region.cells(field).collect());
        return Ok(Some(Merit::Sealed { cells, mines: region.tally.least }));
    }
    let threats = budget
        .lend(LOOKAHEAD_STEPS, |budget| Threats::find(&survey, &by_spot, risks.layouts, budget))?;
    Ok((threats.free_guess == Some(cell)).then_some(Merit::Free))
}
