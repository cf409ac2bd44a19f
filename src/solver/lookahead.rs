//! Rates guesses by the positions that they lead to: all of them one click deep, and the best few
//! along their likely lines of play.
//!
//! Both ratings are terms times weights. Changing a term calls for a new fit; docs/internals/solver.md says
//! how.

use super::coin_toss::Threats;
use super::field::Spot;
use super::guess::Stuck;
use super::outlook::{Outlook, PositionAfter};
use super::survey::Survey;
use super::weights::{FirstTerms, RatingTerms, SecondTerms, Weights};
use super::{Budget, SolveError};

const ROUNDING: f64 = 1e-11;

pub(super) struct Lookahead<'a> {
    pub position: &'a Stuck,
    pub threats: &'a Threats,
    pub weights: &'a Weights,
}

/// How far a line of play has come since the guess that is being rated.
#[derive(Clone, Copy)]
struct PlayLine {
    clicks: u32,
    has_guessed: bool,
    doubt_before: f64,
}

impl Lookahead<'_> {
    /// The best of the guesses that the budget lasts for.
    pub fn best(&self, budget: &mut Budget) -> Option<Spot> {
        let finalists = self.finalists(budget);
        let (mut best, mut best_rating) = (finalists.first()?.0, f64::NEG_INFINITY);
        if finalists.len() > 1 {
            for (cell, _) in finalists {
                let Ok(terms) = self.second_terms(cell, budget) else { break };
                let rating = terms.times(&self.weights.second);
                if rating > best_rating {
                    (best, best_rating) = (cell, rating);
                }
            }
        }
        Some(best)
    }

    /// The cells worth rating, the most promising first.
    fn candidates(&self) -> Vec<Spot> {
        let Stuck { survey: Survey { field, .. }, risks, .. } = self.position;
        let mut cells: Vec<Spot> = field.unknown().filter(|&cell| !field.is_mute(cell)).collect();
        let safest = cells.iter().map(|&cell| 1.0 - risks[cell]).fold(0.0, f64::max);
        // Cells far from every number differ only in how many neighbours they have.
        let mut seen = [false; 9];
        cells.retain(|&cell| {
            let mut near = field.around(cell, field.square(cell).unknown).chain([cell]);
            1.0 - risks[cell] >= safest * self.weights.limits.safety_margin
                && (near.any(|near| field.square(near).open != 0)
                    || !std::mem::replace(&mut seen[field.unknown_around(cell) as usize], true))
        });
        let tightest = self.weights.first.tightest;
        let key = |cell| risks[cell] - tightest * f64::from(field.unknown_around(cell));
        cells.sort_by(|&a, &b| key(a).total_cmp(&key(b)));
        cells
    }

    /// The best cells by the first rating, the best first.
    pub fn finalists(&self, budget: &mut Budget) -> Vec<(Spot, FirstTerms)> {
        let Weights { limits, first, .. } = self.weights;
        let (mut rated, mut floor) = (Vec::<(f64, (Spot, FirstTerms))>::new(), 0.0);
        for cell in self.candidates() {
            let Ok(terms) = self.first_terms(cell, floor, budget) else { break };
            let Some(terms) = terms else { continue };
            let rating = terms.times(first);
            // An equal rating means a mirror image.
            if rated.iter().any(|(other, _)| (other - rating).abs() <= ROUNDING) {
                continue;
            }
            let place = rated.partition_point(|&(better, _)| better > rating);
            rated.insert(place, (rating, (cell, terms)));
            rated.truncate(limits.finalists.get());
            let last_place = rated.get(limits.finalists.get() - 1).map_or(0.0, |last| last.0);
            floor = last_place.max(rated[0].0 * limits.final_margin);
        }
        rated.into_iter().filter(|&(rating, _)| rating >= floor).map(|(_, cell)| cell).collect()
    }

    /// Their rating is roughly the chance of surviving this click and the next.
    /// `None` if it does not exceed `floor`, or the cell can show only one number.
    fn first_terms(
        &self,
        cell: Spot,
        floor: f64,
        budget: &mut Budget,
    ) -> Result<Option<FirstTerms>, SolveError> {
        let Stuck { survey, risks, layouts } = self.position;
        let (safety, [toss_member, toss_wall]) = (1.0 - risks[cell], self.tosses(cell));
        let mut terms = FirstTerms { safety, toss_member, toss_wall, ..FirstTerms::default() };
        // The outcomes not yet counted are taken to be perfect.
        let (mut unseen, mut outcomes) = (safety, 0);
        let is_beaten = |terms: &FirstTerms| terms.times(&self.weights.first) <= floor;
        for mines in 0..=survey.field.unknown_around(cell) {
            if is_beaten(&terms) || unseen < ROUNDING {
                break;
            }
            let Some(outcome) = PositionAfter::of(survey, cell, mines, budget)? else { continue };
            let chance = outcome.risks.layouts.over(*layouts);
            let Outlook { safe_cells, guesses: [safest, runner_up], tightest, .. } =
                outcome.outlook();
            if safe_cells == 0 {
                terms.stuck += chance;
                terms.stuck_risk += chance * safest;
                terms.stuck_second_risk += chance * runner_up;
            } else {
                terms.running_dry += chance / safe_cells as f64;
                terms.later_risk += chance * safest / safe_cells as f64;
                terms.tightest += chance * f64::from(tightest);
            }
            unseen -= chance;
            outcomes += 1;
        }
        Ok((!is_beaten(&terms) && outcomes > 1).then_some(terms))
    }

    pub fn second_terms(&self, cell: Spot, budget: &mut Budget) -> Result<SecondTerms, SolveError> {
        let Stuck { survey, risks, .. } = self.position;
        let field = &survey.field;
        let is_frontier = |&spot: &Spot| field.square(spot).open != 0;
        let neighbours = field.around(cell, field.square(cell).unknown).filter(is_frontier).count();
        let (safety, [toss_member, toss_wall]) = (1.0 - risks[cell], self.tosses(cell));
        let mut terms = SecondTerms {
            safety,
            toss_member,
            toss_wall,
            frontier_neighbours: safety * neighbours as f64,
            ..SecondTerms::default()
        };
        let variances = field.frontier().into_iter().map(|c| risks[c] * (1.0 - risks[c]));
        let line = PlayLine { clicks: 0, has_guessed: false, doubt_before: variances.sum() };
        self.follow(survey, cell, line, &mut terms, budget)?;
        Ok(terms)
    }

    /// Adds the terms of every line that opens `cell` next, each times the chance of getting there.
    fn follow(
        &self,
        survey: &Survey,
        cell: Spot,
        line: PlayLine,
        terms: &mut SecondTerms,
        budget: &mut Budget,
    ) -> Result<(), SolveError> {
        let limits = &self.weights.limits;
        for mines in 0..=survey.field.unknown_around(cell) {
            let Some(outcome) = PositionAfter::of(survey, cell, mines, budget)? else { continue };
            let chance = outcome.risks.layouts.over(self.position.layouts);
            let Outlook { safe_cells, guesses: [safest, runner_up], doubt, .. } = outcome.outlook();
            let is_stuck = safe_cells == 0;
            if is_stuck && !line.has_guessed {
                terms.next_risk += chance * safest;
                terms.clicks_before += chance * f64::from(line.clicks);
            }
            let goes_on = chance > limits.line_chance
                && line.clicks < limits.line_clicks
                && safe_cells < limits.line_safe_cells
                && !(is_stuck && line.has_guessed);
            if let Some(next) = goes_on.then(|| outcome.next_click()).flatten() {
                let has_guessed = line.has_guessed || is_stuck;
                let longer = PlayLine { clicks: line.clicks + 1, has_guessed, ..line };
                self.follow(&outcome.survey, next, longer, terms, budget)?;
            } else {
                terms.alive += chance;
                terms.last_risk += chance * safest / safe_cells.max(1) as f64;
                terms.stuck_second_risk += if is_stuck { chance * runner_up } else { 0.0 };
                terms.doubt_added += chance * (doubt - line.doubt_before);
            }
        }
        Ok(())
    }

    /// The chances of losing a coin toss that `cell` is a member of, and one that it is a wall of.
    fn tosses(&self, cell: Spot) -> [f64; 2] {
        [&self.threats.as_member, &self.threats.as_wall]
            .map(|chances| chances.get(&cell).map_or(0.0, |c| c.min(self.position.risks[cell])))
    }
}
