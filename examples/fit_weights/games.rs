//! Seeded games, and a score for them that is less noisy than winning or losing.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use minesweeper::board::{Level, Pos};
use minesweeper::game::{Action, Game, Layout};
use minesweeper::generate::{self, FirstClick, Seed};
use minesweeper::solver::tuning::StuckPosition;
use minesweeper::solver::{Choice, SolveError};

/// Positions with at most this many known cells are few, and come up again and again.
const COMMON_CELLS: usize = 6;

/// The games that `minesweeper-cli autoplay --first-click safe` plays with the same flags.
#[derive(Clone, Copy, clap::Args)]
pub struct Series {
    /// beginner, intermediate, expert or COLUMNSxROWS/MINES
    #[arg(long, default_value = "expert")]
    pub level: Level,
    /// How many games to play
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(2..))]
    pub games: u64,
    /// Fixes the boards
    #[arg(long, value_name = "N")]
    pub seed: u64,
}

impl Series {
    /// A board, and its first position without a safe cell unless it is won without a guess.
    pub fn deal(&self, index: u64) -> Result<(Layout, Option<StuckPosition>), SolveError> {
        let (corner, seed) = (Pos::new(0, 0), Seed::new(self.seed).nth(index));
        let layout = generate::random(self.level, corner, FirstClick::Safe, seed);
        let mut game = Game::new(layout.clone());
        game.apply(Action::Open(corner));
        let position = StuckPosition::reached_from(&game.clues(), &layout)?;
        Ok((layout, position))
    }

    /// What `find` gives. It is kept in `known` if the position will come up in many games.
    pub fn recall<T: Clone>(
        &self,
        known: &mut HashMap<u64, T>,
        position: &StuckPosition,
        find: impl FnOnce() -> Result<T, SolveError>,
    ) -> Result<T, SolveError> {
        if self.level.size().cells() - position.unknown_cells() > COMMON_CELLS {
            return find();
        }
        Ok(match known.entry(position.key()) {
            Entry::Occupied(entry) => entry.get().clone(),
            Entry::Vacant(entry) => entry.insert(find()?).clone(),
        })
    }
}

/// Guesses after which the chances of winning are alike.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Kind {
    stage: u32,
    even_pairs: usize,
}

/// A guess that was made.
#[derive(Clone, Copy)]
pub struct Bet {
    kind: Kind,
    risk: f64,
    pub is_lost: bool,
}

impl Bet {
    pub fn new(position: &StuckPosition, choice: Choice, layout: &Layout) -> Self {
        let is_even = |risk: f64| (risk - 0.5).abs() < 0.01;
        let even_cells = position.frontier_risks().filter(|&risk| is_even(risk)).count();
        let even_pairs = (even_cells / 2).saturating_sub(is_even(choice.risk).into()).min(4);
        let bits_left = (position.layouts() * (1.0 - choice.risk)).log2();
        let kind = Kind { stage: (2.5 * bits_left.sqrt()) as u32, even_pairs };
        Self { kind, risk: choice.risk, is_lost: layout.is_mine(choice.cell) }
    }
}

/// Scores games: 1 for a win and 0 for a loss, with the luck of each guess taken out.
///
/// A guess adds `(hit - risk) * stake`, where `hit` is 1 on a mine. Risks are exact, so that is 0
/// on average whatever the stake, and the mean score is the win rate. The noise is least if the
/// stake is the chance of winning after the guess, which is learnt from earlier games only.
#[derive(Default)]
pub struct Scorer {
    /// The sum and number of the scores that followed a safe guess.
    stakes: HashMap<Kind, (f64, f64)>,
    this_game: Vec<(Kind, f64)>,
}

impl Scorer {
    /// The score from a guess on, given the score after it. That is 0 if the guess hit a mine.
    pub fn before(&mut self, bet: Bet, after: f64) -> f64 {
        if !bet.is_lost {
            self.this_game.push((bet.kind, after));
        }
        let (sum, count) = self.stakes.get(&bet.kind).copied().unwrap_or_default();
        let stake = (sum + 1.0) / (count + 2.0);
        after + (f64::from(bet.is_lost) - bet.risk) * stake
    }

    pub fn end_game(&mut self) {
        for (kind, score) in self.this_game.drain(..) {
            let (sum, count) = self.stakes.entry(kind).or_default();
            (*sum, *count) = (*sum + score, *count + 1.0);
        }
    }
}
