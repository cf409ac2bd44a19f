//! A puzzle's solution in English, with cells as (row,column).

use minesweeper::app::training::{Puzzle, PuzzleTask};
use minesweeper::board::{Clues, Pos};
use minesweeper::deduce::{Proof, Theme};
use minesweeper::game::Action;

use super::explanation::{count, percent, short};

pub fn of(puzzle: &Puzzle) -> String {
    let cells = list(puzzle.to_open());
    match puzzle.task() {
        PuzzleTask::FindAll | PuzzleTask::FindSafe => {
            let sentences = puzzle.proofs().iter().map(|proof| sentence(proof, puzzle));
            sentences.collect::<Vec<_>>().join(" ")
        }
        PuzzleTask::CoinToss => format!(
            "No cell is certain, and no later number can tell about {cells}. Open one of them now: \
             the 50/50 is lost or won before you spend time on the rest."
        ),
        PuzzleTask::Safest => {
            let risk = |at| puzzle.odds().at(at);
            let others =
                puzzle.cells().size().positions().filter(|at| !puzzle.to_open().contains(at));
            format!(
                "No cell is certain. The risk is least at {cells}, with {}. Every other cell has \
                 at least {}.",
                percent(risk(puzzle.to_open()[0]).unwrap_or_default()),
                percent(others.filter_map(risk).fold(1.0, f64::min)),
            )
        }
        PuzzleTask::Clear => {
            let said =
                |&click: &Action| format!("{} {}", verb(click), list(click.cell().as_slice()));
            format!(
                "The numbers prove every cell. The {} take only {}: {}.",
                count(puzzle.to_open().len(), "safe cell"),
                count(puzzle.clicks().len(), "click"),
                puzzle.clicks().iter().map(said).collect::<Vec<_>>().join(", "),
            )
        }
    }
}

pub fn verb(click: Action) -> &'static str {
    match click {
        Action::Chord(_) => "chord",
        Action::Mark(..) => "flag",
        _ => "open",
    }
}

fn sentence(proof: &Proof, puzzle: &Puzzle) -> String {
    let clues = &puzzle.clues();
    let shown = |at: Pos| clues.numbers()[at].unwrap_or_default();
    let lacks = |at: Pos| usize::from(shown(at)) - beside(at, &proof.known_mines);
    let named = |at: Pos| match lacks(at) {
        left if left == usize::from(shown(at)) => format!("{} at ({})", shown(at), short(at)),
        left => format!("{} at ({}), which lacks {left},", shown(at), short(at)),
    };
    let (numbers, result) = (list(&proof.numbers), result(proof));
    match proof.numbers[..] {
        _ if proof.theme == Theme::MineCount => counted(proof, puzzle, clues),
        [at] if proof.mines.is_empty() => {
            format!("The {} at {numbers} has all its mines, so {result}.", shown(at))
        }
        [at] => format!("The {} needs every cell that it has left, so {result}.", named(at)),
        [a, b] => {
            // The number that sets the limit lacks less, or else has no cell of its own.
            let rank = |at| (lacks(at), beside(at, &proof.safe));
            let (limit, other) = if rank(a) < rank(b) { (a, b) } else { (b, a) };
            format!(
                "The {} {} {} in the cells that it shares with the {}. So {result}.",
                named(limit),
                if proof.mines.is_empty() { "puts" } else { "allows only" },
                count(lacks(limit), "mine"),
                named(other).trim_end_matches(','),
            )
        }
        _ if proof.theme == Theme::Chain => {
            format!("The numbers at {numbers} can all be right only if {result}.")
        }
        _ => {
            let pattern = match proof.theme {
                Theme::Corner if lacks(proof.numbers[0]) == 2 => "2-2-2 around a corner",
                Theme::Corner => "1-3-1 around a corner",
                _ => proof.pattern.slug(),
            };
            let less = if proof.known_mines.is_empty() { "" } else { ", less their known mines," };
            format!("The numbers at {numbers}{less} are a {pattern}, so {result}.")
        }
    }
}

fn counted(proof: &Proof, puzzle: &Puzzle, clues: &Clues) -> String {
    let (total, result) = (clues.mines(), result(proof));
    match total - puzzle.flags().len() {
        0 => format!("Every mine has a flag, so {result}."),
        left => format!(
            "The flags leave {} of {total}. Exactly that many fit the numbers only if {result}.",
            count(left, "mine")
        ),
    }
}

fn beside(at: Pos, cells: &[Pos]) -> usize {
    cells.iter().filter(|cell| cell.distance(at) == 1).count()
}

fn result(proof: &Proof) -> String {
    let said = |cells: &[Pos], one, many| match cells.len() {
        0 => None,
        1 => Some(format!("{} {one}", list(cells))),
        _ => Some(format!("{} {many}", list(cells))),
    };
    let parts =
        [said(&proof.mines, "is a mine", "are mines"), said(&proof.safe, "is safe", "are safe")];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" and ")
}

fn list(cells: &[Pos]) -> String {
    let named: Vec<String> = cells.iter().map(|&at| format!("({})", short(at))).collect();
    match named.split_last() {
        Some((last, most)) if !most.is_empty() => format!("{} and {last}", most.join(", ")),
        _ => named.concat(),
    }
}
