//! A puzzle's reasons, as the coach tells them.

use super::{Puzzle, Task};
use crate::board::Pos;
use crate::coach::story::Story;
use crate::coach::{self, Hint, Reason};
use crate::deduce::Theme;
use crate::solver::Budget;

impl Puzzle {
    /// Why `cell` is certain, or what a guess at it risks. `None` for any other cell.
    pub fn story_of(&self, cell: Pos, budget: &mut Budget) -> Option<Story> {
        let (clues, flags) = (self.clues(), self.flags());
        if self.task.is_a_guess() {
            return Some(Story::of_guess(cell, self.odds.at(cell)?, &clues, budget));
        }
        let hint = coach::explain(&clues, &flags, cell, budget).ok()??;
        Some(Story::of(&self.as_whole_line(hint), &clues, &flags, budget))
    }

    /// The coach takes the shortest proof, and so tells a 1-2-1 as the 1-2 at one of its ends.
    fn as_whole_line(&self, hint: Hint) -> Hint {
        let Some(line) = self.proofs.first().filter(|proof| {
            matches!(proof.pattern, Theme::OneTwoOne | Theme::OneTwoTwoOne)
                && (proof.safe.contains(&hint.cell) || proof.mines.contains(&hint.cell))
        }) else {
            return hint;
        };
        let is_beside = |at: &Pos| line.numbers.iter().any(|number| number.distance(*at) == 1);
        Hint {
            reason: Reason::Run,
            numbers: line.numbers.clone(),
            safe: self.to_open.iter().copied().filter(is_beside).collect(),
            mines: line.mines.clone(),
            known_mines: line.known_mines.clone(),
            shared: Vec::new(),
            ..hint
        }
    }

    /// The whole solution in the hints' own signs. [`Task::Clear`] has only its clicks to show.
    pub fn stories(&self) -> Vec<Story> {
        let budget = &mut Budget::default();
        if self.task != Task::FindAll {
            let answer = self.clicks.first().filter(|_| self.task != Task::Clear);
            return answer
                .and_then(|click| self.story_of(click.cell()?, budget))
                .into_iter()
                .collect();
        }
        let mut stories: Vec<Story> = Vec::new();
        for proof in &self.proofs {
            loop {
                let told: Vec<Pos> = stories.iter().flat_map(cells_proven_by).collect();
                let untold = proof.safe.iter().chain(&proof.mines).filter(|at| !told.contains(at));
                let fullest =
                    (untold.filter_map(|&at| self.story_of(at, budget))).max_by_key(|story| {
                        (story.theme == proof.theme, cells_proven_by(story).count())
                    });
                match fullest.filter(|story| cells_proven_by(story).any(|at| !told.contains(&at))) {
                    Some(story) => stories.push(story),
                    None => break,
                }
            }
        }
        stories
    }
}

fn cells_proven_by(story: &Story) -> impl Iterator<Item = Pos> {
    let certain = story.pages.iter().filter(|page| page.supposed.is_empty());
    certain.flat_map(|page| page.safe.iter().chain(&page.mines)).copied()
}
