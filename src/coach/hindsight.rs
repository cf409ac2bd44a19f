//! Whether a guess mattered: would logic have settled that cell, on the real board?

use rustc_hash::FxHashSet;

use crate::board::Pos;
use crate::deduce::{Ladder, Proof, Prover, Rung};
use crate::game::{Action, Cell, Game, Layout};
use crate::record::Record;
use crate::solver::{Budget, SolveError};

/// People look for a start for at most this long...
const START_MS: u32 = 5000;
/// ...and until one safe cell in this many is open.
const CELLS_PER_OPEN_CELL: usize = 5;

/// Whether the move at `index`, played in `game`, is one more click in search of an area to work
/// from. That is how people play, and no mistake, except on a no-guess board, whose first click
/// gives that area.
pub(crate) fn looks_for_a_start(record: &Record, index: usize, game: &Game) -> bool {
    let open = || game.cells().values().iter().filter(|cell| matches!(cell, Cell::Open(_))).count();
    !record.no_guess
        && record.moves[index].time_ms <= START_MS
        && record.moves[..=index].iter().all(|played| matches!(played.action, Action::Open(_)))
        && open() * CELLS_PER_OPEN_CELL < game.level().safe_cells()
}

/// A position, played on by logic alone.
#[derive(Clone)]
pub(crate) struct Hindsight<'a> {
    layout: &'a Layout,
    ladder: Ladder,
}

impl<'a> Hindsight<'a> {
    pub fn new(layout: &'a Layout, game: &Game) -> Self {
        Self { layout, ladder: Ladder::new(&game.clues()) }
    }

    /// Takes in safe cells that the player has opened.
    pub fn open(&mut self, cells: &[Pos]) {
        for &at in cells {
            self.ladder.open(at, self.layout.number(at).unwrap_or_default());
        }
    }

    /// Opens every provably safe cell, again and again, and tells whether that decides all of the
    /// closed `cells`. If not, it stands where logic ends.
    pub fn settles(&mut self, cells: &[Pos], budget: &mut Budget) -> Result<bool, SolveError> {
        self.settles_without(cells, &FxHashSet::default(), budget)
    }

    fn settles_without(
        &mut self,
        cells: &[Pos],
        unopened: &FxHashSet<Pos>,
        budget: &mut Budget,
    ) -> Result<bool, SolveError> {
        let mut undecided = cells.to_vec();
        undecided.retain(|&at| self.ladder.is_undecided(at));
        while !undecided.is_empty() {
            let Some(proven) = self.ladder.round(Rung::Count, budget)? else { return Ok(false) };
            undecided.retain(|&at| self.ladder.is_undecided(at));
            for at in proven.safe.into_iter().filter(|at| !unopened.contains(at)) {
                self.ladder.open(at, self.layout.number(at).unwrap_or_default());
            }
        }
        Ok(true)
    }

    /// The position that it has come to.
    pub fn ladder(&self) -> &Ladder {
        &self.ladder
    }
}

/// The easiest safe cell that logic cannot do without on its way to `cell`, with its proof. Where
/// logic never gets there, the easiest safe cell close to it.
pub(crate) fn first_step(
    prover: &Prover,
    layout: &Layout,
    cell: Pos,
    budget: &mut Budget,
) -> Option<(Pos, Proof)> {
    let needed =
        budget.lend(budget.steps_left() / 2, |part| needed_for(prover, layout, cell, part));
    let on_the_way = needed
        .and_then(|cells| prover.easiest(false, &|at| cells.contains(&at), Some(cell), budget));
    on_the_way.or_else(|| prover.easiest_safe(cell, budget))
}

/// Does without one safe cell after another, the farthest first, as long as `cell` is still settled.
fn needed_for(
    prover: &Prover,
    layout: &Layout,
    cell: Pos,
    budget: &mut Budget,
) -> Option<Vec<Pos>> {
    let odds = prover.odds().ok()?;
    odds.at(cell).filter(|&risk| 0.0 < risk && risk < 1.0)?;
    let start = Hindsight { layout, ladder: Ladder::new(prover.clues) };
    let mut settles_without = |unopened: &FxHashSet<Pos>| {
        budget.spend(layout.size().cells() as u64 / 8)
            && start.clone().settles_without(&[cell], unopened, budget) == Ok(true)
    };
    let mut unopened = FxHashSet::default();
    settles_without(&unopened).then_some(())?;
    let mut safe: Vec<Pos> =
        layout.size().positions().filter(|&at| odds.at(at) == Some(0.0)).collect();
    safe.sort_by_key(|at| std::cmp::Reverse(at.distance(cell)));
    safe.retain(|&at| {
        unopened.insert(at);
        !settles_without(&unopened) && unopened.remove(&at)
    });
    Some(safe)
}
