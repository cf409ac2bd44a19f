//! Finds the few numbers that a chain needs, and tells a corner from other chains.

use rustc_hash::FxHashSet;

use super::{Argument, Ladder, Proof, Theme};
use crate::board::{Clues, Grid, Pos, Size};
use crate::deduce::logic::Knowledge;
use crate::solver::{Budget, Certainties, SolveError};

/// The numbers this close to a move settle nearly all that a chain can, at a cost that does not
/// grow with the board.
const NEARBY: u8 = 5;

impl Ladder {
    /// The unknown cells that the numbers close to `at` prove, each with whether it is a mine.
    pub(super) fn proven_near(
        &self,
        at: Pos,
        budget: &mut Budget,
    ) -> Result<Vec<(Pos, bool)>, SolveError> {
        self.proven_by(&self.linked_through([at], |number| number.distance(at) <= NEARBY), budget)
    }

    /// How the proof of `cell` starts, which all the numbers together prove and no pair does.
    pub(super) fn chain_to(&self, cell: Pos, budget: &mut Budget) -> Result<Proof, SolveError> {
        let numbers = self.numbers_proving(cell, budget)?.unwrap_or_default();
        self.chain_among(&numbers, budget)?.ok_or(SolveError::Contradiction(cell))
    }

    /// The whole proof of `cell` by numbers, if they prove it. Its lesson is that of its start.
    pub(super) fn chain_proving(
        &self,
        cell: Pos,
        budget: &mut Budget,
    ) -> Result<Option<Proof>, SolveError> {
        let Some(numbers) = self.numbers_proving(cell, budget)? else { return Ok(None) };
        let start = match self.corner_among(&numbers, budget)? {
            Some(corner) if corner.proves(cell) => return Ok(Some(corner)),
            corner => self.short_proof_by(&numbers).or(corner),
        };
        let chain = self.chain(Theme::Chain, Argument::Chain, &numbers, budget)?;
        Ok(chain.map(|chain| match start {
            // It is more than the pattern that it starts with, and must not bear its name.
            Some(Proof { theme, pattern, .. }) => {
                Proof { theme, pattern, is_textbook: false, ..chain }
            }
            None => chain,
        }))
    }

    /// The numbers of a corner that proves `cell`, or else few numbers that do, none of them spare.
    fn numbers_proving(
        &self,
        cell: Pos,
        budget: &mut Budget,
    ) -> Result<Option<Vec<Pos>>, SolveError> {
        let mut numbers = self.linked_to([cell]);
        let proves = |numbers: &[Pos], budget: &mut Budget| {
            Ok::<_, SolveError>(self.proven_by(numbers, budget)?.iter().any(|&(at, _)| at == cell))
        };
        let mut taken = numbers.len().min(3);
        while !proves(&numbers[..taken], budget)? {
            if taken == numbers.len() {
                return Ok(None);
            }
            taken = numbers.len().min(taken + taken / 2);
        }
        numbers.truncate(taken);
        if let Some(corner) = self.corner_among(&numbers, budget)?.filter(|it| it.proves(cell)) {
            return Ok(Some(corner.numbers));
        }
        without_spares(&mut numbers, |rest| proves(rest, budget))?;
        Ok(Some(numbers))
    }

    /// A corner among `numbers`, or else all that they prove together.
    fn chain_among(
        &self,
        numbers: &[Pos],
        budget: &mut Budget,
    ) -> Result<Option<Proof>, SolveError> {
        match self.corner_among(numbers, budget)? {
            Some(corner) => Ok(Some(corner)),
            None => self.chain(Theme::Chain, Argument::Chain, numbers, budget),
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
                    && let Some(proof) =
                        self.chain(Theme::Corner, Argument::Corner { middle }, &corner, budget)?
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
        argument: Argument,
        numbers: &[Pos],
        budget: &mut Budget,
    ) -> Result<Option<Proof>, SolveError> {
        let cells = self.proven_by(numbers, budget)?;
        Ok((!cells.is_empty())
            .then(|| self.proof(theme, argument, numbers.to_vec(), cells.into_iter())))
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

    /// The numbers that unknown cells link to each of `cells` in turn, the closest first.
    pub(super) fn linked_to(&self, cells: impl IntoIterator<Item = Pos>) -> Vec<Pos> {
        self.linked_through(cells, |_| true)
    }

    fn linked_through(
        &self,
        cells: impl IntoIterator<Item = Pos>,
        is_read: impl Fn(Pos) -> bool,
    ) -> Vec<Pos> {
        let mut seen = FxHashSet::default();
        let mut add_around = |numbers: &mut Vec<Pos>, cell| {
            let near = self.numbers.size().neighbours(cell).filter(|&at| is_read(at));
            numbers.extend(near.filter(|&at| self.numbers[at].is_some() && seen.insert(at)));
        };
        let (mut numbers, mut next) = (Vec::new(), 0);
        for cell in cells {
            add_around(&mut numbers, cell);
            while let Some(&number) = numbers.get(next) {
                self.unknown_around(number).for_each(|at| add_around(&mut numbers, at));
                next += 1;
            }
        }
        numbers
    }
}

/// Drops each of `cited`, from the last, that the rest can do without.
pub(super) fn without_spares<T, E>(
    cited: &mut Vec<T>,
    mut is_enough: impl FnMut(&[T]) -> Result<bool, E>,
) -> Result<(), E> {
    for index in (0..cited.len()).rev() {
        let dropped = cited.remove(index);
        if !is_enough(cited)? {
            cited.insert(index, dropped);
        }
    }
    Ok(())
}
