//! An oracle that shares nothing with the product: it lists layouts one by one.

use minesweeper::board::{Clues, Pos};
use minesweeper::game::{Action, Game, Layout, Status};

/// A set of cells on a board of at most 64.
pub type Cells = u64;

pub fn set(clues: &Clues, cells: impl IntoIterator<Item = Pos>) -> Cells {
    let bit = |at: Pos| 1 << (at.row * clues.size().columns() + at.column);
    cells.into_iter().fold(0, |set, at| set | bit(at))
}

pub fn closed(clues: &Clues) -> impl Iterator<Item = Pos> {
    clues.numbers().iter().filter(|(_, number)| number.is_none()).map(|(at, _)| at)
}

/// Every way to lay mines that fits `numbers`. Without the total, only their own cells get any.
pub fn layouts(clues: &Clues, numbers: &[Pos], with_total: bool) -> Vec<Cells> {
    let all = set(clues, closed(clues));
    let rule = |&at: &Pos| {
        let number = clues.numbers()[at].expect("a cited cell is open");
        (all & set(clues, clues.size().neighbours(at)), u32::from(number))
    };
    let mut rules: Vec<(Cells, u32)> = numbers.iter().map(rule).collect();
    rules.extend(with_total.then_some((all, clues.mines() as u32)));
    let mut found = Vec::new();
    search(&rules, rules.iter().fold(0, |cells, rule| cells | rule.0), 0, &mut found);
    found
}

fn search(rules: &[(Cells, u32)], undecided: Cells, mines: Cells, found: &mut Vec<Cells>) {
    for &(cells, number) in rules {
        if (mines & cells).count_ones() > number
            || ((mines | undecided) & cells).count_ones() < number
        {
            return;
        }
    }
    if undecided == 0 {
        return found.push(mines);
    }
    let cell = 1 << undecided.trailing_zeros();
    search(rules, undecided ^ cell, mines, found);
    search(rules, undecided ^ cell, mines | cell, found);
}

/// Every layout that fits all the clues.
pub fn all_layouts(clues: &Clues) -> Vec<Cells> {
    let numbers = clues.size().positions().filter(|&at| clues.numbers()[at].is_some());
    layouts(clues, &numbers.collect::<Vec<_>>(), true)
}

/// The share of `layouts` with a mine on any of `cells`.
pub fn risk(layouts: &[Cells], cells: Cells) -> f64 {
    layouts.iter().filter(|&&mines| mines & cells != 0).count() as f64 / layouts.len() as f64
}

pub fn safe_cells(clues: &Clues) -> Vec<Pos> {
    let maybe_mines = all_layouts(clues).into_iter().fold(0, |all, mines| all | mines);
    closed(clues).filter(|&at| set(clues, [at]) & maybe_mines == 0).collect()
}

pub fn needs_no_guess(layout: &Layout, start: Pos) -> bool {
    let mut game = Game::new(layout.clone());
    let mut safe = vec![start];
    while !safe.is_empty() && !game.status().is_over() {
        safe.iter().for_each(|&at| _ = game.apply(Action::Open(at)));
        safe = safe_cells(&game.clues());
    }
    game.status() == Status::Won
}
