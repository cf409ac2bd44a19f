//! The steps of boards of up to 64 cells, counted again by the oracle.

use minesweeper::board::{Level, Pos};
use minesweeper::deduce::Rung;
use minesweeper::game::{Action, Game, Layout};
use minesweeper::generate::graded::{self, Grade, StepsError};
use minesweeper::generate::{FirstClick, Seed, random};
use minesweeper::solver::Budget;

use crate::boards::deal;
use crate::oracle::{Facts, Oracle};
use crate::support::layout_from;

fn by_definition(layout: &Layout, start: Pos) -> [usize; 5] {
    let (mut game, mut known, mut counts) = (Game::new(layout.clone()), Facts::default(), [0; 5]);
    game.apply(Action::Open(start));
    while !game.status().is_over() && counts[Rung::Guess as usize] == 0 {
        let clues = game.clues();
        let oracle = Oracle(&clues);
        let (mut rung, mut new) = (Rung::Single, Facts::default());
        while new.safe == 0 && rung != Rung::Guess {
            let round = oracle.round(Rung::Count, known.and(new));
            let (used, more) = round.unwrap_or((Rung::Guess, Facts::default()));
            (rung, new) = (rung.max(used), new.and(more));
        }
        counts[rung as usize] += 1;
        known = known.and(new);
        for at in oracle.closed().filter(|&at| oracle.set([at]) & new.safe != 0) {
            game.apply(Action::Open(at));
        }
    }
    counts
}

#[test]
fn steps_are_counted_as_the_definition_says() {
    let (level, start) = ("5x4/4".parse::<Level>().unwrap(), Pos::new(0, 1));
    let mut seen = [0; 5];
    for seed in (0..300).map(Seed::new) {
        let layout = random(level, start, FirstClick::Opening, seed);
        let steps = graded::steps(&layout, start, &mut Budget::default()).unwrap();
        assert_eq!(Rung::ALL.map(|rung| steps.of(rung)), by_definition(&layout, start), "{layout}");
        Rung::ALL.into_iter().for_each(|rung| seen[rung as usize] += steps.of(rung));
    }
    assert!(
        [Rung::Single, Rung::Pair, Rung::Count, Rung::Guess].iter().all(|&r| seen[r as usize] > 0)
    );
}

#[test]
fn dealt_boards_meet_the_definition_of_their_grade() {
    for (seed, start) in (0..).zip([(0, 0), (0, 4), (3, 3), (6, 1)].map(|(r, c)| Pos::new(r, c))) {
        let counts = |level, grade| by_definition(&deal(level, grade, start, seed).unwrap(), start);
        for level in ["8x8/10", "7x7/12"] {
            assert!(matches!(counts(level, Grade::Easy), [_, 0, 0, 0, 0]));
            assert!(matches!(counts(level, Grade::Normal), [_, _, 0, 0, 0]));
            assert!(matches!(counts(level, Grade::Hard), [_, _, 1..=2, 0, 0]));
        }
        assert!(matches!(counts("8x8/17", Grade::Evil), [_, _, (3..), 0, 0]));
    }
}

#[test]
fn a_board_that_needs_a_guess_or_only_the_mine_total_has_no_grade() {
    let steps = |rows| graded::steps(&layout_from(rows), Pos::new(0, 0), &mut Budget::default());
    let coin_toss = steps(&["..*", "..."]).unwrap();
    assert_eq!((coin_toss.of(Rung::Guess), coin_toss.grade()), (1, None));
    let walled_in = steps(&["..*."]).unwrap();
    assert_eq!((walled_in.of(Rung::Count), walled_in.grade()), (1, None));
    assert_eq!(steps(&["*."]), Err(StepsError::Mine(Pos::new(0, 0))));
}
