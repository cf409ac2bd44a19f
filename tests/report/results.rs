//! A loss is told alike by its result, its report and its exercise.

use minesweeper::app::report::MomentKind;
use minesweeper::app::training::Puzzle;
use minesweeper::board::{Level, Pos};
use minesweeper::coach::{self, Verdict};
use minesweeper::game::{Action, Game, Mark};
use minesweeper::generate::{self, FirstClick, Seed};
use minesweeper::record::{Move, Record};
use minesweeper::solver::Budget;
use rand::prelude::*;
use rand::rngs::ChaCha8Rng;

use crate::report_on;

/// Some lucky clicks and right flags, and then a click on a mine.
pub fn careless_loss(seed: u64) -> Record {
    let (level, start) = ("16x16/50".parse::<Level>().unwrap(), Pos::new(8, 8));
    let layout = generate::random(level, start, FirstClick::Opening, Seed::new(seed));
    let cells = level.size().positions().sample(&mut ChaCha8Rng::seed_from_u64(seed), 30);
    let fatal = layout.mines().find(|at| !cells.contains(at)).unwrap();
    let played =
        |at| if layout.is_mine(at) { Action::Mark(at, Mark::Flag) } else { Action::Open(at) };
    let (mut record, mut game) = (Record::new(layout.clone()), Game::new(layout.clone()));
    for action in [start].into_iter().chain(cells).map(played).chain([Action::Open(fatal)]) {
        if game.apply(action) {
            record.time_ms += 1000;
            record.moves.push(Move { time_ms: record.time_ms, action });
        }
    }
    record
}

#[test]
fn a_result_its_report_and_its_exercise_tick_the_same_cell() {
    let mut compared = 0;
    for record in (0..40).map(careless_loss) {
        let budget = &mut Budget::default();
        let result = coach::judge(&record, budget).unwrap();
        let (&Verdict::NeedlessGuess { cell, .. }, Some(safe_cell)) =
            (&result.verdict, result.safe_cell())
        else {
            continue;
        };
        let moment = report_on(&record).moments[0];
        assert_eq!((moment.kind, moment.safe_cell), (MomentKind::Fatal, Some(safe_cell)));
        assert_eq!(Some(moment.theme), result.theme());

        let exercise = Puzzle::find_safe(&record.game_after(moment.index), cell, budget);
        let exercise = exercise.unwrap().unwrap();
        assert_eq!(exercise.clicks(), [Action::Open(safe_cell)]);
        assert_eq!(exercise.stories(), result.story.as_slice());
        compared += 1;
    }
    assert!(compared >= 20, "{compared}");
}
