//! Why a guess is the one to take.

use super::{Amount, Area, Bound, GuessCell, GuessLead, Page, Sentence, Story, Tone};
use crate::board::{Clues, Pos};
use crate::coach::risk::safest_near;
use crate::deduce::Theme;
use crate::solver::{self, Budget, Merit, Odds};

/// A cell that is safer by less than this is as safe to a player, who sees whole percents.
const UNNOTICED: f64 = 0.005;

impl Story {
    /// For the cell that the solver chose.
    pub(crate) fn of_guess(at: Pos, risk: f64, clues: &Clues, budget: &mut Budget) -> Self {
        let guess = GuessCell { at, risk, tone: Tone::First };
        let odds = solver::odds(clues, budget).ok();
        let safer = |odds: &Odds| {
            let at = safest_near(clues.size(), odds, at);
            let safest = GuessCell { at, risk: odds.at(at)?, tone: Tone::Second };
            (safest.risk + UNNOTICED < risk).then_some(safest)
        };
        let safest = odds.as_ref().and_then(safer);
        match (solver::merit(clues, at, budget), safest) {
            (Some(Merit::CoinToss(cells)), _) => Self::of_coin_toss(at, cells),
            (_, None) => {
                let lead = odds.and_then(|odds| lead_of(guess, &odds, clues, budget));
                let lead = lead.unwrap_or(GuessLead::Untold);
                Self::of_one_page(Sentence::Safest { guess, lead }, vec![guess], vec![])
            }
            (Some(Merit::Sealed { cells, mines }), _) => {
                Self::of_one_page(Sentence::Sealed { guess }, vec![guess], vec![area(cells, mines)])
            }
            (Some(Merit::Free), _) => {
                Self::of_one_page(Sentence::CostsNothing { guess }, vec![guess], vec![])
            }
            (None, Some(safest)) => Self::of_one_page(
                Sentence::TellsMost { guess, safest },
                vec![guess, safest],
                vec![],
            ),
        }
    }

    pub(in crate::coach) fn of_safest(at: Pos, risk: f64) -> Self {
        let guess = GuessCell { at, risk, tone: Tone::First };
        Self::of_one_page(Sentence::Safest { guess, lead: GuessLead::Untold }, vec![guess], vec![])
    }

    pub(in crate::coach) fn of_coin_toss(at: Pos, cells: Vec<Pos>) -> Self {
        let (guess, mines) = (GuessCell { at, risk: 0.5, tone: Tone::First }, cells.len() / 2);
        let story = Self::of_one_page(
            Sentence::FiftyFifty { guess },
            vec![guess],
            vec![area(cells, mines)],
        );
        Self { theme: Theme::FiftyFifty, ..story }
    }

    fn of_one_page(sentence: Sentence, framed: Vec<GuessCell>, areas: Vec<Area>) -> Self {
        let pages = vec![Page { framed, areas, ..Page::bare(sentence) }];
        Self { theme: Theme::BestGuess, pattern: None, pages }
    }
}

fn lead_of(guess: GuessCell, odds: &Odds, clues: &Clues, budget: &mut Budget) -> Option<GuessLead> {
    let others = odds.grid().iter().filter(|&(at, _)| at != guess.at).filter_map(|(_, &risk)| risk);
    let (equal, riskier): (Vec<f64>, Vec<f64>) =
        others.partition(|&risk| risk <= guess.risk + UNNOTICED);
    Some(if equal.is_empty() {
        GuessLead::Alone { next_risk: riskier.into_iter().min_by(f64::total_cmp)? }
    } else {
        let progress = solver::chance_of_progress(clues, guess.at, budget).ok()?;
        GuessLead::AmongEquals { cells: equal.len() + 1, progress }
    })
}

fn area(cells: Vec<Pos>, mines: usize) -> Area {
    Area::new(cells, Amount { bound: Bound::Exactly, mines: mines as u16 }, None)
}
