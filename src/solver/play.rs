//! The best move in a position, and whole games made of such moves.

use super::field::{Field, Spot};
use super::guess::Stuck;
use super::survey::{Risks, Survey};
use super::{Budget, SolveError};
use crate::board::{Clues, Pos, Size};
use crate::game::{Action, Game, Mark, Status};

/// A cell to open.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Choice {
    /// Where to click.
    pub cell: Pos,
    /// The exact chance of a mine there, which is 0 only for a cell that is certainly safe.
    pub risk: f64,
}

/// A safe cell if there is one, or else the guess rated most likely to win the game, which is not
/// always the safest.
///
/// If the budget lasts for the odds but not for rating every guess, the answer is the best so far.
/// If it does not last for the odds, only a cell that single numbers prove safe can be given.
pub fn best_move(clues: &Clues, budget: &mut Budget) -> Result<Choice, SolveError> {
    budget.charge(1)?;
    let field = Field::new(clues)?;
    let plain = field.safe().first().map(|&spot| Choice { cell: field.pos(spot), risk: 0.0 });
    let (field, guess) = match think(field, budget) {
        Err(SolveError::TooHard) => return plain.ok_or(SolveError::TooHard),
        thought => thought?,
    };
    let (spot, risk) = guess.unwrap_or_else(|| (field.safe()[0], 0.0));
    Ok(Choice { cell: field.pos(spot), risk })
}

/// Where to click first if that click is promised to open an area. Without the promise, start in a
/// corner, as [`best_move`] says.
pub fn opening_move(size: Size) -> Pos {
    let inset = if size.cells() > 16 * 16 { 3 } else { 2 };
    Pos::new(inset.min((size.rows() - 1) / 2), inset.min((size.columns() - 1) / 2))
}

/// Plays `game` to its end as [`best_move`] would, and tells how it ended. Each position gets a copy
/// of `budget`. Flags are ignored, and taken off the cells to be opened.
pub fn play(game: &mut Game, budget: &Budget) -> Result<Status, SolveError> {
    play_with(game, budget, |_, _| Ok(()))
}

/// [`play`], with a call before each guess is opened. It may lay the closed cells' mines again.
pub(crate) fn play_with(
    game: &mut Game,
    budget: &Budget,
    mut before_guess: impl FnMut(&mut Game, Pos) -> Result<(), SolveError>,
) -> Result<Status, SolveError> {
    // Keeping the field between moves spares proving the same mines again.
    let mut field = Field::new(&game.clues())?;
    while !game.status().is_over() {
        let mut budget = budget.clone();
        budget.charge(1)?;
        let mut guess = None;
        if field.safe().is_empty() {
            (field, guess) = think(field, &mut budget)?;
        }
        for &spot in field.safe().iter().chain(guess.as_ref().map(|(spot, _)| spot)) {
            let at = field.pos(spot);
            game.apply(Action::Mark(at, Mark::Blank));
            if guess.is_some() {
                before_guess(game, at)?;
            }
            game.apply(Action::Open(at));
        }
        if game.status() == Status::Ready {
            // The mines are not laid, so nothing can be opened.
            break;
        }
        field.catch_up(&game.clues())?;
    }
    Ok(game.status())
}

/// Settles every certain cell. If none of them is safe, it also gives a guess with its risk.
fn think(field: Field, budget: &mut Budget) -> Result<(Field, Option<(Spot, f64)>), SolveError> {
    match deduce(field, budget)? {
        Thought::Safe(field) => Ok((field, None)),
        Thought::Stuck(stuck) => {
            let cell = stuck.guess(budget).ok_or(SolveError::Finished)?;
            Ok((stuck.survey.field, Some((cell, stuck.risks[cell]))))
        }
    }
}

pub(super) enum Thought {
    /// The field has a safe cell.
    Safe(Field),
    Stuck(Stuck),
}

/// Settles every certain cell.
pub(super) fn deduce(mut field: Field, budget: &mut Budget) -> Result<Thought, SolveError> {
    loop {
        let survey = Survey::new(field, budget)?;
        let risks = survey.risks(budget)?;
        let mut all = risks.groups.iter().map(|&(_, risk)| risk).chain(risks.interior);
        if !all.any(is_certain) && survey.field.safe().is_empty() {
            let (layouts, risks) = (risks.layouts, risks.by_spot(&survey.field));
            return Ok(Thought::Stuck(Stuck { survey, risks, layouts }));
        }
        field = settle_certain(survey, &risks)?;
        if !field.safe().is_empty() {
            return Ok(Thought::Safe(field));
        }
    }
}

fn is_certain(risk: f64) -> bool {
    risk == 0.0 || risk == 1.0
}

/// The survey's field, with every cell settled whose risk is 0 or 1.
pub(super) fn settle_certain(survey: Survey, risks: &Risks) -> Result<Field, SolveError> {
    let Survey { mut field, .. } = survey;
    let mut certain = Vec::new();
    for &(group, risk) in risks.groups.iter().filter(|(_, risk)| is_certain(*risk)) {
        certain.extend(group.cells(&field).map(|cell| (cell, risk)));
    }
    if let Some(risk) = risks.interior.filter(|&risk| is_certain(risk)) {
        let interior = field.unknown().filter(|&cell| field.square(cell).open == 0);
        certain.extend(interior.map(|cell| (cell, risk)));
    }
    for (cell, risk) in certain {
        field.settle(cell, risk == 1.0);
    }
    field.propagate()?;
    Ok(field)
}
