//! Whether a position makes a fair puzzle of a theme.

use super::{Puzzle, PuzzleTask};
use crate::board::Pos;
use crate::deduce::{Ladder, Proof, Rung, Theme};
use crate::game::{Action, Game, Layout, Mark};
use crate::metrics;
use crate::solver::{self, Budget};

/// A guess with more right answers could be made at random.
const MOST_RIGHT_GUESSES: usize = 8;
/// The best guess has at least this much less risk than the next...
const CLEAR_MARGIN: f64 = 0.1;
/// ...and at most this share of it.
const CLEAR_RATIO: f64 = 0.67;
/// Equal chances can differ in their last digits.
pub(super) const ROUNDING: f64 = 1e-9;

/// A small position that needs more is no puzzle for a person, and would be slow to make.
pub(super) fn budget() -> Budget {
    Budget::new(100_000)
}

/// `ladder` is the position of `game`, with its flags as the known mines. The puzzle asks for
/// `most_cells` at most.
pub(super) fn pose(
    theme: Theme,
    game: &Game,
    layout: &Layout,
    ladder: &Ladder,
    most_cells: usize,
) -> Option<Puzzle> {
    let unsolved = |task| {
        let odds = solver::odds(&game.clues(), &mut budget()).ok()?;
        Some(Puzzle::unsolved(theme, task, game.clone(), layout.clone(), odds))
    };
    // Nothing may be certain beyond what the rung proves, or the task would ask for more than the
    // lesson taught. The ladder is asked first, as it is the quicker.
    let provable = |task, rung| {
        let proven = ladder.clone().climb(rung, &mut budget()).ok()?;
        (proven.safe.len() + proven.mines.len() <= most_cells).then_some(())?;
        unsolved(task)
            .filter(|puzzle| (&puzzle.to_open, &puzzle.to_flag) == (&proven.safe, &proven.mines))
    };
    match (theme, theme.rung()) {
        (Theme::FiftyFifty, _) => guess(unsolved(PuzzleTask::CoinToss)?),
        (Theme::BestGuess, _) => guess(unsolved(PuzzleTask::Safest)?),
        (_, Some(rung)) => with_proofs(provable(PuzzleTask::FindAll, rung)?, rung, ladder.clone()),
        (_, None) => with_fewest_clicks(provable(PuzzleTask::Clear, Rung::Pair)?),
    }
}

/// `None` unless the theme's pattern is the only way in, and stands once as its lesson shows it.
fn with_proofs(mut puzzle: Puzzle, rung: Rung, mut ladder: Ladder) -> Option<Puzzle> {
    let mut starts = ladder.starts(rung, &mut budget()).ok()?;
    let is_plain = starts.iter().any(|proof| proof.is_textbook);
    if !is_plain || starts.iter().any(|proof| proof.theme != puzzle.theme) {
        return None;
    }
    let difficulty = |proof: &Proof| {
        let cells = proof.safe.len() + proof.mines.len();
        (!proof.is_textbook, proof.theme, proof.numbers.len(), usize::MAX - cells)
    };
    while let Some(proof) = starts.into_iter().min_by_key(difficulty) {
        for &at in &proof.mines {
            ladder.settle(at, true);
            puzzle.clicks.push(Action::Mark(at, Mark::Flag));
        }
        for &at in &proof.safe {
            ladder.settle(at, false);
            puzzle.clicks.push(Action::Open(at));
        }
        puzzle.proofs.push(proof);
        starts = ladder.starts(rung, &mut budget()).ok()?;
    }
    Some(puzzle)
}

fn guess(mut puzzle: Puzzle) -> Option<Puzzle> {
    if !puzzle.to_open.is_empty() || !puzzle.to_flag.is_empty() {
        return None;
    }
    let clues = puzzle.clues();
    let risks = undecided(&puzzle);
    let cells = risks.iter().map(|&(at, _)| at);
    let tosses: Vec<Pos> =
        cells.filter(|&at| solver::is_unavoidable_guess(&clues, &puzzle.odds, at)).collect();
    puzzle.to_open = if puzzle.task == PuzzleTask::CoinToss {
        tosses
    } else {
        // With a coin toss on the board, the other lesson says to take that first.
        let (least, next) = two_least_risks(&risks).filter(|_| tosses.is_empty())?;
        (least + CLEAR_MARGIN <= next + ROUNDING && least <= CLEAR_RATIO * next).then_some(())?;
        risks.iter().filter(|(_, risk)| *risk < least + ROUNDING).map(|&(at, _)| at).collect()
    };
    puzzle.clicks = vec![Action::Open(*puzzle.to_open.first()?)];
    (puzzle.to_open.len() <= MOST_RIGHT_GUESSES).then_some(puzzle)
}

/// `None` unless every cell is certain. The player can then work out each number that will appear,
/// so the shortest way rests on nothing hidden.
fn with_fewest_clicks(puzzle: Puzzle) -> Option<Puzzle> {
    undecided(&puzzle).is_empty().then(|| Puzzle { clicks: fewest_clicks(&puzzle.game), ..puzzle })
}

/// A puzzle is far too small for the budget to run out.
pub(super) fn fewest_clicks(game: &Game) -> Vec<Action> {
    metrics::fewest_clicks_left(game, &mut Budget::default()).path
}

/// The cells that may be either, with their risks.
pub(super) fn undecided(puzzle: &Puzzle) -> Vec<(Pos, f64)> {
    let risks = puzzle.odds.grid().iter().filter_map(|(at, risk)| Some((at, (*risk)?)));
    risks.filter(|&(_, risk)| risk > 0.0 && risk < 1.0).collect()
}

pub(super) fn two_least_risks(risks: &[(Pos, f64)]) -> Option<(f64, f64)> {
    let least_above = |floor| {
        risks.iter().map(|&(_, risk)| risk).filter(|&risk| risk > floor).min_by(f64::total_cmp)
    };
    let least = least_above(0.0)?;
    Some((least, least_above(least + ROUNDING)?))
}
