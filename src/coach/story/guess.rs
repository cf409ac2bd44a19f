//! Why a guess is the one to take.

use super::{Amount, Area, Bound, Gamble, Page, Sentence, Story, Tone};
use crate::board::{Clues, Pos};
use crate::coach::risk::safest_near;
use crate::deduce::Theme;
use crate::solver::{self, Budget, Merit, Odds};

/// A cell that is safer by less than this is as safe to a player, who sees whole percents.
const UNNOTICED: f64 = 0.005;

impl Story {
    /// For the cell that the solver chose.
    pub(crate) fn of_guess(at: Pos, risk: f64, clues: &Clues, budget: &mut Budget) -> Self {
        let guess = Gamble { at, risk, tone: Tone::First };
        let safer = |odds: Odds| {
            let at = safest_near(clues.size(), &odds, at);
            let safest = Gamble { at, risk: odds.at(at)?, tone: Tone::Second };
            (safest.risk + UNNOTICED < risk).then_some(safest)
        };
        let safest = solver::odds(clues, budget).ok().and_then(safer);
        match (solver::merit(clues, at, budget), safest) {
            (Some(Merit::CoinToss(cells)), _) => Self::of_coin_toss(at, cells),
            (_, None) => Self::of_safest(at, risk),
            (Some(Merit::Sealed { cells, mines }), _) => {
                Self::gamble(Sentence::Sealed { guess }, vec![guess], vec![area(cells, mines)])
            }
            (Some(Merit::Free), _) => {
                Self::gamble(Sentence::CostsNothing { guess }, vec![guess], vec![])
            }
            (None, Some(safest)) => {
                Self::gamble(Sentence::TellsMost { guess, safest }, vec![guess, safest], vec![])
            }
        }
    }

    pub(in crate::coach) fn of_safest(at: Pos, risk: f64) -> Self {
        let guess = Gamble { at, risk, tone: Tone::First };
        Self::gamble(Sentence::Safest { guess }, vec![guess], vec![])
    }

    pub(in crate::coach) fn of_coin_toss(at: Pos, cells: Vec<Pos>) -> Self {
        let (guess, mines) = (Gamble { at, risk: 0.5, tone: Tone::First }, cells.len() / 2);
        let story =
            Self::gamble(Sentence::FiftyFifty { guess }, vec![guess], vec![area(cells, mines)]);
        Self { theme: Theme::FiftyFifty, ..story }
    }

    fn gamble(sentence: Sentence, framed: Vec<Gamble>, areas: Vec<Area>) -> Self {
        let pages = vec![Page { framed, areas, ..Page::bare(sentence) }];
        Self { theme: Theme::BestGuess, pattern: None, pages }
    }
}

fn area(cells: Vec<Pos>, mines: usize) -> Area {
    Area { cells, holds: Amount { bound: Bound::Exactly, mines: mines as u16 }, tone: Tone::First }
}
