//! The solver's play under any rules.

use rand::RngExt;

use super::{Ruling, rule_on};
use crate::game::{Action, Game};
use crate::generate::Seed;
use crate::record::Rules;
use crate::solver::{self, Budget, SolveError};

/// Plays `game` to its end as [`solver::play`] does, and tells how often it was rescued.
/// Each position and each ruling gets a copy of `budget`. `seed` may be the one that dealt the game.
pub fn play(rules: Rules, game: &mut Game, seed: Seed, budget: &Budget) -> Result<u64, SolveError> {
    let mut seeds = seed.rng();
    let mut rescues = 0;
    solver::play_with(game, budget, |game, at| {
        let seed = Seed::new(seeds.random());
        let ruling = rule_on(rules, game, Action::Open(at), seed, &mut budget.clone())?;
        rescues += u64::from(matches!(ruling, Ruling::Rescued(_)));
        if let Ruling::Rescued(layout) | Ruling::Punished(layout) = ruling {
            game.relay(layout);
        }
        Ok(())
    })?;
    Ok(rescues)
}
