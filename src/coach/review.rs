use super::hindsight::{Hindsight, looks_for_a_start};
use super::risk::Stake;
use super::{Judgement, Verdict, judge};
use crate::board::Pos;
use crate::deduce::Ladder;
use crate::game::{Game, Status};
use crate::record::{Record, Rules};
use crate::solver::{Budget, RunningCount, SolveError};

/// One position may take this share of what is left of the budget, so that later ones get a turn.
const SHARE_PER_POSITION: u64 = 4;

/// A game's verdict, and the risk of each move.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Review {
    /// How the game ended.
    pub verdict: Verdict,
    /// The moves that opened something, in order.
    pub moves: Vec<ReviewedMove>,
    #[doc(hidden)]
    pub judgement: Box<Judgement>,
}

/// A click or a chord that opened something.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct ReviewedMove {
    /// Its place in the record's moves.
    pub index: usize,
    /// On the game's clock.
    pub time_ms: u32,
    /// The cell clicked, which for a chord is the number.
    pub cell: Pos,
    /// Its chance of hitting a mine, or `None` where the budget did not reach.
    /// A first click that did not hit one counts as protected.
    pub risk: Option<f64>,
    /// A cell that was provably safe, where the move took a risk all the same.
    pub safe_cell: Option<Pos>,
    /// Whether the risk was a 50/50 that no later click could resolve, and so no mistake even
    /// with a `safe_cell`.
    pub unavoidable: bool,
    /// Whether logic would have settled the cells that it risked, outside the search for a start.
    #[doc(hidden)]
    pub needless: bool,
}

/// Judges every move of a game. The verdict comes first, so only risks can fall to the budget.
pub fn review(record: &Record, budget: &mut Budget) -> Result<Review, SolveError> {
    let judgement = Box::new(judge(record, budget)?);
    let verdict = judgement.verdict.clone();
    let mut game = Game::new(record.layout.clone());
    // Most moves are plainly safe, and knowing so spares solving their positions.
    let mut ladder = Ladder::closed(record.layout.level());
    let mut count = RunningCount::new(record.layout.level());
    let mut moves = Vec::new();
    for (index, played) in record.moves.iter().enumerate() {
        if let Some(stake) = Stake::of(&game, played.action) {
            let mut reviewed = ReviewedMove {
                index,
                time_ms: played.time_ms,
                cell: stake.cell,
                risk: Some(0.0),
                safe_cell: None,
                unavoidable: false,
                needless: false,
            };
            let is_protected = game.status() == Status::Ready && !record.layout.is_mine(stake.cell);
            if !is_protected && !ladder.pairs_prove_safe(&stake.targets) {
                let share = budget.steps_left() / SHARE_PER_POSITION;
                budget.lend(share, |part| {
                    weigh(&mut reviewed, &stake, &game, &mut count, &mut ladder, part)
                });
            }
            moves.push(reviewed);
        }
        game.apply(played.action);
        for &at in game.just_opened() {
            let number = record.layout.number(at).unwrap_or_default();
            ladder.open(at, number);
            count.open(at, number);
        }
    }
    // The verdict had the whole budget, and its safe cell comes with a proof.
    match (&verdict, moves.last_mut()) {
        (Verdict::KnownMine { .. }, Some(last)) => last.risk = Some(1.0),
        (&Verdict::NeedlessGuess { risk, safe_cell, .. }, Some(last)) => {
            (last.risk, last.safe_cell) = (Some(risk), Some(safe_cell));
        }
        (&Verdict::ForcedGuess { risk, unavoidable, .. }, Some(last)) => {
            (last.risk, last.unavoidable) = (Some(risk), unavoidable);
        }
        _ => {}
    }
    budget.lend(budget.steps_left() / 2, |part| find_needless(record, &mut moves, part));
    if let Some(last) = moves.last_mut().filter(|last| Some(last.index) == judgement.fatal_move) {
        last.needless = judgement.first_step.is_some();
    }
    Ok(Review { verdict, moves, judgement })
}

/// What the budget does not reach is not blamed.
fn find_needless(record: &Record, moves: &mut [ReviewedMove], budget: &mut Budget) {
    let (mut game, mut played) = (Game::new(record.layout.clone()), 0);
    // What logic could reach before a move it can reach after it, so one serves the whole game.
    let mut hindsight = None;
    for guess in moves.iter_mut().filter(|it| it.safe_cell.is_some() && !it.unavoidable) {
        let hindsight = hindsight.get_or_insert_with(|| Hindsight::new(&record.layout, &game));
        for earlier in &record.moves[played..guess.index] {
            game.apply(earlier.action);
            hindsight.open(game.just_opened());
        }
        played = guess.index;
        let cells = game.targets(record.moves[guess.index].action);
        guess.needless = !looks_for_a_start(record, guess.index, &game)
            && (record.rules != Rules::Classic || hindsight.settles(&cells, budget) == Ok(true));
    }
}

/// Solves the position before a move, and tells `ladder` what turns out to be certain.
fn weigh(
    reviewed: &mut ReviewedMove,
    stake: &Stake,
    game: &Game,
    count: &mut RunningCount,
    ladder: &mut Ladder,
    budget: &mut Budget,
) {
    reviewed.risk = None;
    let Ok(risks) = count.count(budget) else { return };
    for (at, is_mine) in risks.certain_by_counting() {
        ladder.settle(at, is_mine);
    }
    reviewed.risk = stake.risk(|at| risks.at(at), || game.clues(), budget);
    let risky: Vec<Pos> =
        stake.targets.iter().copied().filter(|&at| risks.at(at) != Some(0.0)).collect();
    if let Some(&first) = risky.first() {
        reviewed.safe_cell = risks.safe_cell_near(first);
        reviewed.unavoidable = risky.iter().all(|&at| risks.is_unavoidable_guess(at));
    }
}
