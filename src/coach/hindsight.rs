//! Whether a guess mattered: would logic have settled that cell, on the real board?

use rustc_hash::FxHashSet;

use crate::board::{Clues, Pos};
use crate::deduce::{Ladder, Proof, Prover, Rung};
use crate::game::{Action, Game, Layout};
use crate::record::Record;
use crate::solver::{Budget, RunningCount, SolveError};

/// People look for a start for at most this long...
const START_MS: u32 = 5000;
/// ...and until one safe cell in this many is open.
const CELLS_PER_OPEN_CELL: usize = 5;

/// Whether the move at `index`, played in `game`, is one more click in search of an area to work
/// from. That is how people play, and no mistake, except on a no-guess board, whose first click
/// gives that area.
pub(crate) fn looks_for_a_start(record: &Record, index: usize, game: &Game) -> bool {
    !record.no_guess
        && record.moves[index].time_ms <= START_MS
        && game.open_cells() * CELLS_PER_OPEN_CELL < game.level().safe_cells()
        && record.moves[..=index].iter().all(|played| matches!(played.action, Action::Open(_)))
}

/// A position, played on by logic alone.
#[derive(Clone)]
pub(crate) struct Hindsight<'a> {
    layout: &'a Layout,
    ladder: Ladder,
    /// For where single numbers and pairs end.
    count: RunningCount,
}

impl<'a> Hindsight<'a> {
    pub fn new(layout: &'a Layout, game: &Game) -> Self {
        Self::of(layout, &game.clues())
    }

    fn of(layout: &'a Layout, clues: &Clues) -> Self {
        let mut count = RunningCount::new(layout.level());
        for (at, number) in clues.numbers().iter() {
            if let Some(number) = *number {
                count.open(at, number);
            }
        }
        Self { layout, ladder: Ladder::new(clues), count }
    }

    /// Takes in safe cells that the player has opened.
    pub fn open(&mut self, cells: &[Pos]) {
        for &at in cells {
            if self.ladder.is_undecided(at) || self.ladder.is_mine(at).is_some() {
                let number = self.layout.number(at).unwrap_or_default();
                self.ladder.open(at, number);
                self.count.open(at, number);
            }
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
            let Some(mut safe) = self.next_safe(budget)? else { return Ok(false) };
            undecided.retain(|&at| self.ladder.is_undecided(at));
            safe.retain(|at| !unopened.contains(at));
            self.open(&safe);
        }
        Ok(true)
    }

    /// The safe cells among those that logic proves next, or `None` if it proves nothing more.
    fn next_safe(&mut self, budget: &mut Budget) -> Result<Option<Vec<Pos>>, SolveError> {
        if let Some(proven) = self.ladder.round(Rung::Pair, budget)? {
            return Ok(Some(proven.safe));
        }
        let mut certain: Vec<_> = self.count.count(budget)?.certain_by_counting().collect();
        certain.retain(|&(at, _)| self.ladder.is_undecided(at));
        for &(at, is_mine) in &certain {
            self.ladder.settle(at, is_mine);
        }
        let safe = certain.iter().filter(|(_, is_mine)| !is_mine).map(|&(at, _)| at);
        Ok((!certain.is_empty()).then(|| safe.collect()))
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
    let start = Hindsight::of(layout, prover.clues);
    let mut settles_without = |unopened: &FxHashSet<Pos>| {
        budget.spend(layout.size().cells() as u64 / 8)
            && start.clone().settles_without(&[cell], unopened, budget) == Ok(true)
    };
    let mut unopened = FxHashSet::default();
    settles_without(&unopened).then_some(())?;
    let mut safe: Vec<Pos> =
        layout.size().positions().filter(|&at| odds.at(at) == Some(0.0)).collect();
    safe.sort_by_key(|at| std::cmp::Reverse(at.distance(cell)));
    // The far ones are seldom needed, and trying them one by one is slow on a large board.
    for near in [8, 32, 128] {
        let far = safe.len().saturating_sub(near);
        let without: FxHashSet<Pos> = safe[..far].iter().copied().collect();
        if far > 0 && settles_without(&without) {
            unopened = without;
            safe.drain(..far);
            break;
        }
    }
    safe.retain(|&at| {
        unopened.insert(at);
        !settles_without(&unopened) && unopened.remove(&at)
    });
    Some(safe)
}
