//! The order in which a proof is told. A pattern has one order, in a hint as in its lesson.

use super::page_writer::PageWriter;
use super::scope::{CellSet, Scope, Settled, each};
use super::step::{Method, effort};
use super::{Page, areas, step_search};
use crate::board::{Clues, Pos};
use crate::deduce::{Argument, Proof};
use crate::solver::Budget;

/// The most steps spent on finding the way to one cell.
const STEPS_PER_CELL: u64 = 400_000;

/// Pages that lead to all of `cells`. `None` if the proof is too large, or the budget runs out.
pub(super) fn pages(
    proof: &Proof,
    cells: &[Pos],
    clues: &Clues,
    budget: &mut Budget,
) -> Option<Vec<Page>> {
    let scope = &Scope::new(proof, clues)?;
    let (goal, mines) = (scope.set(cells.iter().copied()), scope.set(proof.mines.iter().copied()));
    let mut writer = PageWriter::new(scope);
    match proof.argument {
        Argument::Single | Argument::Pair { .. } | Argument::Line => {
            mines_first(&mut writer, scope, mines, goal & !mines != 0);
        }
        Argument::Corner { middle } => middle_first(&mut writer, scope, middle, goal),
        Argument::Chain => {}
        Argument::CountSpent | Argument::Count => {
            if scope.total.is_some_and(|left| left > 0) {
                writer.mines_left();
            }
        }
    }
    while goal & !writer.settled.cells() != 0 {
        let settled = writer.settled;
        let ways = each(goal & !settled.cells()).filter_map(|cell| {
            let is_mine = cell & mines != 0;
            budget.lend(STEPS_PER_CELL, |it| step_search::argue(scope, settled, cell, is_mine, it))
        });
        for step in ways.min_by_key(|steps| effort(steps))? {
            writer.tell(&step);
        }
    }
    Some(writer.pages)
}

/// As the patterns are taught: first the mines, each from the bare numbers, then the safe cells.
fn mines_first(writer: &mut PageWriter, scope: &Scope, mines: CellSet, with_safe: bool) {
    // Four numbers at most take next to no steps.
    let budget = &mut Budget::default();
    let mut told = Settled::default();
    for step in areas::steps(scope, Settled::default(), budget) {
        if step.cells() & mines & !told.mines != 0 {
            writer.tell(&step);
            told = told.and(std::mem::take(&mut writer.settled));
        }
    }
    writer.settled = told;
    if !with_safe {
        return;
    }
    for step in areas::steps(scope, told, budget) {
        if step.proves.is_some_and(|proves| proves.safe & !writer.settled.safe != 0) {
            writer.tell(&step);
        }
    }
}

/// A corner starts with what its two ends leave for the number between them.
fn middle_first(writer: &mut PageWriter, scope: &Scope, middle: Pos, goal: CellSet) {
    let steps = areas::steps(scope, Settled::default(), &mut Budget::default());
    for step in &steps {
        if let Method::Number { number, side, given } = &step.method
            && scope.numbers[*number].at == middle
            && given.len() == 2
            && given.iter().all(|end| end.given.is_empty() && end.mines == 1)
        {
            writer.tell(step);
            if goal & !step.cells() != 0 {
                writer.corner_ends(*number, *side, given);
            }
            return;
        }
    }
}
