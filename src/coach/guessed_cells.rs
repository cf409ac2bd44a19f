//! Which guesses are forced. The verdict and the fair rules both ask here, so they cannot disagree.

use crate::board::Pos;
use crate::solver::{Odds, SolveError};

/// Those of some cells that may hold a mine, by whether opening them is a mistake.
pub(crate) struct GuessedCells {
    /// No cell is provably safe, or these are part of a 50/50 that no later click can resolve.
    pub forced: Vec<Pos>,
    pub needless: Vec<Pos>,
    /// Whether all are part of such a 50/50.
    pub unavoidable: bool,
}

impl GuessedCells {
    /// None of the closed `cells` may be a certain mine.
    pub fn on(
        cells: impl IntoIterator<Item = Pos>,
        odds: &Odds,
        mut is_unavoidable: impl FnMut(Pos) -> Result<bool, SolveError>,
    ) -> Result<Self, SolveError> {
        let is_due = Self::is_due(odds);
        let mut guess = Self { forced: Vec::new(), needless: Vec::new(), unavoidable: true };
        for at in cells.into_iter().filter(|&at| odds.at(at) != Some(0.0)) {
            let unavoidable = is_unavoidable(at)?;
            guess.unavoidable &= unavoidable;
            if is_due || unavoidable { &mut guess.forced } else { &mut guess.needless }.push(at);
        }
        Ok(guess)
    }

    /// Whether some closed cell may be safe, but none provably is.
    pub fn is_due(odds: &Odds) -> bool {
        let least = odds.grid().values().iter().flatten().copied().fold(1.0, f64::min);
        0.0 < least && least < 1.0
    }
}
