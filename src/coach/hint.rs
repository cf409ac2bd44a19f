use serde::Serialize;

use super::{Pattern, Reason};
use crate::board::{Clues, Pos};
use crate::deduce::{Proof, Prover};
use crate::solver::{self, Budget, Choice, Odds, SolveError};

/// What a hint says of its cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum HintKind {
    /// It is provably safe.
    Safe,
    /// It is provably a mine.
    Mine,
    /// No cell is provably safe, and this is the best one to try.
    Guess,
}

/// A move and its reason. The sentences of [`Reason`] name the lists of cells by their marks.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Hint {
    /// What is known of `cell`.
    pub kind: HintKind,
    /// The cell to open or to flag.
    pub cell: Pos,
    /// The chance that `cell` is a mine.
    pub risk: f64,
    /// Why.
    pub reason: Reason,
    /// The name that players have for the reason, if any.
    pub pattern: Option<Pattern>,
    /// Whether `cell` carries a flag and is provably safe.
    pub wrong_flag: bool,
    /// Ringed: the numbers that the reason speaks of, in the order in which it gives their values.
    pub numbers: Vec<Pos>,
    /// All numbers that the proof needs: `numbers`, and those that prove `known_mines`.
    pub because: Vec<Pos>,
    /// Dotted: cells that hold a stated count of mines between them.
    pub shared: Vec<Pos>,
    /// Ticked: the cells that the reason proves safe.
    pub safe: Vec<Pos>,
    /// Crossed: the cells that the reason proves to be mines.
    pub mines: Vec<Pos>,
    /// Diamonds: proven mines that the reason leans on, flagged or not.
    pub known_mines: Vec<Pos>,
    /// [`hint`] names a mine only when no cell is safe. This is the guess that would come once all
    /// proven mines had flags, for a player who sets none.
    pub guess: Option<Box<Hint>>,
    /// What all the rest is derived from. A guess has none.
    pub(super) proof: Option<Box<Proof>>,
}

impl Hint {
    /// A hint without marks.
    pub(super) fn bare(kind: HintKind, cell: Pos, risk: f64, reason: Reason) -> Self {
        Self {
            kind,
            cell,
            risk,
            reason,
            pattern: None,
            wrong_flag: false,
            numbers: Vec::new(),
            because: Vec::new(),
            shared: Vec::new(),
            safe: Vec::new(),
            mines: Vec::new(),
            known_mines: Vec::new(),
            guess: None,
            proof: None,
        }
    }
}

/// The next move: a wrong flag, else a safe cell, else a mine without a flag, else the best guess.
///
/// It takes the easiest proof, and of equally easy ones the closest to `near`. Flags are no
/// evidence. They only tell which proven mines the player has seen already.
///
/// ```
/// use minesweeper::board::{Clues, Grid, Pos, Size};
/// use minesweeper::coach::{HintKind, hint};
/// use minesweeper::solver::Budget;
///
/// // 1 2 1
/// // . . .
/// let shown = |at: Pos| (at.row == 0).then_some(1 + at.column % 2);
/// let clues = Clues::new(Grid::from_fn(Size::new(2, 3)?, shown), 2);
/// let hint = hint(&clues, &[], None, &mut Budget::default())?;
/// assert_eq!((hint.kind, hint.cell), (HintKind::Safe, Pos::new(1, 1)));
/// assert_eq!(hint.pattern.unwrap().to_string(), "1-2-1");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn hint(
    clues: &Clues,
    flags: &[Pos],
    near: Option<Pos>,
    budget: &mut Budget,
) -> Result<Hint, SolveError> {
    let prover = Prover::new(clues, flags, budget)?;
    let safe = Hint::easiest(&prover, HintKind::Safe, &|at| prover.is_flagged(at), near, budget)
        .or_else(|| Hint::easiest(&prover, HintKind::Safe, &|_| true, near, budget));
    if let Some(hint) = safe {
        return Ok(hint);
    }
    let mine = Hint::easiest(&prover, HintKind::Mine, &|at| !prover.is_flagged(at), near, budget);
    let guess = prover.odds().and_then(|odds| match clues.total() {
        Some(_) => solver::best_move(clues, budget),
        None => safest(odds),
    });
    let guess = guess.map(|best| Hint::bare(HintKind::Guess, best.cell, best.risk, Reason::Guess));
    match mine {
        Some(mine) => Ok(Hint { guess: guess.ok().map(Box::new), ..mine }),
        None => guess,
    }
}

/// Without a total nothing tells which guess wins most often.
fn safest(odds: &Odds) -> Result<Choice, SolveError> {
    let choices = odds.grid().iter().filter_map(|(cell, &risk)| Some(Choice { cell, risk: risk? }));
    (choices.filter(|choice| choice.risk < 1.0))
        .min_by(|a, b| a.risk.total_cmp(&b.risk))
        .ok_or(SolveError::Finished)
}

/// Why this very cell is safe or a mine. `None` if it is uncertain, open or off the board.
pub fn explain(
    clues: &Clues,
    flags: &[Pos],
    cell: Pos,
    budget: &mut Budget,
) -> Result<Option<Hint>, SolveError> {
    let prover = Prover::new(clues, flags, budget)?;
    let proof = [HintKind::Safe, HintKind::Mine]
        .into_iter()
        .find_map(|kind| Hint::easiest(&prover, kind, &|at| at == cell, None, budget));
    if proof.is_none() {
        prover.odds()?;
    }
    Ok(proof)
}
