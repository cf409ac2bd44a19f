use crate::board::Pos;

/// Why the solver has no answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// The budget was spent or cancelled, or the memory bound reached, before the count was complete.
    #[error("the position is too hard to count exactly within the step budget and 200 MB")]
    TooHard,
    /// No layout fits the numbers, whatever the mine total. This number is one of those in conflict.
    #[error("contradictory position: no layout of mines fits the number at {0} and those near it")]
    Contradiction(Pos),
    /// The numbers agree with each other, but not with the mine total.
    #[error("impossible mine total {mines}: {}", possible_totals(*.mines, *.least, *.most))]
    #[non_exhaustive]
    MineTotal {
        /// The total given.
        mines: usize,
        /// The smallest total that fits.
        least: usize,
        /// The largest total that fits. Not every total between the two need fit.
        most: usize,
    },
    /// There is no move, as every closed cell is a mine.
    #[error("the board is finished: no closed cell can be safe")]
    Finished,
}

fn possible_totals(mines: usize, least: usize, most: usize) -> String {
    if least == most {
        format!("the position holds exactly {least}")
    } else if (least..=most).contains(&mines) {
        format!("the position holds {least} to {most} mines, but never exactly {mines}")
    } else {
        format!("the position holds {least} to {most} mines")
    }
}
