//! A proof as pages, each with one short sentence and a few marks. There are no words here.

mod areas;
mod guess;
mod naming;
mod page;
mod page_writer;
mod plan;
mod scope;
mod sentence;
mod step;
mod step_search;
mod total;

pub use page::{Amount, Area, Bound, CitedNumber, GuessCell, Page, Place, Supposition, Tone};
pub use sentence::{GuessLead, Sentence};

use super::Hint;
use crate::board::{Clues, Pos};
use crate::deduce::{Argument, Proof, Theme, in_order, proofs_of_mines};
use crate::solver::Budget;

/// Why a cell is certain, or the one to guess.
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
        match &hint.proof {
            Some(proof) => Self::of_proof(proof, &[hint.cell], clues, flags, budget),
            None => Self::of_guess(hint.cell, hint.risk, clues, budget),
        }
    }

    /// Tells `proof` as far as it takes to show all of `cells`.
    pub(crate) fn of_proof(
        proof: &Proof,
        cells: &[Pos],
        clues: &Clues,
        flags: &[Pos],
        budget: &mut Budget,
    ) -> Self {
        let mut pages = plan::pages(proof, cells, clues, budget)
            .unwrap_or_else(|| every_way(proof, cells, clues));
        if proof.uses_total() {
            explain_counter(&mut pages, proof, clues, flags);
        }
        naming::assign_tones(&mut pages);
        let is_a_pattern = matches!(proof.argument, Argument::Line | Argument::Corner { .. });
        naming::assign_places(&mut pages, is_a_pattern);
        naming::assign_letters(&mut pages);
        Self { theme: proof.theme, pattern: proof.named_pattern(), pages }
    }

    /// The pages that suppose nothing, so that their ticks and flags are true.
    pub fn certain_pages(&self) -> impl Iterator<Item = &Page> {
        self.pages.iter().filter(|page| page.supposed.is_empty())
    }

    /// The cells that it proves, safe or mines. They can be more than its proof lists, as a line
    /// shows the cell between its mines.
    pub fn proven(&self) -> impl Iterator<Item = &Pos> {
        self.certain_pages().flat_map(|page| page.safe.iter().chain(&page.mines))
    }

    /// Why the `known_mines` of `page` are mines, if it has any. The pages of that story may have
    /// known mines in turn, and asking on always comes to an end.
    pub fn of_known_mines(page: &Page, clues: &Clues, flags: &[Pos]) -> Option<Self> {
        let proofs = proofs_of_mines(clues, flags, &page.known_mines);
        let budget = &mut Budget::default();
        let told = proofs.iter().map(|(at, it)| Self::of_proof(it, &[*at], clues, flags, budget));
        let mut pages: Vec<Page> = told.flat_map(|story| story.pages).collect();
        naming::assign_tones(&mut pages);
        let (_, hardest) = proofs.iter().max_by_key(|(_, proof)| proof.numbers.len())?;
        let pattern = hardest.named_pattern().filter(|_| proofs.len() == 1);
        Some(Self { theme: hardest.theme, pattern, pages })
    }
}

/// A page for the mines among `cells` and one for the safe cells, as far as there are any.
fn every_way(proof: &Proof, cells: &[Pos], clues: &Clues) -> Vec<Page> {
    let is_cited = |at: &Pos| proof.numbers.iter().any(|number| number.distance(*at) == 1);
    let shown = clues.numbers();
    let cite = |&at: &Pos| Some(CitedNumber::new(at, shown[at]?, Some(proof.lacks(at, shown))));
    let around = || proof.numbers.iter().flat_map(|&at| proof.unknown_around(at, shown));
    let page = |is_mine| Page {
        safe: if is_mine { Vec::new() } else { proof.safe.clone() },
        mines: if is_mine { proof.mines.clone() } else { Vec::new() },
        numbers: proof.numbers.iter().filter_map(cite).collect(),
        spare: in_order(around().filter(|at| !proof.proven(is_mine).contains(at))),
        known_mines: proof.known_mines.iter().copied().filter(is_cited).collect(),
        earlier_safe: proof.known_safe.iter().copied().filter(is_cited).collect(),
        ..Page::bare(Sentence::EveryWay { with_total: proof.uses_total(), is_mine })
    };
    let is_asked = |&is_mine: &bool| cells.iter().any(|at| proof.proven(is_mine).contains(at));
    [true, false].into_iter().filter(is_asked).map(page).collect()
}

/// Where the counter does not show the mines left, a page says why.
fn explain_counter(pages: &mut Vec<Page>, proof: &Proof, clues: &Clues, flags: &[Pos]) {
    let flags = in_order(flags.iter().copied().filter(|&at| clues.size().contains(at)));
    let proven = flags.iter().filter(|at| proof.known_mines.binary_search(at).is_ok()).count();
    let (unflagged, unproven) = (proof.known_mines.len() - proven, flags.len() - proven);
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
