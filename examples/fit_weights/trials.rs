//! Plays out the rivals of each guess on the same board.

use std::collections::HashMap;
use std::num::NonZero;

use minesweeper::game::Layout;
use minesweeper::solver::tuning::{
    ENDGAME_LAYOUTS, Finalist, RatingTerms, SearchLimits, StuckPosition, Weights,
};
use minesweeper::solver::{Choice, SolveError};

use crate::games::{Bet, Scorer, Series};

/// A rival is played out in haste: by the first rating alone, and searching only endings this small.
const HASTY_ENDGAME_LAYOUTS: f64 = 100.0;

/// More cells are tried than the solver would consider, so that new weights may prefer them.
const MORE_FINALISTS: usize = 2;
const MORE_MARGIN: f64 = 0.015;

/// The rivals of one guess, each with the score that it led to.
pub type Trial = Vec<(Finalist, f64)>;

pub struct Trials {
    series: Series,
    wide: Weights,
    hasty: Weights,
    scorer: Scorer,
    /// By position, for the game at hand. Rivals often lead to the same one.
    scores: HashMap<u64, f64>,
    /// By position, for the common ones.
    rivals: HashMap<u64, Vec<Finalist>>,
    hasty_guesses: HashMap<u64, Choice>,
}

impl Trials {
    pub fn new(series: Series, weights: &Weights) -> Self {
        let finalists = weights.limits.finalists.saturating_add(MORE_FINALISTS);
        let final_margin = weights.limits.final_margin - MORE_MARGIN;
        let with = |limits| Weights { limits, ..*weights };
        Self {
            series,
            wide: with(SearchLimits { finalists, final_margin, ..weights.limits }),
            hasty: with(SearchLimits { finalists: NonZero::<usize>::MIN, ..weights.limits }),
            scorer: Scorer::default(),
            scores: HashMap::new(),
            rivals: HashMap::new(),
            hasty_guesses: HashMap::new(),
        }
    }

    /// A trial for each guess of a game that the second rating decides.
    pub fn of_game(&mut self, index: u64) -> Result<Vec<Trial>, SolveError> {
        let (layout, mut next) = self.series.deal(index)?;
        let mut trials = Vec::new();
        while let Some(position) = next.filter(|position| position.layouts() > ENDGAME_LAYOUTS) {
            let rivals = self.rivals(&position)?;
            let rating = |rival: &&Finalist| rival.second.times(&self.wide.second);
            let choice = match rivals.iter().max_by(|a, b| rating(a).total_cmp(&rating(b))) {
                Some(best) => best.choice,
                None => self.hasty_guess(&position)?,
            };
            if !rivals.is_empty() {
                let play =
                    |rival: Finalist| Ok((rival, self.score(&position, rival.choice, &layout)?));
                trials.push(rivals.into_iter().map(play).collect::<Result<_, SolveError>>()?);
            }
            if layout.is_mine(choice.cell) {
                break;
            }
            next = position.after(choice.cell, &layout)?;
        }
        self.scores.clear();
        self.scorer.end_game();
        Ok(trials)
    }

    fn score(
        &mut self,
        from: &StuckPosition,
        choice: Choice,
        layout: &Layout,
    ) -> Result<f64, SolveError> {
        let bet = Bet::new(from, choice, layout);
        let after = if bet.is_lost {
            0.0
        } else if let Some(position) = from.after(choice.cell, layout)? {
            let key = position.key();
            if !self.scores.contains_key(&key) {
                let next = self.hasty_guess(&position)?;
                let score = self.score(&position, next, layout)?;
                self.scores.insert(key, score);
            }
            self.scores[&key]
        } else {
            1.0
        };
        Ok(self.scorer.before(bet, after))
    }

    fn rivals(&mut self, position: &StuckPosition) -> Result<Vec<Finalist>, SolveError> {
        let find = || position.question(ENDGAME_LAYOUTS).rivals(&self.wide);
        self.series.recall(&mut self.rivals, position, find)
    }

    fn hasty_guess(&mut self, position: &StuckPosition) -> Result<Choice, SolveError> {
        let find = || position.question(HASTY_ENDGAME_LAYOUTS).answer(&self.hasty);
        self.series.recall(&mut self.hasty_guesses, position, find)
    }
}
