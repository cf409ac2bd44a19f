//! Deals a board of each grade.
//!
//! The budget can only end a deal, never steer it, so a seed gives one board or none. Every other
//! constant of this folder decides boards that are promised, the daily ones among them.

use rand::Rng;

use super::cutout::Cutout;
use super::natural::{CountedDraft, NaturalRanges};
use super::search::ChainSearch;
use super::{Grade, GradeRefusal, steps};
use crate::board::{Level, Pos};
use crate::game::Layout;
use crate::generate::dealer::Dealer;
use crate::generate::{self, DealError, FEW_CELLS, FirstClick, Seed};
use crate::solver::Budget;

/// The easy boards dealt to choose one from.
const EASY_BOARDS: usize = 4;
/// What it costs to begin a search, in steps of the budget.
const SETUP_STEPS_PER_CELL: u64 = 20;

/// Why there is no board of a grade.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GradeError {
    /// [`Grade::refusal`] names a limit that the level misses.
    #[error("this grade needs {0}")]
    Refused(GradeRefusal),
    /// The budget was spent or cancelled first. A normal board reports that as `Deal`.
    #[error("the budget ran out before a {level} board of the grade {grade} was found")]
    OutOfBudget { level: Level, grade: Grade },
    /// No layout has the grade from this first click. A normal board reports that as `Deal`.
    #[error("no {level} board that starts at {start} is {grade}")]
    Impossible { level: Level, grade: Grade, start: Pos },
    /// The start is off the board, or there is no normal board.
    #[error(transparent)]
    Deal(#[from] DealError),
}

/// Lays the mines so that the ladder finishes the board from `start` with the steps of `grade`.
///
/// `Normal` is [`generate::no_guess`]. The other grades start with an opening under either `rule`.
/// `progress` hears rising shares from 0 to 1.
pub fn deal(
    level: Level,
    grade: Grade,
    start: Pos,
    rule: FirstClick,
    seed: Seed,
    budget: &mut Budget,
    progress: &mut dyn FnMut(f32),
) -> Result<Layout, GradeError> {
    if !level.size().contains(start) {
        return Err(DealError::OffBoard { level, start }.into());
    } else if let Some(refusal) = grade.refusal(level) {
        return Err(GradeError::Refused(refusal));
    }
    match grade {
        Grade::Easy => easy(level, start, seed, budget, progress),
        Grade::Normal => Ok(generate::no_guess(level, start, rule, seed, budget, progress)?),
        Grade::Hard | Grade::Evil => with_chains(level, grade, start, seed, budget, progress)
            .ok_or(GradeError::OutOfBudget { level, grade }),
    }
}

fn easy(
    level: Level,
    start: Pos,
    seed: Seed,
    budget: &mut Budget,
    progress: &mut dyn FnMut(f32),
) -> Result<Layout, GradeError> {
    let grade = Grade::Easy;
    let out_of_budget = || GradeError::OutOfBudget { level, grade };
    let far: Vec<Pos> = level.size().positions().filter(|at| at.distance(start) > 1).collect();
    if level.mines() <= far.len() {
        if far.len() > FEW_CELLS {
            return most_typical(level, start, &far, seed, budget, progress)
                .ok_or_else(out_of_budget);
        }
        for layout in generate::every_layout(level, &far, &mut seed.rng()) {
            if steps(&layout, start, budget).map_err(|_| out_of_budget())?.grade() == Some(grade) {
                return Ok(layout);
            }
        }
    }
    Err(GradeError::Impossible { level, grade, start })
}

/// Of a few easy boards, the one that looks most like a random one. `None` when the budget runs out.
fn most_typical(
    level: Level,
    start: Pos,
    far: &[Pos],
    seed: Seed,
    budget: &mut Budget,
    progress: &mut dyn FnMut(f32),
) -> Option<Layout> {
    let (mut rng, mut boards) = (seed.rng(), Vec::new());
    for dealt in 0..EASY_BOARDS {
        let dealer = Dealer::new(level, start, far.to_vec(), Seed::new(rng.next_u64()).rng());
        let report = &mut |done| progress((dealt as f32 + done) / EASY_BOARDS as f32);
        boards.push(Cutout::whole(dealer.without_pairs().deal(budget, report)?, start));
    }
    let natural = NaturalRanges::random(&boards[0], 0, &mut rng);
    boards
        .into_iter()
        .min_by_key(|board| natural.distance(&CountedDraft::new(board)))
        .map(|board| board.layout)
}

/// Works chains into normal boards until one takes them. `None` when the budget runs out.
fn with_chains(
    level: Level,
    grade: Grade,
    start: Pos,
    seed: Seed,
    budget: &mut Budget,
    progress: &mut dyn FnMut(f32),
) -> Option<Layout> {
    let mut rng = seed.rng();
    let (mut reached, mut dead_ends) = (0.0, 0);
    let mut report = |share: f32| {
        if share > reached {
            reached = share;
            progress(share);
        }
    };
    let (cutouts, searches) = Cutout::tries(level.size());
    loop {
        let (rule, seed) = (FirstClick::Opening, Seed::new(rng.next_u64()));
        let normal =
            generate::no_guess(level, start, rule, seed, budget, &mut |done| report(done / 4.0));
        let normal = normal.ok()?;
        for _ in 0..cutouts {
            let Some(cutout) = Cutout::choose(&normal, start, &mut rng, budget).ok()? else {
                continue;
            };
            for _ in 0..searches {
                budget
                    .spend(cutout.layout.size().cells() as u64 * SETUP_STEPS_PER_CELL)
                    .then_some(())?;
                let natural = NaturalRanges::random(&cutout, dead_ends, &mut rng);
                let report = &mut |done| report(0.25 + 0.75 * done);
                if let Some(part) =
                    ChainSearch::new(&cutout, grade).run(&natural, &mut rng, budget, report).ok()?
                {
                    return Some(cutout.laid_into(&normal, &part));
                }
                dead_ends += 1;
            }
        }
    }
}
