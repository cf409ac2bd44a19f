//! Draws one of a survey's layouts, each as likely as any other.
//!
//! Every choice is weighted by the layouts that it leaves: how many mines the regions hold, how
//! they share them, and then each region's groups from last to first. Nothing is ever rejected.

use rand::Rng;
use rand::seq::SliceRandom;

use super::count::Count;
use super::field::{Spot, SpotState};
use super::survey::Survey;
use super::{Budget, SolveError};
use crate::board::Pos;

/// The mines of the layout. What it charges does not depend on which is drawn.
pub(super) fn mines(
    survey: &Survey,
    rng: &mut impl Rng,
    budget: &mut Budget,
) -> Result<Vec<Pos>, SolveError> {
    let field = &survey.field;
    // A walk back through a region costs far less than the count that was paid for.
    budget.charge(field.spots())?;
    let (product, outside, _) = survey.combine(budget)?;
    let totals = product.tally.mines().zip(outside);
    let weighted = totals.map(|(mines, ways)| (mines, product.tally.at(mines) * ways));
    let in_regions = Count::pick(weighted, rng).expect("some layout was counted");
    let mut shares = Vec::with_capacity(survey.regions.len());
    product.share_out(in_regions, rng, &mut shares);

    let mut mines: Vec<Spot> =
        (0..field.spots()).filter(|&spot| field.square(spot).state == SpotState::Mine).collect();
    for (region, share) in survey.regions.iter().zip(shares) {
        mines.extend(region.draw(field, share, rng));
    }
    let mut interior: Vec<Spot> =
        field.unknown().filter(|&spot| field.square(spot).open == 0).collect();
    let (drawn, _) = interior.partial_shuffle(rng, field.mine_total() - mines.len());
    Ok(mines.iter().chain(&*drawn).map(|&spot| field.pos(spot)).collect())
}
