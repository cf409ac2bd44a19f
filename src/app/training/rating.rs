//! The player's Glicko-2 rating.

use serde::{Deserialize, Serialize};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

/// A puzzle's rating is an estimate, which Glicko-2 takes as an opponent of this deviation.
const PUZZLE_DEVIATION: f64 = 100.0;
/// The lead that wins three times in four is 400 log10(3). The rest makes up for the harder
/// puzzles that a long run brings.
const COMFORTABLE_LEAD: f64 = 230.0;
/// Knowing the theme is half the answer.
const GAIN_IF_CHOSEN: f64 = 0.5;
const PROVISIONAL_DEVIATION: f64 = 130.0;

const POINTS: [f64; 2] = [100.0, 3000.0];
const DEVIATION: [f64; 2] = [30.0, 350.0];
const VOLATILITY: [f64; 2] = [0.01, 0.1];

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rating {
    points: f64,
    deviation: f64,
    volatility: f64,
}

impl Default for Rating {
    /// Low, so that a newcomer's first puzzles are of the first lessons.
    fn default() -> Self {
        Self { points: 900.0, deviation: 300.0, volatility: 0.06 }
    }
}

impl Rating {
    pub fn points(self) -> u16 {
        self.points.round() as u16
    }

    /// Too few puzzles lie behind it to trust it.
    pub fn is_provisional(self) -> bool {
        self.deviation > PROVISIONAL_DEVIATION
    }

    /// The rating of the puzzles that this player solves three times in four.
    pub fn comfortable(self) -> u16 {
        (self.points - COMFORTABLE_LEAD).max(0.0).round() as u16
    }

    pub(super) fn after(self, puzzle: u16, right: bool, theme_chosen: bool) -> Self {
        let player = Glicko2Rating::from((self.points, self.deviation, self.volatility));
        let puzzle = Glicko2Rating::from((f64::from(puzzle), PUZZLE_DEVIATION, self.volatility));
        let outcome = if right { Outcomes::WIN } else { Outcomes::LOSS };
        let (new, _) = glicko2(&player, &puzzle, &outcome, &Glicko2Config::new());
        let share = if right && theme_chosen { GAIN_IF_CHOSEN } else { 1.0 };
        // Four decimals survive the trip through JSON exactly.
        let kept = |value: f64, [low, high]: [f64; 2]| (value.clamp(low, high) * 1e4).round() / 1e4;
        Self {
            points: kept(self.points + share * (new.rating - self.points), POINTS),
            deviation: kept(new.deviation, DEVIATION),
            volatility: kept(new.volatility, VOLATILITY),
        }
    }

    /// Glicko-2 iterates, and need not end on values that it would never give.
    pub(super) fn is_in_range(self) -> bool {
        [(self.points, POINTS), (self.deviation, DEVIATION), (self.volatility, VOLATILITY)]
            .iter()
            .all(|(value, [low, high])| (low..=high).contains(&value))
    }
}
