//! Coin tosses: cells whose mines can change places without any other cell showing it.

use rustc_hash::FxHashMap;

use super::count::Count;
use super::field::{Field, Spot, SpotState};
use super::survey::{Fact, Survey, if_possible};
use super::{Budget, CountedPosition, Odds, SolveError};
use crate::board::{Clues, Pos};

/// Chances that differ by less than this share differ by rounding alone.
const ROUNDING: f64 = 1e-9;

/// A coin toss that looks less likely than this is not worth counting.
const NEGLIGIBLE: f64 = 0.002;

/// Whether `at` belongs to a 50/50 that no click elsewhere can ever resolve.
pub(crate) fn is_unavoidable_guess(clues: &Clues, odds: &Odds, at: Pos) -> bool {
    let check =
        |budget: &mut Budget| CountedPosition::new(clues, budget)?.is_unavoidable_guess(at, budget);
    odds.at(at).is_some_and(is_even) && check(&mut Budget::default()) == Ok(true)
}

pub(super) fn is_even(risk: f64) -> bool {
    (risk - 0.5).abs() < ROUNDING
}

/// The cells that `cell` decides either way have two arrangements. If these hold equally many
/// mines, and look the same from every other cell that may be safe, only a guess tells them apart.
/// In that case it gives those cells.
pub(super) fn coin_toss(
    survey: &Survey,
    risk: impl Fn(Spot) -> f64,
    cell: Spot,
    budget: &mut Budget,
) -> Result<Option<Vec<Spot>>, SolveError> {
    let field = &survey.field;
    let can_look = |spot: Spot| field.square(spot).state != SpotState::Border && risk(spot) != 1.0;
    let sees_a_partner =
        |spot| field.around(spot, u8::MAX).any(|other| other != cell && is_even(risk(other)));
    let may_be_blind = |spot| !can_look(spot) || is_even(risk(spot)) || sees_a_partner(spot);
    if !is_even(risk(cell)) || !field.around(cell, u8::MAX).all(may_be_blind) {
        return Ok(None);
    }

    let mut suppose = |fact| {
        let supposed = survey.suppose(&[(cell, fact)], budget)?;
        Ok((supposed.risks(budget)?, supposed))
    };
    let (mined, safe) = (suppose(Fact::Mine)?, suppose(Fact::Safe)?);
    let [if_mine, if_safe] = [&mined, &safe].map(|(risks, survey)| risks.lookup(&survey.field));
    let change = |spot: Spot| match (if_mine(spot), if_safe(spot)) {
        (1.0, 0.0) => 1,
        (0.0, 1.0) => -1,
        _ => 0,
    };
    // The interior is most of a large board, and only the mine total can decide it.
    let mut decided: Vec<Spot> = if matches!(mined.0.interior, Some(0.0 | 1.0)) {
        field.unknown().collect()
    } else {
        survey.regions.iter().flat_map(|region| region.cells(field)).chain([cell]).collect()
    };
    decided.retain(|&spot| change(spot) != 0);
    decided.sort_unstable();
    decided.dedup();
    let mut onlookers = (decided.iter())
        .flat_map(|&spot| field.around(spot, u8::MAX))
        .filter(|&spot| can_look(spot) && change(spot) == 0);
    let is_blind = decided.iter().map(|&spot| change(spot)).sum::<i32>() == 0
        && onlookers.all(|spot| field.around(spot, u8::MAX).map(change).sum::<i32>() == 0);
    Ok(is_blind.then_some(decided))
}

/// What the pairs and 2x2 boxes that may yet turn out to be coin tosses mean for each cell.
#[derive(Default)]
pub(super) struct Threats {
    /// A cell that is a mine only as part of a coin toss. Opening it now costs nothing.
    pub free_guess: Option<Spot>,
    /// The chance of losing a coin toss that the cell is part of.
    pub as_member: FxHashMap<Spot, f64>,
    /// The chance of losing a coin toss that needs a mine on the cell.
    pub as_wall: FxHashMap<Spot, f64>,
}

/// A coin toss between two sets of cells, as offsets from its first cell.
struct TossShape<'a> {
    heads: &'a [isize],
    tails: &'a [isize],
    /// The cells that could tell the two apart, unless they are mines.
    walls: &'a [isize],
}

impl Threats {
    pub fn find(
        survey: &Survey,
        risks: &[f64],
        layouts: Count,
        budget: &mut Budget,
    ) -> Result<Self, SolveError> {
        let field = &survey.field;
        let w = field.width() as isize;
        let shapes = [
            TossShape { heads: &[0], tails: &[1], walls: &[-w - 1, -1, w - 1, 2 - w, 2, w + 2] },
            TossShape {
                heads: &[0],
                tails: &[w],
                walls: &[-w - 1, -w, 1 - w, 2 * w - 1, 2 * w, 2 * w + 1],
            },
            TossShape {
                heads: &[0, w + 1],
                tails: &[1, w],
                walls: &[-w - 1, 2 - w, 2 * w - 1, 2 * w + 2],
            },
        ];
        let mut threats = Self::default();
        let mut facts = Vec::new();
        let places = shapes.iter().flat_map(|shape| {
            shape.likely_places(field, risks).into_iter().map(move |first| (first, shape))
        });
        for (first, shape) in places {
            let spots = |offsets| placed(first, offsets);
            let walls =
                spots(shape.walls).filter(|&wall| field.square(wall).state == SpotState::Unknown);
            facts.clear();
            facts.extend(spots(shape.heads).chain(walls.clone()).map(|spot| (spot, Fact::Mine)));
            facts.extend(spots(shape.tails).map(|spot| (spot, Fact::Safe)));
            let count = survey.suppose(&facts, budget).and_then(|toss| toss.layouts(budget));
            let Some(chance) = if_possible(count)?.map(|count| count.over(layouts)) else {
                continue;
            };
            for member in spots(shape.heads).chain(spots(shape.tails)) {
                if chance > risks[member] * (1.0 - ROUNDING) {
                    return Ok(Self { free_guess: Some(member), ..threats });
                }
                *threats.as_member.entry(member).or_default() += chance;
            }
            walls.for_each(|wall| *threats.as_wall.entry(wall).or_default() += chance);
        }
        Ok(threats)
    }
}

fn placed(first: Spot, offsets: &[isize]) -> impl Iterator<Item = Spot> + Clone {
    offsets.iter().map(move |&offset| first.wrapping_add_signed(offset))
}

impl TossShape<'_> {
    /// The first cells of the places where this shape is not negligible, if cells were independent.
    fn likely_places(&self, field: &Field, risks: &[f64]) -> Vec<Spot> {
        let wall = |spot| match field.square(spot).state {
            SpotState::Border => 1.0,
            SpotState::Open => 0.0,
            _ => risks[spot],
        };
        let is_unknown = |spot| field.square(spot).state == SpotState::Unknown;
        let is_likely = |first: &Spot| {
            let members = || placed(*first, self.tails).chain(placed(*first, self.heads));
            members().all(is_unknown) && {
                let heads: f64 = placed(*first, self.heads).map(|spot| risks[spot]).product();
                heads * placed(*first, self.walls).map(wall).product::<f64>() > NEGLIGIBLE
            }
        };
        // Amid unknown cells only, too many mines are missing.
        let reach = self.tails[self.tails.len() - 1].max(self.heads[self.heads.len() - 1]);
        let is_walled = |&first: &Spot| {
            field.square(first).unknown & field.square(first.wrapping_add_signed(reach)).unknown
                != u8::MAX
        };
        field.unknown().filter(is_walled).filter(is_likely).collect()
    }
}
