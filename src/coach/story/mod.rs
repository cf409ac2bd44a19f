//! A hint as pages, each with one short sentence and a few marks. There are no words here.

mod areas;
mod guess;
mod page;
mod page_writer;
mod scope;
mod sentence;
mod step;
mod step_search;
mod total;

pub use page::{Amount, Area, Bound, Gamble, Outline, Page, Supposition, Tone};
pub use sentence::Sentence;

use self::page_writer::PageWriter;
use self::scope::{Scope, Settled};
use super::facts::{Facts, in_order};
use super::{Hint, HintKind, Reason};
use crate::board::{Clues, Pos};
use crate::deduce::{Ladder, Theme};
use crate::solver::Budget;

/// The most steps spent on finding the pages of one story.
const STEPS_PER_STORY: u64 = 400_000;

/// Why a hint holds.
#[derive(Clone, Debug, PartialEq)]
pub struct Story {
    /// The lesson that teaches it.
    pub theme: Theme,
    /// The pattern to name in the title, where the numbers stand as in its lesson. With the theme
    /// `Reduction` it is read off their `needs`, and the title has to say so: "1-1, after the known
    /// mines are taken off".
    pub pattern: Option<Theme>,
    /// At least one. The last shows the hint's cell.
    pub pages: Vec<Page>,
}

impl Story {
    /// `clues` and `flags` are those that `hint` was made from. If the budget runs out, a long proof
    /// is told as [`Sentence::EveryWay`].
    pub fn of(hint: &Hint, clues: &Clues, flags: &[Pos], budget: &mut Budget) -> Self {
        let pages = match hint.reason {
            Reason::Guess => return Self::of_guess(hint.cell, hint.risk, clues, budget),
            reason if reason.is_seen_at_a_glance() => at_a_glance(hint, clues),
            _ => budget.lend(STEPS_PER_STORY, |budget| step_by_step(hint, clues, budget)),
        };
        let mut pages = pages.unwrap_or_else(|| vec![every_way(hint, clues)]);
        if hint.reason.uses_total() {
            explain_counter(&mut pages, hint, clues, flags);
        }
        let (theme, pattern) = name(hint, clues, budget);
        Self { theme, pattern, pages }
    }

    /// Why the `known_mines` of `page` are mines, if it has any. The pages of that story may have
    /// known mines in turn, and asking on always comes to an end.
    pub fn of_known_mines(page: &Page, clues: &Clues, flags: &[Pos]) -> Option<Self> {
        let proofs = Facts::new(clues, flags).hints_for(&page.known_mines);
        let pages = proofs.iter().filter_map(|proof| at_a_glance(proof, clues)).flatten().collect();
        let hardest = proofs.iter().max_by_key(|proof| proof.numbers.len())?;
        let (theme, pattern) = name(hardest, clues, &mut Budget::default());
        Some(Self { theme, pattern: pattern.filter(|_| proofs.len() == 1), pages })
    }
}

/// The lesson for a proof, and the pattern that its numbers show.
fn name(hint: &Hint, clues: &Clues, budget: &mut Budget) -> (Theme, Option<Theme>) {
    if hint.reason.uses_total() {
        return (Theme::MineCount, None);
    }
    if hint.numbers.len() == 1 {
        return (Theme::Single, None);
    }
    let ladder = Ladder::new(clues).with_mines(hint.known_mines.iter().copied());
    let Ok(Some(proof)) = ladder.proof_by(&hint.numbers, budget) else {
        return (Theme::Chain, None);
    };
    if proof.numbers.len() == hint.numbers.len() || !hint.reason.is_seen_at_a_glance() {
        let has_name = proof.is_textbook && proof.theme != Theme::Chain;
        return (proof.theme, has_name.then_some(proof.pattern));
    }
    // The ladder names the longest line on the board, and a title only what is outlined.
    let pattern = match hint.numbers.len() {
        4 => Theme::OneTwoTwoOne,
        3 => Theme::OneTwoOne,
        _ if hint.mines.is_empty() => Theme::OneOne,
        _ => Theme::OneTwo,
    };
    let theme = if hint.known_mines.is_empty() { pattern } else { Theme::Reduction };
    (theme, hint.pattern.map(|_| pattern))
}

/// As the patterns are taught: first the mines, each from the bare numbers, then the safe cells.
fn at_a_glance(hint: &Hint, clues: &Clues) -> Option<Vec<Page>> {
    // It is the ends of a line that free its safe cells, so they go first.
    let mut numbers = hint.numbers.clone();
    numbers.get_mut(1..)?.reverse();
    let scope = Scope::new(clues, &numbers, &hint.known_mines, false)?;
    let mut writer = PageWriter::new(&scope);
    let mut untold = scope.set(hint.mines.iter().copied());
    let mut mines = Settled::default();
    // Four numbers at most take next to no steps.
    let budget = &mut Budget::default();
    for step in areas::steps(&scope, Settled::default(), budget) {
        if step.cells() & untold != 0 {
            untold &= !step.cells();
            writer.tell(&step);
            mines = mines.and(std::mem::take(&mut writer.settled));
        }
    }
    writer.settled = mines;
    if hint.kind == HintKind::Safe {
        let safe = scope.set(hint.safe.iter().copied());
        let mut steps = areas::steps(&scope, mines, budget);
        // The page with the hint's own cell comes last.
        steps.sort_by_key(|step| step.cells() & scope.set([hint.cell]) != 0);
        for step in steps {
            if step.cells() & safe & !writer.settled.safe != 0 {
                writer.tell(&step);
            }
        }
    }
    Some(writer.pages).filter(|pages| !pages.is_empty())
}

fn step_by_step(hint: &Hint, clues: &Clues, budget: &mut Budget) -> Option<Vec<Page>> {
    let scope = Scope::new(clues, &hint.numbers, &hint.known_mines, hint.reason.uses_total())?;
    let steps =
        step_search::argue(&scope, scope.set([hint.cell]), hint.kind == HintKind::Mine, budget)?;
    let mut writer = PageWriter::new(&scope);
    if scope.total.is_some_and(|left| left > 0) {
        writer.mines_left();
    }
    steps.iter().for_each(|step| writer.tell(step));
    Some(writer.pages)
}

fn every_way(hint: &Hint, clues: &Clues) -> Page {
    let known_around = |at: Pos| {
        clues.size().neighbours(at).filter(|near| hint.known_mines.binary_search(near).is_ok())
    };
    let outline = |&at: &Pos| {
        let (shown, known) = (clues.numbers()[at]?, known_around(at).count() as u8);
        let needs = shown.checked_sub(known).filter(|_| known > 0);
        Some(Outline { at, shown, needs, tone: Tone::First })
    };
    let (with_total, is_mine) = (hint.reason.uses_total(), hint.kind == HintKind::Mine);
    Page {
        safe: hint.safe.clone(),
        mines: hint.mines.clone(),
        numbers: hint.numbers.iter().filter_map(outline).collect(),
        known_mines: in_order(hint.numbers.iter().flat_map(|&at| known_around(at))),
        ..Page::bare(Sentence::EveryWay { with_total, is_mine })
    }
}

/// Where the counter does not show the mines left, a page says why.
fn explain_counter(pages: &mut Vec<Page>, hint: &Hint, clues: &Clues, flags: &[Pos]) {
    let flags = in_order(flags.iter().copied().filter(|&at| clues.size().contains(at)));
    let proven = flags.iter().filter(|at| hint.known_mines.binary_search(at).is_ok()).count();
    let (unflagged, unproven) = (hint.known_mines.len() - proven, flags.len() - proven);
    if unflagged != unproven {
        let counter = clues.mines() as i32 - flags.len() as i32;
        let (unflagged, unproven) = (unflagged as u16, unproven as u16);
        let mut page = Page::bare(Sentence::Counter { counter, unflagged, unproven });
        // The last page is kept for the conclusion.
        let place = usize::from(pages.len() > 1);
        if place == 1 {
            page.areas.clone_from(&pages[0].areas);
        }
        pages.insert(place, page);
    }
}
