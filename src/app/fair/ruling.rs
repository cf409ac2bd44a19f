//! What the rules make of one move.

use super::nearby;
use crate::board::Pos;
use crate::coach::{GuessedCells, Stake};
use crate::game::{Action, Game, Layout, Status};
use crate::generate::Seed;
use crate::record::Rules;
use crate::solver::{Budget, FirstPass, SolveError};

/// The look at the numbers near a move may take this share of the budget.
const SHARE_NEARBY: u64 = 4;

/// What must happen before a move is played. A layout is for [`Game::relay`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ruling {
    /// The mines stay where they are, whether the move hits one or not.
    Stands,
    /// A forced guess would have hit a mine. On this layout it hits none.
    Rescued(Layout),
    /// A needless guess would have got away. On this layout it hits a mine.
    Punished(Layout),
}

/// Rules on `action` before it is applied to `game`. Pass a new `seed` for each move.
///
/// An error, and the steps spent, never depend on where the hidden mines lie.
pub fn rule_on(
    rules: Rules,
    game: &Game,
    action: Action,
    seed: Seed,
    budget: &mut Budget,
) -> Result<Ruling, SolveError> {
    if rules == Rules::Classic || game.status() != Status::Playing {
        return Ok(Ruling::Stands);
    }
    let (Some(stake), Some(layout)) = (Stake::of(game, action), game.layout()) else {
        return Ok(Ruling::Stands);
    };
    let Some((guess, ruling)) = prepare(rules, game, &stake, seed, budget)? else {
        return Ok(Ruling::Stands);
    };
    let hits = |cells: &[Pos]| cells.iter().any(|&at| layout.is_mine(at));
    // A needless guess that loses by itself needs no punishment, and deserves no rescue.
    let is_needed =
        !hits(&guess.needless) && (matches!(ruling, Ruling::Punished(_)) || hits(&guess.forced));
    Ok(if is_needed { ruling } else { Ruling::Stands })
}

/// The guess in a move, and the ruling for the case that the mines lie against the rules. `None`
/// if they cannot. All the work is done here, blind to the mines, so that no failure gives one away.
fn prepare(
    rules: Rules,
    game: &Game,
    stake: &Stake,
    seed: Seed,
    budget: &mut Budget,
) -> Result<Option<(GuessedCells, Ruling)>, SolveError> {
    let share = budget.steps_left() / SHARE_NEARBY;
    let near = budget.lend(share, |part| nearby::certain(game, stake.cell, part));
    if is_certain(stake, |at| near.iter().find(|known| known.0 == at).map(|known| known.1)) {
        return Ok(None);
    }
    let clues = game.clues();
    let is_plain = |first_pass: &FirstPass| is_certain(stake, |at| first_pass.is_mine(at));
    let first_pass = FirstPass::new(&clues, is_plain, budget)?;
    if is_plain(&first_pass) {
        return Ok(None);
    }
    let counted = first_pass.count(budget)?;
    let certain = |at| counted.odds.at(at).filter(|&risk| risk == 0.0 || risk == 1.0);
    if is_certain(stake, |at| certain(at).map(|risk| risk == 1.0)) {
        return Ok(None);
    }

    let targets = stake.targets.iter().copied();
    let guess =
        GuessedCells::on(targets, &counted.odds, |at| counted.is_unavoidable_guess(at, budget))?;
    let ruling = if rules == Rules::Strict && !guess.needless.is_empty() {
        counted.draw_hitting(&guess.needless, &mut seed.rng(), budget)?.map(Ruling::Punished)
    } else if !guess.forced.is_empty() {
        // There is none for a chord whose flags cannot all be right together.
        counted.draw_sparing(&stake.targets, &mut seed.rng(), budget)?.map(Ruling::Rescued)
    } else {
        None
    };
    Ok(ruling.map(|ruling| (guess, ruling)))
}

/// Whether the proven cells show that the move is safe, or that it loses.
fn is_certain(stake: &Stake, is_mine: impl Fn(Pos) -> Option<bool>) -> bool {
    stake.targets.iter().all(|&at| is_mine(at) == Some(false))
        || stake.targets.iter().any(|&at| is_mine(at) == Some(true))
        || stake.flags.iter().any(|&at| is_mine(at) == Some(false))
}
