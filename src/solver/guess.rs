//! Chooses the guess when no cell is safe.

use super::coin_toss::{Threats, coin_toss};
use super::count::Count;
use super::field::Spot;
use super::lookahead::Lookahead;
use super::survey::Survey;
use super::{Budget, SolveError, endgame};

/// The most layouts for which the whole game is searched.
const ENDGAME_LAYOUTS: f64 = 4000.0;

/// The most steps for one such search.
const ENDGAME_STEPS: u64 = 2_000_000;

/// The most steps for finding coin tosses, and again for looking ahead. Only huge boards need more.
pub(super) const LOOKAHEAD_STEPS: u64 = 1_000_000;

/// The best guess that the budget allows, and at worst the safest cell.
/// `risks` is by spot, and no unknown cell in it is certain.
pub(super) fn choose(
    survey: &Survey,
    risks: &[f64],
    layouts: Count,
    budget: &mut Budget,
) -> Option<Spot> {
    let field = &survey.field;
    let exposure = |cell: Spot| (risks[cell], field.unknown_around(cell));
    let safest = field.unknown().reduce(|a, b| if exposure(b) < exposure(a) { b } else { a })?;

    let solved = budget.lend(ENDGAME_STEPS, |budget| {
        (survey.regions.iter())
            .find_map(|region| endgame::solve_enclosed(field, region, ENDGAME_LAYOUTS, budget))
    });
    if solved.is_some() {
        return solved;
    }
    let threats = budget.lend(LOOKAHEAD_STEPS, |budget| threats(survey, risks, layouts, budget));
    let threats = threats.unwrap_or_default();
    if threats.free_guess.is_some() {
        return threats.free_guess;
    }
    if layouts.over(Count::ONE) <= ENDGAME_LAYOUTS
        && let Some(cell) =
            budget.lend(ENDGAME_STEPS, |budget| endgame::solve_board(survey, budget))
    {
        return Some(cell);
    }
    let lookahead = Lookahead { survey, risks, layouts, threats };
    budget.lend(LOOKAHEAD_STEPS, |budget| lookahead.best(budget)).or(Some(safest))
}

fn threats(
    survey: &Survey,
    risks: &[f64],
    layouts: Count,
    budget: &mut Budget,
) -> Result<Threats, SolveError> {
    let mut threats = Threats::find(survey, risks, layouts, budget)?;
    for cell in survey.field.unknown() {
        if threats.free_guess.is_none() && coin_toss(survey, risks, cell, budget)?.is_some() {
            threats.free_guess = Some(cell);
        }
    }
    Ok(threats)
}
