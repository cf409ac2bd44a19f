//! Rates a guess by the positions that it can lead to.

use super::coin_toss::Threats;
use super::count::Count;
use super::field::Spot;
use super::survey::{Fact, Risks, Survey, if_possible};
use super::{Budget, SolveError};

/// A candidate is at least this share as safe as the safest cell that can tell anything.
const SAFETY_MARGIN: f64 = 0.9;

pub(super) struct Lookahead<'a> {
    pub survey: &'a Survey,
    pub risks: &'a [f64],
    pub layouts: Count,
    pub threats: Threats,
}

impl Lookahead<'_> {
    /// The best of the candidates that the budget lasts for.
    pub fn best(&self, budget: &mut Budget) -> Option<Spot> {
        let (mut best, mut best_score) = (None, 0.0);
        for cell in self.candidates() {
            let Ok(score) = self.score(cell, best_score, budget) else { break };
            if score > best_score {
                (best, best_score) = (Some(cell), score);
            }
        }
        best
    }

    /// The cells worth rating, the most promising first.
    fn candidates(&self) -> Vec<Spot> {
        let field = &self.survey.field;
        let mut cells: Vec<Spot> = field.unknown().filter(|&cell| !field.is_mute(cell)).collect();
        let safest = cells.iter().map(|&cell| 1.0 - self.risks[cell]).fold(0.0, f64::max);
        // Cells far from every number differ only in how many neighbours they have.
        let mut seen = [false; 9];
        cells.retain(|&cell| {
            let site = field.site(cell);
            let mut near = field.around(cell, site.unknown).chain([cell]);
            1.0 - self.risks[cell] >= safest * SAFETY_MARGIN
                && (near.any(|near| field.site(near).open != 0)
                    || !std::mem::replace(&mut seen[site.unknown.count_ones() as usize], true))
        });
        let key = |cell: Spot| {
            self.risks[cell] + 0.005 * f64::from(field.site(cell).unknown.count_ones())
        };
        cells.sort_by(|&a, &b| key(a).total_cmp(&key(b)));
        cells
    }

    /// The cell's score, or 0 as soon as it cannot exceed `floor`.
    fn score(&self, cell: Spot, floor: f64, budget: &mut Budget) -> Result<f64, SolveError> {
        let site = self.survey.field.site(cell);
        let safety = 1.0 - self.risks[cell];
        let threat: f64 = [&self.threats.as_member, &self.threats.as_wall]
            .iter()
            .filter_map(|t| t.get(&cell))
            .sum();
        let bonus = 1.0 + 0.9 * threat.min(self.risks[cell]) / safety;
        let (mut score, mut unseen, mut outcomes) = (0.0, safety, 0);
        for more in 0..=site.unknown.count_ones() as i8 {
            if (score + unseen) * bonus <= floor {
                return Ok(0.0);
            }
            if unseen < 1e-9 {
                break;
            }
            let shown = [(cell, Fact::Shows((more - site.need) as u8))];
            let next = self
                .survey
                .suppose(&shown, budget)
                .and_then(|next| Ok((next.risks(budget)?, next)));
            let Some((risks, next)) = if_possible(next)? else { continue };
            let chance = risks.layouts.over(self.layouts);
            score += chance * next_safety(&next, &risks);
            unseen -= chance;
            outcomes += 1;
        }
        Ok(if outcomes > 1 { score * bonus } else { 0.0 })
    }
}

fn next_safety(survey: &Survey, risks: &Risks) -> f64 {
    let field = &survey.field;
    let mut lowest = [risks.interior.unwrap_or(0.5); 2];
    let settled = field.safe().iter().map(|&cell| (cell, 0.0));
    let weighed = risks
        .groups
        .iter()
        .flat_map(|&(group, risk)| group.cells(field).map(move |cell| (cell, risk)));
    for (cell, risk) in settled.chain(weighed) {
        if risk < lowest[1] && !field.is_mute(cell) {
            lowest = [risk.min(lowest[0]), risk.max(lowest[0])];
        }
    }
    1.0 - 0.8 * lowest[0] - 0.2 * lowest[1]
}
