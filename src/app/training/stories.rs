//! A puzzle's reasons, as the coach tells them.

use super::Puzzle;
use crate::board::Pos;
use crate::coach::story::Story;
use crate::solver::Budget;

impl Puzzle {
    /// The whole solution in the hints' own signs. A puzzle of fewest clicks has only its clicks to show.
    pub fn stories(&self) -> Vec<Story> {
        let (clues, flags, budget) = (self.clues(), self.flags(), &mut Budget::default());
        let mut untold: Vec<Pos> = self.clicks.iter().filter_map(|click| click.cell()).collect();
        if self.task.is_a_guess() {
            let guess = |&at: &Pos| Some(Story::of_guess(at, self.odds.at(at)?, &clues, budget));
            return untold.iter().filter_map(guess).collect();
        }
        let mut stories = Vec::new();
        for proof in &self.proofs {
            let cells: Vec<Pos> = untold.iter().copied().filter(|&at| proof.proves(at)).collect();
            if !cells.is_empty() {
                let story = Story::of_proof(proof, &cells, &clues, &flags, budget);
                untold.retain(|at| story.proven().all(|proven| proven != at));
                stories.push(story);
            }
        }
        stories
    }
}
