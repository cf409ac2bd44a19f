//! Measures a board on the ladder.

use serde::{Serialize, Serializer};

use super::Grade;
use crate::board::{Level, Pos};
use crate::deduce::{Ladder, Rung};
use crate::game::{Action, Game, Layout};
use crate::solver::{Budget, SolveError};

/// How many steps of each rung a board takes, up to and with the first guess.
/// It is serialised as an object with a key for each rung.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Steps([usize; Rung::ALL.len()]);

impl Steps {
    pub fn of(self, rung: Rung) -> usize {
        self.0[rung as usize]
    }

    /// `None` with a guess, and where the mine total is needed but no chain.
    pub fn grade(self) -> Option<Grade> {
        let has = |rung| self.of(rung) > 0;
        if has(Rung::Guess) {
            None
        } else if self.of(Rung::Chain) >= Grade::Evil.chains() {
            Some(Grade::Evil)
        } else if has(Rung::Chain) {
            Some(Grade::Hard)
        } else if has(Rung::Count) {
            None
        } else if has(Rung::Pair) {
            Some(Grade::Normal)
        } else {
            Some(Grade::Easy)
        }
    }
}

impl Serialize for Steps {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(Rung::ALL.map(|rung| (rung, self.of(rung))))
    }
}

/// Why a board's steps cannot be counted.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StepsError {
    #[error("the start at {start} is off the {level} board")]
    OffBoard { level: Level, start: Pos },
    #[error("the start at {0} is a mine")]
    Mine(Pos),
    #[error(transparent)]
    Solve(#[from] SolveError),
}

/// Plays `layout` from a first click on `start`, a step of the ladder at a time.
pub fn steps(layout: &Layout, start: Pos, budget: &mut Budget) -> Result<Steps, StepsError> {
    if !layout.size().contains(start) {
        return Err(StepsError::OffBoard { level: layout.level(), start });
    } else if layout.is_mine(start) {
        return Err(StepsError::Mine(start));
    }
    let (mut game, mut ladder) = (Game::new(layout.clone()), Ladder::closed(layout.level()));
    let (mut steps, mut safe) = (Steps::default(), vec![start]);
    while !safe.is_empty() {
        for at in safe {
            game.apply(Action::Open(at));
            for &opened in game.just_opened() {
                ladder.open(opened, layout.number(opened).expect("a proven cell is no mine"));
            }
        }
        if game.status().is_over() {
            break;
        }
        let step = ladder.step(budget)?;
        steps.0[step.rung as usize] += 1;
        safe = step.safe;
    }
    Ok(steps)
}
