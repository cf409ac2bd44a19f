//! Plays the same boards with two sets of weights.

use std::collections::HashMap;

use minesweeper::game::Layout;
use minesweeper::solver::tuning::{ENDGAME_LAYOUTS, StuckPosition, Weights};
use minesweeper::solver::{Choice, SolveError};

use crate::games::{Bet, Scorer, Series};

/// How one board went for each of the two.
pub struct Round {
    pub wins: [bool; 2],
    pub scores: [f64; 2],
    /// Whether they ever guessed differently.
    pub has_forked: bool,
}

pub struct Duel {
    series: Series,
    weights: [Weights; 2],
    scorer: Scorer,
    /// By position, for the common ones.
    guesses: HashMap<u64, [Choice; 2]>,
}

impl Duel {
    pub fn new(series: Series, weights: [Weights; 2]) -> Self {
        Self { series, weights, scorer: Scorer::default(), guesses: HashMap::new() }
    }

    /// While both stand in the same position, the work is done once.
    pub fn play(&mut self, index: u64) -> Result<Round, SolveError> {
        let (layout, mut shared) = self.series.deal(index)?;
        let (mut bets, mut has_forked) = ([Vec::new(), Vec::new()], false);
        while let Some(position) = shared {
            let choices = self.series.recall(&mut self.guesses, &position, || {
                let question = position.question(ENDGAME_LAYOUTS);
                Ok([question.answer(&self.weights[0])?, question.answer(&self.weights[1])?])
            })?;
            let first = guess(&position, choices[0], &layout, &mut bets[0])?;
            shared = if choices[0] == choices[1] {
                bets[1].push(Bet::new(&position, choices[1], &layout));
                first
            } else {
                has_forked = true;
                let second = guess(&position, choices[1], &layout, &mut bets[1])?;
                self.play_apart([first, second], &layout, &mut bets)?
            };
        }
        let wins = bets.each_ref().map(|bets| bets.iter().all(|bet| !bet.is_lost));
        let scores = [0, 1].map(|side| {
            let bets = bets[side].iter().rev();
            bets.fold(f64::from(wins[side]), |after, &bet| self.scorer.before(bet, after))
        });
        self.scorer.end_game();
        Ok(Round { wins, scores, has_forked })
    }

    /// Moves whichever is behind, until they meet in a position or both games are over.
    fn play_apart(
        &self,
        mut positions: [Option<StuckPosition>; 2],
        layout: &Layout,
        bets: &mut [Vec<Bet>; 2],
    ) -> Result<Option<StuckPosition>, SolveError> {
        loop {
            if let [Some(first), Some(second)] = &positions
                && first.key() == second.key()
            {
                return Ok(positions[0].take());
            }
            let left = |side: usize| positions[side].as_ref().map(StuckPosition::unknown_cells);
            let side = usize::from(left(1) > left(0));
            let Some(position) = &positions[side] else { return Ok(None) };
            let choice = position.question(ENDGAME_LAYOUTS).answer(&self.weights[side])?;
            positions[side] = guess(position, choice, layout, &mut bets[side])?;
        }
    }
}

/// The next position, or `None` if the game is over.
fn guess(
    position: &StuckPosition,
    choice: Choice,
    layout: &Layout,
    bets: &mut Vec<Bet>,
) -> Result<Option<StuckPosition>, SolveError> {
    bets.push(Bet::new(position, choice, layout));
    if layout.is_mine(choice.cell) { Ok(None) } else { position.after(choice.cell, layout) }
}
