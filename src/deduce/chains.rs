//! Finds the few numbers that a chain needs, and tells a corner from other chains.

use rustc_hash::FxHashSet;

use super::{Ladder, Proof, Theme};
use crate::board::{Clues, Grid, Pos, Size};
use crate::deduce::logic::Knowledge;
use crate::solver::{Budget, Certainties, SolveError};

impl Ladder {
    /// How the proof of `cell` starts, which all the numbers together prove and no pair does.
    pub(super) fn chain_to(&self, cell: Pos, budget: &mut Budget) -> Result<Proof, SolveError> {
        let linked = self.linked_to(cell);
        let proves = |numbers: &[Pos], budget: &mut Budget| {
            Ok::<_, SolveError>(self.proven_by(numbers, budget)?.iter().any(|&(at, _)| at == cell))
        };
        let mut taken = linked.len().min(3);
        while taken < linked.len() && !proves(&linked[..taken], budget)? {
            taken = linked.len().min(taken + taken / 2);
        }
        let mut numbers = linked[..taken].to_vec();
        if let Some(corner) = self.corner_among(&numbers, budget)?
            && (corner.safe.contains(&cell) || corner.mines.contains(&cell))
        {
            return Ok(corner);
        }
        for index in (0..taken).rev() {
            let dropped = numbers.remove(index);
            if !proves(&numbers, budget)? {
                numbers.insert(index, dropped);
            }
        }
        self.chain_among(&numbers, budget)?.ok_or(SolveError::Contradiction(cell))
    }

    /// A corner among `numbers`, or else all that they prove together.
    pub(super) fn chain_among(
        &self,
        numbers: &[Pos],
        budget: &mut Budget,
    ) -> Result<Option<Proof>, SolveError> {
        match self.corner_among(numbers, budget)? {
            Some(corner) => Ok(Some(corner)),
            None => self.chain(Theme::Chain, numbers, budget),
        }
    }

    fn corner_among(
        &self,
        numbers: &[Pos],
        budget: &mut Budget,
    ) -> Result<Option<Proof>, SolveError> {
        for &middle in numbers {
            let arm = |step| self.number_from(middle, step).filter(|at| numbers.contains(at));
            for (down, right) in [(-1, -1), (-1, 1), (1, -1), (1, 1)] {
                let Some((first, last)) = arm((down, 0)).zip(arm((0, right))) else { continue };
                let corner = [first, middle, last];
                if matches!(corner.map(|at| self.lacks(at)), [1, 3, 1] | [2, 2, 2])
                    && let Some(proof) = self.chain(Theme::Corner, &corner, budget)?
                {
                    return Ok(Some(Proof { is_textbook: proof.known_mines.is_empty(), ..proof }));
                }
            }
        }
        Ok(None)
    }

    fn chain(
        &self,
        theme: Theme,
        numbers: &[Pos],
        budget: &mut Budget,
    ) -> Result<Option<Proof>, SolveError> {
        let cells = self.proven_by(numbers, budget)?;
        Ok((!cells.is_empty()).then(|| self.proof(theme, numbers.to_vec(), cells.into_iter())))
    }

    /// The unknown cells that just these numbers prove. The solver sees only their part of the board.
    fn proven_by(
        &self,
        numbers: &[Pos],
        budget: &mut Budget,
    ) -> Result<Vec<(Pos, bool)>, SolveError> {
        let around = numbers.iter().flat_map(|&at| self.numbers.size().neighbours(at));
        let span = |of: fn(Pos) -> u8| {
            let all = around.clone().chain(numbers.iter().copied()).map(of);
            all.clone().min().zip(all.max()).map(|(min, max)| (min, usize::from(max - min) + 1))
        };
        let Some(((top, rows), (left, columns))) = span(|at| at.row).zip(span(|at| at.column))
        else {
            return Ok(Vec::new());
        };
        let size = Size::new(rows, columns).expect("a part of a board is no larger than it");
        if !budget.spend(size.cells() as u64) {
            return Err(SolveError::TooHard);
        }
        let on_board = |at: Pos| Pos::new(at.row + top, at.column + left);
        let mut shown = Grid::filled(size, None);
        for &at in numbers {
            shown[Pos::new(at.row - top, at.column - left)] = self.numbers[at];
        }
        let part = Clues::new(shown, 0);
        let closed = size.positions().filter(|&at| part.numbers()[at].is_none());
        let known = closed.map(|at| (at, self.known(on_board(at))));
        let given = known.filter(|&(_, known)| known != Knowledge::Nothing);
        let given = given.map(|(at, known)| (at, known == Knowledge::Mine));
        let certain = Certainties::new(&part, given, budget)?.by_numbers(budget)?;
        let certain = certain.into_iter().map(|(at, is_mine)| (on_board(at), is_mine));
        Ok(certain.filter(|&(at, _)| self.known(at) == Knowledge::Nothing).collect())
    }

    /// The numbers that unknown cells link to `cell`, the closest first.
    fn linked_to(&self, cell: Pos) -> Vec<Pos> {
        let mut seen = FxHashSet::default();
        let mut add_around = |numbers: &mut Vec<Pos>, cell| {
            let near = self.numbers.size().neighbours(cell);
            numbers.extend(near.filter(|&at| self.numbers[at].is_some() && seen.insert(at)));
        };
        let mut numbers = Vec::new();
        add_around(&mut numbers, cell);
        let mut next = 0;
        while let Some(&number) = numbers.get(next) {
            self.unknown_around(number).for_each(|at| add_around(&mut numbers, at));
            next += 1;
        }
        numbers
    }
}
