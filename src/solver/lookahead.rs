//! Rates guesses by the positions that they lead to: all of them one click deep, and the best few
//! along their likely lines of play.
//!
//! Both ratings are linear, with weights fitted by least squares to how rival guesses fared on the
//! same Expert boards. Changing a limit or a term calls for a new fit; docs/solver.md says how.

use super::coin_toss::Threats;
use super::count::Count;
use super::field::Spot;
use super::outlook::{Outcome, Outlook};
use super::survey::Survey;
use super::{Budget, SolveError};

/// A candidate is at least this share as safe as the safest cell that can tell anything.
const SAFETY_MARGIN: f64 = 0.9;

/// A finalist has at least this share of the best first rating.
const FINAL_MARGIN: f64 = 0.97;
const FINALISTS: usize = 4;

// A line of play ends when it gets this unlikely, this long, or this well supplied with safe cells.
const LINE_CHANCE: f64 = 0.04;
const LINE_CLICKS: u32 = 4;
const LINE_SAFE_CELLS: usize = 4;

const ROUNDING: f64 = 1e-11;

/// The weights of the first rating. A position is worth 1, less these penalties.
mod first {
    pub const STUCK: f64 = 0.044;
    pub const STUCK_RISKS: [f64; 2] = [0.51, 0.44];
    /// This and the next shrink with the number of safe cells.
    pub const RUNNING_DRY: f64 = 0.036;
    pub const LATER_RISK: f64 = 0.24;
    pub const TIGHTEST: f64 = 0.0046;
    // Bonuses, for dying only where a coin toss may have been lost anyway.
    pub const TOSS_MEMBER: f64 = 0.69;
    pub const TOSS_WALL: f64 = 0.58;
}

/// The weights of the second rating.
mod second {
    pub const SAFETY: f64 = 0.694;
    pub const TOSS_MEMBER: f64 = 0.428;
    pub const TOSS_WALL: f64 = 0.458;
    pub const FRONTIER_NEIGHBOUR: f64 = -0.002;
    // Where a line needs its next guess.
    pub const NEXT_RISK: f64 = -0.507;
    pub const CLICKS_BEFORE: f64 = 0.0105;
    // Where a line ends.
    pub const ALIVE: f64 = 0.105;
    pub const LAST_RISK: f64 = -0.226;
    pub const STUCK_SECOND_RISK: f64 = -0.487;
    pub const DOUBT_ADDED: f64 = -0.0124;
}

pub(super) struct Lookahead<'a> {
    pub survey: &'a Survey,
    /// By spot.
    pub risks: &'a [f64],
    pub layouts: Count,
    pub threats: Threats,
}

/// How far a line of play has come since the guess that is being rated.
#[derive(Clone, Copy)]
struct Line {
    clicks: u32,
    has_guessed: bool,
    doubt_before: f64,
}

impl Lookahead<'_> {
    /// The best of the guesses that the budget lasts for.
    pub fn best(&self, budget: &mut Budget) -> Option<Spot> {
        let finalists = self.finalists(budget);
        let (mut best, mut best_rating) = (*finalists.first()?, f64::NEG_INFINITY);
        if finalists.len() > 1 {
            for cell in finalists {
                let Ok(rating) = self.second_rating(cell, budget) else { break };
                if rating > best_rating {
                    (best, best_rating) = (cell, rating);
                }
            }
        }
        Some(best)
    }

    /// The cells worth rating, the most promising first.
    fn candidates(&self) -> Vec<Spot> {
        let field = &self.survey.field;
        let mut cells: Vec<Spot> = field.unknown().filter(|&cell| !field.is_mute(cell)).collect();
        let safest = cells.iter().map(|&cell| 1.0 - self.risks[cell]).fold(0.0, f64::max);
        // Cells far from every number differ only in how many neighbours they have.
        let mut seen = [false; 9];
        cells.retain(|&cell| {
            let mut near = field.around(cell, field.square(cell).unknown).chain([cell]);
            1.0 - self.risks[cell] >= safest * SAFETY_MARGIN
                && (near.any(|near| field.square(near).open != 0)
                    || !std::mem::replace(&mut seen[field.unknown_around(cell) as usize], true))
        });
        let key = |cell| self.risks[cell] + first::TIGHTEST * f64::from(field.unknown_around(cell));
        cells.sort_by(|&a, &b| key(a).total_cmp(&key(b)));
        cells
    }

    /// The best cells by the first rating, the best first.
    fn finalists(&self, budget: &mut Budget) -> Vec<Spot> {
        let (mut rated, mut floor) = (Vec::<(Spot, f64)>::new(), 0.0);
        for cell in self.candidates() {
            let Ok(rating) = self.first_rating(cell, floor, budget) else { break };
            // An equal rating means a mirror image.
            let is_new = |rating: &f64| rated.iter().all(|(_, r)| (r - rating).abs() > ROUNDING);
            let Some(rating) = rating.filter(is_new) else { continue };
            rated.insert(rated.partition_point(|&(_, better)| better > rating), (cell, rating));
            rated.truncate(FINALISTS);
            let last_place = rated.get(FINALISTS - 1).map_or(0.0, |&(_, rating)| rating);
            floor = last_place.max(rated[0].1 * FINAL_MARGIN);
        }
        rated.into_iter().filter(|&(_, rating)| rating >= floor).map(|(cell, _)| cell).collect()
    }

    /// Roughly the chance of surviving this click and the next.
    /// `None` if it does not exceed `floor`, or the cell can show only one number.
    fn first_rating(
        &self,
        cell: Spot,
        floor: f64,
        budget: &mut Budget,
    ) -> Result<Option<f64>, SolveError> {
        let bonus = self.toss_bonus(cell, first::TOSS_MEMBER, first::TOSS_WALL);
        // The outcomes not yet counted are taken to be perfect.
        let mut unseen = 1.0 - self.risks[cell];
        let (mut rating, mut outcomes) = (unseen + bonus, 0);
        for mines in 0..=self.survey.field.unknown_around(cell) {
            if rating <= floor || unseen < ROUNDING {
                break;
            }
            if let Some(outcome) = Outcome::of(self.survey, cell, mines, budget)? {
                let chance = outcome.risks.layouts.over(self.layouts);
                rating -= chance * penalty(&outcome.outlook());
                unseen -= chance;
                outcomes += 1;
            }
        }
        Ok((rating > floor && outcomes > 1).then_some(rating))
    }

    fn second_rating(&self, cell: Spot, budget: &mut Budget) -> Result<f64, SolveError> {
        let field = &self.survey.field;
        let is_frontier = |&spot: &Spot| field.square(spot).open != 0;
        let neighbours = field.around(cell, field.square(cell).unknown).filter(is_frontier).count();
        let variances = field.frontier().into_iter().map(|c| self.risks[c] * (1.0 - self.risks[c]));
        let line = Line { clicks: 0, has_guessed: false, doubt_before: variances.sum() };
        let if_safe = second::SAFETY + second::FRONTIER_NEIGHBOUR * neighbours as f64;
        Ok((1.0 - self.risks[cell]) * if_safe
            + self.toss_bonus(cell, second::TOSS_MEMBER, second::TOSS_WALL)
            + self.follow(self.survey, cell, line, budget)?)
    }

    /// The terms of every line that opens `cell` next, each times the chance of getting there.
    fn follow(
        &self,
        survey: &Survey,
        cell: Spot,
        line: Line,
        budget: &mut Budget,
    ) -> Result<f64, SolveError> {
        let mut sum = 0.0;
        for mines in 0..=survey.field.unknown_around(cell) {
            let Some(outcome) = Outcome::of(survey, cell, mines, budget)? else { continue };
            let chance = outcome.risks.layouts.over(self.layouts);
            let Outlook { safe_cells, guesses: [safest, runner_up], doubt, .. } = outcome.outlook();
            let is_stuck = safe_cells == 0;
            if is_stuck && !line.has_guessed {
                let clicks = f64::from(line.clicks);
                sum += chance * (second::NEXT_RISK * safest + second::CLICKS_BEFORE * clicks);
            }
            let goes_on = chance > LINE_CHANCE
                && line.clicks < LINE_CLICKS
                && safe_cells < LINE_SAFE_CELLS
                && !(is_stuck && line.has_guessed);
            if let Some(next) = goes_on.then(|| outcome.next_click()).flatten() {
                let has_guessed = line.has_guessed || is_stuck;
                let longer = Line { clicks: line.clicks + 1, has_guessed, ..line };
                sum += self.follow(&outcome.survey, next, longer, budget)?;
            } else {
                let stuck = if is_stuck { second::STUCK_SECOND_RISK * runner_up } else { 0.0 };
                let last_risk = second::LAST_RISK * safest / safe_cells.max(1) as f64;
                let doubt = second::DOUBT_ADDED * (doubt - line.doubt_before);
                sum += chance * (second::ALIVE + stuck + last_risk + doubt);
            }
        }
        Ok(sum)
    }

    fn toss_bonus(&self, cell: Spot, member: f64, wall: f64) -> f64 {
        let capped = |chance: Option<&f64>| chance.map_or(0.0, |c| c.min(self.risks[cell]));
        member * capped(self.threats.as_member.get(&cell))
            + wall * capped(self.threats.as_wall.get(&cell))
    }
}

fn penalty(outlook: &Outlook) -> f64 {
    let [safest, runner_up] = outlook.guesses;
    if outlook.safe_cells == 0 {
        first::STUCK + first::STUCK_RISKS[0] * safest + first::STUCK_RISKS[1] * runner_up
    } else {
        (first::RUNNING_DRY + first::LATER_RISK * safest) / outlook.safe_cells as f64
            + first::TIGHTEST * f64::from(outlook.tightest)
    }
}
