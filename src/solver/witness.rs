//! One whole layout that fits the clues, to show that a cell is not what a player took it for.

use super::field::{Field, Spot, SpotState};
use super::survey::{Fact, Survey, if_possible};
use super::{Budget, SolveError};
use crate::board::{Clues, Pos};
use crate::game::Layout;

/// A layout that fits `clues` and has a mine at `at` or not, as `is_mine` says. `None` if no layout
/// does. Away from `at` it keeps to `like` where it can, so the difference is easy to see.
pub(crate) fn layout_with(
    clues: &Clues,
    at: Pos,
    is_mine: bool,
    like: &Layout,
    budget: &mut Budget,
) -> Result<Option<Layout>, SolveError> {
    let survey = Survey::new(Field::new(clues)?, budget)?;
    let spot = survey.field.spot(at);
    let supposed = match survey.field.square(spot).state {
        SpotState::Unknown => suppose(&survey, &[(spot, fact(is_mine))], budget)?,
        state => ((state == SpotState::Mine) == is_mine).then_some(survey),
    };
    let Some(mut survey) = supposed else { return Ok(None) };

    // Deciding the far cells all at once keeps the work small on a large board.
    for reach in [1, 2, 4, 8, 16, 32, 64, 128] {
        let field = &survey.field;
        let far = field.frontier().into_iter().filter(|&spot| field.pos(spot).distance(at) > reach);
        let facts: Vec<_> = far.map(|spot| (spot, fact(like.is_mine(field.pos(spot))))).collect();
        if let Some(narrowed) = suppose(&survey, &facts, budget)? {
            survey = narrowed;
            break;
        }
    }
    while let Some(&spot) = survey.field.frontier().first() {
        let liked = like.is_mine(survey.field.pos(spot));
        survey = match suppose(&survey, &[(spot, fact(liked))], budget)? {
            Some(narrowed) => narrowed,
            None => survey.suppose(&[(spot, fact(!liked))], budget)?,
        };
    }

    let field = &survey.field;
    let in_state = |state| {
        clues.size().positions().filter(move |&at| field.square(field.spot(at)).state == state)
    };
    let mut interior: Vec<Pos> = in_state(SpotState::Unknown).collect();
    interior.sort_by_key(|&cell| !like.is_mine(cell));
    let mines = in_state(SpotState::Mine).chain(interior).take(clues.mines());
    Ok(Layout::new(clues.size(), mines).ok())
}

fn fact(is_mine: bool) -> Fact {
    if is_mine { Fact::Mine } else { Fact::Safe }
}

/// `None` if no layout fits the facts and the mine total.
fn suppose(
    survey: &Survey,
    facts: &[(Spot, Fact)],
    budget: &mut Budget,
) -> Result<Option<Survey>, SolveError> {
    let supposed = survey.suppose(facts, budget);
    if_possible(supposed.and_then(|supposed| supposed.layouts(budget).map(|_| supposed)))
}
