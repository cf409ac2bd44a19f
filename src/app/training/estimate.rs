//! A puzzle's rating. No crowd has played it, so the weights here are a judgement, not a measure.

use super::posing::{ROUNDING, two_least_risks, undecided};
use super::{Puzzle, PuzzleTask};
use crate::deduce::{Proof, Rung, Theme};
use crate::game::{Action, Cell};

/// The lowest and the highest rating that a puzzle of this theme can be asked to come near.
pub fn usual_ratings(theme: Theme) -> [u16; 2] {
    match theme {
        Theme::Single => [360, 700],
        Theme::OneOne => [480, 900],
        Theme::OneTwo => [800, 1100],
        Theme::OneTwoOne => [900, 1200],
        Theme::OneTwoTwoOne => [1000, 1250],
        Theme::Reduction => [1000, 1700],
        Theme::Hole => [1050, 1450],
        Theme::Triangle => [1150, 1550],
        Theme::Corner => [1400, 1700],
        Theme::Chain => [1550, 2200],
        Theme::MineCount => [1300, 1950],
        Theme::FiftyFifty => [1100, 1400],
        Theme::BestGuess => [1400, 1850],
        Theme::Efficiency => [1200, 2300],
    }
}

fn base(theme: Theme) -> usize {
    match theme {
        Theme::Single => 300,
        Theme::OneOne => 420,
        Theme::OneTwo => 700,
        Theme::OneTwoOne => 750,
        Theme::OneTwoTwoOne => 830,
        Theme::Reduction => 900,
        Theme::Hole => 960,
        Theme::Triangle => 1060,
        Theme::Corner => 1300,
        Theme::Chain => 1450,
        Theme::MineCount => 1100,
        Theme::FiftyFifty => 1000,
        Theme::BestGuess => 1200,
        Theme::Efficiency => 750,
    }
}

pub(super) fn estimate(puzzle: &Puzzle) -> u16 {
    let work = match puzzle.task {
        PuzzleTask::FindAll | PuzzleTask::FindSafe => {
            proving(&puzzle.proofs) + 10 * puzzle.clicks.len()
        }
        PuzzleTask::CoinToss | PuzzleTask::Safest => weighing(puzzle),
        PuzzleTask::Clear => planning(puzzle),
    };
    (base(puzzle.theme) + 10 * live_numbers(puzzle) + work) as u16
}

/// The numbers that the player has to look through.
fn live_numbers(puzzle: &Puzzle) -> usize {
    let cells = puzzle.cells();
    let is_live = |at| cells.size().neighbours(at).any(|near| cells[near].can_open());
    cells.iter().filter(|&(at, cell)| matches!(cell, Cell::Open(_)) && is_live(at)).count()
}

/// What each deduction holds in the head, and for those after the first, finding it.
fn proving(proofs: &[Proof]) -> usize {
    let held = |proof: &Proof| match proof.rung() {
        Rung::Single => 5 * proof.known_mines.len(),
        Rung::Pair => 20 * proof.known_mines.len() + if proof.is_textbook { 0 } else { 50 },
        Rung::Chain => 20 * proof.known_mines.len() + 80 * proof.numbers.len().saturating_sub(3),
        Rung::Count | Rung::Guess => 35 * proof.numbers.len(),
    };
    let found = |proof: &Proof| match proof.rung() {
        Rung::Single => 30,
        Rung::Pair => 100,
        Rung::Chain | Rung::Count | Rung::Guess => 150,
    };
    proofs.iter().map(held).chain(proofs.iter().skip(1).map(found)).sum()
}

/// Cells that look as good as the right ones make a guess harder.
fn weighing(puzzle: &Puzzle) -> usize {
    let risks = undecided(puzzle);
    let with_risk = |of: f64| risks.iter().filter(|(_, risk)| (risk - of).abs() < ROUNDING).count();
    if puzzle.task == PuzzleTask::CoinToss {
        return 40 * (with_risk(0.5) - puzzle.to_open.len()).min(8) + 5 * risks.len().min(20);
    }
    let (least, next) = two_least_risks(&risks).unwrap_or((0.0, 1.0));
    (600.0 * least / next + ROUNDING) as usize + 15 * with_risk(next).min(10)
}

/// A mine that is better left without a flag is a trap.
fn planning(puzzle: &Puzzle) -> usize {
    let flags = puzzle.clicks.iter().filter(|click| matches!(click, Action::Mark(..))).count();
    90 * puzzle.clicks.len() + 70 * (puzzle.to_flag.len() - flags)
}
